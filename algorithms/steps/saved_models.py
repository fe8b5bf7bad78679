"""Saving models, and bringing a saved model together with new covariates and a grid."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.formats.model_file import ModelFile, load_models, save_models
from ...core.model.model import Model
from ...core.validation.applicability import applicability
from ...core.validation.study import Study
from ...geo.mapping.georeference import Georeference, has_sound_setting
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.model_covariates import check_scales, pair_covariates, parse_renames
from ...geo.space.crs import crs_name, same_crs
from ...geo.space.grid import Grid
from ..parameters import covariates, grid
from ..parameters.inputs import File
from ..parameters.outputs import FileOut
from ..parameters.values import Choice, Text
from ..run import Run
from .surveying import StudyArea

_FILTER = tr("Hybrid Kriging models") + " (*.hkm)"
OUTPUT_MODEL = FileOut(
    "OUTPUT_MODEL",
    tr("Model"),
    tr("The fitted model, to apply later. It holds the samples' places and values."),
    optional=True,
    offered=False,
    filter=_FILTER,
)
MODEL = File(
    "MODEL", tr("Model"), tr("A file saved by “Map a soil property”, “Fit a model” or “Krige”."), filter=_FILTER
)
COVARIATE_MAP = Text(
    "COVARIATE_MAP",
    tr("Covariates: pairing"),
    tr("For rasters with other names than the model's: ndvi=ndvi_2024, with commas between pairs."),
    optional=True,
    advanced=True,
)
RESIDUALS = Choice(
    "RESIDUALS",
    tr("Residuals"),
    tr("Omit them for another year, when the samples no longer describe the soil. The uncertainty grows to match."),
    options={"krige": tr("Krige and add them"), "omit": tr("Omit them: the trend alone")},
)
PARAMETERS = (MODEL, *covariates.PARAMETERS, COVARIATE_MAP, RESIDUALS)


@dataclass(frozen=True)
class AppliedModels:
    """Models with the covariates and cells to predict on."""

    models: Sequence[Model]
    georeference: Georeference
    reader: GridReader


def applied_at(run: Run, study_area: StudyArea, studies: Sequence[Study]) -> AppliedModels:
    models = [study.model for study in studies]
    areas = tuple(applicability(each.model, each.splits, each.samples.rows, run.progress.quiet()) for each in studies)
    chosen = bool(run[grid.TEMPLATE] or run[grid.CELL_SIZE] or run[grid.TARGET_CRS])
    prints = tuple(study_area.survey.fingerprint(model.field) for model in models)
    units = tuple(run.units.get(model.field, "") for model in models)
    georeference = Georeference(
        study_area.survey.projection, study_area.reader.grid, chosen, study_area.reader.resampling, prints, areas, units
    )
    return AppliedModels(models, georeference, study_area.reader)


def write_model(run: Run, applied: AppliedModels) -> None:
    if path := run.get(OUTPUT_MODEL, ""):
        save_models(path, ModelFile(applied.models, applied.georeference))


def read_model(run: Run, progress: Progress, field: str | None = None) -> AppliedModels:
    """With ``field``, only that field's model. It may be empty where the file has just one."""
    content = load_models(run[MODEL], progress, is_sound=has_sound_setting)
    models, georeference = content.models, content.georeference
    if not isinstance(georeference, Georeference):
        cause = tr("The model {name} was fitted outside QGIS, and does not say where its samples lie.")
        raise InputError(cause.format(name=Path(run[MODEL]).name), tr("Fit it again with “Fit a model”."))
    georeference = georeference.with_safe_fingerprints(models)
    if field is not None:
        number = _field_number([model.field for model in models], field)
        one = slice(number, number + 1)
        models, georeference = models[one], georeference.of_fields(one)
    given = covariates.read_sources(run)
    pairs = pair_covariates(models, given, parse_renames(run.get(COVARIATE_MAP, "")))
    for _, pairing in pairs:
        run.log(pairing)
    request = grid.read_request(run)
    if not request.template and (
        not given or (georeference.grid_was_chosen and not (request.cell_size or request.crs))
    ):
        request = replace(request, like=georeference.grid)
    cells = choose_grid(request, given, progress=progress)
    _check_grid(cells, georeference.grid, bool(pairs), progress)
    resampling = run.get(covariates.RESAMPLING, "auto")
    reader = GridReader(
        cells,
        [source for source, _ in pairs],
        request.mask,
        georeference.resampling if resampling == "auto" else resampling,
    )
    check_scales(models, reader, progress)
    return AppliedModels(models, georeference, reader)


def _field_number(fields: Sequence[str], wanted: str) -> int:
    if wanted in fields:
        return fields.index(wanted)
    if not wanted and len(fields) == 1:
        return 0
    cause = (
        tr("The model has no field “{field}”.") if wanted else tr("The model has several fields, and FIELD is empty.")
    )
    raise InputError(cause.format(field=wanted), tr("Choose from: {fields}.").format(fields=", ".join(fields)))


def _check_grid(new: Grid, old: Grid, has_covariates: bool, progress: Progress) -> None:
    if bool(new.crs) != bool(old.crs):
        cause = tr("The model is in {old} and the map in {new}, so they cannot be laid over each other.")
        raise InputError(
            cause.format(old=crs_name(old.crs), new=crs_name(new.crs)), tr("Set the CRS of both, or of neither.")
        )
    if has_covariates and same_crs(new.crs, old.crs) and abs(new.cell_width / old.cell_width - 1) > 0.01:
        note = tr(
            "The model was fitted on cells of {old:g}, and these are {new:g}. Slopes and the like depend on that."
        )
        progress.say(note.format(old=old.cell_width, new=new.cell_width))
