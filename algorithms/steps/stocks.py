"""This module works out carbon stocks from a layer of horizons, or of profiles with a column for each depth."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.profiles.layers import Layers
from ...core.profiles.stock import BULK_DENSITIES, UNITS, Horizons, carbon_gkg, horizon_stocks, stocks
from ...core.samples.bounds import stand_ins
from ...geo.samples import horizon_record
from ...geo.samples.horizon_record import Record
from ...geo.samples.horizons import Profiles, read_rock
from ...geo.samples.points import Points, with_companions
from ...geo.tables.numbers import few_ids, to_bounds
from ..layers.features import copy_features, find_fields, read_points
from ..layers.tables import FeatureTable
from ..parameters.depths import DEPTHS, MIN_COVERAGE, Numbers, depth_names, split_name
from ..parameters.stock import (
    BULK_DENSITY,
    BULK_DENSITY_FIELD,
    CARBON_UNIT,
    COARSE_FIELD,
    COARSE_FRACTION,
    FIELD,
    HORIZON_FIELDS,
    INPUT,
    ROCK_FIELD,
    SHORT_PROFILES,
    WHOLE_INTERVALS,
)
from ..parameters.values import Fields
from ..run import Run
from .horizons import read_horizons

_FACTORS = (FIELD, BULK_DENSITY_FIELD, COARSE_FIELD)
_THINNEST_SURVEY = 3.0
"""Where no profile goes deeper than this many cm, the depths are in metres."""
_TELLING_FIVES = 6
"""So many measured values all end in 5 by chance in two surveys of a million."""


@dataclass(frozen=True)
class Stocks:
    table: FeatureTable
    """The table has a row for each profile, as yet without its stocks."""
    profiles: Profiles
    held: Array
    """These are the (profiles, intervals) stocks in t C/ha, with NaN where one is not known."""
    short: Array
    """This says whether each profile lacks a stock because it ends too soon."""


def from_horizons(run: Run) -> Stocks:
    source: Any = run[INPUT]
    known, progress = source.fields(), run.progress
    fields = {each: find_fields(run[each], known) for each in (*HORIZON_FIELDS, *_FACTORS, ROCK_FIELD)}
    for parameter, names in fields.items():
        if len(names) > 1 or (not names and parameter in (*HORIZON_FIELDS, FIELD)):
            cause = tr("Horizons need one column as {key}.").format(key=parameter.key)
            raise InputError(cause, tr("Give one column for each of ID_FIELD, TOP_FIELD, BOTTOM_FIELD and FIELD."))
    wanted = [name for each in (*_FACTORS, ROCK_FIELD) for name in fields[each]]
    rows = read_horizons(run, wanted, progress.part(0, 0.7))
    points, profiles = rows.points, rows.profiles
    values = {each.key: _measured(run, points, fields[each][0], each) for each in _FACTORS if fields[each]}
    record = Record(profiles.number, rows.depths, values, run[MIN_COVERAGE] / 100)
    held, short = _integrated(run, record, _typed_factors(run), profiles, _on_rock(run, points, profiles))
    return Stocks(FeatureTable({rows.label: profiles.labels}, profiles.xy, crs=points.crs), profiles, held, short)


def from_profiles(run: Run) -> Stocks:
    source: Any = run[INPUT]
    fields = {each: names for each in _FACTORS if (names := _by_depth(run, each))}
    stems = {each.key: stem for each, names in fields.items() if (stem := _stem(names))}
    siblings = {stem: [name for name in source.fields().names() if _stem([name]) == stem] for stem in stems.values()}
    recorded = source.fields().lookupField(horizon_record.FIELD) >= 0
    names = [name for each in (*fields.values(), *siblings.values()) for name in each]
    names = with_companions(names, source.fields().names())
    points = read_points(source, names + run[ROCK_FIELD] + [horizon_record.FIELD] * recorded, run.progress.part(0, 0.5))
    profiles = Profiles(np.arange(len(points)), points.ids.tolist(), points.xy)
    factors = _typed_factors(run)
    for each, names in fields.items():
        factors[each.key] = np.column_stack([_measured(run, points, name, each) for name in names])
    on_rock = _on_rock(run, points, profiles)
    record = horizon_record.read(points, stems, siblings) if recorded else None
    if record and FIELD.key in record.values:
        _refuse_means(run, bool(stems.keys() - record.values.keys()))
        factors = {key: values for key, values in factors.items() if key not in record.values}
        held, short = _integrated(run, record, factors, profiles, on_rock)
    else:
        if FIELD.key in stems and (recorded or _like_means(factors[FIELD.key])):
            _refuse_means(run, len(stems) > 1 or bool(on_rock.any()))
        elif len(stems) > 1:
            run.log(tr("Each interval is taken to be one sample. If these are means of horizons, give the horizons."))
        held, short = _multiplied(run, factors, on_rock)
    return Stocks(copy_features(source, points.ids, run.progress), profiles, held, short)


def _stem(names: list[str]) -> str:
    """Return what the names share, if they state their depths as soc_0_30 does."""
    stems = {stem if ending else "" for stem, ending in map(split_name, names)}
    return stems.pop() if len(stems) == 1 else ""


def _like_means(carbon: Array) -> bool:
    """Tell means from measurements, which have few digits. A mean has many, or of two layers ends in 5 or 0."""
    values = np.unique(carbon[np.isfinite(carbon)])
    if any(float(f"{value:.6g}") != value for value in values[values != values.astype(np.float32)].tolist()):
        return True
    decimals = [np.format_float_positional(np.float32(value), trim="-").partition(".")[2] for value in values]
    finest = max(map(len, decimals), default=0)
    last = [each[-1] for each in decimals if each and len(each) == finest]
    return len(last) >= _TELLING_FIVES and set(last) == {"5"}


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


def _multiplied(run: Run, factors: dict[str, Array], on_rock: Array) -> tuple[Array, Array]:
    carbon, density = carbon_gkg(factors[FIELD.key], run[CARBON_UNIT]), factors[BULK_DENSITY_FIELD.key]
    coarse = np.nan_to_num(factors[COARSE_FIELD.key])
    held = np.where((carbon == 0) | (coarse == 1), 0, stocks(carbon, density, np.diff(run[DEPTHS]), coarse))
    below = np.logical_and.accumulate((np.isnan(carbon) & np.isnan(held))[:, ::-1], axis=1)[:, ::-1]
    below &= ~below[:, :1]
    return np.where(below & on_rock[:, None], 0, held), below[:, -1] & ~on_rock


def _integrated(
    run: Run, record: Record, factors: dict[str, Array], profiles: Profiles, on_rock: Array
) -> tuple[Array, Array]:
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
    return np.where(result.held == 0, 0, result.held * share), result.short


def _on_rock(run: Run, points: Points, profiles: Profiles) -> Array:
    source: Any = run[INPUT]
    if not run[ROCK_FIELD]:
        return np.full(len(profiles.labels), run[SHORT_PROFILES] == "rock")
    if run[SHORT_PROFILES] == "rock":
        raise _both(SHORT_PROFILES.key, ROCK_FIELD.key)
    return read_rock(points, find_fields(run[ROCK_FIELD], source.fields())[0], profiles)


def _both(first: str, second: str) -> InputError:
    cause = tr("Both {first} and {second} are given.").format(first=first, second=second)
    return InputError(cause, tr("Give just one."))


def _typed_factors(run: Run) -> dict[str, Array]:
    """Return the numbers typed for each interval, by the key of the columns that they stand for."""
    factors = {}
    for fields, numbers in ((BULK_DENSITY_FIELD, BULK_DENSITY), (COARSE_FIELD, COARSE_FRACTION)):
        if run[fields] != [] and run[numbers] != []:
            raise _both(fields.key, numbers.key)
        if not run[fields]:
            factors[fields.key] = _typed(run, numbers, *_possible(run, fields))
    return factors


def _possible(run: Run, parameter: Fields) -> tuple[tuple[float, float], str]:
    """Return the limits of a factor, and the remedy for a value outside them."""
    if parameter is FIELD:
        return (0, UNITS[run[CARBON_UNIT]][0]), tr("Check CARBON_UNIT, or correct the value.")
    if parameter is COARSE_FIELD:
        return (0, 1), tr("Give a fraction: divide a percentage by 100.")
    return BULK_DENSITIES, tr("Give bulk density in g/cm³: divide kg/m³ by 1000, and leave unknown values empty.")


def _by_depth(run: Run, parameter: Fields) -> list[str]:
    """Sort the columns from the top down. Names that state their depths must agree with the intervals."""
    source: Any = run[INPUT]
    given, known, depths = run[parameter], source.fields(), run[DEPTHS]
    if len(given) == 1 and known.lookupField(given[0]) < 0 <= known.lookupField(depth_names(given[0], depths)[0]):
        given = depth_names(given[0], depths)
    fields, wanted = find_fields(given, known), depth_names("", depths)
    if fields:
        _check_count(parameter.key, len(fields), len(wanted), shared=parameter is not FIELD)
    endings = [ending for _, ending in map(split_name, fields) if ending]
    if len(endings) < len(wanted):
        return fields
    if set(endings) != set(wanted):
        cause = tr("The names {fields} state other depths than DEPTHS.").format(fields=", ".join(fields))
        raise InputError(cause, tr("Give the DEPTHS that these columns were made for, or rename the columns."))
    return [fields[endings.index(ending)] for ending in wanted]


def _check_count(key: str, count: int, intervals: int, shared: bool = True) -> None:
    if count != intervals and not (shared and count == 1):
        cause = tr("The number of values in {key} is {count}, but that of intervals in DEPTHS is {intervals}.")
        raise InputError(cause.format(key=key, count=count, intervals=intervals), tr("Give one for each interval."))


def _typed(run: Run, parameter: Numbers, limits: tuple[float, float], remedy: str) -> Array:
    values = run[parameter] or [0.0]
    for value in values:
        if not limits[0] <= value <= limits[1]:
            cause = tr("{key} holds {value:g}, outside the possible {least:g} to {most:g}.")
            raise InputError(cause.format(key=parameter.key, value=value, least=limits[0], most=limits[1]), remedy)
    _check_count(parameter.key, len(values), len(run[DEPTHS]) - 1)
    return np.array(values)


def _measured(run: Run, points: Points, field: str, parameter: Fields) -> Array:
    limits, remedy = _possible(run, parameter)
    bounds = to_bounds(points.column(field), run.progress)
    values = stand_ins(bounds)
    if count := np.less(*bounds.T).sum():
        note = tr(
            "Column “{field}”, values that are not exact: {count}. The stock uses half of a detection limit, the "
            "middle between two limits, or the limit that a value is above."
        )
        run.progress.say(note.format(field=field, count=count))
    wrong = (values < limits[0]) | (values > limits[1])
    if wrong.any():
        cause = tr("Column “{field}” holds {value:g}, outside the possible {least:g} to {most:g} (features {ids}).")
        ids = few_ids(points.ids[wrong])
        raise InputError(
            cause.format(field=field, value=values[wrong][0], least=limits[0], most=limits[1], ids=ids), remedy
        )
    return values
