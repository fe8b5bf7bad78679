from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.common.errors import Cancelled
from hybrid_kriging.core.common.progress import SILENT, Progress
from hybrid_kriging.core.formats.schema import SCHEMA
from hybrid_kriging.core.trend.forest import FOREST, LARGEST_BAG, out_of_bag
from hybrid_kriging.core.trend.learner import TrainingData
from hybrid_kriging.core.trend.packed_trees import BINS, MOST_LEAVES, Trees, pack_trees, passing

Tree = pytest.importorskip("sklearn.tree").DecisionTreeRegressor


def scatter(count, columns, seed=0):
    return np.random.default_rng(seed).uniform(-1, 1, (count, columns)).astype(np.float32)


def training_of(inputs, values, places=None):
    return TrainingData(
        inputs, np.asarray(values, float), np.arange(len(values)) if places is None else places, 0, 1, SILENT
    )


def truth(inputs):
    return 2 * inputs[:, 0] + np.sin(3 * inputs[:, -1])


def rmse(errors):
    return np.sqrt(np.mean(errors**2))


@pytest.fixture(scope="module")
def training():
    inputs = scatter(300, 5)
    return training_of(inputs, truth(inputs) + np.random.default_rng(1).normal(0, 0.2, 300))


@pytest.fixture(scope="module")
def trained(training):
    return out_of_bag(training)


@pytest.mark.parametrize("cells", [1, 64, 1001])
@pytest.mark.parametrize("leaves", [2, 37, MOST_LEAVES])
@pytest.mark.parametrize("splitter", ["best", "random"])
def test_a_grove_predicts_what_scikit_learn_does(cells, leaves, splitter):
    random, columns = np.random.default_rng(0), np.array([4, 0, 2])
    seen, values = random.integers(BINS, size=(600, 3)), random.normal(size=600)
    trees = [
        Tree(splitter=splitter, max_leaf_nodes=leaves, random_state=0).fit(seen[:count], values[:count])
        for count in (600, 1, 20, 400)
    ]
    bins = random.integers(BINS, size=(5, cells), dtype=np.uint8)
    total = pack_trees(Trees.of([tree.tree_ for tree in trees], columns), 5).total(passing(bins))
    np.testing.assert_allclose(total[:cells], sum(tree.predict(bins[columns].T) for tree in trees), atol=1e-12)


def test_it_finds_a_planted_trend_and_knows_its_own_error(training, trained):
    forest, unseen = trained
    fresh = scatter(5000, 5, seed=2)
    error = rmse(forest.predict(fresh) - truth(fresh))
    assert error < 0.35 * truth(fresh).std()
    assert rmse(unseen - training.values) == pytest.approx(np.hypot(error, 0.2), rel=0.15)


def test_replicates_do_not_give_each_other_away():
    places = np.tile(np.arange(100), 4)
    values = np.random.default_rng(3).normal(size=100)[places]
    _, unseen = out_of_bag(training_of(scatter(100, 4)[places], values, 7 * places))
    assert rmse(unseen - values) > 0.95 * values.std()


def test_maps_jump_no_more_along_the_axes_than_along_the_diagonals():
    inputs = scatter(150, 2)
    forest = FOREST.train(training_of(inputs, np.random.default_rng(4).normal(size=150)))
    centres = 0.7 * scatter(10_000, 2, seed=5)

    def twist(angle):
        """The mixed difference over small squares. An edge that is parallel to their sides leaves it at zero."""
        turns = angle + np.pi / 4 + np.arange(4) * np.pi / 2
        a, b, c, d = (forest.predict(centres + 0.01 * np.array([np.cos(turn), np.sin(turn)])) for turn in turns)
        return np.abs(a - b + c - d).mean()

    assert twist(0) / twist(np.pi / 4) == pytest.approx(1, abs=0.15)


def test_threads_and_units_do_not_change_it(training, trained):
    _, alone = out_of_bag(replace(training, values=training.values * 2.0**-40, progress=Progress(threads=1)))
    np.testing.assert_allclose(alone * 2.0**40, trained[1])


def test_it_survives_storage(training, trained):
    again = SCHEMA.build(SCHEMA.record(trained[0]))
    np.testing.assert_array_equal(again.predict(training.inputs), trained[0].predict(training.inputs))
    assert again.nodes == 0
    assert again.predict(training.inputs[:0]).shape == (0,)


def test_a_tree_with_a_loop_is_refused(trained):
    record = SCHEMA.record(trained[0])
    record["trees"]["left"] = np.r_[0, record["trees"]["left"][1:]]
    with pytest.raises(ValueError, match="trees"):
        SCHEMA.build(record)


def test_constant_values_at_one_place_give_that_constant():
    forest, unseen = out_of_bag(training_of(np.zeros((5, 3), np.float32), np.full(5, 7.0), np.zeros(5, int)))
    np.testing.assert_allclose([*unseen, *forest.predict(1e6 * scatter(9, 3))], 7)


def test_trees_stay_small_on_large_surveys():
    inputs = scatter(2 * LARGEST_BAG, 3)
    forest, unseen = out_of_bag(training_of(inputs, truth(inputs)))
    assert max(len(pack.values) for pack in forest.packs) == MOST_LEAVES
    assert rmse(unseen - truth(inputs)) < 0.15


def test_it_can_be_cancelled(training):
    answers = iter([False, False, True])
    with pytest.raises(Cancelled):
        out_of_bag(replace(training, progress=Progress(cancelled=lambda: next(answers), threads=1)))
