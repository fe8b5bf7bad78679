"""The random forest's trees are grown by scikit-learn, and then need only numpy.

Half are classic trees and half extremely randomised ones. They see position along many oblique directions in place of
east and north, so that maps show no blocks.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.linear_algebra import in_chunks
from ..common.optional import require
from ..common.thread_pool import run_each
from ..common.translation import tr
from .learner import Learner, TrainingData
from .packed_trees import BINS, MOST_LEAVES, PackedTrees, Trees, pack_trees, passing

KINDS = (
    {"splitter": "random", "min_samples_leaf": 1, "max_features": 0.5},
    {"splitter": "best", "min_samples_leaf": 3, "max_features": 0.33},
)
COMPASSES = 10
"""A compass is a set of evenly spaced directions. Each is turned a little further, and has trees of both kinds."""
DIRECTIONS = 6
TREES_IN_PACK = 20
LARGEST_BAG = 4000
CELLS_AT_ONCE = 8192
"""With fewer, threads wait on each other between the many short steps. More outgrow the processor's cache."""


@dataclass(frozen=True)
class Binning:
    """This turns inputs into what the trees see: a byte for each covariate, and one for each direction."""

    edges: Array
    """Its shape is (covariates, BINS - 1)."""
    rulers: Array
    """Its shape is (3, directions, 1), for bins per unit east, bins per unit north, and the bin of the origin."""

    def apply(self, inputs: Array) -> Array:
        """Give (columns, m) bins from (m, k) inputs."""
        columns = np.ascontiguousarray(inputs.T, np.float32)
        covariates = [edges.searchsorted(column).astype(np.uint8) for edges, column in zip(self.edges, columns)]
        along = self.rulers[0] * columns[-2] + self.rulers[1] * columns[-1] + self.rulers[2]
        return np.vstack([*covariates, along.clip(0, BINS - 1).astype(np.uint8)])


@dataclass(frozen=True)
class Forest:
    binning: Binning
    trees: Trees

    nodes = 0

    def predict(self, inputs: Array) -> Array:
        return in_chunks(self._mean, inputs, CELLS_AT_ONCE) if len(inputs) else self.trees.value[:0].astype(float)

    @computed_once
    def packs(self) -> list[PackedTrees]:
        width = len(self.binning.edges) + self.binning.rulers.shape[1]
        starts = range(0, len(self.trees.sizes), TREES_IN_PACK)
        return [pack_trees(self.trees.part(start, start + TREES_IN_PACK), width) for start in starts]

    def _mean(self, inputs: Array) -> Array:
        passed = passing(self.binning.apply(inputs))
        total = np.sum([pack.total(passed) for pack in self.packs], axis=0)
        return total[: len(inputs)] / len(self.trees.sizes)


def fit_binning(inputs: Array) -> Binning:
    covariates, (east, north) = inputs[:, :-2].astype(float), inputs[:, -2:].T
    # Quantiles keep skewed covariates apart, and even steps let a split fall inside a gap.
    edges = np.empty((covariates.shape[1], BINS - 1), np.float32)
    for row, column in zip(edges, covariates.T):
        steps = np.linspace(column.min(), column.max(), BINS // 2, endpoint=False)
        row[:] = np.sort(np.concatenate([steps, np.quantile(column, np.arange(1, BINS // 2) / (BINS // 2))]))
    angles = (np.arange(COMPASSES * DIRECTIONS)[:, None] + 0.5) * np.pi / (COMPASSES * DIRECTIONS)
    along = np.cos(angles) * east + np.sin(angles) * north
    span = np.ptp(along, axis=1, keepdims=True)
    scale = BINS / np.where(span > 0, span, np.inf)
    rulers = [np.cos(angles) * scale, np.sin(angles) * scale, -along.min(axis=1, keepdims=True) * scale]
    return Binning(edges, np.array(rulers, np.float32))


def _grow(training: TrainingData, kind: dict[str, Any]) -> tuple[list[Any], Array]:
    """Grow some trees. Also give the sum and count of their predictions for each sample that they did not see."""
    rng = training.random()
    # Seeding a generator for each tree would take a good part of the time that growing it takes.
    state = np.random.RandomState(rng.integers(2**32))
    learner = require("sklearn.tree").DecisionTreeRegressor(max_leaf_nodes=MOST_LEAVES, random_state=state, **kind)
    learner._validate_params = lambda: None  # Checking the same settings for each tree would take a fifth of its time.
    places = training.places.max() + 1
    trees, unseen = [], np.zeros((2, *training.values.shape))
    for _ in range(TREES_IN_PACK // 2 if training.quick else TREES_IN_PACK):
        drawn = np.bincount(rng.integers(places, size=min(places, LARGEST_BAG)), minlength=places)[training.places]
        bag, out = np.flatnonzero(drawn), np.flatnonzero(drawn == 0)
        if len(bag) > LARGEST_BAG:
            bag = rng.choice(bag, LARGEST_BAG, replace=False)
        learner.fit(
            training.inputs[bag], training.values[bag], sample_weight=drawn[bag].astype(float), check_input=False
        )
        trees.append(learner.tree_)
        unseen[0, out] += learner.tree_.predict(training.inputs[out]).reshape(unseen[0, out].shape)
        unseen[1, out] += 1
    return trees, unseen


def out_of_bag(training: TrainingData) -> tuple[Forest, Array]:
    """Grow the forest, and predict each sample by the trees that saw nothing from its place."""
    binning = fit_binning(training.inputs)
    bins, covariates = binning.apply(training.inputs), len(binning.edges)
    # Places are numbered in the samples' order, so that the bags do not depend on the coordinates.
    _, first, place = np.unique(training.places, return_index=True, return_inverse=True)
    # scikit-learn takes a tiny variance for none, and loses precision far from zero.
    centre, scale = training.values.mean(axis=0), float(training.values.std()) or 1.0
    standard = replace(training, values=(training.values - centre) / scale, places=first.argsort().argsort()[place])
    seeds = training.random().integers(2**32, size=COMPASSES * len(KINDS))

    def grow(number: int) -> tuple[Trees, Array]:
        compass, kind = divmod(number, len(KINDS))
        columns = np.r_[:covariates, covariates + compass : len(bins) : COMPASSES]
        inputs = np.ascontiguousarray(bins[columns].T, np.float32)
        trees, unseen = _grow(replace(standard, inputs=inputs, seed=int(seeds[number])), KINDS[kind])
        plain = Trees.of(trees, columns)
        return replace(plain, value=(plain.value * scale + centre).astype(plain.value.dtype)), unseen

    parts, unseen = zip(*run_each(grow, range(len(seeds)), training.progress.unshown()))
    total, count = np.sum(unseen, axis=0)
    return Forest(binning, Trees.join(parts)), total / np.maximum(count, 1) * scale + centre


def _train(training: TrainingData) -> Forest:
    return out_of_bag(training)[0]


FOREST = Learner("RF", tr("Random forest"), _train, needs="sklearn.tree", out_of_bag=out_of_bag, sees_positions=True)
