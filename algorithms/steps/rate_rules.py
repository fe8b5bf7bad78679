"""This step turns what is known of each polygon into a rate, by the user's table or formula."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import (
    QgsExpression,
    QgsExpressionContext,
    QgsFeature,
    QgsFields,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterMatrix,
)

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.tables.numbers import few_ids
from ..layers.features import with_none
from ..layers.tables import make_field
from ..parameters.kind import Argument, Parameter
from ..parameters.values import Number, OptionalNumber, Text
from ..run import Run

VALUE = "value"
"""A formula knows the chosen band or column by this name too."""
ZONE = "zone"


@dataclass(frozen=True)
class RateTable(Parameter[list[float]]):
    """This parameter takes rows of a value and a rate, and gives their numbers row by row."""

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterMatrix(self.key, self.label, 1, False, [tr("From this value"), tr("Rate")])

    def read(self, argument: Argument) -> list[float]:
        raw = argument.raw
        cells = raw if isinstance(raw, list) else [] if raw is None else str(raw).split(",")
        words = ["" if cell is None else str(cell).strip() for cell in with_none(cells)]
        rows = [words[start : start + 2] for start in range(0, len(words), 2)]
        try:
            table = np.array([(float(value), float(rate)) for value, rate in filter(any, rows)]).reshape(-1, 2)
        except ValueError:
            table = np.full((1, 2), np.nan)
        if not (np.isfinite(table).all() and (np.diff(table[:, 0]) > 0).all() and (table[:, 1] >= 0).all()):
            remedy = tr("Give a value and a rate in each row, with rising values and decimal points: 0,30,5.5,20,6,0.")
            raise InputError.of_value(self.key, ",".join(words), remedy)
        return list(table.ravel().tolist())

    def spell(self, value: list[float]) -> list[str]:
        return [",".join(map(str, value))] if value else []


RATES = RateTable(
    "RATES",
    tr("Table of rates per hectare"),
    tr("Each rate holds from its value up to the value of the next row. For zones, give each zone's number and rate."),
    optional=True,
)
FORMULA = Text(
    "FORMULA",
    tr("Formula for the rate per hectare"),
    tr(
        "A QGIS expression, in place of the table. It may use value, parcel, the name of any band, and any column of "
        "the zones."
    ),
    optional=True,
)
MIN_RATE = Number(
    "MIN_RATE",
    tr("Minimum rate"),
    tr("Every lower rate is raised to this, also a rate of 0."),
    default=0,
    least=0,
    decimals=3,
)
MAX_RATE = OptionalNumber("MAX_RATE", tr("Maximum rate"), tr("Every higher rate is cut to this."), least=0, decimals=3)
PARAMETERS = (RATES, FORMULA, MIN_RATE, MAX_RATE)


def formula_columns(run: Run, known: Sequence[str]) -> list[str]:
    """Check the rule before any work, and tell which of the known bands and columns it needs."""
    if bool(run[RATES]) == bool(run[FORMULA]):
        raise InputError(
            tr("The rates need either a table or a formula."),
            tr("Give one of RATES and FORMULA, from your own advice."),
        )
    if run[MIN_RATE] > _most(run):
        raise InputError(tr("The minimum rate is above the maximum rate."), tr("Check MIN_RATE and MAX_RATE."))
    if run[RATES]:
        return [VALUE]
    expression = QgsExpression(run[FORMULA])
    if expression.hasParserError():
        raise _bad_formula(expression.parserErrorString())
    spellings = {name.casefold(): name for name in known} | {name: name for name in known}
    needed = {name: spellings.get(name, spellings.get(name.casefold())) for name in expression.referencedColumns()}
    if unknown := sorted(name for name, found in needed.items() if found is None):
        cause = tr("The formula uses “{name}”, which is no band or column.").format(name=unknown[0])
        raise InputError(cause, tr("Choose from: {fields}.").format(fields=", ".join(dict.fromkeys(known))))
    return sorted(set(filter(None, needed.values())))


def wanted_rates(run: Run, field: str, columns: Mapping[str, Sequence[Any]], count: int) -> Array:
    """Apply the rule to the columns that it needs. A polygon that lacks one of them gets NaN."""
    if not run[RATES]:
        return _by_formula(run, columns, count)
    starts, rates = np.reshape(run[RATES], (-1, 2)).T
    values = np.array(columns[VALUE], dtype=float)
    if (values < starts[0]).any():
        cause = tr("The table of rates starts at {start:g}, but the lowest value is {lowest:g}.")
        raise InputError(
            cause.format(start=starts[0], lowest=np.nanmin(values)), tr("Add a row for the lowest values.")
        )
    rows, known = np.searchsorted(starts, values, side="right") - 1, ~np.isnan(values)
    if field == ZONE and len(unlisted := np.setdiff1d(values[known], starts)):
        note = tr("Zones with no row of their own in the table, which get the rate of the row before: {numbers}.")
        run.progress.say(note.format(numbers=few_ids([f"{each:g}" for each in unlisted])))
    elif len(starts) > 1 and len(set(rows[known])) == 1:
        note = tr(
            "Every value of {name} falls in one row of the table, so the rate does not vary. Check FIELD and RATES."
        )
        run.progress.say(note.format(name=field))
    return np.where(known, rates[rows], np.nan)


def within_limits(run: Run, rates: Array) -> Array:
    return rates.clip(run[MIN_RATE], _most(run))


def _most(run: Run) -> float:
    return math.inf if (most := run[MAX_RATE]) is None else most


def _by_formula(run: Run, columns: Mapping[str, Sequence[Any]], count: int) -> Array:
    fields, context, expression = QgsFields(), QgsExpressionContext(), QgsExpression(run[FORMULA])
    for name in columns:
        fields.append(make_field(name, "float"))
    context.setFields(fields)
    expression.prepare(context)
    feature, rates = QgsFeature(fields), np.full(count, np.nan)
    for row in range(count):
        run.progress.check()
        values = [column[row] for column in columns.values()]
        if None in values:
            continue
        feature.setAttributes(values)
        context.setFeature(feature)
        rate = expression.evaluate(context)
        if expression.hasEvalError():
            raise _bad_formula(expression.evalErrorString())
        if type(rate) not in (int, float) or not math.isfinite(rate):
            given = ", ".join(f"{name} = {value}" for name, value in zip(columns, values))
            raise _bad_formula(tr("it gives no number for {values}").format(values=given or run[FORMULA]))
        rates[row] = rate
    return rates


def _bad_formula(reason: str) -> InputError:
    cause = tr("The formula cannot be worked out ({reason}).").format(reason=reason.strip().split("\n")[0])
    return InputError(cause, tr("Write it as in QGIS's calculator, with decimal points, and end every CASE with ELSE."))
