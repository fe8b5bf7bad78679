"""This module averages one property over standard depth intervals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.progress import SILENT, Progress
from .layers import Layers, without_overlaps
from .spline import Curve, spline, steps

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Rule:
    depths: Sequence[float]  # These are the limits of the intervals in cm, from the top down.
    smoothing: float | None = 0.1  # This is the spline's λ, or None for the weighted mean.
    coverage: float = 0.9  # At least this share of an interval must lie between a profile's top and bottom.


@dataclass(frozen=True)
class IntervalMeans:
    layers: Layers
    curve: Curve
    means: Array  # They are (profiles, intervals), with NaN where there is no mean.
    partial: Array  # This marks the means that cover only a part of their interval, because the profile ends.
    bridged: Array  # This marks the means that lie wholly in a gap between layers.
    overlapping: Array  # The profiles with these numbers have layers that overlap.
    sharp: Array  # These profiles took the weighted mean, because their spline reached impossible values.


def interval_means(layers: Layers, profiles: int, rule: Rule, progress: Progress = SILENT) -> IntervalMeans:
    layers, overlapping = without_overlaps(layers)
    flat = steps(layers)
    curve = flat if rule.smoothing is None else spline(layers, rule.smoothing)
    wanted = (curve.pieces.bottom > rule.depths[0]) & (curve.pieces.top < rule.depths[-1])
    sharp = _overshooting(curve.take(wanted), layers.value)
    extent = steps(Layers(layers.profile, layers.top, layers.bottom + layers.gap, layers.value))
    means = np.full((profiles, len(rule.depths) - 1), np.nan)
    partial, bridged = np.zeros((2, *means.shape), dtype=bool)
    for column, (top, bottom) in enumerate(zip(rule.depths, rule.depths[1:])):
        progress.advance(column / means.shape[1])
        total, thickness = curve.integrals(top, bottom, profiles)
        flat_total, measured = flat.integrals(top, bottom, profiles)
        total[sharp], thickness[sharp] = flat_total[sharp], measured[sharp]
        covered = extent.integrals(top, bottom, profiles)[1] / (bottom - top)
        known = (covered >= rule.coverage - _ROUNDING) & (thickness > _ROUNDING)
        means[known, column] = total[known] / thickness[known]
        partial[:, column], bridged[:, column] = known & (covered < 1 - _ROUNDING), known & (measured == 0)
    return IntervalMeans(layers, curve, means, partial, bridged, overlapping, sharp)


def _overshooting(curve: Curve, values: Array) -> Array:
    """Find the profiles whose curve goes below 0 though no value does, or above 100 in what may be a percentage."""
    if values.min() < 0:
        return np.zeros(0, dtype=int)
    extremes, highest = curve.extremes(), 100 + _ROUNDING if values.max() <= 100 else np.inf
    return np.unique(curve.pieces.profile[((extremes < 0) | (extremes > highest)).any(axis=0)])
