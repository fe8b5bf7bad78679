import numpy as np
import pytest
from scipy import stats
from statistics_cases import EXPECTED, SAMPLES, TABLE

from hybrid_kriging.core.covariates.regression import regress
from hybrid_kriging.core.statistics.correlation import pearson
from hybrid_kriging.core.statistics.descriptive import normality, summarise
from hybrid_kriging.core.statistics.scores import score


def test_summary_matches_r():
    s = summarise(TABLE["f"])
    assert [s.mean, s.median, s.sd, s.skewness, s.kurtosis] == pytest.approx(EXPECTED["summary"])


@pytest.mark.parametrize(("sd", "name"), [(14, "low"), (15, "moderate"), (35, "moderate"), (36, "high"), (101, "")])
def test_classes_of_variation(sd, name):
    assert summarise(np.array([100.0 - sd, 100, 100 + sd])).cv_class == name


def test_kolmogorov_smirnov_matches_r_and_statsmodels():
    tests = [normality(TABLE[name]) for name in "abcdef"]
    assert np.ravel([(each.statistic, each.classic_p) for each in tests]) == pytest.approx(EXPECTED["ks"], abs=1e-4)
    assert [each.p for each in tests] == pytest.approx(EXPECTED["lilliefors"], abs=0.03)
    tail = [tests[-1].p, normality(np.r_[TABLE["a"], TABLE["f"]]).p]
    assert tail == pytest.approx(EXPECTED["lilliefors_tail"], rel=1e-6, abs=0)


def test_durbin_watson_matches_statsmodels():
    assert regress(SAMPLES, [0, 1]).durbin_watson == pytest.approx(EXPECTED["durbin_watson"][0])


def test_scores_match_r():
    s = score(TABLE["y"], 10.5 + 0.3 * TABLE["a"] + 0.4 * TABLE["d"])
    assert [s.me, s.mae, s.rmse, s.r, s.r_p, s.r2, s.ccc, s.rpd] == pytest.approx(EXPECTED["scores"])


def test_each_correlation_uses_the_rows_that_have_both():
    table = np.column_stack([TABLE["a"], TABLE["d"], np.full(len(TABLE), 0.1), TABLE["y"]])
    table[:7, 0] = table[-9:, 1] = np.nan
    found = pearson(table)
    assert (found.r[1, 0], found.p[0, 1]) == pytest.approx(tuple(stats.pearsonr(*table[7:-9, :2].T)))
    assert (found.r[1, 3], found.p[3, 1]) == pytest.approx(tuple(stats.pearsonr(table[:-9, 1], table[:-9, 3])))
    assert np.isnan(found.r[2]).all()


@pytest.mark.parametrize("values", [[3.0], [0.1] * 9, [1.0, 2.0]])
def test_what_is_undefined_is_nan(values):
    summary = summarise(np.array(values))
    assert np.isnan([summary.skewness, summary.kurtosis, summary.normality.p]).all()


def test_scores_against_equal_values_are_nan_however_their_mean_is_rounded():
    equal, varied = np.full(7, 0.1), 1.3 * np.arange(7)
    assert np.isnan([score(equal, varied).r2, score(equal, varied).r, score(varied, equal).r]).all()
