"""This algorithm chooses places for new samples."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from ...core.common.errors import InputError
from ...core.common.limits import MOST_DESIGN_POINTS
from ...core.common.translation import tr
from ...core.sampling.coverage import coverage
from ...core.sampling.frame import SamplingDesign, Strategy, design_samples
from ...core.sampling.hypercube import hypercube
from ...core.sampling.infill import infill
from ...core.sampling.outcome import Outcome
from ...core.sampling.revisit import revisit
from ...geo.tables.column_names import INPUT_PREFIX, ColumnNames
from ...report.design import design_page
from ..base import Algorithm
from ..layers.features import read_points
from ..layers.tables import FeatureTable
from ..parameters import covariates, grid
from ..parameters.bands import Band
from ..parameters.inputs import Features, Rasters
from ..parameters.model import SEED
from ..parameters.outputs import REPORT, TableOut
from ..parameters.values import Choice, Integer, Number, Text
from ..run import Run
from ..steps import sampling_frame, saved_models

COUNT = Integer(
    "COUNT", tr("Number of points"), tr("Besides any existing ones."), default=30, least=1, most=MOST_DESIGN_POINTS
)
STRATEGY = Choice(
    "STRATEGY",
    tr("Strategy"),
    tr("The hypercube needs covariates, infill a model, and revisit a map. Coverage needs only an area."),
    options={
        "hypercube": tr("Conditioned Latin hypercube: span the covariates"),
        "coverage": tr("Spatial coverage: spread evenly"),
        "infill": tr("Infill: where a model is most uncertain"),
        "revisit": tr("Revisit: random within strata of a map"),
    },
    aliases={"clhs": "hypercube"},
)
EXISTING = Features(
    "EXISTING",
    tr("Existing samples"),
    tr("New points complement them. A revisit chooses among them instead."),
    optional=True,
)
MODEL = replace(
    saved_models.MODEL,
    optional=True,
    label=tr("Model, for infill"),
    help=tr("A saved model, for infill. Its samples count as existing ones."),
)
FIELD = Text(
    "FIELD",
    tr("Model: property"),
    tr("Needed only where the file has several properties."),
    optional=True,
    advanced=True,
)
MAP = Rasters("MAP", tr("Map to stratify on"), tr("For a revisit: a predicted map, or zones."), optional=True)
BAND = Band("BAND", tr("Map: band"), tr("Needed only where the map has several."), advanced=True, layer="MAP")
MIN_SPACING = Number(
    "MIN_SPACING",
    tr("Minimum spacing (m)"),
    tr("In ground metres, between new points and from them to existing samples."),
    default=0,
    least=0,
    decimals=1,
)
MASK = replace(grid.MASK, label=tr("Area to sample"), help=tr("Polygons. No point is placed outside them."))
OUTPUT = TableOut(
    "OUTPUT",
    tr("Sampling points"),
    tr("With their order and covariates. Infill adds the mean variance that is left, and revisit stratum and weight."),
)


class PlanSampling(Algorithm):
    ID = "design"
    GROUP = "decide"
    TITLE = tr("Plan where to sample")
    HELP = (
        tr("Chooses places for new samples, allowing for a mask, existing samples and a minimum spacing."),
        tr(
            "For a first survey, use the hypercube with covariates and spatial coverage without. Infill improves a "
            "map that you have. Revisit gives a probability sample with weights, for monitoring."
        ),
    )
    TAGS = tr("sampling, design, survey, clhs, latin hypercube, coverage, infill, revisit, stratified, monitoring")
    PARAMETERS = (
        STRATEGY,
        COUNT,
        *covariates.PARAMETERS,
        MASK,
        *grid.PARAMETERS[1:],
        EXISTING,
        MIN_SPACING,
        MODEL,
        FIELD,
        saved_models.COVARIATE_MAP,
        MAP,
        BAND,
        SEED,
        OUTPUT,
        REPORT,
    )

    def execute(self, run: Run) -> None:
        _check_needs(run)
        area, reading = _read_area(run), run.progress.part(0.05, 0.3)
        with area.reader:
            if run[STRATEGY] == "revisit" and area.points:
                framed = sampling_frame.among_sites(area, run[SEED], reading)
            else:
                framed = sampling_frame.among_cells(area, run[COUNT], run[SEED], reading)
        frame = replace(framed.frame, spacing=run[MIN_SPACING])
        strategy: Strategy = {"hypercube": hypercube, "coverage": coverage}.get(run[STRATEGY], revisit)
        if run[STRATEGY] == "infill" and area.model:
            frame, strategy = sampling_frame.as_model_takes(frame, area.model), partial(infill, model=area.model)
        if run[STRATEGY] == "hypercube" and not frame.columns:
            raise InputError(tr("The hypercube needs covariates."), tr("Give some, or set STRATEGY to coverage."))
        design = design_samples(strategy, frame, run[COUNT], run.progress.part(0.3, 0.8))
        run.table(OUTPUT, _table(design, framed, area.reader.grid.crs))
        if run[REPORT]:
            chance = design.random_scores(run.progress.part(0.8, 0.95))
            outcome = Outcome(run[STRATEGY], design, chance, framed.frame.candidates.positions, framed.ids is not None)
            run.report(design_page(outcome, run.info()))


def _check_needs(run: Run) -> None:
    strategy = run[STRATEGY]
    if strategy == "infill" and not run[MODEL]:
        raise InputError(tr("Infill needs a model."), tr("Give MODEL a file saved by “Fit a model”."))
    if strategy == "revisit" and not run[MAP]:
        raise InputError(tr("A revisit needs a map to stratify on."), tr("Give MAP a predicted map, or zones."))
    if unused := (run[MODEL] and MODEL.key) if strategy == "revisit" else (run[MAP] and MAP.key):
        run.progress.say(tr("This strategy does not use {key}.").format(key=unused))


def _read_area(run: Run) -> sampling_frame.SamplingArea:
    progress, source = run.progress.part(0, 0.05), run[EXISTING]
    points = None if source is None else read_points(source, (), progress)
    if run[STRATEGY] == "revisit":
        return sampling_frame.SamplingArea(
            sampling_frame.open_rasters(run, points, [BAND.pick(run[MAP], run[BAND])], progress), points
        )
    if not run[MODEL]:
        return sampling_frame.SamplingArea(sampling_frame.open_rasters(run, points, [], progress), points)
    applied = saved_models.read_model(run, progress, run[FIELD])
    return sampling_frame.SamplingArea(applied.reader, points, applied.models[0], applied.projection)


def _table(design: SamplingDesign, framed: sampling_frame.Framed, crs: str) -> FeatureTable:
    chosen, frame = design.indices, framed.frame
    columns = {"order": np.arange(len(chosen)) + 1, **design.attributes}
    if framed.ids is not None:
        columns["source_id"] = framed.ids[chosen]
    names = ColumnNames(columns, INPUT_PREFIX)
    for column, values in zip(frame.columns, frame.candidates.covariates[chosen].T):
        columns[names.claim(column.name)] = values
    return FeatureTable(columns, framed.xy[chosen], crs=crs)
