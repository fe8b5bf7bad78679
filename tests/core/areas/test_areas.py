"""Area means against simulated truths and against the exact formulas."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from hybrid_kriging.core.areas import calibration
from hybrid_kriging.core.areas.declustering import Declustered
from hybrid_kriging.core.areas.means import AreaModel, AreaPoints
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.kriging import error_covariance
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.variogram.given import Given
from planted import as_samples

SIDE = 40
CELLS = (np.indices((SIDE, SIDE)).reshape(2, -1).T + 0.5) * 25
COVARIANCE = np.exp(-3 * cdist(CELLS, CELLS) / 400)
ROOT = np.linalg.cholesky(COVARIANCE)
PARCELS = [np.flatnonzero(np.equal(CELLS // 200, corner).all(axis=1)) for corner in np.ndindex(5, 5)]
GIVEN = Settings("OK", variogram=Given("exponential", 0.2, 1.0, 400.0), textbook=True)


def areas(covariates=None, parcels=PARCELS):
    covariates = np.empty((len(CELLS), 0)) if covariates is None else covariates
    return [AreaPoints(CELLS[own], covariates[own], np.full(len(own), 1 / len(own))) for own in parcels]


def coverage(seeds, settings, skew=0.8, with_trend=False):
    """The share of the true means of a lognormal field that their 90% intervals hold."""
    held = []
    for seed in seeds:
        random = np.random.default_rng(seed)
        surface, covariates = ROOT @ random.normal(size=len(CELLS)), None
        if with_trend:
            covariates = ROOT @ random.normal(size=(len(CELLS), 3))
            surface = 0.6 * surface + np.tanh(2 * covariates[:, 0]) + 0.5 * np.abs(covariates[:, 1])
        at = random.choice(len(CELLS), 150, replace=False)
        values = np.exp(skew * (surface[at] + 0.4 * random.normal(size=150)) - (0.4 * skew) ** 2 / 2)
        model = fit(as_samples(CELLS[at], values, covariates[at] if with_trend else None), settings)
        _, _, lower, upper = AreaModel(model).means(areas(covariates), 90)
        truth = np.array([np.exp(skew * surface[own]).mean() for own in PARCELS])
        held.append((lower <= truth) & (truth <= upper))
    return np.mean(held)


def plain(settings=GIVEN):
    random = np.random.default_rng(0)
    positions = random.random((300, 2)) * 1000
    return fit(as_samples(positions, random.normal(size=300)), settings)


def test_intervals_cover_the_means_of_skewed_fields():
    assert 0.85 <= coverage(range(24), Settings("OK")) <= 0.95


@pytest.mark.parametrize("method", ["MLR", "MLP-OK"])
def test_trends_that_take_errors_for_noise_are_not_too_sure(method):
    assert coverage(range(6), Settings(method), with_trend=True) > 0.8


def test_without_residuals_the_error_is_that_of_the_field_and_its_mean():
    model = plain()
    positions = model.hybrid.kriging.data.positions
    of_mean = 1 / np.linalg.inv(np.exp(-3 * cdist(positions, positions) / 400) + 0.2 * np.eye(300)).sum()
    mean, sd, _, _ = AreaModel(model, residuals=False).means(areas(), 90)
    assert np.ptp(mean) < 1e-6
    assert sd**2 == pytest.approx(COVARIANCE[np.ix_(PARCELS[0], PARCELS[0])].mean() + of_mean, rel=1e-5)


def test_subdomains_never_claim_more_than_all_the_samples_tell(monkeypatch):
    model, some = plain(), areas(parcels=[*PARCELS, np.arange(len(CELLS))])
    exact = AreaModel(model).means(some, 90)[1]
    in_subdomains = replace(
        model, parts=(replace(model.hybrid, kriging=replace(model.hybrid.kriging, in_subdomains=True)),)
    )
    assert AreaModel(in_subdomains).means(some, 90)[1] == pytest.approx(exact, rel=0.01)
    monkeypatch.setattr(error_covariance, "MOST_SAMPLES", 60)
    assert (AreaModel(in_subdomains).means(some, 90)[1] >= 0.999 * exact).all()


def test_tiles_add_little_to_the_error_of_a_large_area(monkeypatch):
    model, whole = plain(), areas(parcels=[np.arange(len(CELLS))])
    exact = AreaModel(model).means(whole, 90)[1]
    hybrid = replace(model.hybrid, kriging=replace(model.hybrid.kriging, in_subdomains=True))
    monkeypatch.setattr(error_covariance, "MOST_SAMPLES", 150)
    monkeypatch.setattr(error_covariance, "_MOST_IN_TILE", 400)
    assert AreaModel(replace(model, parts=(hybrid,))).means(whole, 90)[1] == pytest.approx(1.05 * exact, rel=0.07)


def test_rare_rich_spots_count_in_the_error_of_the_whole():
    """With nothing to krige, the error is that of the mean of a random sample."""
    random = np.random.default_rng(0)
    values = np.exp(0.25 * random.normal(size=150)) * np.where(np.arange(150) < 10, 6, 1)
    model = fit(as_samples(random.random((150, 2)) * 1000, values), Settings("OK", transform="log"))
    mean, sd, lower, upper = AreaModel(model).means(areas(parcels=[np.arange(len(CELLS))]), 90)[:, 0]
    assert sd == pytest.approx(1.1 * values.std() / 150**0.5, rel=0.2)
    assert upper - mean > 1.1 * (mean - lower)


def test_seeing_only_some_errors_of_a_large_survey_invents_no_bias(monkeypatch):
    model, whole = plain(Settings("OK")), areas(parcels=[np.arange(len(CELLS))])
    monkeypatch.setattr(calibration, "_MOST_SAMPLES", 30)
    _, _, lower, upper = AreaModel(model).means(whole, 90)
    assert upper - lower == pytest.approx(2 * 1.645 / 300**0.5, rel=0.3)


def test_a_trend_without_its_own_errors_needs_only_the_covariates_that_it_uses():
    random = np.random.default_rng(0)
    covariates, at = random.normal(size=(len(CELLS), 3)), random.choice(len(CELLS), 60, replace=False)
    samples = as_samples(CELLS[at], 3 * covariates[at, 1] + random.normal(size=60), covariates[at])
    model = fit(samples, Settings("MLR", selection="stepwise"))
    assert model.used.tolist() == [1]
    covariates[:, [0, 2]] = np.nan
    _, sd, _, _ = AreaModel(model).means(areas(covariates, [np.arange(len(CELLS))]), 90)
    assert sd == pytest.approx(60**-0.5, rel=0.4)


@pytest.mark.parametrize(("liking", "word"), [(3, "high"), (-3, "low"), (0, "")])
def test_declustering_finds_the_mean_of_a_slope_that_is_sampled_unevenly(liking, word):
    random, chance = np.random.default_rng(0), np.exp(liking * CELLS[:, 0] / 1000)
    at = random.choice(len(CELLS), 150, replace=False, p=chance / chance.sum())
    weighed = Declustered.of(as_samples(CELLS[at], CELLS[at, 0]), CELLS)
    assert weighed.mean == pytest.approx(500, rel=0.03)
    assert weighed.is_uneven == bool(word)
    assert not word or f"crowd where values are {word}" in weighed.warning("clay", 500)


def test_small_neighbourhoods_have_the_larger_error_that_they_deserve():
    exact, few, many = (AreaModel(plain(replace(GIVEN, neighbours=k))).means(areas(), 90)[1] for k in (0, 2, 120))
    assert (few > exact).all()
    assert many == pytest.approx(exact, rel=0.01)
