"""This module writes the section on a variogram: the figure beside its numbers."""

from __future__ import annotations

import math
from collections.abc import Mapping

from ..core.common.translation import tr
from ..core.validation.lag_band import LagBand
from ..core.variogram.empirical import EmpiricalVariogram
from ..core.variogram.given import Given
from ..core.variogram.models import FAMILIES, Variogram
from .digits import distance, fixed, number, percent
from .figures.semivariance import directions_plot, variogram_plot
from .page import Bullets, Cell, Element, Figure, Paragraph, Row, Table


def nugget_share(model: Variogram) -> float:
    return model.nugget / model.sill if model.sill else 1.0


def family_names(model: Variogram) -> str:
    return " + ".join(FAMILIES[each.family].label for each in model.structures)


def ranges(model: Variogram) -> str:
    return "; ".join(distance(each.range) for each in model.structures)


def fitting_sentence(model: Variogram, fitting: str, given: Given) -> str:
    """Say how the variogram was fitted. ``fitting`` is ``joint`` for REML; anything else is least squares."""
    if given.is_complete:
        sentences = [tr("The variogram was given, not fitted.")]
    elif fitting == "joint":
        sentences = [tr("The variogram was fitted by restricted maximum likelihood (REML).")]
    else:
        sentences = [tr("The variogram was fitted to the lags by weighted least squares.")]
    summary = tr("Its model was {family}, with nugget {nugget}, partial sill {psill} and practical range {range}.")
    sizes = {"nugget": number(model.nugget), "psill": number(model.psill), "range": distance(model.range)}
    if model.short is None:
        sentences.append(summary.format(family=family_names(model), **sizes))
    else:
        nested = tr("It had the nugget {nugget} and two nested structures: {short}, and {long}.")
        part = tr("{family} with partial sill {psill} and practical range {range}")
        short, long = (
            part.format(family=FAMILIES[each.family].label, psill=number(each.psill), range=distance(each.range))
            for each in model.structures
        )
        sentences.append(nested.format(nugget=sizes["nugget"], short=short, long=long))
    if not given.is_complete:
        held = (
            (given.nugget, tr("The nugget was given.")),
            (given.psill, tr("The partial sill was given.")),
            (given.range, tr("The range was given.")),
        )
        sentences += [sentence for value, sentence in held if value is not None]
    if model.ratio != 1:
        sentences.append(_anisotropy(model))
    return " ".join(sentences)


def variogram_elements(
    lags: EmpiricalVariogram,
    model: Variogram,
    subject: str,
    detrended: bool,
    unit: str = "",
    lab: float = math.inf,
    band: LagBand | None = None,
) -> list[Element]:
    """Show the variogram of ``subject``, such as "ln(zinc)". ``detrended`` says that a trend was taken off.

    ``lab`` is the variance between duplicates, where it is finite.
    """
    if detrended:
        caption = tr("The variogram of {subject} after the trend is taken off.")
    else:
        caption = tr("The variogram of {subject}.")
    sentences = [caption.format(subject=subject), tr("Dots are lags, larger for more pairs; the line is the model.")]
    if band:
        sentences.append(tr("If the model is right, a lag falls in the band in 95% of surveys like this one."))
    if model.ratio != 1:
        sentences.append(tr("Distances are rescaled to their equivalent along the major axis."))
    image = variogram_plot(lags, model, _axis(subject, unit), band)
    figure = Figure(image, " ".join(sentences), tr("Semivariance against distance, with the model's curve"))
    elements: list[Element] = [Row([figure, _parameters(model, subject, lab)])]
    if band:
        elements.append(Paragraph(" ".join(band_sentences(band))))
    if math.isfinite(lab):
        remark = tr(
            "Duplicates show a laboratory error with an SD of {sd} in {subject}. Any more nugget than that is soil "
            "that varies over less than the samples' spacing."
        )
        elements.append(Paragraph(remark.format(sd=number(math.sqrt(lab)), subject=subject)))
    if len(lags.distance) and model.range > lags.distance.max() and model.psill > 0:
        remark = tr("The range lies beyond the last lag, so the sill is not reached in the figure.")
        elements.append(Paragraph(remark, small=True))
    return elements


def band_sentences(band: LagBand) -> list[str]:
    """Say why the lags differ from the curve."""
    sentences = []
    if band.is_lowered:
        lowered = tr(
            "The fitted trend takes up as much as {share} of the residuals' variation, so their lags are expected on "
            "the dotted line, below the curve."
        )
        sentences.append(lowered.format(share=percent(band.absorbed)))
    if band.is_chance:
        chance = tr(
            "The lags differ from the model by no more than chance. They share their samples, so they stray together, "
            "and a curve that follows them more closely need not predict better."
        )
        return [*sentences, chance]
    misfit = tr(
        "The lags differ from the model by more than chance. Look for a few extreme samples, a trend across the area, "
        "or a part that varies more than the rest."
    )
    return [*sentences, misfit]


def directions_row(
    directions: Mapping[float, EmpiricalVariogram], model: Variogram, subject: str, given: Given, unit: str = ""
) -> Row:
    image = directions_plot(directions, model, _axis(subject, unit))
    caption = tr("The variogram in four directions, clockwise from north, with the model's curve for each.")
    figure = Figure(image, caption, tr("Semivariance against distance in four directions"))
    return Row([figure, Bullets([_anisotropy(model), _origin_of_anisotropy(given)])])


def _axis(subject: str, unit: str) -> str:
    label = tr("Semivariance of {subject}, in ({unit})²") if unit else tr("Semivariance of {subject}")
    return label.format(subject=subject, unit=unit)


def _anisotropy(model: Variogram) -> str:
    if model.ratio == 1:
        return tr("The model treats all directions alike.")
    return tr("The range is {major} towards {angle}° from north, and {minor} across that.").format(
        major=distance(model.range), angle=fixed(model.angle, 0), minor=distance(model.range * model.ratio)
    )


def _origin_of_anisotropy(given: Given) -> str:
    if given.is_complete:
        return tr("The variogram was given, not fitted.")
    if given.angle is not None and given.ratio is not None:
        return tr("The direction and the ratio of the ranges were given, not fitted.")
    if given.angle is not None:
        return tr("The direction was given. The ratio of the ranges is fitted only by REML, with the range.")
    if given.ratio is not None:
        return tr("The ratio of the ranges was given, not fitted.")
    return tr("Anisotropy is fitted only by REML, with the range, and kept only where it is significant at 0.1%.")


def _parameters(model: Variogram, subject: str, lab: float) -> Table:
    rows: list[tuple[str, Cell]] = [
        (tr("Model"), family_names(model)),
        (tr("Nugget"), model.nugget),
        *([(tr("Laboratory variance, from duplicates"), lab)] if math.isfinite(lab) else []),
        (tr("Partial sill"), " + ".join(number(each.psill) for each in model.structures)),
        (tr("Total sill"), model.sill),
        (tr("Practical range"), ranges(model)),
        (tr("Scale (gstat's range)"), "; ".join(distance(each.scale) for each in model.structures)),
    ]
    if model.ratio != 1:
        rows.append((tr("Major axis, clockwise from north"), fixed(model.angle, 0) + "°"))
        rows.append((tr("Minor range / major range"), fixed(model.ratio)))
    rows += [(tr("Nugget / total sill"), percent(nugget_share(model))), (tr("Spatial dependence"), model.dependence)]
    caption = tr(
        "Nugget and sills are in squared units of {subject}. "
        "Dependence is strong up to a nugget of 25% of the sill, and weak above 75%."
    )
    if model.short:
        caption += " " + tr("Of the two nested structures, the one with the shorter range is named first.")
    return Table((), rows, caption=caption.format(subject=subject))
