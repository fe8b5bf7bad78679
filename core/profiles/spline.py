"""This is the equal-area quadratic spline of Bishop, McBratney and Laslett (1999)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import linalg
from .layers import Layers


@dataclass(frozen=True)
class Curve:
    """A curve is made of pieces of parabolas: value + slope·x + bend·x², at x cm below the top of each piece."""

    pieces: Layers
    slope: Array
    bend: Array

    def take(self, which: Array) -> Curve:
        return Curve(self.pieces.take(which), self.slope[which], self.bend[which])

    def at(self, x: Array) -> Array:
        return self.pieces.value + x * (self.slope + x * self.bend)

    def extremes(self) -> Array:
        """Return (3, pieces) values, among which are each piece's lowest and highest."""
        thickness = self.pieces.bottom - self.pieces.top
        vertex = np.divide(-self.slope, 2 * self.bend, out=np.zeros_like(thickness), where=self.bend != 0)
        return self.at(np.array([0 * thickness, np.clip(vertex, 0, thickness), thickness]))

    def integrals(self, top: Array | float, bottom: Array | float, profiles: int) -> tuple[Array, Array]:
        """Return each profile's exact integral between two depths, and the thickness that it covers."""
        pieces = self.pieces
        a, b = (np.clip(depth, pieces.top, pieces.bottom) - pieces.top for depth in (top, bottom))
        mean = pieces.value + self.slope * (a + b) / 2 + self.bend * (a * a + a * b + b * b) / 3
        return np.bincount(pieces.profile, mean * (b - a), profiles), np.bincount(pieces.profile, b - a, profiles)


def steps(layers: Layers) -> Curve:
    """Return the curve that is constant in each layer and absent from gaps."""
    return Curve(layers, np.zeros(len(layers.top)), np.zeros(len(layers.top)))


def spline(layers: Layers, smoothing: float) -> Curve:
    """Fit the spline to sorted layers that do not overlap. It is quadratic in a layer, and straight across a gap."""
    thickness, gap = layers.bottom - layers.top, layers.gap
    penalty = smoothing * np.bincount(layers.profile)[layers.profile]
    lower = _slopes(layers, penalty)
    upper = np.roll(lower, 1)
    mean = layers.value + penalty * (lower - upper)
    bend = (lower - upper) / (2 * thickness)
    start = mean - upper * thickness / 2 - bend * thickness**2 / 3
    end = start + (upper + lower) * thickness / 2
    below = gap > 0
    pieces = Layers(
        np.r_[layers.profile, layers.profile[below]],
        np.r_[layers.top, layers.bottom[below]],
        np.r_[layers.bottom, (layers.bottom + gap)[below]],
        np.r_[start, end[below]],
    )
    return Curve(pieces, np.r_[upper, lower[below]], np.r_[bend, np.zeros(below.sum())])


def _slopes(layers: Layers, penalty: Array) -> Array:
    """Return the slope at the bottom of each layer, which is 0 at the bottom of a profile.

    With the layer means eliminated, the slopes b solve (R + 6nλ·QQᵀ)b = 6Qy: one tridiagonal system for all profiles.
    """
    thickness, inner = layers.bottom - layers.top, np.flatnonzero(layers.joined)
    slopes = np.zeros(len(thickness))
    if len(inner):
        diagonal = 2 * (thickness[inner] + thickness[inner + 1]) + 6 * layers.gap[inner] + 12 * penalty[inner]
        beside = np.where(np.diff(inner) == 1, (thickness - 6 * penalty)[inner[1:]], 0)
        bands = np.array([np.r_[0, beside], diagonal, np.r_[beside, 0]])
        slopes[inner] = linalg.solve_banded((1, 1), bands, 6 * np.diff(layers.value)[inner])
    return slopes
