"""Models of classes are compared with the probabilities from which the samples were drawn."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import softmax
from soil_classes import class_survey, drawn

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.formats.model_file import ModelFile, load_models, save_models
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.statistics.class_scores import ClassScores
from hybrid_kriging.core.uncertainty.class_link import entropy, fit_link
from hybrid_kriging.core.validation.folds import random_folds
from hybrid_kriging.core.validation.study import Validation, run_study
from planted import halves

SAMPLES, TRUTH = class_survey(2300)
TRAIN, TEST = halves(SAMPLES, 300)


def stated(model, samples=TEST):
    return model.probabilities(samples.positions, samples.covariates)


def share_explained(model):
    """Tell how much of the variation in the true probabilities the model finds."""
    return 1 - np.square(stated(model) - TRUTH[300:]).sum(axis=1).mean() / TRUTH.var(axis=0).sum()


@pytest.fixture(scope="module")
def default():
    return fit(TRAIN, Settings())


def test_the_default_needs_both_the_curved_trend_and_kriging_to_find_the_truth(default):
    plain, straight = (share_explained(fit(TRAIN, Settings(method))) for method in ("OK", "MLR-OK"))
    assert plain + 0.2 < straight + 0.05 < share_explained(default)
    assert share_explained(default) > 0.7


def test_stated_probabilities_come_true_as_often_as_they_say(default):
    probabilities = stated(default)
    assert probabilities.min() > 0
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-5)
    reliability = ClassScores.of(TEST.values, probabilities).reliability
    np.testing.assert_allclose(reliability.stated, reliability.observed, atol=0.07)


def test_probabilities_stay_honest_far_from_clustered_samples():
    gaps = []
    for seed in range(8):
        rest, test = class_survey(2000, seed)[0].split(np.arange(400))
        nearest = np.linalg.norm(rest.positions[:, None] - rest.positions[:6], axis=2).min(axis=1)
        scores = ClassScores.of(test.values, stated(fit(rest.take(np.argsort(nearest)[:100]), Settings()), test))
        gaps.append(scores.confidence - scores.accuracy)
    assert abs(np.mean(gaps)) < 0.045


def test_classes_without_a_pattern_get_their_shares():
    train, test = halves(class_survey(700, strength=0.0)[0], 200)
    assert np.abs(stated(fit(train, Settings()), test) - 0.25).mean() < 0.05


def test_the_link_mends_indicators_that_are_too_flat():
    random = np.random.default_rng(0)
    odds = 2 * random.normal(size=(3000, 3))
    truth, flat = softmax(odds, axis=1), softmax(odds / 3, axis=1)
    mended = fit_link(flat, np.eye(3)[drawn(random, truth)]).probabilities(flat, np.ones(3000))
    assert np.abs(mended - truth).mean() < 0.02 < np.abs(flat - truth).mean() / 5


def test_entropy_runs_from_certain_to_even():
    assert entropy(np.array([[1, 0, 0, 0], [0.5, 0.5, 0, 0], [0.25] * 4])) == pytest.approx([0, 0.5, 1])


def test_the_order_of_the_rows_does_not_matter(default):
    np.testing.assert_allclose(stated(fit(TRAIN.take(np.arange(300)[::-1]), Settings())), stated(default), atol=1e-5)


@pytest.mark.parametrize("method", ["ELM-OK", "RF", "Stack"])
def test_a_model_finds_the_truth_and_gives_the_same_from_its_file(method, tmp_path):
    model = fit(TRAIN, Settings(method))
    assert share_explained(model) > 0.65
    save_models(tmp_path / "soil.hkm", ModelFile([model]))
    (loaded,) = load_models(tmp_path / "soil.hkm").models
    assert loaded.samples.classes == SAMPLES.classes
    np.testing.assert_allclose(stated(loaded), stated(model), atol=1e-6)
    with pytest.raises(InputError, match="predicts classes"):
        loaded.predict(TEST.positions, TEST.covariates)


def test_a_class_of_one_sample_is_named_and_stays_improbable():
    few = TRAIN.take(np.arange(80))
    rare = replace(few, values=np.r_[4, few.values[1:]], classes=(*few.classes, "peat"))
    study = run_study(rare, Settings(), Validation(random_folds(rare.positions, 4, 1, 1)))
    assert any("peat (1)" in note for note in study.model.notes)
    assert study.class_scores.producers[4] == 0
    assert 0.2 / 80 < stated(study.model)[:, 4].mean() < 3 / 80


def test_a_fold_that_leaves_one_class_predicts_it():
    few = TRAIN.take(np.arange(40))
    assert stated(fit(replace(few, values=np.zeros(40), classes=("dry", "wet")), Settings()))[:, 0].min() > 0.9


def test_scores_agree_with_a_count_by_hand():
    scores = ClassScores.of(np.array([0, 0, 0, 1, 2]), np.array([[0.8, 0.2], [0.6, 0.4], [0.3, 0.7], [0, 1], [1, 0]]))
    assert scores.confusion.tolist() == [[2, 1, 0], [0, 1, 0], [1, 0, 0]]
    assert (scores.accuracy, scores.brier) == pytest.approx((0.6, (0.08 + 0.32 + 0.98 + 0 + 2) / 5))
    assert (scores.commonest.accuracy, scores.commonest.brier) == pytest.approx((0.6, 1 - 0.36 - 0.04 - 0.04))
    assert scores.kappa == pytest.approx((0.6 - 0.44) / (1 - 0.44))
    np.testing.assert_allclose([scores.producers, scores.users], [[2 / 3, 1, 0], [2 / 3, 0.5, np.nan]])


def test_the_checks_of_a_verdict_seldom_cry_wolf_and_find_real_faults():
    random, truth = np.random.default_rng(0), TRUTH[:200]
    draws = [drawn(random, truth) for _ in range(100)]
    sharp = softmax(2 * np.log(truth), axis=1)
    assert np.mean([abs(ClassScores.of(each, truth).overconfidence) > 2.5 for each in draws]) <= 0.04
    assert np.mean([ClassScores.of(each, sharp).overconfidence > 2.5 for each in draws]) > 0.9
    assert np.mean([ClassScores.of(each, truth).accuracy_lead > 2 for each in draws]) > 0.95
    assert np.mean([ClassScores.of(random.permutation(each), truth).accuracy_lead > 2 for each in draws]) <= 0.04
