"""This module writes the tables of a comparison. In each, the methods run from the least held-out RMSE."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..core.common.translation import tr
from ..core.statistics.scores import Scores
from ..core.uncertainty.transforms import TRANSFORMS
from ..core.validation.comparison import Comparison
from ..core.validation.grading import Evidence
from ..core.validation.held_out import HeldOut
from ..core.validation.significance import SIGNIFICANCE
from .accuracy import score_names
from .digits import MISSING, beside, fixed, p_value, percent, starred
from .page import Cell, Table
from .variogram_section import family_names, nugget_share, ranges
from .verdict import grade

_SHOWN = ("rmse", "mae", "me", "r2", "r", "ccc", "rpd")


def held_out_table(comparison: Comparison) -> Table:
    rows: list[list[Cell]] = []
    for name, held_out in _entries(comparison):
        scores = held_out.scores
        verdict = grade(Evidence.of(held_out, None, comparison.plain_mean)).word
        rows.append([name, *_cells(scores), verdict, percent(scores.picp)])
        if held_out.repeat.any():
            rows.append(_spread_row(held_out.by_repeat()))
    best = comparison.ranked[0].held_out
    caption = tr(
        "Error is measured minus predicted. R² is 1 − SSE/SST, r is Pearson's (* p < 0.05, ** p < 0.01) and CCC is "
        "Lin's concordance. RPD is the measured SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is "
        "the share of samples inside their {level:g}% interval."
    ).format(level=best.level)
    if best.repeat.any():
        caption += " " + tr("Scores are the mean ± SD of {count} repeats.").format(count=best.repeat.max() + 1)
    return Table([*score_names(), tr("Verdict"), tr("Coverage")], rows, highlight=0, caption=caption)


def training_table(comparison: Comparison) -> Table:
    rows: list[list[Cell]] = [
        [each.method, *_cells(fit.training), _rpd_class(fit.training), fit.shape or MISSING, fixed(fit.seconds)]
        for each in comparison.ranked
        for fit in [each.summary]
    ]
    caption = tr(
        "Each model predicts the same samples that it was fitted to, so these scores are too optimistic, most of all "
        "with kriging. Do not choose by them. Network is inputs, hidden nodes and outputs. Seconds are for that one "
        "fit and prediction, while other fits were running."
    )
    return Table([*score_names(), tr("Class"), tr("Network"), tr("Seconds")], rows, caption=caption)


def lead_table(comparison: Comparison) -> Table:
    (best, leading), *others = _entries(comparison)
    rows: list[list[Cell]] = []
    least = leading.scores.rmse
    for name, held_out in others:
        p, excess = comparison.p_against_best(held_out), held_out.scores.rmse - least
        clear = tr("more than chance") if excess > 0 else tr("none: it is worse")
        rows.append([name, clear if p < SIGNIFICANCE else tr("could be chance"), beside(excess, least), p_value(p)])
    if len(comparison.splits.folds) > 1:
        caption = tr(
            "A two-sided paired t-test on the folds' squared errors, with Nadeau and Bengio's correction for their "
            "shared training samples. An advantage counts where p < 0.05. With few folds, only a large one does."
        )
    else:
        caption = tr(
            "A two-sided paired t-test on the tested places' squared errors. An advantage counts where p < 0.05."
        )
    header = [tr("Against"), tr("Advantage of {method}").format(method=best), tr("Difference in RMSE"), tr("p")]
    return Table(header, rows, text_columns=2, caption=caption)


def variogram_table(comparison: Comparison) -> Table:
    header = [tr("Method"), tr("Model"), tr("Transform"), tr("Nugget"), tr("Partial sill"), tr("Total sill")]
    header += [tr("Practical range"), tr("Nugget / sill"), tr("Dependence")]
    rows: list[list[Cell]] = []
    for each in comparison.ranked:
        if model := each.summary.variogram:
            names = [each.method, family_names(model), TRANSFORMS[each.summary.transform]]
            sills = [model.nugget, model.psill, model.sill]
            rows.append([*names, *sills, ranges(model), percent(nugget_share(model)), model.dependence])
    caption = tr(
        "Of each method's residuals, in squared units of the transformed property. Dependence is strong up to a nugget "
        "of 25% of the sill, and weak above 75%."
    )
    return Table(header, rows, text_columns=3, caption=caption)


def _entries(comparison: Comparison) -> list[tuple[str, HeldOut]]:
    entries = [(each.method, each.held_out) for each in comparison.ranked]
    entries += [(tr("Plain ordinary kriging"), comparison.plain_kriging)] if comparison.plain_kriging else []
    return [*entries, (tr("Mean of the samples"), comparison.plain_mean)]


def _cells(scores: Scores) -> list[str]:
    rmse, mae, me, r2, _, ccc, rpd = _digits([getattr(scores, name) for name in _SHOWN], scores.rmse)
    return [rmse, mae, me, r2, starred(scores.r, scores.r_p), ccc, rpd]


def _rpd_class(scores: Scores) -> str:
    return scores.rpd_class if np.isfinite(scores.rpd) else MISSING


def _spread_row(repeats: Sequence[Scores]) -> list[Cell]:
    """Show the SDs over the repeats on a row of their own, as the page is too narrow for both in one."""
    *sds, picp = np.std([[getattr(each, name) for name in (*_SHOWN, "picp")] for each in repeats], 0, ddof=1)
    cells = [*_digits(sds, repeats[0].rmse), MISSING, percent(picp)]
    return ["", *("" if cell == MISSING else f"±{cell}" for cell in cells)]


def _digits(values: Sequence[float], rmse: float) -> list[str]:
    """Write the scores, of which the first three are in the property's units."""
    return [*(beside(value, rmse) for value in values[:3]), *map(fixed, values[3:])]
