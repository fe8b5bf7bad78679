"""This module writes sections on held-out predictions: scores, measured against predicted, and residuals."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.statistics.scores import Scores
from ..core.validation.diagnostics import TrendChecks
from ..core.validation.held_out import HeldOut
from .digits import amount, beside, fixed, number, percent
from .figures.agreement import error_label, errors_by_prediction, histogram, one_to_one
from .figures.canvas import MOST_DOTS
from .figures.maps import Ground, signed_dots_map
from .page import Bullets, Cell, Element, Figure, Heading, KeyFigures, Paragraph, Row, Table


def key_figures(scores: Scores, level: float, samples: int, unit: str) -> KeyFigures:
    return KeyFigures(
        [
            (tr("R², held out"), fixed(scores.r2)),
            (tr("typical error (RMSE)"), amount(scores.rmse, unit)),
            (tr("bias (ME)"), amount(beside(scores.me, scores.rmse), unit)),
            (tr("inside the {level}% interval").format(level=f"{level:g}"), percent(scores.picp)),
            (tr("samples"), samples),
        ]
    )


def score_names() -> list[str]:
    """Name the columns that every table of scores begins with."""
    return [tr("Method"), tr("RMSE"), tr("MAE"), tr("ME"), tr("R²"), tr("r"), tr("CCC"), tr("RPD")]


def scores_table(candidates: Sequence[tuple[str, Scores]], highlight: int | None = 0) -> Table:
    header = [*score_names(), tr("Coverage"), tr("Interval score")]
    rows: list[list[Cell]] = [
        [
            name,
            s.rmse,
            s.mae,
            beside(s.me, s.rmse),
            *map(fixed, (s.r2, s.r, s.ccc, s.rpd)),
            percent(s.picp),
            s.interval_score,
        ]
        for name, s in candidates
    ]
    caption = tr(
        "Error is measured minus predicted. RMSE, MAE and ME are the root mean square, mean absolute and mean error, "
        "in the property's units. R² is 1 − SSE/SST, r is Pearson's and CCC is Lin's concordance. RPD is the measured "
        "values' SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside "
        "their interval. The interval score is the intervals' mean width plus a penalty for misses: lower is better."
    )
    return Table(header, rows, highlight, caption=caption)


def agreement_section(held_out: HeldOut, field: str, caption: str = "") -> list[Element]:
    figure = Figure(
        one_to_one(held_out.observed, held_out.predicted, field),
        caption or tr("Each sample against its prediction by a model that had not seen it."),
        tr("Scatter plot of measured against predicted {field}").format(field=field),
    )
    guide = [
        tr("The closer the samples lie to the 1:1 line, the better the predictions."),
        tr("Above the line the prediction was too low, and below it too high."),
        tr("Predictions are smoother than the soil, so they span a narrower range than the measurements."),
    ]
    return [Heading(tr("Measured against predicted")), Row([figure, Bullets(guide)])]


def residuals_section(held_out: HeldOut, field: str, xy: Array, ground: Ground, caption: str = "") -> list[Element]:
    """Show the held-out errors. ``xy`` has a place for each held-out prediction."""
    errors = held_out.observed - held_out.predicted
    figures = [
        Figure(
            histogram(errors, error_label(field)),
            caption or tr("Measured minus held-out prediction, with a normal curve."),
            tr("Histogram of the residuals"),
        ),
        Figure(
            errors_by_prediction(held_out.predicted, errors, field),
            tr("A funnel means that errors grow with the value; a slope means bias."),
            tr("Scatter plot of residuals against predictions"),
        ),
        Figure(
            signed_dots_map(xy, errors, ground, error_label(field)),
            tr("Red was predicted too low, blue too high. Areas of one colour show a pattern that the model missed."),
            tr("Map of the residuals"),
        ),
    ]
    return [Heading(tr("Residuals")), Row(figures), *thinning_note(len(xy))]


def thinning_note(count: int) -> list[Element]:
    note = tr("On a map, only {shown} of the {count} dots are drawn, chosen at random.")
    return [Paragraph(note.format(shown=MOST_DOTS, count=count), small=True)] if count > MOST_DOTS else []


def repeats_table(held_out: HeldOut) -> list[Element]:
    repeats = held_out.by_repeat()
    if len(repeats) < 2:
        return []
    columns = {tr("RMSE"): "rmse", tr("MAE"): "mae", tr("ME"): "me", tr("R²"): "r2", tr("r"): "r", tr("RPD"): "rpd"}
    scores = (np.array([getattr(each, name) for each in repeats]) for name in columns.values())
    row: list[Cell] = [f"{number(values.mean())} ± {number(values.std(ddof=1))}" for values in scores]
    caption = tr("Mean ± SD over the {count} repeats.").format(count=len(repeats))
    return [Table(list(columns), [row], text_columns=0, caption=caption)]


def trend_section(checks: TrendChecks, field: str) -> list[Element]:
    """Show the published checks on what the trend leaves at its own training samples."""
    rows: list[tuple[str, Cell]] = [
        (tr("R² of the trend"), fixed(checks.scores.r2)),
        (tr("RMSE of the trend"), checks.scores.rmse),
        (tr("Kolmogorov–Smirnov D"), fixed(checks.normality.statistic, 3)),
        (tr("p, with Lilliefors' correction"), fixed(checks.normality.p, 3)),
        (tr("p, uncorrected"), fixed(checks.normality.classic_p, 3)),
        (tr("Durbin–Watson"), fixed(checks.durbin_watson)),
    ]
    caption = tr(
        "A p under 0.05 rejects normality. Durbin–Watson follows the layer's order of rows; 2 is no correlation."
    )
    figures = [
        Figure(
            histogram(checks.residuals, error_label(field)),
            tr("Measured minus trend at the training samples, with a normal curve."),
            tr("Histogram of the residuals"),
        ),
        Figure(
            errors_by_prediction(checks.trend, checks.residuals, field),
            tr("The same residuals against the trend."),
            tr("Scatter plot of residuals against predictions"),
        ),
    ]
    return [Heading(tr("What the trend leaves")), Row([*figures, Table((), rows, caption=caption)])]
