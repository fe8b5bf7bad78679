"""This algorithm cleans the raw track of a yield monitor or a soil sensor."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsFields
from qgis.PyQt.QtCore import QDateTime, QTime

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.tracks.cleaning import Cleaned, Options, Track, clean
from ...geo.samples.placement import find_strays, require_lonlat
from ...geo.samples.points import Points
from ...geo.samples.tracks import parcel_numbers, to_seconds
from ...geo.space.metric_projection import MetricProjection
from ...geo.tables.column_names import ColumnNames
from ...geo.tables.numbers import to_numbers
from ...report.tracks import summary, track_page
from ..base import Algorithm
from ..layers.categories import Graduated
from ..layers.features import copy_features, read_points
from ..layers.rasters import read_mask
from ..layers.tables import FeatureTable, make_field
from ..parameters import grid, samples
from ..parameters.outputs import REPORT, TableOut
from ..parameters.values import Fields, OptionalNumber, Switch
from ..run import Run
from ..steps.raw_tracks import RAW_VALUE

INPUT = replace(samples.INPUT, label=tr("Raw track"), help=tr("The points as they were logged, in any CRS."))
FIELD = Fields("FIELD", tr("Measured property"), tr("Such as yield, EC or a gamma count."))
TIME_FIELD = Fields(
    "TIME_FIELD",
    tr("Column of times"),
    tr("Seconds, or dates with times. It is needed only if the points are not in recorded order."),
    optional=True,
)
MASK = replace(
    grid.MASK,
    label=tr("Parcels"),
    help=tr("Polygons. Readings outside them are removed, and passes are compared only within one polygon."),
)
SPEED_FIELD = Fields(
    "SPEED_FIELD",
    tr("Column of speeds"),
    tr("In any unit. By default the distance between readings stands in for the speed."),
    optional=True,
    advanced=True,
)
MACHINE_FIELD = Fields(
    "MACHINE_FIELD",
    tr("Column of machines"),
    tr("It tells apart machines or days, which are then levelled against each other where their passes meet."),
    optional=True,
    advanced=True,
)
DELAY = OptionalNumber(
    "DELAY",
    tr("Delay (readings)"),
    tr("Each value is moved back along the track by so many readings. By default the delay is estimated."),
    advanced=True,
    least=-1000,
    most=1000,
    decimals=0,
)
WIDTH = OptionalNumber(
    "WIDTH",
    tr("Working width (m)"),
    tr(
        "A reading is an overlap if an earlier pass took over a quarter of this width. By default only clear "
        "overlaps are removed."
    ),
    advanced=True,
    least=0,
    most=1000,
    decimals=2,
)
LEVELLING = Switch(
    "LEVELLING",
    tr("Level the passes"),
    tr("Turn this off for a strip trial, where passes really differ."),
    default=True,
)
OUTPUT = TableOut(
    "OUTPUT",
    tr("Cleaned track"),
    tr("The kept readings, moved for the delay and levelled. The new columns are raw_value and pass."),
)
OUTPUT_REMOVED = TableOut(
    "OUTPUT_REMOVED",
    tr("Removed readings"),
    tr("The other readings as they were logged, with the new column reason."),
    optional=True,
)
NUMBERS = {"KEPT": tr("Readings kept"), "REMOVED": tr("Readings removed"), "DELAY_USED": tr("Delay (readings)")}


class CleanSensor(Algorithm):
    ID = "cleansensor"
    GROUP = "prepare"
    TITLE = tr("Clean a yield or sensor track")
    HELP = (
        tr("Removes the faulty readings of a yield monitor, or of an EC or gamma survey, before you map them."),
        tr(
            "It finds the passes, corrects the delay of the readings, and removes turns, the ramps at the ends of "
            "passes, overlaps, zeros, spikes and local outliers. Then it levels offsets between passes."
        ),
        tr("Every removed reading keeps its reason, and the report shows the track before and after."),
    )
    TAGS = tr("yield monitor, combine, harvest, sensor, EC, EM38, gamma, clean, filter, delay, precision agriculture")
    PARAMETERS = (
        *(INPUT, FIELD, TIME_FIELD, MASK, LEVELLING, SPEED_FIELD, MACHINE_FIELD, DELAY, WIDTH),
        *(OUTPUT, OUTPUT_REMOVED, REPORT),
    )
    NUMBERS = NUMBERS

    def execute(self, run: Run) -> None:
        field, time, speed, machine = (_column(run, each) for each in (FIELD, TIME_FIELD, SPEED_FIELD, MACHINE_FIELD))
        points = read_points(run[INPUT], list(filter(None, (field, time, speed, machine))), run.progress.part(0, 0.3))
        mask = read_mask(run[MASK], None)
        track = Track(
            _positions(points),
            to_numbers(points.column(field), run.progress),
            _seconds(points, time) if time else None,
            to_numbers(points.column(speed), run.progress) if speed else None,
            np.unique(list(map(str, points.columns[machine])), return_inverse=True)[1] if machine else None,
            parcel_numbers(mask, points.xy, points.crs) if mask else None,
        )
        delay = run[DELAY]
        options = Options(None if delay is None else round(delay), run[WIDTH], run[LEVELLING])
        cleaned = clean(track, options, run.progress.part(0.3, 0.6))
        verdict = summary(track, cleaned, options)
        run.log(" ".join([verdict.headline, *verdict.details]))
        for key, value in zip(NUMBERS, (cleaned.kept.sum(), (~cleaned.kept).sum(), cleaned.delay)):
            run.number(key, value)
        _write_tables(run, points, field, track, cleaned)
        if run[REPORT]:
            run.report(track_page(field, track, cleaned, options, run.info(points.name)))


def _column(run: Run, parameter: Fields) -> str:
    first, *more = run.columns(parameter) or [""]
    if more:
        raise InputError(tr("{key} has several values.").format(key=parameter.key), tr("Give just one."))
    return first


def _positions(points: Points) -> Array:
    require_lonlat(points, [])
    xy = np.where(find_strays(points)[:, None], np.nan, points.xy)
    return MetricProjection.choose(points.crs, xy).positions(xy, points.crs)


def _seconds(points: Points, name: str) -> Array:
    def plain(value: Any) -> Any:
        if isinstance(value, QDateTime):
            return value.toMSecsSinceEpoch() / 1000 if value.isValid() else None
        return value.toString("HH:mm:ss.zzz") if isinstance(value, QTime) else value

    return to_seconds(replace(points.column(name), raw=list(map(plain, points.columns[name]))))


def _write_tables(run: Run, points: Points, field: str, track: Track, cleaned: Cleaned) -> None:
    whole, kept = copy_features(run[INPUT], points.ids, run.progress), cleaned.kept
    added = {RAW_VALUE: track.values, "pass": cleaned.number + 1}
    run.table(OUTPUT, _part(whole, kept, points.xy[cleaned.place], added, {field: cleaned.values}))
    run.categories[OUTPUT.key] = Graduated("", cleaned.values[kept], field, are_points=True)
    if run[OUTPUT_REMOVED]:
        run.table(OUTPUT_REMOVED, _part(whole, ~kept, points.xy, {"reason": cleaned.reason}, {}))


def _part(
    whole: FeatureTable, which: Array, xy: Array, added: dict[str, Array], changed: dict[str, Array]
) -> FeatureTable:
    """Take some rows of a table, at these places, with added columns and with new numbers in the changed ones."""
    rows, fields, names = np.flatnonzero(which).tolist(), QgsFields(), ColumnNames()
    columns: dict[str, Any] = {}
    for field, (name, column) in zip(whole.fields or (), whole.columns.items()):
        names.claim(name)
        columns[name] = changed[name][which] if name in changed else [column[row] for row in rows]
        fields.append(make_field(name, "float") if name in changed else field)
    for wanted, column in added.items():
        columns[name := names.claim(wanted)] = column[which]
        fields.append(make_field(name, type(column[0].item()).__name__))
    return FeatureTable(columns, xy[which], crs=whole.crs, fields=fields)
