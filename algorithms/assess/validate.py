"""This algorithm scores a finished map against samples."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Covariate, Samples
from ...core.statistics.scores import Scores, score
from ...core.validation.folds import Fold
from ...core.validation.held_out import HeldOut
from ...geo.outputs.map_facts import read_facts
from ...geo.rasters.grid_choice import GridRequest, choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.sources import RasterSource
from ...geo.samples.points import Points, with_companions
from ...geo.samples.survey import Survey, build_survey
from ...geo.space.grid import Grid
from ...geo.tables.numbers import few_ids
from ...report.validation import ScoredBand, validation_page
from ..base import Algorithm
from ..layers.features import read_points
from ..parameters import samples
from ..parameters.bands import Band, listed_bands
from ..parameters.inputs import Rasters
from ..parameters.outputs import REPORT
from ..run import Run
from ..steps import maps, scores
from ..steps.pictures import ground
from ..steps.sample_account import dropped
from ..steps.surveying import as_measured, class_columns, error_columns, field_names, holds_classes
from .class_validation import are_probabilities, compared_classes, known_classes, legend_names

_FEWEST = 3

PREDICTION = Rasters(
    "PREDICTION", tr("Prediction"), tr("A map from any tool, in the units of the measured properties.")
)
BAND = Band(
    "BAND",
    tr("Band"),
    tr("For a single property. By default each property takes the band of its name."),
    layer="PREDICTION",
)
INTERVAL = Rasters(
    "INTERVAL",
    tr("Prediction interval"),
    tr(
        "Bands named after each property, ending in _lower and _upper. For a single property, any two bands in that "
        "order."
    ),
    optional=True,
)
PROBABILITY = Rasters(
    "PROBABILITY",
    tr("Probability of each class"),
    tr("For a map of classes: a band for each class, named after it."),
    optional=True,
)
LEVEL = replace(maps.LEVEL, help=tr("The share that the intervals should hold, where the raster does not record it."))


class Validate(Algorithm):
    ID = "validate"
    GROUP = "assess"
    TITLE = tr("Validate a map against samples")
    HELP = (
        tr("Scores a prediction raster from any tool, and its intervals, against measured samples."),
        tr(
            "Each sample is compared with the cell that holds it. Use samples that did not help to make the map. "
            "Where this plugin made it from the same samples, the scores are labelled as a fit to training data."
        ),
        tr("A map of classes is compared by the names in its legend, or else by its codes."),
    )
    TAGS = tr("validation, accuracy, test, independent samples, RMSE, coverage")
    PARAMETERS = (PREDICTION, BAND, INTERVAL, PROBABILITY, *samples.PARAMETERS, samples.CLASSES, LEVEL, *scores.OUTPUTS)
    NUMBERS = scores.NUMBERS | scores.CLASS_NUMBERS

    def execute(self, run: Run) -> None:
        run.results.update(dict.fromkeys(self.NUMBERS))
        sources = run[PREDICTION]
        if run[PROBABILITY] or are_probabilities(sources) or legend_names(sources[0]) or holds_classes(run):
            _validate_classes(run)
            return
        fields, level = field_names(run), _level(run)
        pairs = {field: _bands(run, field, len(fields) == 1) for field in fields}
        run.units = _units(run, {field: bands[0] for field, bands in pairs.items()})
        source, errors = run[samples.INPUT], error_columns(run, fields)
        columns = with_companions([*fields, *errors.values()], source.fields().names())
        points = read_points(source, columns, run.progress.part(0, 0.3))
        grid, results = _grid(run, points), []
        for done, (field, bands) in enumerate(pairs.items()):
            # A survey for each field, so that one band's gaps cost the others nothing.
            progress = run.progress.part(0.3, 0.9).share(done, len(pairs))
            with _cells(grid, bands) as reader:
                survey = build_survey(points, [field], reader, progress)
            survey = as_measured(run, survey, {field: errors[field]} if errors else {})
            results.append(_score(run, survey, bands[0], level))
        scores.write_scores(run, {each.field: each.held_out for each in results}, survey)
        if run[REPORT]:
            run.report(validation_page(results, ground(grid, survey.projection), run.info(points.name)))


def _validate_classes(run: Run) -> None:
    (field,), sources = class_columns(field_names(run)), run[PREDICTION]
    band, probabilities = (None, sources) if are_probabilities(sources) else (_class_band(run, field), run[PROBABILITY])
    bands, points = (
        [*filter(None, [band]), *probabilities],
        read_points(run[samples.INPUT], [field], run.progress.part(0, 0.3)),
    )
    grid, known = _grid(run, points), {field: known_classes(band, probabilities)}
    with _cells(grid, bands) as reader:
        survey = as_measured(run, build_survey(points, [field], reader, run.progress.part(0.3, 0.9), classes=known), {})
    held_out, names = compared_classes(run, _tested(survey), band, probabilities)
    result = replace(_scored(run, survey, bands[0], held_out), band=band.column.name if band else field, classes=names)
    scores.write_class_scores(run, held_out, names, survey)
    if run[REPORT]:
        run.report(validation_page([result], ground(grid, survey.projection), run.info(points.name)))


def _class_band(run: Run, field: str) -> RasterSource:
    return (_named(run[PREDICTION], field) if run[BAND] is None else None) or BAND.pick(run[PREDICTION], run[BAND])


def _grid(run: Run, points: Points) -> Grid:
    return choose_grid(GridRequest(run[PREDICTION][0]), run[PREDICTION][:1], points.xy, points.crs, run.progress)


def _cells(grid: Grid, bands: Sequence[RasterSource]) -> GridReader:
    """Read the bands as classes, which are never blended. A map of whole numbers then draws no hint of classes."""
    cells = [replace(band, column=Covariate(band.column.name, "categorical")) for band in bands]
    return GridReader(grid, cells, resampling="nearest")


class _WithoutIntervals(HeldOut):
    @cached_property
    def scores(self) -> Scores:
        return score(self.observed, self.predicted)


def _tested(survey: Survey) -> Samples:
    (field,) = survey.fields
    tested = survey.samples(field)
    if len(tested) < _FEWEST:
        cause = tr("Only {count} of the samples lie on the map with a value of {field}. Scores need {fewest}.")
        raise InputError(cause.format(count=len(tested), field=field, fewest=_FEWEST), tr("Give more samples."))
    return tested


def _score(run: Run, survey: Survey, band: RasterSource, level: float) -> ScoredBand:
    tested = _tested(survey)
    predicted, *bounds = tested.covariates.T
    unknown = np.full(len(tested), np.nan)
    if bounds and (crossed := bounds[0] > bounds[1]).any():
        cause = tr("The lower bound of {field} is above the upper at {count} of the samples (features {ids}).")
        raise InputError(
            cause.format(field=tested.field, count=crossed.sum(), ids=few_ids(survey.points.ids[tested.rows[crossed]])),
            tr("Give INTERVAL a raster with the lower bound first."),
        )
    held_out = (HeldOut if bounds else _WithoutIntervals).of(
        tested, Fold("1", np.arange(len(tested))), level, [predicted, unknown, *(bounds or [unknown, unknown])]
    )
    return _scored(run, survey, band, held_out)


def _scored(run: Run, survey: Survey, band: RasterSource, held_out: HeldOut) -> ScoredBand:
    (field,) = survey.fields
    tested = survey.samples(field)
    tests_on_training = band.fingerprint.saw(survey.fingerprint(field))
    if tests_on_training:
        note = tr("The scores of {field} are a fit to training data: these samples were used to make the map.")
        run.progress.say(note.format(field=field))
    xy, origin_known = survey.xy[tested.rows], bool(band.fingerprint.hashes)
    lost = dropped(survey, field)
    return ScoredBand(field, band.column.name, held_out, xy, lost, tests_on_training, origin_known, tested.errors)


def _bands(run: Run, field: str, alone: bool) -> list[RasterSource]:
    """Find the band of a property's prediction, and then those of its bounds if there are any."""
    sources = run[PREDICTION]
    if run[BAND] is not None and not alone:
        raise InputError(tr("One BAND cannot serve several properties."), tr("Give one property, or leave BAND empty."))
    named = _named(sources, field) if run[BAND] is None else None
    if named is None and not alone:
        cause = tr("PREDICTION has no single band named {field}. Its bands are {bands}.")
        remedy = tr("Validate one property at a time, and choose its BAND.")
        raise InputError(cause.format(field=field, bands=listed_bands(sources)), remedy)
    band = named or BAND.pick(sources, run[BAND])
    run.log(tr("{field} is compared with band {band}.").format(field=field, band=listed_bands([band])))
    if read_facts(band.path, band.band).items.get("UNCERTAINTY"):
        run.progress.say(tr("PREDICTION is a map of uncertainty. Choose the map of predicted values."))
    elif band.fingerprint.hashes and band.column.name.casefold() != field.casefold():
        run.progress.say(tr("The map is of {name}, not of {field}.").format(name=band.column.name, field=field))
    return [band, *_bounds(run[INTERVAL], (band.column.name, field), alone)] if run[INTERVAL] else [band]


def _bounds(sources: Sequence[RasterSource], names: Sequence[str], alone: bool) -> Sequence[RasterSource]:
    for name in names:
        lower, upper = _named(sources, f"{name}_lower"), _named(sources, f"{name}_upper")
        if lower and upper:
            return lower, upper
    if alone and len(sources) == 2:
        return sources
    cause = tr("INTERVAL has no bands {field}_lower and {field}_upper. Its bands are {bands}.")
    remedy = tr("Name the bands so, or give one property and a raster of just its two bounds.")
    raise InputError(cause.format(field=names[-1], bands=listed_bands(sources)), remedy)


def _named(sources: Sequence[RasterSource], name: str) -> RasterSource | None:
    found = [source for source in sources if source.column.name == name]
    found = found or [source for source in sources if source.column.name.casefold() == name.strip().casefold()]
    return found[0] if len(found) == 1 else None


def _units(run: Run, bands: Mapping[str, RasterSource]) -> dict[str, str]:
    """Return the units that the user gave, or else those that the map records."""
    given = samples.units_by_field(run[samples.UNITS], list(bands))
    for field, unit in given.items():
        if bands[field].unit not in ("", unit):
            note = tr("The samples of {field} are in {unit} and the map is in {other}. Nothing was converted.")
            run.progress.say(note.format(field=field, unit=unit, other=bands[field].unit))
    return {field: given.get(field, band.unit) for field, band in bands.items()}


def _level(run: Run) -> float:
    recorded = read_facts(run[INTERVAL][0].path, 1).items.get("LEVEL") if run[INTERVAL] else None
    try:
        level = float(recorded or "")
    except ValueError:
        return run[LEVEL]
    if not LEVEL.least <= level <= LEVEL.most:
        return run[LEVEL]
    run.log(tr("The intervals are at {level:g}%, as their raster records.").format(level=level))
    return level
