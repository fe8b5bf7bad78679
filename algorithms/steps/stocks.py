"""This module works out carbon stocks from a layer of horizons, or of profiles with a column for each depth."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.profiles.equivalent_mass import Columns
from ...core.profiles.interval_stocks import interval_stocks, look_like_means
from ...core.profiles.layers import Layers
from ...core.profiles.stock import Horizons, carbon_gkg, horizon_stocks
from ...geo.samples import horizon_record
from ...geo.samples.horizon_record import Record
from ...geo.samples.horizons import Profiles, read_rock
from ...geo.samples.points import Points, with_companions
from ..layers.features import copy_features, read_points
from ..layers.tables import FeatureTable
from ..parameters.depths import DEPTHS, MIN_COVERAGE, split_name
from ..parameters.stock import (
    BULK_DENSITY_FIELD,
    CARBON_UNIT,
    COARSE_FIELD,
    FIELD,
    HORIZON_FIELDS,
    INPUT,
    ROCK_FIELD,
    SHORT_PROFILES,
    WHOLE_INTERVALS,
)
from ..run import Run
from .horizons import read_horizons
from .stock_factors import both_given, by_depth, measured, typed_factors

_FACTORS = (FIELD, BULK_DENSITY_FIELD, COARSE_FIELD)
_THINNEST_SURVEY = 3.0
"""Where no profile goes deeper than this many cm, the depths are in metres."""


@dataclass(frozen=True)
class Stocks:
    table: FeatureTable
    """The table has a row for each profile, as yet without its stocks."""
    profiles: Profiles
    crs: str
    held: Array
    """These are the (profiles, intervals) stocks in t C/ha, with NaN where one is not known."""
    mass: Array
    """This is the mineral fine earth that holds them, in t/ha."""
    columns: Columns
    short: Array
    """This says whether each profile lacks a stock because it ends too soon."""


_Sums = tuple[Array, Array, Columns, Array]
"""These are the last four parts of ``Stocks``."""


def from_horizons(run: Run) -> Stocks:
    fields = {each: run.columns(each) for each in (*HORIZON_FIELDS, *_FACTORS, ROCK_FIELD)}
    for parameter, names in fields.items():
        if len(names) > 1 or (not names and parameter in (*HORIZON_FIELDS, FIELD)):
            cause = tr("Horizons need one column as {key}.").format(key=parameter.key)
            raise InputError(cause, tr("Give one column for each of ID_FIELD, TOP_FIELD, BOTTOM_FIELD and FIELD."))
    wanted = [name for each in (*_FACTORS, ROCK_FIELD) for name in fields[each]]
    rows = read_horizons(run, wanted, run.progress.part(0, 0.7))
    points, profiles = rows.points, rows.profiles
    values = {each.key: measured(run, points, fields[each][0], each) for each in _FACTORS if fields[each]}
    record = Record(profiles.number, rows.depths, values, run[MIN_COVERAGE] / 100)
    sums = _integrated(run, record, typed_factors(run), profiles, _on_rock(run, points, profiles))
    return Stocks(FeatureTable({rows.label: profiles.labels}, profiles.xy, crs=points.crs), profiles, points.crs, *sums)


def from_profiles(run: Run) -> Stocks:
    source = run[INPUT]
    fields = {each: names for each in _FACTORS if (names := by_depth(run, each))}
    stems = {each.key: stem for each, names in fields.items() if (stem := _stem(names))}
    siblings = {stem: [name for name in source.fields().names() if _stem([name]) == stem] for stem in stems.values()}
    recorded = source.fields().lookupField(horizon_record.FIELD) >= 0
    names = [name for each in (*fields.values(), *siblings.values()) for name in each]
    names = with_companions(names, source.fields().names())
    points = read_points(source, names + run[ROCK_FIELD] + [horizon_record.FIELD] * recorded, run.progress.part(0, 0.5))
    profiles = Profiles(np.arange(len(points)), points.ids.tolist(), points.xy)
    factors = typed_factors(run)
    for each, names in fields.items():
        factors[each.key] = np.column_stack([measured(run, points, name, each) for name in names])
    on_rock = _on_rock(run, points, profiles)
    record = horizon_record.read(points, stems, siblings) if recorded else None
    if record and FIELD.key in record.values:
        _refuse_means(run, bool(stems.keys() - record.values.keys()))
        factors = {key: values for key, values in factors.items() if key not in record.values}
        sums = _integrated(run, record, factors, profiles, on_rock)
    else:
        if FIELD.key in stems and (recorded or look_like_means(factors[FIELD.key])):
            _refuse_means(run, len(stems) > 1 or bool(on_rock.any()))
        elif len(stems) > 1:
            run.log(tr("Each interval is taken to be one sample. If these are means of horizons, give the horizons."))
        carbon, density, coarse = (factors[each.key] for each in _FACTORS)
        sums = interval_stocks(carbon_gkg(carbon, run[CARBON_UNIT]), density, coarse, np.array(run[DEPTHS]), on_rock)
    return Stocks(copy_features(source, points.ids, run.progress), profiles, points.crs, *sums)


def _stem(names: list[str]) -> str:
    """Return what the names share, if they state their depths as soc_0_30 does."""
    stems = {stem if ending else "" for stem, ending in map(split_name, names)}
    return stems.pop() if len(stems) == 1 else ""


def _refuse_means(run: Run, wrong: bool) -> None:
    if wrong and not run[WHOLE_INTERVALS]:
        cause = tr(
            "These columns look like means over depth, from “Horizons to standard depths”. Such means give a wrong "
            "stock: it must be worked out in each horizon."
        )
        remedy = tr(
            "Give the horizons themselves as INPUT, with ID_FIELD, TOP_FIELD and BOTTOM_FIELD. If each interval was "
            "really sampled as a whole, set WHOLE_INTERVALS."
        )
        raise InputError(cause, remedy)


def _integrated(run: Run, record: Record, factors: dict[str, Array], profiles: Profiles, on_rock: Array) -> _Sums:
    """Sum the stocks. The record holds what is known by horizon, and the factors what is known by interval."""
    rows = np.isfinite(record.depths[0])
    values = {key: each[rows] for key, each in record.values.items()}
    layers = Layers(record.profile[rows], record.depths[0, rows], record.depths[1, rows], values[FIELD.key])
    if not rows.any() or layers.bottom.max() <= min(_THINNEST_SURVEY, run[DEPTHS][-1] / 10):
        cause = tr("No horizon reaches deeper than {depth:g} cm.").format(depth=layers.bottom.max(initial=0))
        raise InputError(cause, tr("Check DEPTH_UNIT, and that top and bottom are positive downwards."))
    horizons = Horizons(
        replace(layers, value=carbon_gkg(layers.value, run[CARBON_UNIT])),
        values.get(BULK_DENSITY_FIELD.key, np.ones(rows.sum())),
        values.get(COARSE_FIELD.key, np.zeros(rows.sum())),
    )
    result = horizon_stocks(horizons, run[DEPTHS], on_rock, record.coverage)
    blank = np.unique(layers.profile[np.isnan(horizons.coarse) & np.isfinite(layers.value)])
    for numbers, note in (
        (
            result.overlapping,
            tr("Profiles whose horizons overlap or repeat, and were averaged there: {count} ({ids})."),
        ),
        (result.bridged, tr("Profiles with a gap, filled from the horizons on either side: {count} ({ids}).")),
        (result.borrowing, tr("Profiles with a bulk density estimated from another depth: {count} ({ids}).")),
        (result.extended, tr("Profiles continued a little to reach an interval's limit: {count} ({ids}).")),
        (blank, tr("Profiles with an empty coarse fraction, taken as no stones: {count} ({ids}).")),
    ):
        if len(numbers):
            run.progress.say(note.format(count=len(numbers), ids=profiles.listed(numbers)))
    share = factors.get(BULK_DENSITY_FIELD.key, 1) * (1 - np.nan_to_num(factors.get(COARSE_FIELD.key, 0)))
    held, mass = (np.where(each == 0, 0, each * share) for each in (result.held, result.mass))
    return held, mass, result.columns.scaled(np.array(run[DEPTHS]), np.broadcast_to(share, held.shape)), result.short


def _on_rock(run: Run, points: Points, profiles: Profiles) -> Array:
    if not run[ROCK_FIELD]:
        return np.full(len(profiles.labels), run[SHORT_PROFILES] == "rock")
    if run[SHORT_PROFILES] == "rock":
        raise both_given(SHORT_PROFILES.key, ROCK_FIELD.key)
    return read_rock(points, run.columns(ROCK_FIELD)[0], profiles)
