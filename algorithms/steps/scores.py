"""This module writes held-out predictions as number outputs and a point layer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.uncertainty.class_link import entropy
from ...core.validation.held_out import HeldOut
from ...geo.samples.survey import Survey
from ...geo.tables.column_names import ColumnNames
from ...geo.tables.numbers import few_ids
from ...report.digits import fixed, percent
from ..layers.tables import FeatureTable
from ..parameters.outputs import REPORT, TableOut
from ..run import Run

OUTPUT_POINTS = TableOut(
    "OUTPUT_POINTS",
    tr("Held-out predictions"),
    tr(
        "A point for each sample and property, predicted by a model that had not seen it. The column side is −1 for a "
        "sample below a limit, 1 for one above a limit, and otherwise 0."
    ),
    optional=True,
    offered=False,
)
OUTPUTS = (REPORT, OUTPUT_POINTS)
NUMBERS = {
    "RMSE": tr("Root mean square error"),
    "ME": tr("Mean error, measured minus predicted"),
    "R2": tr("Share of the variance explained"),
    "RPD": tr("Ratio of the measured SD to the RMSE"),
    "PICP": tr("Share of samples inside their interval"),
}
CLASS_NUMBERS = {
    "ACCURACY": tr("Share of samples whose class was predicted rightly"),
    "BRIER": tr("Brier score, summed over the classes"),
}


def write_class_scores(run: Run, held_out: HeldOut | None, names: Sequence[str], tested: Survey) -> None:
    """Write the held-out rows of the tested survey, whose classes have these names, and their scores as numbers."""
    run.results.update(dict.fromkeys(CLASS_NUMBERS))
    if held_out is None:
        _say_untested(run)
        return
    scores, (field,) = held_out.class_scores(len(names)), tested.fields
    run.number("ACCURACY", scores.accuracy)
    run.number("BRIER", scores.brier)
    line = tr("{field}, at the tested samples: {accuracy} right (the commonest class: {plain}), Brier score {brier}.")
    shares = {"accuracy": percent(scores.accuracy), "plain": percent(scores.commonest.accuracy)}
    run.log(line.format(field=field, brier=fixed(scores.brier, 3), **shares))
    texts = np.array(names, dtype=object)
    columns = {"observed": texts[scores.observed], "predicted": texts[scores.predicted]}
    columns |= {} if scores.probabilities is None else probability_columns(names, scores.probabilities)
    _write_points(run, held_out, np.full(len(held_out.rows), field), columns, tested)


def probability_columns(names: Sequence[str], probabilities: Array) -> dict[str, Array]:
    """Give the probability of the likeliest class, the entropy, and each class's probability, as columns."""
    own = zip(map(ColumnNames().claim, (f"p_{name}" for name in names)), probabilities.T)
    return {"probability": probabilities.max(axis=1), "entropy": entropy(probabilities), **dict(own)}


def _say_untested(run: Run) -> None:
    if run[OUTPUT_POINTS]:
        run.progress.say(tr("There was no validation, so there are no held-out predictions to write."))


def _write_points(run: Run, pooled: HeldOut, fields: Array, results: Mapping[str, Array], tested: Survey) -> None:
    numbered = all(name.isdecimal() for name in set(pooled.fold.tolist()))
    columns: dict[str, Any] = {
        "source_id": tested.points.ids[pooled.rows],
        "field": fields,
        "fold": pooled.fold.astype(np.int64) if numbered else pooled.fold,
        **({"repeat": pooled.repeat + 1} if pooled.repeat.any() else {}),
        **results,
    }
    for column, codes in zip(tested.columns, tested.covariates[pooled.rows].T):
        if column.is_parcel:
            columns["parcel"] = [column.label(code) if code else None for code in codes]
    run.table(OUTPUT_POINTS, FeatureTable(columns, tested.points.xy[pooled.rows], crs=tested.points.crs))


def write_scores(run: Run, held_out: Mapping[str, HeldOut], tested: Survey) -> None:
    """Write every property's held-out rows of the tested survey, and the first property's scores as numbers."""
    run.results.update(dict.fromkeys(NUMBERS))
    if not held_out:
        _say_untested(run)
        return
    for key in NUMBERS:
        run.number(key, getattr(next(iter(held_out.values())).scores, key.lower()))
    for field, each in held_out.items():
        line = tr("{field}, at the tested samples: RMSE {rmse:.4g}, R² {r2}.")
        run.log(line.format(field=field, rmse=each.scores.rmse, r2=fixed(each.scores.r2)))
        if each.side.any():
            line = tr("Censored samples of {field}, scored by their side of the limit: {count}. Right side: {share}.")
            count = len(np.unique(each.rows[each.side != 0]))
            run.caution(field, line.format(field=field, count=count, share=percent(each.right_side)))
        if each.suspects and len(entries := each.suspects.entries):
            line = tr(
                "{field}, suspect samples, far from their held-out prediction: {count} (ids {ids}). None was removed."
            )
            run.log(line.format(field=field, count=len(entries), ids=few_ids(tested.points.ids[each.rows[entries]])))
    if run[OUTPUT_POINTS]:
        pooled = HeldOut.pool(list(held_out.values()))
        columns = {name: getattr(pooled, name) for name in ("observed", "predicted", "sd", "lower", "upper")}
        fields = np.repeat(list(held_out), [len(each.rows) for each in held_out.values()])
        _write_points(run, pooled, fields, columns | {"side": pooled.side.astype(np.int64)}, tested)
