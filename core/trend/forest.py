"""The random forest. scikit-learn grows its trees; they then need only numpy.

Half are classic trees and half extremely randomised ones. They see position along many oblique directions in place of
east and north, so that maps show no blocks.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import in_chunks
from ..common.optional import require
from ..common.progress import SILENT
from ..common.storage import stored
from ..common.thread_pool import run_each
from ..common.translation import tr
from .learner import Learner, TrainingData
from .packed_trees import BINS, MOST_LEAVES, PackedTrees, pack_trees, passing

KINDS = (
    {"splitter": "random", "min_samples_leaf": 1, "max_features": 0.5},
    {"splitter": "best", "min_samples_leaf": 3, "max_features": 0.33},
)
COMPASSES = 10
"""Sets of evenly spaced directions, each turned a little further. Each has one grove of each kind."""
DIRECTIONS = 6
TREES_IN_PACK = 20
LARGEST_BAG = 4000
CELLS_AT_ONCE = 2048


@stored("binning")
@dataclass(frozen=True)
class Binning:
    """Turns inputs into what the trees see: a byte for each covariate, and one for each direction."""

    edges: Array
    """(covariates, BINS - 1)"""
    rulers: Array
    """(3, directions, 1): bins per unit east, bins per unit north, and the bin of the origin."""

    def apply(self, inputs: Array) -> Array:
        """(columns, m) from (m, k)."""
        columns = np.ascontiguousarray(inputs.T, np.float32)
        covariates = [edges.searchsorted(column).astype(np.uint8) for edges, column in zip(self.edges, columns)]
        along = self.rulers[0] * columns[-2] + self.rulers[1] * columns[-1] + self.rulers[2]
        return np.vstack([*covariates, along.clip(0, BINS - 1).astype(np.uint8)])


@stored("forest")
@dataclass(frozen=True)
class Forest:
    binning: Binning
    packs: tuple[PackedTrees, ...]

    nodes = 0

    def predict(self, inputs: Array) -> Array:
        return in_chunks(self._mean, inputs, CELLS_AT_ONCE) if len(inputs) else np.empty(0)

    def _mean(self, inputs: Array) -> Array:
        passed = passing(self.binning.apply(inputs))
        total = np.sum([pack.total(passed) for pack in self.packs], axis=0)
        return total[: len(inputs)] / sum(pack.values.shape[1] for pack in self.packs)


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
    """A grove's trees, and the sum and count of their predictions for each sample that they did not see."""
    rng = training.random()
    # Seeding a generator for each tree would take a good part of the time that growing it takes.
    state = np.random.RandomState(rng.integers(2**32))
    learner = require("sklearn.tree").DecisionTreeRegressor(max_leaf_nodes=MOST_LEAVES, random_state=state, **kind)
    places = training.places.max() + 1
    trees, unseen = [], np.zeros((2, len(training.values)))
    for _ in range(TREES_IN_PACK):
        drawn = np.bincount(rng.integers(places, size=min(places, LARGEST_BAG)), minlength=places)[training.places]
        bag, out = np.flatnonzero(drawn), np.flatnonzero(drawn == 0)
        if len(bag) > LARGEST_BAG:
            bag = rng.choice(bag, LARGEST_BAG, replace=False)
        learner.fit(
            training.inputs[bag], training.values[bag], sample_weight=drawn[bag].astype(float), check_input=False
        )
        trees.append(learner.tree_)
        unseen[0, out] += learner.tree_.predict(training.inputs[out]).ravel()
        unseen[1, out] += 1
    return trees, unseen


def out_of_bag(training: TrainingData) -> tuple[Forest, Array]:
    """The forest, and each sample's prediction by the trees that saw nothing from its place."""
    binning = fit_binning(training.inputs)
    bins, covariates = binning.apply(training.inputs), len(binning.edges)
    # Places are numbered in the samples' order, so that the bags do not depend on the coordinates.
    _, first, place = np.unique(training.places, return_index=True, return_inverse=True)
    # scikit-learn takes a tiny variance for none, and loses precision far from zero.
    centre, scale = float(training.values.mean()), float(training.values.std()) or 1.0
    standard = replace(training, values=(training.values - centre) / scale, places=first.argsort().argsort()[place])
    seeds = training.random().integers(2**32, size=COMPASSES * len(KINDS))

    def grow(number: int) -> tuple[PackedTrees, Array]:
        compass, kind = divmod(number, len(KINDS))
        columns = np.r_[:covariates, covariates + compass : len(bins) : COMPASSES]
        inputs = np.ascontiguousarray(bins[columns].T, np.float32)
        trees, unseen = _grow(replace(standard, inputs=inputs, seed=int(seeds[number])), KINDS[kind])
        pack = pack_trees(trees, columns, len(bins))
        return replace(pack, values=pack.values * scale + centre), unseen

    packs, unseen = zip(*run_each(grow, range(len(seeds)), replace(training.progress, show=SILENT.show)))
    total, count = np.sum(unseen, axis=0)
    return Forest(binning, packs), total / np.maximum(count, 1) * scale + centre


def _train(training: TrainingData) -> Forest:
    return out_of_bag(training)[0]


FOREST = Learner("RF", tr("Random forest"), _train, needs="sklearn.tree", out_of_bag=out_of_bag, sees_positions=True)
