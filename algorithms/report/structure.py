"""The variogram as reports show it: the figure beside its numbers."""

from __future__ import annotations

from collections.abc import Mapping

from ...core.text import tr
from ...core.variogram.empirical import EmpiricalVariogram
from ...core.variogram.models import FAMILIES, Given, Variogram
from .digits import distance, fixed, number, percent
from .figures.semivariance import directions_plot, variogram_plot
from .page import Block, Bullets, Cell, Figure, Paragraph, Row, Table


def nugget_share(model: Variogram) -> float:
    return model.nugget / model.sill if model.sill else 1.0


def fitting_sentence(model: Variogram, fitting: str, given: Given) -> str:
    """For a methods paragraph. ``fitting`` is ``joint`` for REML; anything else is least squares."""
    if given.is_complete:
        sentence = tr("The variogram was given, not fitted: {model}.")
    elif fitting == "joint":
        sentence = tr("The variogram was fitted by restricted maximum likelihood (REML): {model}.")
    else:
        sentence = tr("The variogram was fitted to the lags by weighted least squares: {model}.")
    summary = tr("{family} model, nugget {nugget}, partial sill {psill}, practical range {range}").format(
        family=FAMILIES[model.family].label,
        nugget=number(model.nugget),
        psill=number(model.psill),
        range=distance(model.range),
    )
    values = ((tr("nugget"), given.nugget), (tr("partial sill"), given.psill), (tr("practical range"), given.range))
    held = [name for name, value in values if value is not None]
    sentences = [sentence.format(model=summary)]
    if held and not given.is_complete:
        sentences.append(tr("Held at given values: {names}.").format(names=", ".join(held)))
    return " ".join(sentences)


def variogram_blocks(lags: EmpiricalVariogram, model: Variogram, subject: str, detrended: bool) -> list[Block]:
    """``subject`` names the values, such as "log(zinc)". ``detrended`` says that a trend was taken off them."""
    if detrended:
        caption = tr("The variogram of {subject} after the trend is taken off.")
    else:
        caption = tr("The variogram of {subject}.")
    sentences = [caption.format(subject=subject), tr("Dots are lags, larger for more pairs; the line is the model.")]
    if model.ratio != 1:
        sentences.append(tr("Distances are rescaled to their equivalent along the major axis."))
    image = variogram_plot(lags, model, tr("Semivariance of {subject}").format(subject=subject))
    figure = Figure(image, " ".join(sentences), tr("Semivariance against distance, with the model's curve"))
    blocks: list[Block] = [Row([figure, _parameters(model, subject)])]
    if len(lags.distance) and model.range > lags.distance.max() and model.psill > 0:
        remark = tr("The range lies beyond the last lag, so the sill is not reached in the figure.")
        blocks.append(Paragraph(remark, small=True))
    return blocks


def directions_row(directions: Mapping[float, EmpiricalVariogram], model: Variogram, subject: str) -> Row:
    image = directions_plot(directions, model, tr("Semivariance of {subject}").format(subject=subject))
    caption = tr("The variogram in four directions, clockwise from north, with the model's curve for each.")
    if model.ratio == 1:
        finding = tr("The model treats all directions alike.")
    else:
        finding = tr("Samples are alike up to {major} apart towards {angle}°, and up to {minor} across that.").format(
            major=distance(model.range), angle=fixed(model.angle, 0), minor=distance(model.range * model.ratio)
        )
    rule = tr("Anisotropy is fitted only by REML, with the range, and kept only where it is significant at 0.1%.")
    return Row(
        [Figure(image, caption, tr("Semivariance against distance in four directions")), Bullets([finding, rule])]
    )


def _parameters(model: Variogram, subject: str) -> Table:
    rows: list[tuple[str, Cell]] = [
        (tr("Model"), FAMILIES[model.family].label),
        (tr("Nugget"), model.nugget),
        (tr("Partial sill"), model.psill),
        (tr("Total sill"), model.sill),
        (tr("Practical range"), distance(model.range)),
        (tr("Scale (gstat's range)"), distance(model.scale)),
    ]
    if model.ratio != 1:
        rows.append((tr("Major axis, clockwise from north"), fixed(model.angle, 0) + "°"))
        rows.append((tr("Minor range / major range"), fixed(model.ratio)))
    rows += [(tr("Nugget / total sill"), percent(nugget_share(model))), (tr("Spatial dependence"), model.dependence)]
    caption = tr(
        "Nugget and sills are in squared units of {subject}. "
        "Dependence is strong up to a nugget of 25% of the sill, and weak above 75%."
    )
    return Table((), rows, caption=caption.format(subject=subject))
