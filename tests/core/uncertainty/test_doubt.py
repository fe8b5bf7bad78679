"""Intervals beyond the sampled covariates and beyond the survey, against planted truths."""

from dataclasses import replace

import numpy as np
import pytest
from unsampled import coverage, hilltops, next_door, without_doubt

from hybrid_kriging.core.areas.means import AreaModel, AreaPoints
from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.formats.schema import SCHEMA
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.variogram.given import Given
from planted import as_samples, halves

SHAPES = {"none": lambda v: v - 20, "log": lambda v: np.exp(v / 4), "zeros": lambda v: np.maximum(v - 18, 0)}


def at(model, cells, uncertainty="sample"):
    return model.predict(cells.positions, cells.covariates, PredictOptions(uncertainty))


@pytest.mark.parametrize("method", ["ELM-OK", "RF-OK"])
def test_intervals_hold_on_unsampled_hilltops(method):
    cases = [hilltops(seed) for seed in range(4)]
    assert np.mean([coverage(at(fit(samples, Settings(method)), tops), tops) for samples, tops in cases]) > 0.8


@pytest.mark.parametrize("uncertainty", ["sample", "surface"])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_doubt_reaches_the_sd_bounds_and_probabilities_but_not_the_mean(shape, uncertainty):
    samples, tops = hilltops(0, shape=SHAPES[shape])
    model = SCHEMA.build(SCHEMA.record(fit(samples, Settings(transform="log" if shape == "log" else "none"))))
    wide, plain = at(model, tops, uncertainty), at(without_doubt(model), tops, uncertainty)
    np.testing.assert_array_equal(wide.mean(), plain.mean())
    assert wide.sd().mean() > 1.5 * plain.sd().mean()
    lower, upper = wide.interval(90)
    np.testing.assert_allclose(wide.probability_below(upper), 0.95, atol=0.002)
    assert np.median((upper - lower) / wide.sd()) == pytest.approx(3.3, rel=0.15)


def test_a_wild_covariate_gives_no_wild_interval():
    samples, tops = hilltops(0)
    wild = replace(tops, covariates=tops.covariates * [1e9, 1])
    assert at(fit(samples, Settings()), wild).sd().max() < 1.5 * np.ptp(samples.values)


def test_an_unsampled_class_is_as_uncertain_as_the_sampled_ones_differ():
    random = np.random.default_rng(0)
    codes, effects = np.r_[np.arange(200) % 5, np.full(20, 9)], np.r_[-4, -2, 0, 2, 4, np.zeros(5)]
    values = effects[codes] + 0.3 * random.normal(size=220)
    train, test = halves(as_samples(1000 * random.random((220, 2)), values, codes[:, None] * 1.0, ["categorical"]), 200)
    np.testing.assert_allclose(at(fit(train, Settings()), test).sd(), effects[:5].std(ddof=1), rtol=0.1)


@pytest.mark.parametrize("shape", ["none", "log"])
def test_the_doubt_does_not_average_out_over_an_area(shape):
    held = []
    for seed in range(5):
        samples, tops = hilltops(seed, shape=SHAPES[shape])
        area = AreaPoints(tops.positions, tops.covariates, np.full(len(tops), 1 / len(tops)))
        mean, sd, lower, upper = AreaModel(fit(samples, Settings(transform=shape))).means([area], 90)[:, 0]
        held.append(lower < tops.values.mean() < upper and 0.4 < abs(tops.values.mean() - mean) / sd < 2)
    assert sum(held) >= 4


def test_intervals_hold_beyond_a_survey_with_a_regional_trend():
    cases = [next_door(seed) for seed in range(5)]
    assert np.mean([coverage(at(fit(samples, Settings()), beyond), beyond) for samples, beyond in cases]) > 0.75


def test_a_stationary_field_keeps_its_intervals_beyond_the_survey():
    ratios = []
    for samples, beyond in (next_door(seed, rise=0) for seed in range(5)):
        model = fit(samples, Settings())
        ratios.append(at(model, beyond).sd().mean() / at(without_doubt(model), beyond).sd().mean())
    assert np.mean(ratios) < 1.1


def test_nothing_changes_inside_the_survey_and_grids_agree_with_points():
    model = fit(next_door(0)[0], Settings())
    inside, across = Lattice.regular((20, 20), 100, 900, 40), Lattice.regular((20, 20), 500, 900, 40)
    none = np.empty((400, 0))
    np.testing.assert_array_equal(model.predict(inside, none).sd(), without_doubt(model).predict(inside, none).sd())
    np.testing.assert_allclose(model.predict(across, none).sd(), model.predict(across.centres(), none).sd(), rtol=0.01)


def test_a_variogram_given_in_full_gives_the_textbook_variance():
    samples, beyond = next_door(0)
    model = fit(samples, Settings("OK", variogram=Given("exponential", 0.1, 1.0, 50.0)))
    assert at(model, beyond).sd().max() == pytest.approx(1.1**0.5, rel=0.01)
