"""This algorithm brings horizons to standard depths."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsProcessingOutputString

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_TABLE_CELLS, MOST_TABLE_COLUMNS
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.profiles.censored import interval_bounds
from ...core.profiles.intervals import IntervalMeans, Rule, interval_means
from ...core.profiles.layers import Layers
from ...core.samples.bounds import stand_ins
from ...geo.samples import horizon_record
from ...geo.samples.horizons import SAME_PIT, Profiles
from ...geo.tables.as_written import SUFFIX
from ...geo.tables.notation import bounds_as_text
from ...geo.tables.numbers import to_bounds
from ...report.profiles import profiles_page
from ..base import Algorithm
from ..layers.tables import FeatureTable
from ..parameters import samples
from ..parameters.depths import (
    BOTTOM_FIELD,
    DEPTH_UNIT,
    DEPTHS,
    ID_FIELD,
    INPUT,
    MIN_COVERAGE,
    SITE_ID_FIELD,
    SITES,
    TOP_FIELD,
    check_names_fit,
    depth_names,
    is_shapefile,
)
from ..parameters.outputs import REPORT, TableOut
from ..parameters.values import Choice, Number
from ..run import Run
from ..steps.horizons import read_horizons

FIELD = replace(samples.FIELD, help=tr("One or several, such as carbon and bulk density."))
METHOD = Choice(
    "METHOD",
    tr("Method"),
    tr("The spline changes smoothly with depth and bridges gaps. The weighted mean uses measured depths alone."),
    options={"spline": tr("Equal-area spline"), "mean": tr("Mean weighted by thickness")},
)
LAMBDA = Number(
    "LAMBDA",
    tr("Spline: smoothing (λ)"),
    tr("At 0 every layer keeps its measured mean."),
    advanced=True,
    default=0.1,
    least=0,
    most=1000,
    decimals=3,
)
OUTPUT = TableOut("OUTPUT", tr("Profiles"), tr("A point for each profile, with columns such as clay_0_30."))


class Depths(Algorithm):
    ID = "depths"
    GROUP = "prepare"
    TITLE = tr("Horizons to standard depths")
    HELP = (
        tr("Turns horizons of any thickness into a mean for each profile and depth interval, ready to map."),
        tr("Use it first where profiles were sampled by horizon, or at depths that differ."),
        tr(
            "Nothing is extrapolated above or below a profile. Layers are averaged where they overlap, and a missing "
            "value is a gap. Litter above depth 0 is left out unless the depths begin above 0."
        ),
        tr(
            "Where a sharp contrast, such as peat on sand, would drive the spline below 0 or a percentage over 100, "
            "the profile takes the weighted mean. Rows of one id over {metres:g} m apart are separate profiles."
        ).format(metres=SAME_PIT),
        tr("The column hk_layers keeps the measured layers, from which “Carbon stock of each profile” works."),
    )
    TAGS = tr("depth, horizon, profile, layer, spline, equal-area, mass-preserving, harmonise, GlobalSoilMap")
    PARAMETERS = (
        *(INPUT, ID_FIELD, TOP_FIELD, BOTTOM_FIELD, DEPTH_UNIT, FIELD, SITES, SITE_ID_FIELD, DEPTHS),
        *(METHOD, LAMBDA, MIN_COVERAGE, samples.UNITS, OUTPUT, REPORT),
    )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputString("FIELDS", tr("Names of the new columns")))

    def execute(self, run: Run) -> None:
        progress = run.progress
        names = {field: depth_names(field, run[DEPTHS]) for field in run.columns(FIELD)}
        run.units = samples.units_by_field(run[samples.UNITS], list(names))
        new = [name for each in names.values() for name in each]
        check_names_fit(new, run[OUTPUT])
        rows = read_horizons(run, list(names), progress.part(0, 0.5))
        points, profiles, depths = rows.points, rows.profiles, rows.depths
        _check_size(len(profiles.labels), len(new))
        rule = Rule(run[DEPTHS], run[LAMBDA] if run[METHOD] == "spline" else None, run[MIN_COVERAGE] / 100)
        columns: dict[str, Any] = {rows.label: profiles.labels}
        results, measured, companions = {}, {}, {}
        for index, field in enumerate(names):
            bounds = to_bounds(points.column(field), progress)
            values = measured[field] = stand_ins(bounds)
            usable = np.isfinite(values + depths[0])
            layers = Layers(profiles.number, depths[0], depths[1], values).take(usable)
            if not len(layers.top):
                cause = tr("Column “{field}” has no value in any layer below the surface.").format(field=field)
                raise InputError(cause, tr("Check the column, and that top and bottom are positive downwards."))
            part = progress.part(0.5, 0.9).share(index, len(names))
            result = interval_means(layers, len(profiles.labels), rule, part)
            _review(field, result, profiles, progress)
            limits = interval_bounds(layers, bounds[usable], result, rule)
            results[field] = replace(result, means=stand_ins(limits.reshape(-1, 2)).reshape(result.means.shape))
            columns.update(zip(names[field], results[field].means.T))
            companions.update(_companions(field, names[field], limits, profiles, progress))
        _check_size(len(profiles.labels), len(new) + len(companions))
        columns.update(companions)
        means = {field: result.means for field, result in results.items()}
        record = horizon_record.Record(profiles.number, depths, measured, rule.coverage)
        columns.setdefault(horizon_record.FIELD, horizon_record.written(record, means, is_shapefile(run[OUTPUT])))
        run.table(OUTPUT, FeatureTable(columns, profiles.xy, crs=points.crs))
        run.results["FIELDS"] = ";".join(new)
        if run[REPORT]:
            run.report(profiles_page(results, profiles.labels, rule, run.info(points.name), progress))


def _companions(
    field: str, names: list[str], bounds: Array, profiles: Profiles, progress: Progress
) -> dict[str, list[str | None]]:
    """Write the bounds as text for each interval in which some mean is censored."""
    censored = bounds[..., 0] < bounds[..., 1]
    texts = {names[at] + SUFFIX: bounds_as_text(bounds[:, at]) for at in np.flatnonzero(censored.any(axis=0))}
    if texts:
        note = tr(
            "“{field}”: profiles with a mean that is known only within bounds: {count} ({ids}). Keep the columns "
            "{fields}, from which a map reads the bounds."
        )
        numbers = np.flatnonzero(censored.any(axis=1))
        progress.say(
            note.format(field=field, count=len(numbers), ids=profiles.listed(numbers), fields=", ".join(texts))
        )
    return texts


def _check_size(profiles: int, columns: int) -> None:
    if columns > MOST_TABLE_COLUMNS or profiles * columns > MOST_TABLE_CELLS:
        cause = tr(
            "That makes {columns:,} columns for {count:,} profiles. The limit is {most:,} columns or {cells:,} values."
        )
        cause = cause.format(columns=columns, count=profiles, most=MOST_TABLE_COLUMNS, cells=MOST_TABLE_CELLS)
        raise InputError(cause, tr("Choose fewer properties or depths."))


def _review(field: str, result: IntervalMeans, profiles: Profiles, progress: Progress) -> None:
    layers, empty = result.layers, np.isnan(result.means)
    if empty.all():
        cause = tr("No profile covers any of the intervals: “{field}” was measured from {top:g} to {bottom:g} cm.")
        cause = cause.format(field=field, top=layers.top.min(), bottom=layers.bottom.max())
        raise InputError(cause, tr("Check DEPTH_UNIT, DEPTHS, ID_FIELD and MIN_COVERAGE."))
    count = np.bincount(layers.profile, minlength=len(empty))
    for numbers, note in (
        (np.flatnonzero(count == 0), tr("“{field}”: profiles with no value: {count} ({ids}).")),
        (np.flatnonzero(count == 1), tr("“{field}”: profiles of one layer, taken as uniform: {count} ({ids}).")),
        (
            result.overlapping,
            tr("“{field}”: profiles whose layers overlap or repeat, and were averaged there: {count} ({ids})."),
        ),
        (
            np.unique(layers.profile[layers.gap > 0]),
            tr("“{field}”: profiles with gaps between layers: {count} ({ids})."),
        ),
        (
            np.flatnonzero(result.bridged.any(axis=1)),
            tr("“{field}”: profiles in which a whole interval was interpolated across a gap: {count} ({ids})."),
        ),
        (
            result.sharp,
            tr("“{field}”: profiles too sharp for the spline, which took the weighted mean: {count} ({ids})."),
        ),
        (
            np.flatnonzero(result.partial.any(axis=1)),
            tr("“{field}”: profiles that end just inside an interval, averaged as far as they go: {count} ({ids})."),
        ),
        (
            np.flatnonzero(empty.any(axis=1) & (count > 0)),
            tr("“{field}”: profiles that cover too little of an interval, left empty there: {count} ({ids})."),
        ),
    ):
        if len(numbers):
            progress.say(note.format(field=field, count=len(numbers), ids=profiles.listed(numbers)))
