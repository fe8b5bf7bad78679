from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.validation import folds
from hybrid_kriging.core.validation.held_out import HeldOut
from hybrid_kriging.core.validation.importance import permutation_importance
from hybrid_kriging.core.validation.partial_dependence import partial_dependence
from hybrid_kriging.core.validation.significance import difference_p
from hybrid_kriging.core.validation.subsets import evaluate_subsets
from planted import as_samples, survey

LINEAR = Settings("MLR", transform="none")


def held_out(samples, splits, errors):
    parts = [(samples.take(fold.test), fold) for fold in splits.folds]
    return HeldOut.pool([HeldOut.of(test, fold, 90, [test.values + errors[fold.test]] * 4) for test, fold in parts])


def linear_survey(slopes, count=120, noise=0.3):
    random = np.random.default_rng(3)
    x = random.normal(size=(count, len(slopes)))
    return as_samples(random.random((count, 2)) * 1000, 20 + x @ slopes + noise * random.normal(size=count), x)


def test_a_lead_is_tested_as_scipy_tests_pairs():
    samples, (a, b) = survey(100), np.random.default_rng(0).normal(size=(2, 100)) * [[1], [1.3]]
    splits = folds.holdout(samples.positions, 50, 1, 0)
    tested = splits.folds[0].test
    p = difference_p(held_out(samples, splits, a), held_out(samples, splits, b), splits, samples)
    assert p == pytest.approx(stats.ttest_rel(a[tested] ** 2, b[tested] ** 2).pvalue)

    splits = folds.random_folds(samples.positions, 10, 1, 0)
    t = stats.ttest_rel(*([np.mean(e[fold.test] ** 2) for fold in splits.folds] for e in (a, b))).statistic
    p = difference_p(held_out(samples, splits, a), held_out(samples, splits, b), splits, samples)
    assert p == pytest.approx(2 * stats.t.sf(abs(t) / np.sqrt(1 + 10 / 9), 9))


def test_repeats_do_not_buy_significance():
    samples, random = survey(100), np.random.default_rng(1)
    splits = folds.random_folds(samples.positions, 5, 20, 0)
    pairs = ([held_out(samples, splits, random.normal(size=100)) for _ in range(2)] for _ in range(40))
    assert np.mean([difference_p(*pair, splits, samples) < 0.05 for pair in pairs]) < 0.15


@pytest.mark.parametrize("leave_one_out", [False, True])
def test_the_rise_in_error_is_that_of_theory(leave_one_out):
    samples = linear_survey([0.0, 2.0, 1.0], 60)
    splits = folds.leave_one_out(samples.positions) if leave_one_out else folds.random_folds(samples.positions, 5, 1, 0)
    found = permutation_importance(samples, LINEAR, splits)
    intact = found.scores.rmse
    shuffled = np.sqrt(intact**2 + 2 * np.array([0, 4, 1]) * samples.covariates.var(axis=0))
    assert intact + found.rise == pytest.approx(shuffled, rel=0.08)
    assert found.clear.tolist() == [False, True, True]


def test_importance_ignores_the_order_of_samples():
    samples = linear_survey([1.0, 2.0])
    rises = [
        permutation_importance(each, LINEAR, folds.random_folds(each.positions, 3, 1, 0)).rise
        for each in (samples, samples.take(np.arange(len(samples))[::-1]))
    ]
    assert rises[0] == pytest.approx(rises[1])


def test_curves_follow_the_planted_shares_of_variance():
    samples = linear_survey([0.0, 2.0, 1.0], 300, noise=0.1)
    curves = evaluate_subsets(samples, LINEAR, folds.random_folds(samples.positions, 3, 1, 0))
    assert curves.order.tolist() == [1, 2, 0]
    assert curves.added == pytest.approx([0.8, 1, 1], abs=0.07)
    assert curves.removed == pytest.approx([0, 0.2, 1], abs=0.07)


def test_ranking_many_idle_covariates_finds_no_skill():
    samples = linear_survey([0.0] * 30, 60)
    curves = evaluate_subsets(
        samples, replace(LINEAR, fitting="two-step"), folds.random_folds(samples.positions, 3, 1, 0)
    )
    assert curves.added.max() < 0.05
    assert len(curves.counts) <= 16


def test_partial_dependence_recovers_a_slope():
    samples = linear_survey([0.0, 2.0])
    curve = partial_dependence(fit(samples, LINEAR), samples, 1)
    assert np.polyfit(curve.at, curve.trend, 1)[0] == pytest.approx(2, abs=0.1)
