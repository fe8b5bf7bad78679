"""Sections on held-out predictions: scores, measured against predicted, and residuals."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.arrays import Array
from ...core.text import tr
from ...core.validation.heldout import HeldOut
from ...core.validation.scores import Scores
from .digits import beside, fixed, percent
from .figures.agreement import error_label, errors_by_prediction, histogram, one_to_one
from .figures.dots import MOST_DOTS
from .figures.maps import Ground, signed_dots_map
from .page import Block, Bullets, Cell, Figure, Heading, KeyFigures, Paragraph, Row, Table


def key_figures(scores: Scores, level: float, samples: int) -> KeyFigures:
    return KeyFigures(
        [
            (tr("R², held out"), fixed(scores.r2)),
            (tr("typical error (RMSE)"), scores.rmse),
            (tr("bias (ME)"), beside(scores.me, scores.rmse)),
            (tr("inside the {level}% interval").format(level=f"{level:g}"), percent(scores.picp)),
            (tr("samples"), samples),
        ]
    )


def scores_table(contenders: Sequence[tuple[str, Scores]], highlight: int | None = 0) -> Table:
    header = [tr("Method"), tr("RMSE"), tr("MAE"), tr("ME"), tr("R²"), tr("r"), tr("CCC"), tr("RPD"), tr("Coverage")]
    rows: list[list[Cell]] = [
        [name, s.rmse, s.mae, beside(s.me, s.rmse), *map(fixed, (s.r2, s.r, s.ccc, s.rpd)), percent(s.picp)]
        for name, s in contenders
    ]
    caption = tr(
        "Error is measured minus predicted. RMSE, MAE and ME are the root mean square, mean absolute and mean error, "
        "in the field's units. R² is 1 − SSE/SST, r is Pearson's and CCC is Lin's concordance. RPD is the measured "
        "values' SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside "
        "their interval."
    )
    return Table(header, rows, highlight, caption=caption)


def agreement_section(held_out: HeldOut, field: str) -> list[Block]:
    figure = Figure(
        one_to_one(held_out.observed, held_out.predicted, field),
        tr("Each sample against its prediction by a model that had not seen it."),
        tr("Scatter plot of measured against predicted {field}").format(field=field),
    )
    guide = [
        tr("The closer the samples lie to the 1:1 line, the better the predictions."),
        tr("Above the line the prediction was too low, and below it too high."),
        tr("Predictions are smoother than the soil, so they span a narrower range than the measurements."),
    ]
    return [Heading(tr("Measured against predicted")), Row([figure, Bullets(guide)])]


def residuals_section(held_out: HeldOut, field: str, xy: Array, ground: Ground) -> list[Block]:
    """``xy`` has a place for each held-out prediction."""
    errors = held_out.observed - held_out.predicted
    figures = [
        Figure(
            histogram(errors, error_label(field)),
            tr("Measured minus held-out prediction, with a normal curve."),
            tr("Histogram of the residuals"),
        ),
        Figure(
            errors_by_prediction(held_out.predicted, errors, field),
            tr("A funnel means that errors grow with the value; a slope means bias."),
            tr("Scatter plot of residuals against predictions"),
        ),
        Figure(
            signed_dots_map(xy, errors, ground, error_label(field)),
            tr("Red was predicted too low, blue too high. Patches of one colour are pattern that the model missed."),
            tr("Map of the residuals"),
        ),
    ]
    return [Heading(tr("Residuals")), Row(figures), *thinning_note(len(xy))]


def thinning_note(count: int) -> list[Block]:
    note = tr("On a map, only {shown} of the {count} dots are drawn, chosen at random.")
    return [Paragraph(note.format(shown=MOST_DOTS, count=count), small=True)] if count > MOST_DOTS else []
