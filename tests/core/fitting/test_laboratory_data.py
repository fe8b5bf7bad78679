"""Non-detects, zeros, stated errors, duplicates and typos, against truths that are worked out another way."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import cdist

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.formats.model_file import load_models, save_models
from hybrid_kriging.core.formats.schema import ModelFile
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.bounds import stand_ins, truncated_draws, truncated_moments
from hybrid_kriging.core.samples.screening import screen
from hybrid_kriging.core.validation.folds import random_folds
from hybrid_kriging.core.validation.study import Validation, run_study
from hybrid_kriging.core.variogram.given import Given
from planted import as_samples, field, halves, rmse

KNOWN = Settings("SK", variogram=Given("exponential", 0.2, 0.8, 500), mean=0.0, textbook=True)
SURFACE = PredictOptions("surface")


def soil(shape, seed=0, nugget=0.2):
    """120 samples and 400 other places, with values that are a function of a standard normal field."""
    random = np.random.default_rng(seed)
    positions, x = random.random((520, 2)) * 1000, random.normal(size=(520, 1))
    normal = 0.45 * x[:, 0] + field(random, positions, 0.8 - nugget, 450) + nugget**0.5 * random.normal(size=520)
    return halves(as_samples(positions, shape(normal), x), 120)


def censored(samples, below=-np.inf, above=np.inf):
    bounds = np.where((samples.values < below)[:, None], [-np.inf, below], samples.all_bounds)
    bounds = np.where((samples.values > above)[:, None], [above, np.inf], bounds)
    return replace(samples, values=stand_ins(bounds), bounds=bounds)


def predicted(samples, places, settings=None, options=None):
    return fit(samples, settings or Settings()).predict(
        places.positions, places.covariates, options or PredictOptions()
    )


def test_truncated_moments_and_draws_agree_with_scipy():
    bounds = np.array([[-np.inf, -8], [-np.inf, 0.5], [2, np.inf], [-1, 0.3], [4, 4.2], [-np.inf, 50]])
    reference = np.array([stats.truncnorm.stats(*each) for each in bounds], dtype=float).T
    np.testing.assert_allclose(truncated_moments(bounds), reference, atol=1e-6)
    draws = truncated_draws(np.tile(bounds[2], (500, 1)))
    np.testing.assert_allclose([draws.mean(), draws.var()], reference[:, 2], atol=0.01)


def test_censored_kriging_gives_the_posterior_that_rejection_sampling_does():
    random = np.random.default_rng(0)
    positions = random.random((12, 2)) * 400
    covariance = 0.8 * np.exp(-3 * cdist(positions, positions) / 500) + 0.2 * np.eye(12)
    exact = np.array([0.9, -0.2, 0.4, 1.1])
    bounds = np.array([*zip(exact, exact), *[(-np.inf, 0.3)] * 4, (0.8, np.inf)])
    weights = np.linalg.solve(covariance[:4, :4], covariance[:4, 4:])
    draws = random.multivariate_normal(exact @ weights, covariance[4:, 4:] - covariance[4:, :4] @ weights, 400_000)
    kept = draws[((draws[:, :5] > bounds[4:, 0]) & (draws[:, :5] < bounds[4:, 1])).all(axis=1), 5:]
    samples = replace(as_samples(positions[:9], stand_ins(bounds)), bounds=bounds)
    prediction = predicted(samples, as_samples(positions[9:], np.zeros(3)), KNOWN)
    np.testing.assert_allclose([prediction.mean(), prediction.sd()], [kept.mean(axis=0), kept.std(axis=0)], atol=0.02)


@pytest.mark.parametrize(
    "settings",
    [Settings(), Settings("OK"), Settings("MLR"), Settings("MLR-OK", "two-step"), Settings("OK", neighbours=16)],
    ids=["default", "OK", "MLR", "two-step", "neighbours"],
)
def test_values_past_a_limit_do_not_bias_the_map(settings):
    train, test = soil(lambda normal: 10 + 2 * normal)
    whole = predicted(train, test, settings).mean()
    for limits in ({"below": np.quantile(train.values, 0.3)}, {"above": np.quantile(train.values, 0.7)}):
        ours = predicted(censored(train, **limits), test, settings).mean()
        stand_in = predicted(replace(censored(train, **limits), bounds=None), test, settings).mean()
        assert abs(np.mean(ours - whole)) < min(0.15, abs(np.mean(stand_in - whole)) / 2)


def test_a_stack_takes_non_detects():
    pytest.importorskip("sklearn")
    train, test = soil(lambda normal: 10 + 2 * normal)
    whole, ours = (fit(each, Settings("Stack")) for each in (train, censored(train, np.quantile(train.values, 0.3))))
    assert rmse(ours, test) < 1.06 * rmse(whole, test)


def test_exact_zeros_give_true_chances_and_one_mean_for_sample_and_surface():
    gaps = []
    for seed in range(4):
        train, test = soil(lambda normal: np.maximum(normal - np.quantile(normal, 0.62), 0) ** 1.5, seed)
        model, present = fit(train, Settings()), test.values > 0
        sample, surface = (model.predict(test.positions, test.covariates, each) for each in (PredictOptions(), SURFACE))
        chance = 1 - sample.probability_below(0)
        gaps.append(chance.mean() - present.mean())
        assert np.mean((chance - present) ** 2) < present.var()
        np.testing.assert_array_equal(surface.mean(), sample.mean())
        np.testing.assert_array_equal(
            model.predict(test.positions, test.covariates, PredictOptions(None)).mean(), sample.mean()
        )
        assert (surface.sd() <= sample.sd()).all()
        highest = surface.mean().argmax()
        assert surface.probability_below(surface.quantile(0.8)[highest])[highest] == pytest.approx(0.8, abs=0.005)
    assert abs(np.mean(gaps)) < 0.05


def test_stated_errors_are_those_of_the_textbook_formula():
    train, test = soil(lambda normal: normal)
    errors = np.linspace(0, 1.5, 120)
    covariance = 0.8 * np.exp(-3 * cdist(train.positions, np.vstack([train.positions, test.positions])) / 500)
    weights = np.linalg.solve(covariance[:, :120] + np.diag(0.2 + errors**2), covariance[:, 120:])
    prediction = predicted(replace(train, errors=errors), test, KNOWN, SURFACE)
    np.testing.assert_allclose(prediction.mean(), train.values @ weights, atol=1e-9)
    np.testing.assert_allclose(prediction.sd() ** 2, 0.8 - (weights * covariance[:, 120:]).sum(axis=0), atol=1e-9)


def test_validation_gives_each_sample_an_interval_for_its_own_error():
    train, _ = soil(lambda normal: 10 + normal, nugget=0.05)
    errors = np.tile([0.1, 2.0], 60)
    noisy = replace(train, values=train.values + errors * np.random.default_rng(1).normal(size=120), errors=errors)
    held = run_study(noisy, Settings(), Validation(random_folds(noisy.positions, 4, 1, 0))).held_out
    for rows in (held.rows % 2 == 0, held.rows % 2 == 1):
        assert np.sqrt(np.mean(((held.observed - held.predicted) / held.sd)[rows] ** 2)) == pytest.approx(1, abs=0.25)


def test_validation_scores_a_non_detect_by_its_side_of_the_limit():
    train, _ = soil(lambda normal: 10 + 2 * normal)
    limit = np.quantile(train.values, 0.4)
    held = run_study(
        censored(train, limit), Settings("OK"), Validation(random_folds(train.positions, 3, 1, 0))
    ).held_out
    below = train.values[held.rows] < limit
    np.testing.assert_array_equal(held.side, -1 * below)
    np.testing.assert_allclose((held.predicted - held.observed)[below], np.maximum(held.predicted[below] - limit, 0))
    assert held.right_side == np.mean(held.predicted[below] <= limit)


def test_lab_duplicates_and_copies_leave_the_nugget_as_it_was():
    train, test = soil(lambda normal: 10 + normal, nugget=0.4)
    repeated = train.take(np.r_[:120, :12])
    noise = np.r_[np.zeros(120), np.random.default_rng(1).normal(0, 0.05, 12)]
    before, after = (fit(each, Settings()) for each in (train, replace(repeated, values=repeated.values + noise)))
    shares = [each.variogram.nugget / each.variogram.sill for each in (before, after)]
    sds = [each.predict(test.positions, test.covariates, SURFACE).sd().mean() for each in (before, after)]
    assert (shares[1], sds[1]) == pytest.approx((shares[0], sds[0]), rel=0.1)
    screening = screen(repeated)
    assert (screening.kept.rows.tolist(), screening.copies.rows.tolist()) == (list(range(120)), list(range(12)))


@pytest.mark.parametrize(
    ("shape", "factor"),
    [
        (lambda z: 6.2 + 0.6 * z, 10),
        (lambda z: 6.2 + 0.6 * z, 0.1),
        (lambda z: np.exp(0.6 * z), 100),
        (lambda z: z - 9, -9),
    ],
)
def test_one_typo_is_found_and_when_kept_shapes_only_its_own_ground(shape, factor):
    train, test = soil(shape)
    wrong = replace(train, values=train.values * np.r_[factor, np.ones(119)])
    assert screen(wrong).gross.rows.tolist() == [0]
    assert (len(screen(wrong).kept), len(screen(wrong, "keep").kept)) == (119, 120)
    without, kept = fit(screen(wrong).kept, Settings()), fit(wrong, Settings())
    assert (kept.transform, kept.variogram) == (without.transform, without.variogram)
    far = test.take(cdist(train.positions[:1], test.positions)[0] > 500)
    bounds = [each.predict(far.positions, far.covariates).interval(90) for each in (kept, without)]
    np.testing.assert_allclose(*bounds, atol=0.15 * train.values.std())
    at_typo = [each.predict(train.positions[:1], train.covariates[:1]).mean()[0] for each in (kept, without)]
    assert abs(at_typo[0] - at_typo[1]) > 2 * train.values.std()


def test_hot_spots_and_long_tails_stay():
    for seed in range(20):
        train, _ = soil(lambda normal: normal, seed)
        spot = np.argsort(cdist(train.positions[:1], train.positions)[0]).argsort() < 2 + seed % 3
        for values in (np.exp(0.4 * train.values) * np.where(spot, 30, 1), np.exp(1.2 * train.values)):
            assert not len(screen(replace(train, values=values)).gross)


@pytest.mark.parametrize(
    ("middle", "label", "limit"),
    [(88, {}, 100), (60, {"unit": "%"}, 100), (60, {"field": "clay (%)"}, 100), (60, {"unit": "mg/kg"}, np.inf)],
)
def test_a_percentage_is_known_by_its_unit_or_its_values(middle, label, limit):
    train, test = soil(lambda normal: np.minimum(middle + 12 * normal, 100))
    model = fit(replace(train, **label), Settings())
    assert model.limits == (0, limit)
    assert model.predict(test.positions, test.covariates).quantile(0.999).max() <= limit


def test_a_percentage_that_passes_100_has_no_limit():
    train, _ = soil(lambda normal: 100 + 12 * normal)
    assert fit(replace(train, unit="%"), Settings("OK")).limits == (0, np.inf)


def test_the_map_is_called_flat_only_where_it_is():
    random = np.random.default_rng(0)
    samples = as_samples(random.random((150, 2)) * 1000, random.normal(size=150))
    flat, spiky = (fit(samples, Settings("OK", variogram=Given(nugget=nugget))) for nugget in (1.0, 0.01))
    assert "close to the mean" in flat.notes[0]
    assert "single samples" in spiky.notes[0]


def test_bounds_errors_and_a_kept_outlier_survive_the_model_file(tmp_path):
    train, test = soil(lambda normal: 10 + normal)
    wrong = replace(train, values=train.values * np.r_[10, np.ones(119)], errors=np.linspace(0.1, 0.5, 120))
    model = fit(censored(wrong, 9.2), Settings(outliers="keep"))
    save_models(tmp_path / "model.hkm", ModelFile([model]))
    (loaded,) = load_models(tmp_path / "model.hkm").models
    ours, theirs = (each.predict(test.positions, test.covariates) for each in (loaded, model))
    np.testing.assert_allclose([ours.mean(), ours.sd()], [theirs.mean(), theirs.sd()], rtol=1e-6)
    np.testing.assert_array_equal(loaded.samples.bounds, model.samples.bounds)


@pytest.mark.parametrize("amounts", [(3.0, 8.0), (5.0, 5.0)])
def test_two_finds_among_zeros_do_not_spread_over_the_map(amounts):
    random = np.random.default_rng(0)
    model = fit(as_samples(random.random((30, 2)) * 1000, np.r_[amounts, np.zeros(28)]), Settings())
    prediction = model.predict(random.random((500, 2)) * 1000, np.empty((500, 0)))
    assert 1 - prediction.probability_below(0).mean() == pytest.approx(2 / 30, abs=0.06)
    assert 0 < prediction.mean().mean() < 1
