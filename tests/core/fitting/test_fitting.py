import gc
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.validation.study import run_study
from hybrid_kriging.core.variogram.given import Given
from planted import as_samples, field, halves, rmse, survey


def test_the_default_beats_simpler_models_on_a_nonlinear_trend():
    train, test = halves(survey(700), 300)
    elm, linear, plain = (rmse(fit(train, Settings(method)), test) for method in ("ELM-OK", "MLR-OK", "OK"))
    assert elm < 0.8 * linear < 0.8 * plain


def test_a_lognormal_field_is_transformed_without_bias_and_its_intervals_hold():
    random = np.random.default_rng(3)
    positions = random.random((1500, 2)) * 1000
    train, test = halves(
        as_samples(positions, np.exp(field(random, positions, 0.6) + 0.5 * random.normal(size=1500))), 400
    )
    model = fit(train, Settings("OK"))
    prediction = model.predict(test.positions, test.covariates)
    lower, upper = prediction.interval(90)
    assert model.transform == "log"
    assert prediction.mean().mean() == pytest.approx(train.values.mean(), rel=0.08)  # The median is 20% lower.
    assert np.mean(test.values < lower) == pytest.approx(0.05, abs=0.025)
    assert np.mean(test.values > upper) == pytest.approx(0.05, abs=0.025)


@pytest.mark.parametrize("transform", ["none", "sqrt", "log"])
def test_mean_and_sd_are_those_of_the_quantiles(transform):
    train, test = halves(survey(155), 150)
    model = fit(replace(train, values=np.exp(train.values / 3)), Settings(transform=transform, lower_limit=-1e9))
    prediction = model.predict(test.positions, test.covariates)
    draws = np.array([prediction.quantile(p) for p in (np.arange(4000) + 0.5) / 4000])
    assert prediction.mean() == pytest.approx(draws.mean(axis=0), rel=2e-3)
    assert prediction.sd() == pytest.approx(draws.std(axis=0), rel=2e-2)
    surface = model.predict(test.positions, test.covariates, PredictOptions("surface"))
    assert surface.mean() == pytest.approx(prediction.mean())
    assert (surface.sd() < prediction.sd()).all()


def test_a_trend_does_not_run_away_beyond_the_sampled_range():
    samples = survey()
    model, far = fit(samples, Settings("MLR-OK")), np.full((1, 4), 1e6)
    at_edge = model.predict(samples.positions[:1], samples.covariates.max(axis=0)[None]).mean()
    assert model.predict(samples.positions[:1], far).mean() == pytest.approx(at_edge)


def test_classes_go_by_code_and_an_unseen_one_gets_the_average():
    random = np.random.default_rng(0)
    codes = np.repeat([1.0, 5.0, 14.0], 40)
    values = np.select([codes == 1, codes == 5], [10, 30], 20) + random.normal(size=120)
    model = fit(
        as_samples(random.random((120, 2)), values, codes[:, None], ["categorical"]),
        Settings("MLR-OK", transform="none"),
    )
    means = model.predict(np.full((4, 2), 9.0), np.array([[1.0], [5], [14], [7]])).mean()
    assert means == pytest.approx([10, 30, 20, 20], abs=0.6)


def test_without_covariates_a_hybrid_is_ordinary_kriging_and_says_so():
    model = fit(survey().keep([]), Settings())
    assert model.settings.method == "OK"
    assert "ordinary kriging" in model.notes[0]


def test_noise_is_said_to_have_no_structure_and_a_field_is_not():
    random = np.random.default_rng(0)
    positions = random.random((200, 2)) * 1000
    noise, real = (
        fit(as_samples(positions, z), Settings("OK")) for z in (random.normal(size=200), field(random, positions))
    )
    assert "No spatial structure" in " ".join(noise.notes)
    assert not real.notes


def test_a_gaussian_model_without_nugget_is_steadied():
    samples = survey(80).keep([])
    samples.positions[1] = samples.positions[0] + 0.07
    model = fit(samples, Settings("OK", variogram=Given("gaussian", 0.0, 2.0, 300.0), textbook=True))
    where = np.random.default_rng(0).random((2000, 2)) * 1000
    assert np.abs(model.predict(where, np.empty((2000, 0))).mean() - samples.values.mean()).max() < 2 * np.ptp(
        samples.values
    )
    assert "small nugget" in " ".join(model.notes)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda s: s.take(np.arange(4)), "Too few"),
        (lambda s: replace(s, positions=s.positions * 0), "one place"),
        (lambda s: replace(s, values=s.values * 0 + 3), "are equal"),
    ],
)
def test_hopeless_samples_are_refused(change, message):
    with pytest.raises(InputError, match=message):
        run_study(change(survey(30)), Settings())


def test_a_tiles_arrays_are_let_go_without_the_garbage_collector():
    model, lattice = fit(survey(), Settings()), Lattice.regular((200, 200), 0, 1000, 5)
    covariates = np.zeros((40_000, 4), np.float32)
    model.predict(lattice, covariates)
    gc.disable()
    tracemalloc.start()
    try:
        model.predict(lattice, covariates).mean()
        assert tracemalloc.get_traced_memory()[0] < covariates.nbytes / 10
    finally:
        tracemalloc.stop()
        gc.enable()
