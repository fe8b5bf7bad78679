"""The error distribution, and the way back from each transform, against closed forms and plain simulation."""

import numpy as np
import pytest
from scipy import stats

from hybrid_kriging.core.uncertainty.error_distribution import ErrorDistribution
from hybrid_kriging.core.uncertainty.prediction import HybridPrediction, Prediction
from hybrid_kriging.core.uncertainty.transforms import Identity, Logarithm, SquareRoot
from hybrid_kriging.core.uncertainty.variance_model import calibrate

SKEWED = stats.gamma(4, loc=-2, scale=0.5)


def draws(distribution, count=400_000):
    random = np.random.default_rng(1)
    return random.choice(distribution.points, count) + distribution.width * random.normal(size=count)


def test_the_normal_distribution_has_its_textbook_figures():
    normal = ErrorDistribution.normal()
    assert [normal.moment(power) for power in (2, 3, 4)] == [1, 0, 3]
    assert normal.quantile(0.95) == pytest.approx(1.644854, abs=1e-5)
    np.testing.assert_allclose(normal.cumulant(np.array([0.1, 1, 3])), [0.005, 0.5, 4.5])


def test_it_learns_the_quantiles_of_skewed_errors():
    learnt = ErrorDistribution.learn(SKEWED.rvs(20_000, random_state=0))
    for probability in (0.05, 0.5, 0.95, 0.99):
        assert learnt.quantile(probability) == pytest.approx(SKEWED.ppf(probability), abs=0.06)
        assert learnt.probability_below(learnt.quantile(probability)) == pytest.approx(probability)


@pytest.mark.parametrize("count", [20, 200])
def test_intervals_from_few_errors_hold_new_ones(count):
    learnt = [ErrorDistribution.learn(SKEWED.rvs(count, random_state=seed)) for seed in range(200)]
    held = [SKEWED.cdf(each.quantile(0.95)) - SKEWED.cdf(each.quantile(0.05)) for each in learnt]
    assert 0.89 < np.mean(held) < 0.94


@pytest.mark.parametrize("transform", [Identity(), SquareRoot(), Logarithm(0.5)], ids=lambda each: each.name)
def test_the_mean_sd_and_bounds_are_those_of_simulated_values(transform):
    distribution = ErrorDistribution.learn(SKEWED.rvs(300, random_state=0))
    prediction = Prediction([HybridPrediction(np.array([3.0]), np.array([0.4]), transform, distribution)])
    values = transform.back(3 + 0.4 * draws(distribution))
    found = [prediction.mean(), prediction.sd(), *prediction.interval(90)]
    np.testing.assert_allclose(np.ravel(found), [values.mean(), values.std(), *np.quantile(values, [0.05, 0.95])], 0.01)


def test_the_variance_model_finds_a_planted_factor_and_invents_none():
    random = np.random.default_rng(0)
    inputs, centre, noise = random.normal(size=(3000, 2)), random.normal(size=3000), random.normal(size=3000)
    model = calibrate(np.exp(0.3 * inputs[:, 0]) * noise, centre, inputs)[0]
    np.testing.assert_allclose(model.weights[1:], [0, 0, 0.6, 0], atol=0.08)
