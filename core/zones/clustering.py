"""Zones are k-means clusters of standardised cells, and the silhouette suggests how many to make."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.optional import require, spatial
from ..common.progress import Progress
from ..common.translation import tr
from ..covariates.encoding import expand
from ..samples.samples import Covariate, commonest_first

GUIDE_COUNTS = range(2, 9)
_STARTS = 6  # More starts of k-means avoid more poor clusterings, but take longer.
_MOST_CLASSES = 30  # Each class of a raster that is told apart adds a dimension to the clustering.
_TAIL = 0.001  # A few wild cells would otherwise take up a zone, and squeeze all the rest.
_SILHOUETTE_CELLS = 1500  # More cells give a steadier silhouette, but its cost grows with their square.
_AS_GOOD = 0.02  # This much silhouette is given up for fewer zones, which are easier to manage.


@dataclass(frozen=True)
class ZoneVariable:
    """This turns a raster into numbers that can be averaged: itself, a sine and cosine, or class indicators."""

    column: Covariate
    codes: Array  # These are the codes of the commonest classes.

    @classmethod
    def of(cls, column: Covariate, values: Array) -> ZoneVariable:
        return cls(column, commonest_first(values if column.kind == "categorical" else np.empty(0))[:_MOST_CLASSES])

    def expand(self, values: Array) -> Array:
        return expand(values, self.column.kind, self.codes)

    def typical(self, means: Array) -> Array:
        """Turn means of the expanded values into the mean, the mean direction or the commonest class."""
        if self.column.kind == "angle":
            return np.degrees(np.arctan2(*means.T)) % 360
        if len(self.codes):
            return np.where(means.any(axis=1), self.codes[means.argmax(axis=1)], np.nan)
        return means[:, 0]


@dataclass(frozen=True)
class _Scale:
    index: int
    variable: ZoneVariable
    limits: Array
    mean: Array
    sd: float


@dataclass(frozen=True)
class Standardiser:
    """This gives every raster a variance of 1, so that none weighs more for its units or its number of classes."""

    scales: Sequence[_Scale]

    @classmethod
    def of(cls, variables: Sequence[ZoneVariable], cells: Array, progress: Progress) -> Standardiser:
        scales = []
        for index, variable in enumerate(variables):
            expanded = variable.expand(cells[:, index])
            limits = np.quantile(expanded, [_TAIL, 1 - _TAIL], axis=0)
            clipped = np.clip(expanded, *limits)
            # Resampling leaves rounding errors on a constant raster.
            if np.ptp(limits, axis=0).max() > 2e-7 * np.abs(limits).max():
                scales.append(_Scale(index, variable, limits, clipped.mean(axis=0), clipped.var(axis=0).sum() ** 0.5))
            else:
                progress.say(
                    tr("{name} hardly varies, so it does not shape the zones.").format(name=variable.column.name)
                )
        if not scales:
            raise InputError(tr("No raster varies within the area."), tr("Check the rasters and the mask."))
        return cls(scales)

    def __call__(self, cells: Array) -> Array:
        return np.hstack(
            [(np.clip(s.variable.expand(cells[:, s.index]), *s.limits) - s.mean) / s.sd for s in self.scales]
        )


@dataclass(frozen=True)
class Clustering:
    centres: Array
    explained: float  # This share of the variance lies between the clusters.
    silhouette: float

    @property
    def count(self) -> int:
        return len(self.centres)


def nearest(points: Array, centres: Array) -> Array:
    return spatial.distance.cdist(points, centres, "sqeuclidean").argmin(axis=1)


def cluster(points: Array, counts: Sequence[int], seed: int, progress: Progress) -> list[Clustering]:
    """Keep the best of several starts for each count that the points can fill. They must come in random order."""
    kmeans = require("scipy.cluster.vq").kmeans
    scored = points[:_SILHOUETTE_CELLS]
    distances = spatial.distance.cdist(scored, scored)
    found = {}
    for done, count in enumerate(counts):
        rng, trials = np.random.default_rng([seed, count]), []
        for start in range(_STARTS):
            progress.advance((done + start / _STARTS) / len(counts))
            centres = kmeans(points, _starting_centres(points, count, rng), thresh=1e-4)[0]
            trials.append((float(((points - centres[nearest(points, centres)]) ** 2).sum()), centres))
        within, centres = min(trials, key=lambda trial: trial[0])
        explained = 1 - within / (len(points) * points.var(axis=0).sum())
        found[len(centres)] = Clustering(centres, explained, silhouette(distances, nearest(scored, centres)))
    return [found[count] for count in sorted(found)]


def recommended(guide: Sequence[Clustering]) -> Clustering:
    """Choose the fewest zones that are about as distinct as any."""
    best = max(each.silhouette for each in guide)
    return next(each for each in guide if each.silhouette >= best - _AS_GOOD)


def silhouette(distances: Array, labels: Array) -> float:
    """Return Rousseeuw's mean silhouette width. A point that is alone in its cluster counts as 0."""
    _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        return 0.0
    sums = np.column_stack([distances[labels == label].sum(axis=0) for label in range(len(sizes))])
    own = labels[:, None] == np.arange(len(sizes))
    within, between = sums[own] / np.maximum(sizes[labels] - 1, 1), np.where(own, np.inf, sums / sizes).min(axis=1)
    return float(np.mean((sizes[labels] > 1) * (between - within) / np.maximum(within, between)))


def _starting_centres(points: Array, count: int, rng: np.random.Generator) -> Array:
    """Draw the k-means++ start, which older scipy would draw from the global generator."""
    chosen, gaps = [int(rng.integers(len(points)))], np.full(len(points), np.inf)
    while len(chosen) < count:
        gaps = np.minimum(gaps, ((points - points[chosen[-1]]) ** 2).sum(axis=1))
        if not gaps.any():
            break
        chosen.append(int(rng.choice(len(points), p=gaps / gaps.sum())))
    return points[chosen]
