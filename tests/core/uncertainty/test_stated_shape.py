"""Quantiles that are found from a mean and an SD, against those of the draws that have them."""

import numpy as np
import pytest

from hybrid_kriging.core.uncertainty.stated_shape import StatedShape
from hybrid_kriging.core.uncertainty.transforms import Identity, Logarithm, SquareRoot


@pytest.mark.parametrize("transform", [Identity(), SquareRoot(), Logarithm(0.0), Logarithm(2.0)])
@pytest.mark.parametrize("probability", [0.1, 0.8])
def test_a_quantile_is_that_of_draws_with_the_same_mean_and_sd(transform, probability):
    draws = transform.back(np.random.default_rng(0).normal([[3], [2.5]], [[0.9], [0.1]], (2, 200_000)))
    means = np.r_[draws.mean(axis=1), np.nan]
    shape = StatedShape.read(StatedShape(transform).items, means)
    found = shape.quantile(means, np.r_[draws.std(axis=1), 1], probability)
    np.testing.assert_allclose(found, [*np.quantile(draws, probability, axis=1), np.nan], rtol=0.02)


def test_a_quantile_keeps_within_the_stated_limits():
    means = np.array([1.0, 99.0])
    shape = StatedShape.read(StatedShape(Identity(), limits=(0, 100)).items, means)
    assert (shape.quantile(means, means * 0 + 5, 0.1)[0], shape.quantile(means, means * 0 + 5, 0.9)[1]) == (0, 100)


def test_a_map_from_elsewhere_stays_positive_unless_it_has_negative_values():
    amounts, changes, sds = np.array([0.0, 10.0]), np.array([-1.0, 10.0]), np.array([20.0, 20.0])
    assert StatedShape.read({}, amounts).quantile(amounts, sds, 0.2) == pytest.approx([0, 1.537], abs=0.001)
    assert StatedShape.read({}, changes).quantile(changes, sds, 0.2) == pytest.approx(changes - 16.83, abs=0.01)
