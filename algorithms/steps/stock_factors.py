"""This module reads and checks the carbon, bulk density and stones that a stock is worked out from."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.profiles.stock import BULK_DENSITIES, UNITS
from ...core.samples.bounds import stand_ins
from ...geo.samples.points import Points
from ...geo.tables.numbers import few_ids, to_bounds
from ..layers.features import find_fields
from ..parameters.depths import DEPTHS, depth_names, split_name
from ..parameters.stock import (
    BULK_DENSITY,
    BULK_DENSITY_FIELD,
    CARBON_UNIT,
    COARSE_FIELD,
    COARSE_FRACTION,
    FIELD,
    INPUT,
)
from ..parameters.values import Fields, Numbers
from ..run import Run


def both_given(first: str, second: str) -> InputError:
    cause = tr("Both {first} and {second} are given.").format(first=first, second=second)
    return InputError(cause, tr("Give just one."))


def typed_factors(run: Run) -> dict[str, Array]:
    """Return the numbers typed for each interval, by the key of the columns that they stand for."""
    factors = {}
    for fields, numbers in ((BULK_DENSITY_FIELD, BULK_DENSITY), (COARSE_FIELD, COARSE_FRACTION)):
        if run[fields] != [] and run[numbers] != []:
            raise both_given(fields.key, numbers.key)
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


def by_depth(run: Run, parameter: Fields) -> list[str]:
    """Sort the columns from the top down. Names that state their depths must agree with the intervals."""
    given, known, depths = run[parameter], run[INPUT].fields(), run[DEPTHS]
    if len(given) == 1 and known.lookupField(given[0]) < 0 <= known.lookupField(depth_names(given[0], depths)[0]):
        given = depth_names(given[0], depths)
    fields, wanted = find_fields(given, known, by_order=parameter is not FIELD), depth_names("", depths)
    if fields:
        check_count(parameter.key, len(fields), len(wanted), shared=parameter is not FIELD)
    endings = [ending for _, ending in map(split_name, fields) if ending]
    if len(endings) < len(wanted):
        return fields
    if set(endings) != set(wanted):
        cause = tr("The names {fields} state other depths than DEPTHS.").format(fields=", ".join(fields))
        raise InputError(cause, tr("Give the DEPTHS that these columns were made for, or rename the columns."))
    return [fields[endings.index(ending)] for ending in wanted]


def check_count(key: str, count: int, intervals: int, shared: bool = True) -> None:
    if count != intervals and not (shared and count == 1):
        cause = tr("The number of values in {key} is {count}, but that of intervals in DEPTHS is {intervals}.")
        raise InputError(cause.format(key=key, count=count, intervals=intervals), tr("Give one for each interval."))


def _typed(run: Run, parameter: Numbers, limits: tuple[float, float], remedy: str) -> Array:
    values = run[parameter] or [0.0]
    for value in values:
        if not limits[0] <= value <= limits[1]:
            cause = tr("{key} holds {value:g}, outside the possible {least:g} to {most:g}.")
            raise InputError(cause.format(key=parameter.key, value=value, least=limits[0], most=limits[1]), remedy)
    check_count(parameter.key, len(values), len(run[DEPTHS]) - 1)
    return np.array(values)


def measured(run: Run, points: Points, field: str, parameter: Fields) -> Array:
    """Read a column that ``parameter`` names as numbers, and refuse those that no soil can have."""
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
