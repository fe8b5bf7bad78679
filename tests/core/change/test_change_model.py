import numpy as np
import pytest
from scipy import stats

from hybrid_kriging.core.areas.means import AreaPoints
from hybrid_kriging.core.change.areas import AreaChange
from hybrid_kriging.core.change.model import fit_change
from hybrid_kriging.core.change.revisits import find_revisits
from hybrid_kriging.core.change.site_statistics import SiteStatistics, sites_needed
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.bounds import stand_ins
from hybrid_kriging.core.samples.samples import Samples
from planted import field

CELLS = (np.mgrid[:15, :15].reshape(2, -1).T + 0.5) * 1000 / 15
NONE = np.empty((len(CELLS), 0))


def survey(xy, values=None, bounds=None):
    values = np.arange(len(xy), dtype=float) if values is None else np.asarray(values, dtype=float)
    return Samples(xy, values, np.empty((len(xy), 0)), (), np.arange(len(xy)), bounds=bounds)


def surveys(seed, revisited, loss):
    """Each has 60 sites on a soil with an SD of 11, and a laboratory error of 2."""
    random = np.random.default_rng(seed)
    xy = random.uniform(0, 1000, (120 - revisited, 2))
    soil = 50 + 10 * field(random, xy, 1.0, 400.0) + random.normal(0, 4.6, len(xy))
    return survey(xy[:60], random.normal(soil[:60], 2)), survey(xy[-60:], random.normal(soil[-60:] - loss, 2))


def mean_change(change):
    return AreaChange(change).means([AreaPoints(CELLS, NONE, np.full(len(CELLS), 1 / len(CELLS)))], 90)[:, 0]


@pytest.mark.parametrize(("revisited", "widest"), [(60, 2.0), (30, 2.8), (0, 7.0)])
def test_intervals_hold_a_planted_loss_and_exclude_zero(revisited, widest):
    fits = (fit_change(*surveys(seed, revisited, 6), Settings()) for seed in range(15))
    _, _, low, high = np.transpose([mean_change(each) for each in fits])
    assert np.count_nonzero((low < -6) & (high > -6)) >= 11
    assert np.count_nonzero(high < 0) >= 13
    assert np.median(high - low) < widest


def test_revisits_flag_a_small_loss_and_seldom_flag_none():
    def flagged(seed, loss):
        mean, sd = fit_change(*surveys(seed, 60, loss), Settings()).predict(CELLS, NONE)
        return np.mean(np.abs(mean) > 1.645 * sd)

    assert np.median([flagged(seed, 4) for seed in range(5)]) > 0.9
    assert np.mean([flagged(seed, 0) for seed in range(10)]) < 0.2


def test_revisits_do_not_speak_for_a_part_that_has_only_new_sites():
    random = np.random.default_rng(0)
    west, *east = (random.uniform((left, 0), (left + 500, 1000), (50, 2)) for left in (0, 500, 500))
    soil = random.normal(50, 3, 50)
    earlier = survey(np.vstack([west, east[0]]), np.r_[soil, random.normal(50, 3, 50)])
    later = survey(np.vstack([west, east[1]]), np.r_[random.normal(soil, 0.5), random.normal(40, 3, 50)])
    assert mean_change(fit_change(earlier, later, Settings()))[0] == pytest.approx(-5, abs=0.8)


def test_sites_are_matched_through_gps_error_but_not_by_chance():
    random = np.random.default_rng(0)
    xy, others = random.uniform(0, 1000, (2, 100, 2))
    revisits = find_revisits(survey(xy), survey(random.normal(xy, 2)))
    assert len(revisits) >= 97
    assert np.mean(revisits.earlier.values == revisits.later.values) > 0.97
    assert not len(find_revisits(survey(xy), survey(others)))
    assert not len(find_revisits(survey(CELLS), survey(CELLS + 33)))
    assert len(find_revisits(survey(CELLS), survey(CELLS + 21), within=31)) == len(CELLS)


@pytest.mark.parametrize(("factor", "later_limit"), [(0.8, 30), (1, 5)])
def test_non_detects_keep_the_mean_change_even_with_a_better_laboratory(factor, later_limit):
    def measured(values, limit):
        bounds = np.where((values < limit)[:, None], [-np.inf, limit], values[:, None])
        return survey(xy, stand_ins(bounds), bounds)

    random = np.random.default_rng(0)
    xy, soil = random.uniform(0, 1000, (1000, 2)), stats.lognorm(0.8, scale=36).ppf((np.arange(1000) + 0.5) / 1000)
    revisits = find_revisits(measured(soil, 30), measured(factor * soil, later_limit))
    assert revisits.differences(revisits.earlier).values.mean() == pytest.approx((factor - 1) * soil.mean(), abs=0.05)


@pytest.mark.parametrize("revisited", [60, 0])
def test_the_plain_interval_ends_at_zero_where_a_t_test_does(revisited):
    earlier, later = surveys(0, revisited, 0.5)
    values = earlier.values, later.values
    p = (stats.ttest_rel(*values) if revisited else stats.ttest_ind(*values, equal_var=False)).pvalue
    sites = SiteStatistics.of(earlier, later, fit_change(earlier, later, Settings()), 100 * (1 - p))
    assert np.abs(sites.change[1:]).min() < 1e-6


@pytest.mark.parametrize(("change", "paired", "independent"), [(0.2, 199, 394), (0.5, 34, 64), (1, 10, 17)])
def test_sites_needed_match_power_t_test_in_r(change, paired, independent):
    assert (sites_needed(1, change, 95), sites_needed(1, change, 95, 2)) == (paired, independent)


def test_the_same_change_at_every_site_has_no_sd():
    earlier, _ = surveys(0, 60, 0)
    later = survey(earlier.positions, earlier.values + 0.3)
    assert SiteStatistics.of(earlier, later, fit_change(earlier, later, Settings()), 90).difference_sd == 0
