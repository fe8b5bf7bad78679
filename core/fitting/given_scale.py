"""Sills that are copied from a report are on the scale that its fit chose. This module finds that scale again."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from ..common.progress import Progress
from ..model.settings import Settings
from ..samples.samples import Samples
from ..uncertainty.transforms import Transform, candidates
from ..variogram.given import Given
from .pipeline import fit

_NEAR = math.log(3)
"""Sills within this factor of the fitted ones are on their scale. More allows bolder changes, and more mistakes."""
_CLEARLY = 3
"""They must also be so many times nearer to that scale than to the other, which stays in case of doubt."""


@dataclass(frozen=True)
class Scales:
    stated: Transform
    """The settings put the given sills on this scale."""
    automatic: Transform
    """A fit with no given variogram chooses this other one."""
    is_automatic: bool
    """This is true if the sills are plainly on the automatic scale."""


def rival_scales(samples: Samples, settings: Settings, progress: Progress) -> Scales | None:
    """Give the two scales that the given sills could be on, or None if there is no doubt."""
    given, values = settings.variogram, samples.values
    total = (given.nugget or 0) + (given.psill or 0)
    is_open = settings.transform in ("auto", "log") and settings.shift is None and settings.fitting == "joint"
    if not (total and is_open) or samples.trend_columns:
        return None
    (stated,) = candidates("log" if settings.transform == "log" else "none", values, samples.field)
    rivals = [each for each in candidates("auto", values, samples.field) if settings.transform in ("auto", each.name)]
    if rivals == [stated]:
        return None
    model = fit(samples, replace(settings, transform="auto", variogram=Given()), progress)
    automatic, fitted = model.hybrid.transform, model.variogram
    own = fitted.nugget * (given.nugget is not None) + fitted.psill * (given.psill is not None)
    if automatic == stated or settings.transform not in ("auto", automatic.name) or not own:
        return None
    factor = stated.forward(values).var() / automatic.forward(values).var()
    gap, stated_gap = abs(math.log(total / own)), abs(math.log(total / (own * factor)))
    return Scales(stated, automatic, gap < min(_NEAR, stated_gap / _CLEARLY))
