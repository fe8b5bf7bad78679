"""This module says how samples that were not measured exactly were fitted and scored."""

from __future__ import annotations

import numpy as np

from ..core.common.translation import tr
from ..core.samples.samples import Samples
from ..core.validation.held_out import HeldOut
from .digits import amount, percent
from .page import Element, Paragraph


def measurement_sentences(samples: Samples) -> list[str]:
    """Write the sentences of a methods paragraph on censored samples and stated errors."""
    sentences = []
    if samples.sides.any():
        text = tr(
            "Censored samples, {below} below a limit and {above} above one, entered the fit as lying somewhere on "
            "that side of it."
        )
        sentences.append(text.format(below=(samples.sides < 0).sum(), above=(samples.sides > 0).sum()))
    if samples.errors is not None:
        text = tr("Each sample's stated measurement error (median SD {error}) was added to the nugget as a variance.")
        sentences.append(text.format(error=amount(float(np.median(samples.errors)), samples.unit)))
    return sentences


def censored_scores(held_out: HeldOut, unit: str) -> list[Element]:
    censored = held_out.side != 0
    if not censored.any():
        return []
    text = tr(
        "{count} of the tested samples are censored, and are scored by their side of the limit: {share} were "
        "predicted on the right side. Those count as having no error, and lie on the 1:1 line. For the others, the "
        "error is the distance to the limit."
    ).format(count=len(np.unique(held_out.rows[censored])), share=percent(held_out.right_side))
    if not censored.all():
        rmse = float(np.sqrt(np.mean((held_out.observed - held_out.predicted)[~censored] ** 2)))
        text += " " + tr("The samples that are not censored have an RMSE of {rmse}.").format(rmse=amount(rmse, unit))
    return [Paragraph(text)]
