import numpy as np
import pytest
from clustered import errors, in_clusters
from scipy.spatial import cKDTree

from hybrid_kriging.core.validation.block_folds import block_folds
from hybrid_kriging.core.validation.folds import random_folds
from hybrid_kriging.core.validation.matched_folds import automatic_folds
from hybrid_kriging.core.validation.spacing import first_folds, measure_spacing

CELLS = 1000 * np.random.default_rng(99).random((1000, 2))
LATTICE = np.mgrid[40:1000:80, 40:1000:80].reshape(2, -1).T.astype(float)


def splits_of(kind, positions, count=10, repeats=1, moved=0):
    if kind == "blocks":
        return block_folds(positions + moved, count, repeats, 0)
    return automatic_folds(positions + moved, CELLS + moved, count, repeats, 0)


def to_training(positions, splits):
    trees = (cKDTree(np.delete(positions, fold.test, axis=0)) for fold in splits.folds)
    return np.concatenate([tree.query(positions[fold.test])[0] for tree, fold in zip(trees, splits.folds)])


def test_automatic_folds_report_nearer_the_true_error_of_a_clustered_survey():
    found = np.array([errors(r, in_clusters(r, 90), "OK") for r in map(np.random.default_rng, range(4))])
    automatic, random = np.abs(found[:, 1:] / found[:, :1] - 1).mean(axis=0)
    assert automatic < 0.6 * random


@pytest.mark.parametrize(
    "positions", [LATTICE, *(1000 * np.random.default_rng(n).random((n, 2)) for n in (30, 100, 300, 5000))]
)
def test_even_samples_get_random_folds(positions):
    splits, count = splits_of("auto", positions), len(positions)
    assert "not notably clustered" in splits.description
    assert (first_folds(splits, count) == first_folds(random_folds(positions, 10, 1, 0), count)).all()


@pytest.mark.parametrize("count", [300, 20_000])
def test_held_out_distances_match_the_maps(count):
    positions = in_clusters(np.random.default_rng(1), count, 40, 8.0)
    splits = splits_of("auto", positions)
    exact = np.median(to_training(positions, splits))
    assert exact == pytest.approx(np.median(cKDTree(positions).query(CELLS)[0]), rel=0.3)
    assert np.median(measure_spacing(positions, splits).held_out) == pytest.approx(exact, rel=0.1)


@pytest.mark.parametrize("kind", ["auto", "blocks"])
@pytest.mark.parametrize("places", [in_clusters(np.random.default_rng(2)), LATTICE * 0.3])
def test_folds_follow_places_not_order_or_origin(kind, places):
    positions = np.vstack([places, places[:20]])
    order = np.random.default_rng(0).permutation(len(positions))
    labels = first_folds(splits_of(kind, positions), len(order))
    moved = splits_of(kind, positions[order], moved=np.array([512_345.67, 5_600_000.1]))
    assert (first_folds(moved, len(order)) == labels[order]).all()
    assert (labels[:20] == labels[-20:]).all()


@pytest.mark.parametrize("kind", ["auto", "blocks"])
def test_each_repeat_is_another_whole_split(kind):
    splits = splits_of(kind, in_clusters(np.random.default_rng(3), 200, 40, 10.0), 5, 3)
    splits = [frozenset(tuple(fold.test) for fold in splits.folds if fold.repeat == repeat) for repeat in range(3)]
    assert len(set(splits)) == 3
    assert all(len(split) == 5 and sorted(sum(split, ())) == list(range(200)) for split in splits)


@pytest.mark.parametrize("kind", ["auto", "blocks"])
@pytest.mark.parametrize("count", [3, 8, 12, 100])
def test_every_fold_leaves_enough(kind, count):
    heap = np.random.default_rng(4).normal(size=(count, 2))
    heap[: count // 5] *= 300
    assert max(len(fold.test) for fold in splits_of(kind, heap).folds) <= count / 2


def test_blocks_keep_neighbours_together():
    both = splits_of("blocks", CELLS), random_folds(CELLS, 10, 1, 0)
    blocks, random = (np.median(to_training(CELLS, splits)) for splits in both)
    assert blocks > 2.5 * random
