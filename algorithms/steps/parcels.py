"""This step checks a farm's parcels against its samples, and gathers what the report says of each."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.covariates.encoding import MOST_PARCELS
from ...core.validation.study import Study
from ...geo.mapping.parcel_cells import parcel_cells
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.mask import Mask
from ...geo.rasters.polygon_sources import parcels_among
from ...geo.rasters.sources import describe
from ...geo.samples.survey import Survey
from ...geo.tables.numbers import few_ids
from ...report.parcels import ParcelResults, levels_sentence, within_parcels
from ..parameters.outputs import REPORT
from ..run import Run


def check_parcels(run: Run, survey: Survey, reader: GridReader) -> None:
    if (parcels := parcels_among(reader.sources)) is None:
        return
    codes = survey.covariates[:, survey.columns.index(parcels.column)]
    outside, sampled = survey.usable & (codes == 0), set(codes[survey.usable & (codes > 0)].tolist())
    if not sampled:
        cause = tr("No sample lies in a parcel of layer “{layer}”.").format(layer=parcels.path)
        raise InputError(cause, tr("Check both layers and their CRSs."))
    names = parcels.column.labels or ()
    run.log(tr("Parcels with samples: {count} of {total}.").format(count=len(sampled), total=len(names)))
    if unsampled := [name for code, name in enumerate(names, start=1) if code not in sampled]:
        run.progress.say(tr("Parcels with no sample that can be used: {names}.").format(names=few_ids(unsampled)))
    if outside.any():
        note = tr("Samples in no parcel, which are used with a level of their own: {count} (features {ids}).")
        run.progress.say(note.format(count=outside.sum(), ids=few_ids(survey.points.ids[outside])))
    if len(sampled) > MOST_PARCELS:
        note = tr("Only the {limit} parcels with the most samples get a level of their own. The others share one.")
        run.progress.say(note.format(limit=MOST_PARCELS))


def parcel_results(run: Run, reader: GridReader, studies: Sequence[Study], paths: Sequence[str]) -> list[ParcelResults]:
    """Log how each study did inside any parcels, and give a report its results from the prediction and any SD."""
    if (parcels := parcels_among(reader.sources)) is None:
        return []
    scores = [each for study in studies if (each := study.parcel_scores)]
    for study, each in zip(studies, scores):
        field = study.model.field
        run.log(" ".join([f"{field}:", levels_sentence(each), *within_parcels(each, run.units.get(field, ""))]))
    if not (run[REPORT] and scores):
        return []
    grid, layer, count = reader.grid, parcels.layer, len(studies)
    bands = [band for path in paths for band in describe(path, crs=grid.crs)]
    cells = parcel_cells(reader, parcels, bands, run.progress.quiet())
    outlines = list(
        zip(parcels.values[layer.features[:-1]].astype(int), Mask(tuple(layer.parts), layer.crs).rings(grid.crs))
    )
    return [
        ParcelResults(
            parcels.column.labels or (),
            outlines,
            cells.hectares[band],
            cells.mean[band],
            cells.least[band],
            cells.most[band],
            cells.mean[count + band] if len(paths) > 1 else None,
            scores[band],
        )
        for band in range(count)
    ]
