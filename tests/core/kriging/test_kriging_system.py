import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.kriging.system import kriging_of
from hybrid_kriging.core.samples.observations import Observations
from hybrid_kriging.core.samples.samples import places
from hybrid_kriging.core.variogram.models import FAMILIES, Variogram

PRECISION = np.array([0.0, 2.0, 0.5])


def features(random, count):
    return np.column_stack([np.ones(count), random.normal(size=(count, 2))]).astype(np.float32)


def kriging(positions, values, drift, variogram, neighbours=0):
    return kriging_of(Observations.merge(places(positions), positions, values, drift), variogram, PRECISION, neighbours)


def test_drift_and_replicates_equal_the_full_gaussian_process():
    random = np.random.default_rng(0)
    positions, drift, values = random.random((40, 2)) * 100, features(random, 40), random.normal(size=45)
    positions, drift = np.vstack([positions, positions[:5]]), np.vstack([drift, drift[:5]]).astype(float)
    where, there = random.random((7, 2)) * 100, features(random, 7).astype(float)
    prior = np.diag([1e6, 0.5, 2.0])
    full = 2 * np.exp(-cdist(positions, positions) / 10) + 0.3 * np.eye(45) + drift @ prior @ drift.T
    cross = 2 * np.exp(-cdist(positions, where) / 10) + drift @ prior @ there.T
    weights = np.linalg.solve(full, cross)
    expected = [values @ weights, 2 + np.diag(there @ prior @ there.T) - (weights * cross).sum(axis=0)]
    ours = kriging(positions, values, drift, Variogram("exponential", 0.3, 2, 30)).predict(where, there, True)
    np.testing.assert_allclose(ours, expected, atol=1e-5)


@pytest.mark.parametrize("psill", [0, 1])
def test_leave_one_out_equals_refitting(psill):
    random = np.random.default_rng(1)
    positions, drift, values = random.random((30, 2)) * 100, features(random, 30), random.normal(size=30)
    variogram, order = Variogram("matern", 0.2, psill, 40), places(positions)
    closed = kriging(positions, values, drift, variogram).leave_one_out(np.arange(30))
    for i in (0, 17):
        others = np.arange(30) != i
        refit = kriging(positions[others], values[others], drift[others], variogram)
        np.testing.assert_allclose(
            closed[:, order[i]], refit.predict(positions[[i]], drift[[i]], True)[:, 0], atol=1e-6
        )


@pytest.mark.parametrize("reach", [20, 300, 5000])
@pytest.mark.parametrize("nugget", [0.03, 0.3])
def test_a_grid_keeps_even_a_small_variance_of_the_surface(nugget, reach):
    random = np.random.default_rng(0)
    data = Observations.merge(
        np.arange(600), 1000 * random.random((600, 2)), random.normal(size=600), np.ones((600, 1))
    )
    system = kriging_of(data, Variogram("gaussian", nugget, 1, reach), np.zeros(1), 0)
    lattice, ones = Lattice.regular((50, 50), 0, 1000, 20), np.ones((2500, 1))
    tree, direct = (system.predict(where, ones, True)[1] for where in (lattice, lattice.centres()))
    np.testing.assert_allclose(tree, direct, rtol=5e-3)


def test_the_nugget_is_noise_and_without_it_data_are_honoured():
    random = np.random.default_rng(2)
    positions, drift, values = random.random((30, 2)) * 100, features(random, 30), random.normal(size=30)
    exact = kriging(positions, values, drift, Variogram("spherical", 0, 1, 40)).predict(positions, drift, True)
    np.testing.assert_allclose(exact, [values, np.zeros(30)], atol=1e-6)
    noisy = kriging(positions, values, drift, Variogram("spherical", 0.5, 1, 40))
    np.testing.assert_allclose(
        noisy.predict(positions, drift, True), noisy.predict(positions + 1e-7, drift, True), atol=1e-6
    )


@settings(max_examples=25)
@given(
    family=st.sampled_from(list(FAMILIES)),
    nugget=st.sampled_from([0.01, 0.1, 1.0]),
    reach=st.sampled_from([8.0, 60.0, 400.0]),
    ratio=st.sampled_from([1.0, 0.2]),
    shape=st.sampled_from([(150, 131), (1, 900), (300, 7), (64, 64)]),
    curved=st.booleans(),
    seed=st.integers(0, 99),
)
@pytest.mark.slow
def test_the_tree_equals_the_direct_formula_at_every_cell(family, nugget, reach, ratio, shape, curved, seed):
    random = np.random.default_rng(seed)

    def locate(rows, columns):
        x, y = columns + 0.3 * rows, -1.4 * rows
        return np.column_stack([x, y, (x**2 + y**2) / 5000] if curved else [x, y])

    clustered = random.random((120, 2)) ** 2 * 1.2 * np.array(shape)
    values = random.normal(size=120)
    system = kriging(
        locate(*clustered.T), values, features(random, 120), Variogram(family, nugget, 1, reach, 30, ratio)
    )
    lattice = Lattice(random.random(shape) < 0.9, locate)
    there = features(random, lattice.wanted.sum())
    tree, direct = system.predict(lattice, there, True), system.predict(lattice.centres(), there, True)
    assert np.abs(tree[0] - direct[0]).max() < 1e-3 * values.std()
    assert np.abs(tree[1] - direct[1]).max() < 1e-3 * (1 + nugget)
    assert tree[1].min() >= 0
    assert system.predict(lattice, there, False)[0] == pytest.approx(direct[0], abs=1e-3 * values.std())
