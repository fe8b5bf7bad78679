from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.kriging.system import kriging_of
from hybrid_kriging.core.samples.observations import Observations
from hybrid_kriging.core.validation.lag_band import lag_band, residual_lags
from hybrid_kriging.core.variogram.empirical import empirical_variogram
from hybrid_kriging.core.variogram.models import Variogram
from planted import field

TRUTH = Variogram("exponential", 0.2, 1.0, 400.0)
XY = np.random.default_rng(0).random((100, 2)) * 1000


def survey(seed, drift, variogram=TRUTH):
    """Give the kriging system and the lags of a planted survey, whose trend has weights with an SD of 1."""
    random = np.random.default_rng(seed)
    values = field(random, XY, 1.0, 400.0) + random.normal(0, 0.2**0.5, 100) + drift @ random.normal(size=len(drift.T))
    data = Observations.merge(np.arange(100), XY, values, drift)
    kriging = kriging_of(data, variogram, np.r_[0.0, np.ones(len(drift.T) - 1)], 0)
    return kriging, residual_lags(kriging, kriging.residuals)


@pytest.mark.parametrize("options", [(), (510, 25), (60, 1)])
def test_many_surveys_at_once_have_the_lags_of_each(options):
    values = np.random.default_rng(1).normal(50, 1, (100, 3))
    each = [empirical_variogram(XY, column, *options).semivariance for column in values.T]
    np.testing.assert_allclose(empirical_variogram(XY, values, *options).semivariance.T, each, atol=1e-9)


@pytest.mark.parametrize("waves", [0, 12])
def test_the_band_holds_the_lags_of_planted_surveys(waves):
    drift = np.column_stack([np.ones(100), np.sin(XY @ np.random.default_rng(2).normal(0, 0.005, (2, waves)) + 1)])
    band = lag_band(*survey(0, drift))
    lags = np.array([survey(seed, drift)[1].semivariance for seed in range(150)])
    assert np.mean((band.lower < lags) & (lags < band.upper)) == pytest.approx(0.95, abs=0.03)
    np.testing.assert_allclose(lags.mean(axis=0), band.expected, rtol=0.12)
    assert band.is_lowered == bool(waves)


def test_a_wrong_model_is_noticed_and_the_right_one_is_not():
    def alarms(variogram):
        return sum(not lag_band(*survey(seed, np.ones((100, 1)), variogram)).is_chance for seed in range(20))

    assert alarms(TRUTH) <= 3
    assert alarms(replace(TRUTH, nugget=0.02, range=1200.0)) >= 17
