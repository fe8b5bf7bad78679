"""This module says how a map that is no better than the mean is drawn, so that nobody reads a pattern into it."""

from __future__ import annotations

MUTED_COLOURS = ("#e9e7e2", "#8f8c86")
_REACH = 2
"""The colours reach this many RMSEs to each side, which is about as far as the samples themselves do."""


def muted_span(low: float, high: float, rmse: float) -> tuple[float, float]:
    """Widen the range of a map's values, so that differences well within its error hardly show."""
    middle = (low + high) / 2
    start = min(low, middle - _REACH * rmse)
    return max(start, 0.0) if low >= 0 else start, max(high, middle + _REACH * rmse)
