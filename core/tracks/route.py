"""This module follows the vehicle: where it stood, turned and drove in passes, and which passes lie side by side."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial
from ..samples.passes import beside_passes, linked
from .series import robust_sd, run_ends, running_median

_STANDING = 0.2
"""A vehicle stands if it moves less than this share of its usual step."""
_GAP = 3.0
"""A step or a pause so many times the usual one breaks the track. Less would break it at each lost position."""
_ARM = 6.0
"""Headings are taken over so many metres behind and ahead. More is steadier, but spreads a turn into its passes."""
_BEND = np.radians(15)
"""The vehicle turns where those two headings differ by more, which is on a radius below 23 m."""
_SHORTEST_PASS = 8
"""Fewer readings in line are part of a manoeuvre."""
_PROBES = 1000
"""The spacing of the passes is measured at so many readings. More are steadier, and slower."""


@dataclass(frozen=True)
class Route:
    """These arrays have an entry for each position, in recorded order. Positions and headings are complex."""

    ground: Array
    heading: Array
    stretch: Array
    """This numbers the parts of the track that were logged without a break."""
    number: Array
    """This numbers the passes from 0, in the order of driving. A turn has -1."""
    step: float
    """This is the usual distance between readings, in metres."""


def is_standing(ground: Array) -> Array:
    """Mark the readings that are hardly any distance from the one before."""
    steps = np.abs(np.diff(ground))
    return np.r_[False, steps <= (_STANDING * np.median(steps[steps > 0]) if steps.any() else 0)]


def follow(ground: Array, sessions: Array, seconds: Array | None) -> Route:
    """Find the passes of a moving vehicle. The track breaks wherever ``sessions`` changes."""
    steps = np.diff(ground)
    stretch = np.r_[0, np.cumsum(_breaks(steps, seconds) | (np.diff(sessions) != 0))]
    (first, last), index, step = run_ends(stretch), np.arange(len(ground)), float(np.median(np.abs(steps)))
    driven = np.r_[0, np.cumsum(np.abs(steps))]
    behind = ground - ground[np.maximum(np.searchsorted(driven, driven - _ARM, "right") - 1, first)]
    ahead = ground[np.minimum(np.searchsorted(driven, driven + _ARM), last)] - ground
    heading = np.exp(1j * np.angle(behind + ahead))
    bend = np.where(behind * ahead == 0, 0, np.abs(np.angle(ahead * behind.conj())))
    is_steady = bend < np.clip(4 * robust_sd(bend), _BEND, 2 * _BEND)

    arm = int(np.ceil(_ARM / step))
    reach = np.array([1, 2, arm, 2 * arm, 3 * arm])
    near = np.clip(index[:, None] + np.r_[0, reach, -reach], first[:, None], last[:, None])
    group = linked(ground, near, heading, is_steady)
    is_pass = np.bincount(group)[group] >= max(_SHORTEST_PASS, 3 * arm)
    number = np.full(len(ground), -1)
    number[is_pass] = np.cumsum(np.diff(group[is_pass], prepend=-1) != 0) - 1
    return Route(ground, heading, stretch, number, step)


def _breaks(steps: Array, seconds: Array | None) -> Array:
    """Mark the steps over which nothing was logged: long ones, slow ones, and those from one pass to its return."""
    lengths = np.abs(steps)
    breaks = lengths > _GAP * running_median(lengths, np.zeros(len(steps)), 5)
    breaks[1:-1] |= np.abs(np.angle(steps[2:] * steps[:-2].conj())) > np.radians(135)
    if seconds is not None and (usual := np.median(np.diff(seconds))) > 0:
        breaks |= np.diff(seconds) > _GAP * usual
    return breaks


def as_xy(ground: Array) -> Array:
    return np.column_stack([ground.real, ground.imag])


def pass_spacing(route: Route) -> float | None:
    """Give the usual distance between passes, or None where no passes lie side by side."""
    on_pass = route.number >= 0
    probes = np.random.default_rng(0).permutation(on_pass.sum())[:_PROBES]
    found = beside_passes(as_xy(route.ground[on_pass]), route.number[on_pass], probes)
    return None if found is None else found[0]


@dataclass(frozen=True)
class Readings:
    """These are some of the readings on the passes, in recorded order."""

    ground: Array
    heading: Array
    number: Array
    parcel: Array

    def sides(self, spacing: float) -> Array:
        """Give the (2, n) readings abreast of each on the passes to its left and right, or -1 where there is none."""
        tree = spatial.cKDTree(as_xy(self.ground), balanced_tree=False)
        found = []
        for side in (1j, -1j):
            beside = as_xy(self.ground + side * spacing * self.heading)
            metres, other = tree.query(beside, distance_upper_bound=0.7 * spacing)
            other = np.minimum(other, len(self.ground) - 1)
            is_beside = np.isfinite(metres) & (self.number[other] != self.number) & (self.parcel[other] == self.parcel)
            found.append(np.where(is_beside, other, -1))
        return np.array(found)

    def overlaps(self, within: float, step: float, order: Array) -> Array:
        """Mark the readings within so many metres to the side of another pass that came earlier in ``order``."""
        thinned = np.arange(0, len(self.ground), stride := max(int(within / step), 1))
        reach = 0.6 * stride * step
        tree = spatial.cKDTree(as_xy(self.ground[thinned]), balanced_tree=False)
        metres, near = tree.query(as_xy(self.ground), 8, distance_upper_bound=np.hypot(within, reach))
        own, rank = np.nonzero(np.isfinite(metres))
        other = thinned[near[own, rank]]
        offset = (self.ground[own] - self.ground[other]) / self.heading[other]
        is_covered = (np.abs(offset.imag) < within) & (np.abs(offset.real) < reach)
        is_covered &= (self.number[other] != self.number[own]) & (order[other] < order[own])
        return np.bincount(own[is_covered], minlength=len(self.ground)) > 0


def at_sides(values: Array, sides: Array) -> Array:
    """Give the values at the readings that ``Readings.sides`` found, and NaN where it found none."""
    return np.where(sides >= 0, values[sides], np.nan)
