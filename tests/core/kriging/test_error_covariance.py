import copy
import pickle
from dataclasses import dataclass, replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.core.kriging.error_covariance import (
    WeightedSum,
    error_covariance,
    kriged_variances,
    trend_variances,
)
from hybrid_kriging.core.kriging.system import kriging_of
from hybrid_kriging.core.kriging.value_sets import ValueSets
from hybrid_kriging.core.samples.observations import Observations
from hybrid_kriging.core.variogram.covariance import Covariance
from hybrid_kriging.core.variogram.models import Variogram

RANDOM = np.random.default_rng(0)
SAMPLES, POINTS = RANDOM.random((60, 2)) * 100, RANDOM.random((8, 2)) * 60 - 10
VALUES, WEIGHTS = RANDOM.normal(size=60), RANDOM.normal(0.5, 0.5, 8)
NUGGET = 0.3
WAYS = {"global": {}, "subdomains": {"in_subdomains": True}, "moving": {"neighbours": 5}}


def features(positions):
    return np.column_stack([np.ones(len(positions)), np.sin(positions[:, 0] / 30)])


def stretched(a, b):
    """An exponential covariance with a range of 60 towards the east and 30 towards the north."""
    return 2 * np.exp(-3 * cdist(a / [60, 30], b / [60, 30]))


def nested(a, b):
    """Two structures with different anisotropies, which no function of one distance can give."""
    return stretched(a, b) / 2 + np.exp(-cdist(a / [10, 40], b / [10, 40], "sqeuclidean"))


@dataclass(frozen=True)
class Nested(Covariance):
    nugget: float = NUGGET
    psill: float = 2.0

    def reduce(self, positions):
        return positions / 50

    def correlation_matrix(self, a, b, single=False):
        return np.vectorize(nested, signature="(n,k),(m,k)->(n,m)")(50 * a, 50 * b) / 2


STRETCHED = Variogram("exponential", NUGGET, 2, 60, 90, 0.5)
both_covariances = pytest.mark.parametrize(("covariance", "formula"), [(STRETCHED, stretched), (Nested(), nested)])


def system(covariance=STRETCHED, values=VALUES, **way):
    data = Observations.merge(np.arange(60), SAMPLES, values, features(SAMPLES))
    return replace(kriging_of(data, covariance, np.zeros(2), 0), **way)


def textbook(formula, samples=SAMPLES, points=POINTS):
    """Universal kriging with Lagrange multipliers gives the weights and the covariance of the errors."""
    drift = features(samples)
    left = np.block([[formula(samples, samples) + NUGGET * np.eye(len(samples)), drift], [drift.T, np.zeros((2, 2))]])
    right = np.vstack([formula(samples, points), features(points).T])
    solved = np.linalg.solve(left, right)
    return solved[:-2], formula(points, points) - right.T @ solved


def weighted_sum():
    return WeightedSum(POINTS, WEIGHTS, WEIGHTS @ features(POINTS))


@both_covariances
@pytest.mark.parametrize("way", ["global", "subdomains"])
def test_points_and_sums_have_the_textbook_errors(covariance, formula, way):
    kriging, (weights, expected) = system(covariance, **WAYS[way]), textbook(formula)
    np.testing.assert_allclose(error_covariance(kriging, POINTS, features(POINTS)), expected, atol=1e-9)
    assert kriged_variances(kriging, [weighted_sum()]) == pytest.approx([WEIGHTS @ expected @ WEIGHTS])
    np.testing.assert_allclose(
        kriging.predict(POINTS, features(POINTS), True), [VALUES @ weights, expected.diagonal()], atol=1e-4
    )


@both_covariances
def test_any_covariance_kriges_a_grid(covariance, formula):
    lattice = Lattice.regular((25, 25), 0, 100, 4)
    weights, expected = textbook(formula, points=lattice.centres())
    mapped = system(covariance).predict(lattice, features(lattice.centres()), True)
    np.testing.assert_allclose(mapped, [VALUES @ weights, expected.diagonal()], atol=1e-3)


def test_planned_samples_count_as_measured():
    planned = POINTS[:3] + 1
    ours = error_covariance(system(), POINTS, features(POINTS), planned=(planned, features(planned)))
    np.testing.assert_allclose(ours, textbook(stretched, np.vstack([SAMPLES, planned]))[1], atol=1e-9)


@both_covariances
def test_the_stated_errors_are_those_made_on_simulated_fields(covariance, formula):
    random, everywhere, draws = np.random.default_rng(1), np.vstack([SAMPLES, POINTS]), 20_000
    fields = np.linalg.cholesky(formula(everywhere, everywhere)) @ random.normal(size=(68, draws))
    fields += features(everywhere) @ [[7], [-3]]
    measured = fields[:60] + random.normal(0, NUGGET**0.5, (60, draws))

    whole, moving = system(covariance), system(covariance, neighbours=3)
    errors = [(ValueSets(each, measured).predict(POINTS, features(POINTS)) - fields[60:]).T for each in (whole, moving)]
    stated = error_covariance(whole, POINTS, features(POINTS))
    sd = np.sqrt(stated.diagonal())
    assert np.abs((errors[0].T @ errors[0] / draws - stated) / np.outer(sd, sd)).max() < 0.04
    for kriging, made in zip((whole, moving), errors):
        assert kriged_variances(kriging, [weighted_sum()])[0] == pytest.approx(np.mean((made @ WEIGHTS) ** 2), rel=0.04)


def test_an_unkriged_sum_has_the_error_of_the_surface_and_of_the_drift():
    drift, summed = features(SAMPLES), weighted_sum()
    information = drift.T @ np.linalg.solve(stretched(SAMPLES, SAMPLES) + NUGGET * np.eye(60), drift)
    expected = WEIGHTS @ nested(POINTS, POINTS) @ WEIGHTS + summed.features @ np.linalg.solve(
        information, summed.features
    )
    assert trend_variances(system(), Nested(), [summed], SILENT) == pytest.approx([expected])


@pytest.mark.parametrize("way", [*WAYS.values(), {"variogram": replace(STRETCHED, psill=0)}])
def test_new_values_give_what_a_new_system_would(way):
    values = np.random.default_rng(2).normal(5, 1, (60, 3))
    untouched = values.copy()
    expected = [system(values=column, **way).predict(POINTS, features(POINTS), False)[0] for column in values.T]
    np.testing.assert_allclose(
        ValueSets(system(**way), values).predict(POINTS, features(POINTS)).T, expected, atol=1e-4
    )
    np.testing.assert_array_equal(values, untouched)


@pytest.mark.parametrize("way", WAYS.values())
def test_a_used_system_is_copied_without_its_caches(way):
    kriging = system(**way)
    unused = pickle.dumps(kriging)
    expected = kriging.predict(POINTS, features(POINTS), True)
    assert len(pickle.dumps(kriging)) == len(unused)
    for twin in (copy.deepcopy(kriging), pickle.loads(pickle.dumps(kriging))):
        np.testing.assert_array_equal(twin.predict(POINTS, features(POINTS), True), expected)
