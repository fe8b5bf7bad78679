"""A property's values may have natural limits: 0 for an amount, and 100 for a percentage."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..model.settings import Settings
from ..samples.samples import Samples

_PERCENT = re.compile(r"[%％]|(?<![a-z])(percent|pct|porcent|percentual|prozent|pourcent)", re.IGNORECASE)
_FEWEST_AT_LIMIT = 2
"""A single value at a limit says little, and treating it as censored would slow the fit."""
_CROWD = 4
"""So many values just under 100, with none above it, do not come from a property that is free to pass 100."""


def limits(samples: Samples, settings: Settings) -> tuple[float, float]:
    """Give the user's limits, or else the natural ones. Textbook kriging has none of its own."""
    is_amount = samples.values.min() >= 0 and not settings.textbook
    low, high = 0.0 if is_amount else -np.inf, _highest(samples) if is_amount else np.inf
    return (
        low if settings.lower_limit is None else settings.lower_limit,
        high if settings.upper_limit is None else settings.upper_limit,
    )


def censored_at_limits(samples: Samples, low: float, high: float) -> Samples:
    """Take values that pile up at a limit as censored there: an exact zero is the same as a non-detect."""
    values, bounds = samples.values, samples.all_bounds.copy()
    if not ((values > low) & (values < high)).any():  # Presences have no amounts that could be cut off.
        return samples
    for side, limit, beyond in ((0, low, -np.inf), (1, high, np.inf)):
        if np.count_nonzero(values == limit) >= _FEWEST_AT_LIMIT:
            bounds[values == limit, side] = beyond
    return replace(samples, bounds=bounds) if (bounds[:, 0] < bounds[:, 1]).any() else samples


def _highest(samples: Samples) -> float:
    values = samples.values
    if np.isin(values, (0, 1)).all():
        return 1.0
    is_percentage = _PERCENT.search(samples.unit or samples.field) or _crowds_under_100(values)
    return 100.0 if is_percentage and values.max() <= 100 and not (samples.sides > 0).any() else np.inf


def _crowds_under_100(values: Array) -> bool:
    before, last = np.histogram(values, [90, 95, 100])[0]
    return bool(last >= max(_CROWD, before / 2) or np.count_nonzero(values == 100) >= _FEWEST_AT_LIMIT)
