from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import cdist

from hybrid_kriging.core.areas.exceedance import Area, Cells, Limit, turns
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.simulation import area_intervals
from hybrid_kriging.core.simulation.area_intervals import AreaIntervals, Check
from hybrid_kriging.core.uncertainty.error_distribution import ErrorDistribution
from hybrid_kriging.core.uncertainty.prediction import HybridPrediction, Prediction
from hybrid_kriging.core.uncertainty.transforms import Identity
from hybrid_kriging.core.variogram.given import Given
from planted import as_samples, field, survey


def area_of(model, limit, positions, covariates):
    chance, ones = limit.probability(model.predict(positions, covariates)), np.ones(len(positions))
    cells = Cells(turns(*(positions // 25).T), positions, covariates, ones / 16, chance, ones)
    return Area(len(ones) / 16, chance.sum() / 16, cells)


@pytest.mark.parametrize("nugget", [0.1, 2.0])
def test_bounds_from_few_cells_are_those_of_exact_simulation_of_all(nugget, monkeypatch):
    monkeypatch.setattr(area_intervals, "_SHIFT", 0.0)
    monkeypatch.setattr(area_intervals, "cells_needed", lambda model: 200)
    random, cells = np.random.default_rng(0), 25 * (np.indices((32, 32)).reshape(2, -1).T + 0.5)
    places = 800 * random.random((60, 2))
    values = field(random, places) + nugget**0.5 * random.normal(size=60)
    given = Given("exponential", nugget, 1.0, 300.0)
    model, limit = fit(as_samples(places, values), Settings("OK", variogram=given, textbook=True)), Limit(0.5, True)
    # A huge constant in the covariance stands for the unknown mean.
    covariance = 1e4 + np.exp(-cdist(*[np.r_[places, cells]] * 2) / 100) + nugget * np.eye(60 + len(cells))
    weights = np.linalg.solve(covariance[:60, :60], covariance[:60, 60:]).T
    root = np.linalg.cholesky(covariance[60:, 60:] - weights @ covariance[:60, 60:])
    exact = ((weights @ values)[:, None] + root @ random.normal(size=(len(cells), 1500)) > 0.5).sum(axis=0) / 16
    whole, wanted = area_of(model, limit, cells, cells[:, :0]), np.quantile(exact, [0.05, 0.95])
    found = AreaIntervals(model, limit, "sample", whole).bounds([whole], 90)[:, 0]
    assert found == pytest.approx(wanted, abs=0.1 * np.ptp(wanted))


@pytest.mark.parametrize("method", ["Stack", "RF-OK", "MLR", "ELM-OK/two-step"])
def test_every_kind_of_model_gives_an_interval_of_a_sensible_width(method):
    samples = survey(700)
    model = fit(samples.take(np.arange(100)), Settings(*method.split("/")))
    limit = Limit(float(np.quantile(samples.values, 0.7)), above=True)
    whole = area_of(model, limit, samples.positions[100:], samples.covariates[100:])
    low, high = AreaIntervals(model, limit, "sample", whole).bounds([whole], 99)[:, 0] / whole.mapped
    assert low < limit.is_passed(samples.values[100:]).mean() < high
    assert 0.4 < (high - low) / (2 * 2.58 * (0.3 * 0.7 / 100) ** 0.5) < 1.6


def test_left_out_samples_correct_a_distribution_of_the_wrong_shape():
    random = np.random.default_rng(0)
    values = np.where(np.arange(400) < 40, 10.0, 0.0) + random.normal(size=400)
    settings = Settings("OK", variogram=Given("exponential", values.var(), 1e-6, 1.0), textbook=True)
    check = Check.of(fit(as_samples(1000 * random.random((400, 2)), values), settings), Limit(3.0, True))
    assert check.expected > 2 * check.passed
    assert stats.norm.cdf(stats.norm.ppf(check.expected / 400) + check.shift) == pytest.approx(0.1, abs=0.02)


def test_few_cells_find_a_small_hot_spot_on_a_large_map():
    rows, columns = np.indices((500, 500)).reshape(2, -1)
    chance, ones = 0.6 * (np.hypot(rows - 90, columns - 300) < 9), np.ones(len(rows))
    few = Cells(turns(rows, columns), ones, ones, ones, chance, ones).few(500)
    assert len(few.turns) == 500
    assert np.sum(few.probability / few.chance) == pytest.approx(chance.sum(), rel=0.05)
    assert np.sum(1 / few.chance) == pytest.approx(len(rows), rel=0.02)


def test_a_sample_below_a_detection_limit_counts_by_its_probability():
    bounds = np.array([(-np.inf, 1.0), (-np.inf, -1.0), (2.0, 2.0), (0.0, 0.0), (-1.0, np.inf)])
    samples = replace(as_samples(np.eye(5, 2), np.array([1.0, -1, 2, 0, -1])), bounds=bounds)
    prediction = Prediction([HybridPrediction(np.zeros(5), np.ones(5), Identity(), ErrorDistribution.normal())])
    half = 0.5 / stats.norm.cdf(1)
    assert Limit(0.0, True).outcomes(samples, prediction) == pytest.approx([1 - half, 0, 1, 0, half])


def test_zones_allow_for_patches_only_where_errors_have_heavy_tails():
    random = np.random.default_rng(0)
    positions, even = 1000 * random.random((300, 2)), random.normal(size=300)
    normal, patchy = (
        Check.of(fit(as_samples(positions, values), Settings("OK", transform="none")), Limit(1.5, True))
        for values in (even, even + 6 * (np.arange(300) < 15))
    )
    whole, zone = patchy.local_variance(np.array([1, 0.1]))
    assert whole == 0
    assert zone > 3 * patchy.shift_sd**2 > 3 * normal.local_variance(np.array(0.1))
