"""Before a survey is fitted or validated, its repeated rows and its gross errors are set aside."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.translation import tr
from .outliers import gross_errors
from .samples import Samples, places

OUTLIERS = {"auto": tr("Set gross errors aside, and name them"), "keep": tr("Keep all samples")}


@dataclass(frozen=True)
class Screening:
    kept: Samples
    copies: Samples
    """Each of these repeats a kept sample exactly."""
    gross: Samples
    """These are the gross errors. They are among the kept samples only if the user asked for that."""


def screen(samples: Samples, outliers: str = "auto") -> Screening:
    """Count exact copies once, and find the gross errors. ``outliers`` is a key of ``OUTLIERS``."""
    is_first = np.zeros(len(samples), dtype=bool)
    if len(samples):
        rows = np.column_stack([samples.positions, samples.values, samples.sides, samples.covariates])
        is_first[np.unique(places(rows), return_index=True)[1]] = True
    distinct = samples.take(is_first)
    gross = np.zeros(len(distinct), dtype=bool) if samples.classes else gross_errors(distinct)
    return Screening(distinct.take(~gross | (outliers == "keep")), samples.take(~is_first), distinct.take(gross))
