"""This module writes the report of a variogram on its own."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..core.common.translation import tr
from ..core.validation.lag_band import LagBand
from ..core.variogram.empirical import EmpiricalVariogram
from ..core.variogram.given import Given
from ..core.variogram.models import MODERATE_UP_TO, STRONG_UP_TO, Variogram
from .digits import distance, percent
from .page import Cell, Chapter, Element, Heading, Page, Paragraph, Table, Tone, Verdict
from .run import Dropped, RunInfo, closing, tally_table
from .variogram_section import directions_row, family_names, fitting_sentence, nugget_share, ranges, variogram_elements

_ALL_FITTED = Given()


@dataclass(frozen=True)
class VariogramResult:
    field: str
    lags: EmpiricalVariogram
    model: Variogram
    used: int
    dropped: Sequence[Dropped] = ()
    fitting: str = "joint"
    """This is ``joint`` for REML; anything else is least squares."""
    given: Given = _ALL_FITTED
    detrended: bool = False
    directions: Mapping[float, EmpiricalVariogram] | None = None
    lab_variance: float = math.inf
    measurements: Sequence[str] = ()
    """These sentences say how censored samples and stated errors were fitted."""
    transformed: str | None = None
    """This names what the variogram is of, such as "ln(zinc)", unless that is the property itself."""
    band: LagBand | None = None


def variogram_page(results: Sequence[VariogramResult], run: RunInfo) -> Page:
    if len(results) == 1:
        title, elements = tr("Variogram of {field}").format(field=results[0].field), _field(results[0], run)
    else:
        title, elements = tr("Variograms of {count} properties").format(count=len(results)), [_summary(results)]
        for result in results:
            elements += [Chapter(result.field), *_field(result, run)]
    return Page(title, run.source, [*elements, *closing(run, len(results))])


def _field(result: VariogramResult, run: RunInfo) -> list[Element]:
    lags, subject = result.lags, result.transformed or result.field
    unit = "" if result.transformed else run.unit(result.field)
    rows = list(zip(lags.distance, lags.semivariance, lags.pairs))
    return [
        run.cautioned(_verdict(result), result.field),
        Heading(tr("Variogram")),
        *variogram_elements(lags, result.model, subject, result.detrended, unit, result.lab_variance, result.band),
        *([directions_row(result.directions, result.model, subject, result.given, unit)] if result.directions else []),
        Heading(tr("Lags")),
        Table([tr("Mean distance (m)"), tr("Semivariance"), tr("Pairs")], rows, text_columns=0),
        Heading(tr("Samples")),
        *tally_table(result.used, result.dropped),
        Heading(tr("Methods")),
        Paragraph(" ".join([fitting_sentence(result.model, result.fitting, result.given), *result.measurements])),
    ]


def _verdict(result: VariogramResult) -> Verdict:
    model, share = result.model, nugget_share(result.model)
    tone: Tone = "poor" if share > MODERATE_UP_TO else "good" if share <= STRONG_UP_TO else "fair"
    headline = {
        ("good", False): tr("The spatial dependence of {field} is strong."),
        ("fair", False): tr("The spatial dependence of {field} is moderate."),
        ("poor", False): tr("The spatial dependence of {field} is weak."),
        ("good", True): tr("The spatial dependence of the residuals of {field} is strong."),
        ("fair", True): tr("The spatial dependence of the residuals of {field} is moderate."),
        ("poor", True): tr("The spatial dependence of the residuals of {field} is weak."),
    }[tone, result.detrended]
    nugget = tr("{share} of the variance is nugget: noise, or variation over less than the samples' spacing.")
    details = [nugget.format(share=percent(share))]
    if share > MODERATE_UP_TO:
        details.append(tr("Kriging will gain little over the mean. Covariates or closer samples may help."))
    else:
        details.append(tr("Samples are alike up to about {range} apart.").format(range=distance(model.range)))
        if model.short:
            scales = tr("There is a second scale: {share} of the variance lies within about {range}.")
            details.append(
                scales.format(share=percent(model.short.psill / model.sill), range=distance(model.short.range))
            )
    return Verdict(tone, headline.format(field=result.field), details)


def _summary(results: Sequence[VariogramResult]) -> Table:
    header = [
        tr("Property"),
        tr("Model"),
        tr("Spatial dependence"),
        tr("Nugget"),
        tr("Partial sill"),
        tr("Practical range"),
    ]
    rows: list[list[Cell]] = []
    for result in results:
        model = result.model
        rows.append(
            [
                result.transformed or result.field,
                family_names(model),
                model.dependence,
                model.nugget,
                model.psill,
                ranges(model),
            ]
        )
    return Table(header, rows, text_columns=3)
