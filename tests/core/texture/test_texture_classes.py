"""The classes agree with outlines of the triangle, and their probabilities with what samples turn out to be."""

from dataclasses import replace

import numpy as np
import pytest
from textures import OUTLINES, class_by_outline, fractions

import hybrid_kriging as hk
from hybrid_kriging.core.texture.model import TextureModel, correlated_scores, fitted_odds
from hybrid_kriging.core.texture.systems import SYSTEMS

USDA = SYSTEMS["usda"]


def names(system, codes):
    return np.array(["", *(name for _, name, _ in system.legend)])[codes]


@pytest.mark.parametrize("system", list(OUTLINES))
def test_the_classes_are_those_of_the_outlines_all_over_the_triangle(system):
    clay, sand = np.mgrid[0.013:100:0.5, 0.029:100:0.5].reshape(2, -1)
    clay, sand = clay[clay + sand < 100], sand[clay + sand < 100]
    found = names(SYSTEMS[system], SYSTEMS[system].classify(10 * np.array([clay, 100 - clay - sand, sand])))
    assert (found == class_by_outline(system, clay, sand)).all()
    assert set(found) == set(OUTLINES[system])


def test_a_value_on_a_limit_follows_the_manual():
    cases = {"Clay": (40, 15, 45), "Silty clay": (40, 40, 20), "Sandy clay": (35, 19, 46), "Loam": (7, 41, 52)}
    cases |= {"Silt loam": (12, 80, 8), "Silt": (0, 80, 20), "Loamy sand": (10, 0, 90), "Sand": (0, 0, 100)}
    assert names(USDA, USDA.classify(np.array(list(cases.values())).T / 100)).tolist() == list(cases)


def test_the_scores_have_the_correlation_even_where_it_is_singular():
    correlation = np.array([[1, 0.28, -0.8], [0.28, 1, -0.8], [-0.8, -0.8, 1]])
    scores = correlated_scores(correlation)
    assert scores @ scores.T / scores.shape[1] == pytest.approx(correlation)


@pytest.fixture(scope="module")
def tested():
    random = np.random.default_rng(1)
    xy = random.random((4250, 2)) * 1000
    truth = fractions(random, xy)
    models = hk.fit([hk.make_samples(xy[:250], values[:250], name=name) for name, values in zip("abc", truth)])
    texture = TextureModel.of(models, USDA)
    return texture, [hk.predict(each, xy[250:]) for each in texture.parts], truth[:, 250:]


def test_stated_probabilities_and_expected_shares_come_true(tested):
    texture, parts, truth = tested
    found, actual = texture.classified(parts, np.full(4000, 1 / 4000)), USDA.classify(truth)
    for third in np.array_split(np.argsort(found.probability), 3):
        assert np.mean(found.codes[third] == actual[third]) == pytest.approx(found.probability[third].mean(), abs=0.06)
    assert np.ptp(found.probability) > 0.6
    assert found.expected == pytest.approx(np.bincount(actual, minlength=13) / 4000, abs=0.035)


def test_the_probability_is_that_of_many_random_draws(tested):
    texture = replace(tested[0], odds=1.0)
    few = [hk.predict(each, texture.parts[0].samples.positions[:60] + 15) for each in texture.parts]
    scores = np.random.default_rng(0).multivariate_normal(np.zeros(3), np.cov(texture.scores, bias=True), (60, 5000))
    drawn = USDA.classify(np.array([each.at_scores(scores[..., i].astype(np.float32)) for i, each in enumerate(few)]))
    found = texture.classified(few)
    assert np.abs((drawn == found.codes[:, None]).mean(axis=1) - found.probability).mean() < 0.02


def test_probabilities_are_corrected_only_where_left_out_samples_contradict_them():
    stated = np.full(400, 0.6)
    assert fitted_odds(stated, np.arange(400) < 245) == 1
    assert fitted_odds(stated, np.arange(400) < 160) == pytest.approx((0.4 / 0.6) ** 2, rel=0.05)
    assert fitted_odds(np.ones(400), np.ones(400, dtype=bool)) == 1
    assert 0.3 < fitted_odds(np.ones(400), np.arange(400) > 3) < 1


def test_a_left_out_sample_does_not_keep_the_helpers_of_its_site():
    random = np.random.default_rng(2)
    xy = random.random((1200, 2)) * 1000
    truth = fractions(random, xy, noise=0.6)
    parts = [hk.make_samples(xy[:100], values[:100], name=name) for name, values in zip("abc", truth)]
    above = hk.make_samples(xy[:200], truth[2, :200] + random.normal(size=200), name="above")
    texture = TextureModel.of([*map(hk.fit, parts[:2]), hk.fit(parts[2], helpers=above)], USDA)
    assert texture.parts[2].helper_surfaces
    elsewhere = hk.predict(texture.parts[2], xy[200:])
    errors = texture.left_out[2].mean() - texture.measured[2]
    assert errors.std() == pytest.approx(np.std(elsewhere.mean() - truth[2, 200:]), rel=0.2)
    assert texture.left_out[2].sd().mean() == pytest.approx(elsewhere.sd().mean(), rel=0.2)
