"""Small surveys with many covariates, of which one, all or none matter."""

import numpy as np
import pytest

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from planted import as_samples, field, halves, rmse

TRENDS = {
    "one straight": lambda x: 2 * x[:, 3],
    "one bent": lambda x: 2 * np.cos(1.5 * x[:, 3]),
    "all a little": lambda x: 0.35 * x.sum(axis=1),
    "none": lambda x: 0 * x[:, 0],
}


def farms(trend):
    """Six farms of 50 samples and 15 covariates, each with 200 more samples to test on."""
    for seed in range(6):
        random = np.random.default_rng(seed)
        positions, x = random.random((250, 2)) * 1000, random.normal(size=(250, 15))
        values = TRENDS[trend](x) + field(random, positions, 0.5) + 0.7 * random.normal(size=250)
        yield halves(as_samples(positions, values, x), 50)


@pytest.mark.parametrize("method", ["ELM-OK", "RBF-OK"])
@pytest.mark.parametrize("trend", ["one straight", "one bent"])
@pytest.mark.slow
def test_useless_covariates_cost_little_beside_one_that_matters(method, trend):
    ratios, covered = [], []
    for train, test in farms(trend):
        model = fit(train, Settings(method))
        ratios.append(rmse(model, test) / rmse(fit(train.keep([3]), Settings(method)), test.keep([3])))
        lower, upper = model.predict(test.positions, test.covariates).interval(90)
        covered.append((lower <= test.values) & (test.values <= upper))
    assert np.mean(ratios) < 1.15
    assert np.mean(covered) == pytest.approx(0.9, abs=0.05)


@pytest.mark.parametrize(("trend", "right_method"), [("all a little", "MLR-OK"), ("none", "OK")])
def test_no_covariate_is_singled_out_by_chance(trend, right_method):
    ratios = [
        rmse(fit(train, Settings()), test) / rmse(fit(train, Settings(right_method)), test)
        for train, test in farms(trend)
    ]
    assert np.mean(ratios) < 1.06


def test_a_straight_relation_with_a_skewed_sensor_holds_at_its_high_readings():
    random = np.random.default_rng(0)
    positions, reading = random.random((400, 2)) * 1000, np.exp(0.8 * random.normal(size=(400, 1)))
    train, test = halves(as_samples(positions, reading[:, 0] + 0.3 * random.normal(size=400), reading), 40)
    test = test.take(test.covariates[:, 0] <= train.covariates.max())
    assert rmse(fit(train, Settings()), test) < 1.15 * 0.3


@pytest.mark.filterwarnings("error")
def test_a_property_that_its_classes_give_exactly_is_fitted():
    random = np.random.default_rng(0)
    x = np.column_stack([random.normal(size=80), random.integers(3, size=80)])
    train, test = halves(as_samples(random.random((80, 2)) * 1000, x[:, 1], x, ["numeric", "categorical"]), 40)
    assert rmse(fit(train, Settings()), test) < 0.01
