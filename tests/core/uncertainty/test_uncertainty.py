from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.fitting.stacking import stack_weights
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.variogram.empirical import directional_variograms
from hybrid_kriging.core.variogram.models import to_isotropic
from planted import as_samples, field, halves, rmse, survey


@pytest.mark.parametrize("fitting", ["joint", "two-step"])
def test_intervals_follow_noise_that_varies_with_a_covariate(fitting):
    random = np.random.default_rng(0)
    positions, x = random.random((3000, 2)) * 1000, random.uniform(-1, 1, (3000, 2))
    train, test = halves(as_samples(positions, x[:, 0] + np.exp(0.6 * x[:, 1]) * random.normal(size=3000), x), 600)
    prediction = fit(train, Settings(fitting=fitting)).predict(test.positions, test.covariates)
    lower, upper = prediction.interval(90)
    calm, wild = test.covariates[:, 1] < -0.5, test.covariates[:, 1] > 0.5
    assert prediction.sd()[wild].mean() > 1.8 * prediction.sd()[calm].mean()
    for part in (calm, wild):
        assert np.mean(((lower <= test.values) & (test.values <= upper))[part]) == pytest.approx(0.9, abs=0.06)


def test_covariates_of_pure_noise_cost_under_two_percent():
    ratios = []
    for seed in range(6):
        random = np.random.default_rng(seed)
        positions = random.random((800, 2)) * 1000
        values = field(random, positions) + 0.5 * random.normal(size=800)
        train, test = halves(as_samples(positions, values, random.normal(size=(800, 10))), 250)
        ratios.append(rmse(fit(train, Settings()), test) / rmse(fit(train, Settings("OK")), test))
    assert np.mean(ratios) < 1.02


def test_a_logarithm_does_not_turn_an_overshoot_into_a_wild_value():
    random = np.random.default_rng(0)
    positions = random.random((150, 2)) * 1000
    samples = as_samples(positions, np.exp(positions[:, 0] / 300 + 0.02 * random.normal(size=150)))
    model = fit(samples, Settings("OK", transform="log"))
    assert model.predict(np.array([[1400.0, 500.0]]), np.empty((1, 0))).mean() < 1.3 * samples.values.max()


def test_stack_weights_follow_the_errors():
    errors = np.random.default_rng(0).normal(size=(2, 5000)) * [[1], [2]]
    assert stack_weights(errors) == pytest.approx((0.8, 0.2), abs=0.03)
    assert stack_weights(np.array([errors[0], 3 * errors[0]])) == (1, 0)


def test_a_stack_is_its_weighted_hybrids_and_its_probabilities_match_its_bounds():
    pytest.importorskip("sklearn")
    train, test = halves(survey(220), 200)
    stack = fit(train, Settings("Stack"))
    means = [
        replace(stack, parts=(part,), weights=(1.0,)).predict(test.positions, test.covariates).mean()
        for part in stack.parts
    ]
    prediction = stack.predict(test.positions, test.covariates)
    np.testing.assert_allclose(means[0], fit(train, Settings()).predict(test.positions, test.covariates).mean())
    np.testing.assert_allclose(prediction.mean(), np.array(stack.weights) @ means)
    for probability in (0.05, 0.6):
        assert prediction.probability_below(prediction.quantile(probability)[3])[3] == pytest.approx(
            probability, abs=0.003
        )


def test_directional_variograms_rise_slowest_along_the_major_axis():
    random = np.random.default_rng(0)
    positions = random.random((600, 2)) * 1000
    directions = directional_variograms(positions, field(random, to_isotropic(positions, 45, 0.15), reach=600.0), 0)
    assert min(directions, key=lambda direction: directions[direction].semivariance[:3].sum()) == 45
