"""What must hold for any survey, and what must not change a prediction."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from planted import halves, survey

pytestmark = pytest.mark.parametrize("method", ["ELM-OK", "MLR-OK", "RBF-OK", "OK"])
few = settings(max_examples=3, phases=[Phase.generate])
seeds = st.integers(0, 10_000)
factors = st.sampled_from([1e-4, 0.3048, 10.0, 1e4])


def predicted(method, samples, threads=1):
    train, test = halves(samples, 60)
    progress = Progress(threads=threads)
    model = fit(train, Settings(method), progress)
    prediction = model.predict(test.positions, test.covariates, PredictOptions("sample"), progress)
    return np.array([prediction.mean(), prediction.sd(), *prediction.interval(90)])


def assert_alike(actual, expected):
    """To within a fiftieth of the prediction's own uncertainty, which leaves room for where an optimiser stops."""
    assert np.abs((actual - expected) / expected[1]).max() < 0.02


@few
@given(seed=seeds)
def test_order_and_threads_change_nothing(method, seed):
    samples, random = survey(90, seed), np.random.default_rng(seed)
    shuffled = samples.take(np.r_[random.permutation(60), 60:90]).keep(random.permutation(4).tolist())
    shuffled = replace(shuffled, rows=samples.rows)
    np.testing.assert_array_equal(predicted(method, shuffled, threads=3), predicted(method, samples))


@few
@given(seed=seeds, east=st.floats(1e3, 1e6), north=st.floats(-1e7, 1e7))
@pytest.mark.slow
def test_the_origin_does_not_matter(method, seed, east, north):
    samples = survey(90, seed)
    moved = replace(samples, positions=samples.positions + np.array([east, north]))
    assert_alike(predicted(method, moved), predicted(method, samples))


@few
@given(seed=seeds, factor=factors, scales=st.lists(factors, min_size=4, max_size=4))
def test_units_do_not_matter(method, seed, factor, scales):
    samples = survey(90, seed)
    converted = replace(samples, values=samples.values * factor, covariates=(samples.covariates + 32) * scales)
    assert_alike(predicted(method, converted) / factor, predicted(method, samples))


@settings(few, max_examples=6)
@given(seed=seeds, count=st.integers(15, 60), skew=st.floats(0.1, 2), spacing=st.sampled_from([1e-3, 250]))
def test_uncertainty_is_sound_even_for_skewed_values_and_replicates(method, seed, count, skew, spacing):
    samples = survey(90, seed)
    values, positions = np.exp(skew * (samples.values - 10)).round(1), (samples.positions / spacing).round() * spacing
    samples = replace(samples, values=values, positions=positions)
    model = fit(samples.take(np.arange(count)), Settings(method))
    for kind in ("sample", "surface"):
        prediction = model.predict(samples.positions, samples.covariates, PredictOptions(kind))
        lower, upper = prediction.interval(90)
        results = np.array([prediction.mean(), prediction.sd(), lower, upper - lower])
        assert np.isfinite(results).all()
        assert results.min() >= 0
