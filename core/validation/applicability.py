"""A place is in the area of applicability if it is no further from the samples than held-out samples were.

This follows Meyer and Pebesma (2021). Distances are between covariates, weighted by their effect on the trend.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.geometry import distances
from ..common.linear_algebra import in_chunks, product
from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from ..covariates.encoding import expand
from ..model.model import Model
from ..samples.passes import find_passes
from ..samples.samples import Samples, commonest_first
from .folds import Splits, random_folds
from .spacing import distinct

UNSAMPLED_CLASS = 3.0
"""A place in a class that has no sample gets at least this ratio, which puts it clearly outside."""
_TREE_DIMENSIONS = 3  # A KD-tree searches few dimensions fastest, and a matrix product many.
_MOST_COMPARED = 4000  # More samples give truer distances, but every cell is compared with each.
_MOST_PROBED = 500  # More samples give steadier weights and a steadier mean distance, but take longer.
_MOST_CLASSES = 32  # Each class that is told apart adds a dimension to the search.


@dataclass(frozen=True)
class Axis:
    """An axis turns a covariate into coordinates, in which two samples lie about √2 times its weight apart."""

    column: int
    kind: str
    weight: float
    centre: float
    codes: Array  # These are the sampled classes, commonest first.

    @classmethod
    def of(cls, samples: Samples, column: int, weight: float) -> Axis:
        kind, values = samples.columns[column].kind, samples.covariates[:, column]
        if kind == "categorical":
            plain = cls(column, kind, 1.0, 0.0, commonest_first(values))
        else:
            plain = cls(column, kind, 1.0, float(values.mean()) if kind == "numeric" else 0.0, np.empty(0))
        sd = float(np.sqrt(plain.coordinates(samples.covariates).var(axis=0).sum()))
        return cls(column, kind, weight / (sd or 1.0), plain.centre, plain.codes)

    def coordinates(self, covariates: Array) -> Array:
        values = covariates[:, self.column].astype(float if self.kind == "angle" else covariates.dtype)
        return self.weight * (expand(values, self.kind, self.codes[:_MOST_CLASSES]) - self.centre)


@dataclass(frozen=True)
class Applicability:
    axes: tuple[Axis, ...]  # A model with no trend has none, and distances are then on the ground.
    points: Array  # These are the samples' coordinates on the axes.
    reach: float  # A place further than this from every sample is outside.
    threshold: float  # This is the reach as a dissimilarity index: divided by the mean distance between samples.

    @property
    def on_ground(self) -> bool:
        return not self.axes

    def ratio(self, places: Array) -> Array:
        """Return the index over its threshold, above 1 outside. Pass covariates, or positions if ``on_ground``."""
        ratio = in_chunks(lambda rows: self._nearest(_coordinates(self.axes, rows)), places, 8192) / self.reach
        for axis in self.axes:
            if axis.kind == "categorical":
                unsampled = ~np.isin(places[:, axis.column], axis.codes.astype(places.dtype))
                ratio[unsampled] = np.maximum(ratio[unsampled], UNSAMPLED_CLASS)
        return ratio

    @computed_once
    def _nearest(self) -> Callable[[Array], Array]:
        return _search(self.points)


def applicability(
    model: Model, splits: Splits | None = None, rows: Array | None = None, progress: Progress = SILENT
) -> Applicability:
    """Find the area of applicability. Without folds of the model's samples, ten random ones set the threshold.

    ``rows`` are the table rows of the samples that ``splits`` was made for, if those are not the model's own.
    """
    # Shuffled from a sorted order: the first few are then a random draw, whatever the order of the table.
    samples, seed = model.samples, model.settings.seed
    order = np.lexsort([samples.values, *samples.positions.T])
    samples = samples.take(np.random.default_rng(seed).permutation(order))
    if splits is None or splits.independent is not None:
        splits, rows = random_folds(samples.positions, 10, 1, seed), samples.rows
    rows = model.samples.rows if rows is None else rows
    axes = _axes(model, samples, progress)
    few = samples.take(np.arange(min(len(samples), _MOST_COMPARED)))
    points = _coordinates(axes, few.covariates if axes else few.positions)
    if points.shape[1] <= _TREE_DIMENSIONS:
        few, points = samples, _coordinates(axes, samples.covariates if axes else samples.positions)
    own = [np.empty(0)]
    for fold in splits.folds:
        progress.check()
        if sum(map(len, own)) >= _MOST_COMPARED:
            break
        held = np.isin(few.rows, rows[fold.test])
        if held.any() and not held.all():
            own.append(_search(points[~held])(points[held][:_MOST_COMPARED]))
    probes = points[:_MOST_PROBED]
    usual = float(distances(probes, probes).sum()) / (len(probes) * (len(probes) - 1)) or 1.0
    # Where every sample has a twin, as with classes alone, any real difference is outside.
    reach = _upper_fence(np.concatenate(own)) or 0.1 * usual
    if not axes and (passes := find_passes(distinct(points)[0])):
        reach = max(reach, passes.spacing)  # Between the passes of a sensor, the map interpolates.
    return Applicability(axes, points, reach, reach / usual)


def _upper_fence(own: Array) -> float:
    if not len(own):
        return 0.0
    low, high = np.quantile(own, [0.25, 0.75])
    return float(min(high + 1.5 * (high - low), own.max()) or own.max())


def _axes(model: Model, samples: Samples, progress: Progress) -> tuple[Axis, ...]:
    """Make an axis for each covariate, weighted by how much the trend moves when its values are shuffled.

    Parcels alone give none, since a cell can lie far from every sample of its own parcel.
    """
    if all(model.columns[index].is_parcel for index in model.predictors):
        return ()
    probes = samples.take(np.arange(min(len(samples), _MOST_PROBED)))

    def trend(covariates: Array) -> Array:
        return model.trend(probes.positions, covariates, progress.quiet())

    intact, weights = trend(probes.covariates), []
    for column in model.used:
        progress.check()
        shuffled = probes.covariates.copy()
        shuffled[:, column] = np.roll(shuffled[:, column], 1)
        weights.append(float(np.sqrt(np.mean((trend(shuffled) - intact) ** 2))))
    most = max(weights)
    return tuple(Axis.of(samples, int(c), w / most if most else 1.0) for c, w in zip(model.used, weights))


def _coordinates(axes: tuple[Axis, ...], places: Array) -> Array:
    return np.hstack([axis.coordinates(places) for axis in axes]) if axes else places


def _search(points: Array) -> Callable[[Array], Array]:
    """Return a function that gives the distance from each place to the nearest of these points."""
    if points.shape[1] <= _TREE_DIMENSIONS:
        tree = spatial.cKDTree(points, balanced_tree=False)
        return lambda places: tree.query(places)[0]
    # The least of |p|² / 2 - x·p is one matrix product. Float32 only picks the point, and its distance is exact.
    terms = np.vstack([-points.T, 0.5 * (points**2).sum(axis=1)]).astype(np.float32)

    def nearest(places: Array) -> Array:
        extended = np.ones((len(places), len(terms)), dtype=np.float32)
        extended[:, :-1] = np.clip(places, -1e15, 1e15)
        found = in_chunks(lambda rows: product(rows, terms).argmin(axis=1), extended, max(64, 2**18 // len(points)))
        return np.linalg.norm(places - points[found], axis=1)

    return nearest
