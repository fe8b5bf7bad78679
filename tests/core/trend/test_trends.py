import numpy as np
import pytest

from hybrid_kriging.core.common.geometry import distances
from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.methods import METHODS
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.trend import rbf
from hybrid_kriging.core.trend.learner import TrainingData
from planted import halves, rmse, survey

TRAIN, TEST = halves(survey(900, seed=1, covariates=3), 350)


def fitted(method, **settings):
    if METHODS[method].needs:
        pytest.importorskip("sklearn")
    return fit(TRAIN, Settings(method, **settings))


@pytest.mark.parametrize("fitting", ["joint", "two-step"])
@pytest.mark.parametrize("trend", ["ELM", "RBF", "MLP"])
def test_each_network_hybrid_beats_kriging_and_its_bare_trend(trend, fitting):
    hybrid, bare, plain = (rmse(fitted(method, fitting=fitting), TEST) for method in (f"{trend}-OK", trend, "OK"))
    assert hybrid < 0.95 * bare
    assert hybrid < 0.7 * plain


@pytest.mark.parametrize("fitting", ["joint", "two-step"])
@pytest.mark.parametrize("method", METHODS)
def test_every_methods_intervals_hold(method, fitting):
    lower, upper = fitted(method, fitting=fitting).predict(TEST.positions, TEST.covariates).interval(90)
    assert 0.84 < np.mean((lower <= TEST.values) & (TEST.values <= upper)) < 0.96


def test_two_step_regression_is_ordinary_least_squares():
    design = np.column_stack([np.ones(len(TRAIN)), TRAIN.covariates])
    expected = design @ np.linalg.lstsq(design, TRAIN.values, rcond=None)[0]
    trend = fitted("MLR", fitting="two-step").predict(TRAIN.positions, TRAIN.covariates, PredictOptions(None)).mean()
    np.testing.assert_allclose(trend, expected, atol=1e-5)


def test_the_node_count_is_searched_unless_given():
    assert fitted("ELM", fitting="two-step", neurons=23).shape == "3-23-1"
    searched, small = (rmse(fitted("ELM", fitting="two-step", neurons=count), TEST) for count in (0, 3))
    assert searched < 0.9 * small


def test_the_rbf_network_grows_on_the_worst_fitted_sample():
    training = TrainingData(TRAIN.covariates, TRAIN.values, TRAIN.rows, 0, 1, SILENT)
    five, six = rbf.grow(training, [5, 6])
    is_new = distances(TRAIN.covariates, five.layer.centres).all(axis=1)
    worst = np.argmax(is_new * np.abs(five.predict(TRAIN.covariates) - TRAIN.values))
    np.testing.assert_array_equal(six.layer.centres, [*five.layer.centres, TRAIN.covariates[worst]])
    assert six.layer.sigma == pytest.approx(distances(six.layer.centres, six.layer.centres).max() / np.sqrt(12))


def test_stepwise_selection_frees_the_model_of_an_idle_covariate():
    model = fitted("ELM-OK", selection="stepwise")
    assert 0 in model.used
    assert 2 not in model.used
    lacking = TEST.covariates * [1, 1, np.nan]
    np.testing.assert_array_equal(*(model.predict(TEST.positions, x).mean() for x in (lacking, TEST.covariates)))
