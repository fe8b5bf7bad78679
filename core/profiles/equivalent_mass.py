"""This module moves the limits of a stock from fixed depths to fixed masses of mineral soil.

Compaction, tillage and the decay of peat all change how much soil lies above a depth, but none makes or destroys
mineral fine earth.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from .layers import Layers
from .spline import Curve, steps

_FARTHEST = 0.25
"""This share of a reference mass may lie below the deepest sample. Less would leave out loosened soils, which biases
the rest, and more would guess at soil that nobody has seen."""
_STEEPEST_END = 2.0
"""The deepest layer's bottom has at least its mean content over this. More would follow the step below a peaty top."""
FEWEST_REVISITS = 10
"""From so many revisited profiles on, they show the survey's compaction better than all profiles do unpaired."""
_SETTLINGS = sorted(np.linspace(0.7, 1.25, 111), key=lambda share: abs(share - 1))
"""The soil above a depth may now fill these shares of it. A wider range would follow surveys of unlike soils."""


@dataclass(frozen=True)
class Columns:
    """These are the layers of all profiles, sorted and without gaps."""

    carbon: Layers  # The values are in t C/ha per cm.
    mineral: Array  # This is the mineral fine earth of each layer, in t/ha per cm.
    on_rock: Array  # This marks the profiles with no soil below their last layer.

    def scaled(self, depths: Array, factors: Array) -> Columns:
        """Multiply each layer by the (profiles, intervals) factor at its middle."""
        layers = self.carbon
        factor = factors[layers.profile, np.searchsorted(depths[1:-1], (layers.top + layers.bottom) / 2)]
        return Columns(layers.holding(layers.value * factor), self.mineral * factor, self.on_rock)


def on_equivalent_mass(columns: Columns, depths: Array, held: Array, mass: Array, reference: Array) -> Array:
    """Give the stocks in the reference masses, from those at fixed depths. All are (profiles, intervals), in t/ha.

    Only the carbon between a depth and its reference mass is interpolated, so an unchanged profile keeps its stock.
    A stock is NaN if the profile was not sampled deep enough.
    """
    count, kept = len(held), columns.mineral > 0
    layers, mineral = columns.carbon.take(kept), columns.mineral[kept]
    weights = mineral * (layers.bottom - layers.top)
    whole = np.bincount(layers.profile, weights, count)
    bottoms = np.cumsum(weights) - (np.cumsum(whole) - whole)[layers.profile]
    curve = _contents(Layers(layers.profile, bottoms - weights, bottoms, layers.value / mineral))
    deepest = np.bincount(layers.profile, curve.at(weights) * layers.last, count) * ~columns.on_rock
    wanted, moved = np.cumsum(reference, axis=1), np.zeros(held.shape)
    for column, (depth, shift) in enumerate(zip(depths[1:], (wanted - np.cumsum(mass, axis=1)).T)):
        start = steps(layers.holding(mineral)).integrals(-np.inf, depth, count)[0]
        end = np.maximum(start + shift, 0)
        between = curve.integrals(start[layers.profile], end[layers.profile], count)[0]
        beyond = np.maximum(end - whole, 0)
        reached = columns.on_rock | (beyond <= _FARTHEST * wanted[:, column])
        moved[:, column] = np.where(reached, between + beyond * deepest, np.nan)
    return np.maximum(held + np.diff(moved, axis=1, prepend=0), 0)


def _contents(layers: Layers) -> Curve:
    """Give carbon content against cumulative mass: a parabola in each layer, which keeps the layer's mean.

    Its integral is the monotone cubic of Fritsch and Butland (1984), so no content is negative. In the deepest layer
    the content goes on falling by the same factor, where the usual rule would often take it to 0.
    """
    mean, weight = layers.value, layers.bottom - layers.top
    below, first = np.roll(mean, -1), np.roll(layers.last, 1)
    share = (1 + weight / (weight + np.roll(weight, -1))) / 3
    lower = mean * below / np.maximum((1 - share) * below + share * mean, np.finfo(float).tiny)
    upper = np.where(first, mean, np.roll(lower, 1))
    fall = np.divide(upper, mean, out=np.ones(len(mean)), where=mean > 0)
    lower = np.where(layers.last, mean / np.clip(fall, 1, _STEEPEST_END), lower)
    upper = np.where(first, np.maximum(2 * mean - lower, 0), upper)
    slope, bend = (6 * mean - 4 * upper - 2 * lower) / weight, 3 * (upper + lower - 2 * mean) / weight**2
    return Curve(layers.holding(upper), slope, bend)


def reference_masses(columns: Columns, depths: Array, mass: Array, earlier: Array, revisited: Array) -> Array:
    """Give each profile the (profiles, intervals) masses that it had at the earlier survey.

    ``revisited`` has those masses where they are known, and NaN elsewhere. There, a profile takes its own mass above
    the depth to which the survey's soil has typically settled. One mass for all would dig far too deep in peat.
    """
    mass, earlier, wanted = (np.cumsum(each, axis=1) for each in (mass, earlier, revisited))
    layers = columns.carbon.holding(columns.mineral)
    endless = layers.last & ~columns.on_rock[layers.profile]
    soil = steps(replace(layers, bottom=np.where(endless, np.inf, layers.bottom)))
    for depth, now, before, then in zip(depths[1:], mass.T, earlier.T, wanted.T):
        new, paired = np.isnan(then) & np.isfinite(now), (now > 0) & (then > 0)
        if not (new.any() and (now > 0).any() and (before > 0).any()):
            then[new] = now[new]
            continue
        tried = np.array([now + soil.integrals(depth, depth * share, len(now))[0] for share in _SETTLINGS])
        if paired.sum() >= FEWEST_REVISITS:
            ratios = np.median(tried[:, paired] / then[paired], axis=1)
        else:
            ratios = np.median(tried[:, now > 0], axis=1) / np.median(before[before > 0])
        then[new] = tried[np.abs(ratios - 1).argmin(), new]
    return np.diff(np.maximum.accumulate(wanted, axis=1), axis=1, prepend=0)
