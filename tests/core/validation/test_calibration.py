import numpy as np
import pytest

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.validation.calibration import LEVELS, Coverage, Suspects, missed_intervals, standardised_errors
from planted import as_samples, halves


@pytest.fixture(scope="module")
def skewed():
    random = np.random.default_rng(0)
    x = random.normal(size=(1600, 1))
    values = np.exp(x[:, 0] + 0.8 * random.normal(size=1600))
    train, test = halves(as_samples(1000 * random.random((1600, 2)), values, x), 600)
    return fit(train, Settings("MLR", transform="log")).predict(test.positions, test.covariates), test.values


def test_each_tail_is_counted_apart(skewed):
    prediction, observed = skewed
    coverage = Coverage.of(missed_intervals(prediction, 2 * observed))
    bounds = [prediction.interval(level) for level in LEVELS]
    np.testing.assert_allclose(coverage.below, [np.mean(2 * observed < lower) for lower, _ in bounds])
    np.testing.assert_allclose(coverage.above, [np.mean(2 * observed > upper) for _, upper in bounds])
    assert (coverage.above > coverage.below).all()


def test_a_long_tail_is_not_suspect_but_a_wrong_unit_is_once_over_repeats(skewed):
    prediction, observed = skewed
    observed = np.where(np.arange(1000) == 7, 1000 * observed, observed)
    suspects = Suspects.of(np.tile(np.arange(1000), 2), np.tile(standardised_errors(prediction, observed), 2))
    assert suspects.entries.tolist() == [7]


def test_the_cutoff_grows_with_the_survey():
    random = np.random.default_rng(0)
    small, large = (Suspects.of(np.arange(n), np.r_[4.0, 0.95 * random.normal(size=n - 1)]) for n in (200, 100_000))
    assert (small.entries.tolist(), large.entries.tolist()) == ([0], [])
