import numpy as np
import pytest
from scipy.optimize import approx_fprime

from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.kriging.system import kriging_of
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.observations import Observations
from hybrid_kriging.core.samples.samples import places
from hybrid_kriging.core.variogram.given import Given
from hybrid_kriging.core.variogram.least_squares import fit_least_squares
from hybrid_kriging.core.variogram.models import FAMILIES, Variogram, to_isotropic
from hybrid_kriging.core.variogram.reml import LikelihoodSearch, fit_likelihood
from planted import as_samples, field


def planted(seed, count=500, power=1):
    random = np.random.default_rng(seed)
    positions = random.random((count, 2)) * 1000
    return positions, 50 + field(random, positions, 4.0, 150.0, power) + random.normal(size=count)


def reml(positions, values, given):
    data = Observations.merge(places(positions), positions, values, np.ones((len(values), 1)))
    return fit_likelihood(data, np.array([-1]), given, SILENT).variogram


@pytest.mark.parametrize("family", FAMILIES)
def test_range_is_the_practical_range(family):
    variogram = Variogram(family, 1, 2, 100)
    assert variogram.semivariance(np.array([0.0, 100.0])) == pytest.approx(
        [1, 3 if family == "spherical" else 2.9], abs=1e-3
    )


@pytest.mark.parametrize("method", [reml, fit_least_squares])
def test_a_planted_variogram_is_recovered(method):
    fits = [method(*planted(seed, 700), Given("exponential")) for seed in range(5)]
    assert np.median([[v.nugget, v.psill, v.range] for v in fits], axis=0) == pytest.approx([1, 4, 150], rel=0.25)


@pytest.mark.parametrize("method", [reml, fit_least_squares])
def test_what_is_given_is_kept(method):
    variogram = method(*planted(0), Given("exponential", nugget=1.0, range=150.0))
    assert (variogram.nugget, variogram.range) == (1, 150)
    assert variogram.psill == pytest.approx(4, rel=0.3)


def test_a_smooth_field_gets_a_smooth_family():
    model = fit(as_samples(*planted(0, power=2)), Settings("OK", transform="none"))
    assert FAMILIES[model.variogram.family].smooth


@pytest.mark.parametrize("family", FAMILIES)
def test_the_gradient_is_that_of_the_deviance(family, double_precision):
    random = np.random.default_rng(0)
    positions = np.round(random.random((60, 2)) * 12)
    drift = np.column_stack([np.ones(60), np.sin(positions), positions[:, 0] ** 2 / 100])
    data = Observations.merge(places(positions), positions, random.normal(size=60), drift)
    search = LikelihoodSearch(data, np.array([-1, 0, 0, 1]), Given(family), SILENT, stretches=True)
    point = search.first_point(None) + 0.3
    numeric = approx_fprime(point, lambda x: search.evaluate(x)[0], 1e-6)
    np.testing.assert_allclose(search.evaluate(point)[1], numeric, atol=1e-3)


@pytest.mark.parametrize("given", [Given(), Given(angle=60.0), Given(ratio=0.25)], ids=["free", "angle", "ratio"])
def test_a_planted_anisotropy_is_found(given):
    random = np.random.default_rng(0)
    positions = random.random((500, 2)) * 1000
    values = field(random, to_isotropic(positions, 60, 0.25), 4.0, 500.0) + 0.5 * random.normal(size=500)
    variogram = fit(as_samples(positions, values), Settings("OK", variogram=given)).variogram
    assert variogram.angle == pytest.approx(60, abs=8)
    assert variogram.ratio == pytest.approx(0.25, abs=0.08)
    assert variogram.range == pytest.approx(500, rel=0.4)


def test_no_anisotropy_is_found_where_there_is_none():
    assert [fit(as_samples(*planted(seed, 250)), Settings("OK")).variogram.ratio for seed in range(6)] == [1] * 6


def with_drift(count):
    positions, values = planted(0, count)
    drift = np.column_stack([np.ones(count), np.sin(positions / 200)])
    return Observations.merge(places(positions), positions, values + drift[:, 1], drift), np.array([-1, 0, 0])


@pytest.mark.parametrize("family", FAMILIES)
def test_single_precision_finds_the_variogram_of_double_precision(family, request):
    single = fit_likelihood(*with_drift(300), Given(family), SILENT)
    request.getfixturevalue("double_precision")
    double = fit_likelihood(*with_drift(300), Given(family), SILENT)
    assert [each.inversions[0].inverse.dtype for each in (single, double)] == [np.float32, np.float64]
    np.testing.assert_allclose(single.point, double.point, atol=1e-3)


@pytest.mark.parametrize("count", [40, 300, 1500])
@pytest.mark.parametrize("family", ["exponential", "matern"])
def test_the_last_step_ends_near_the_greatest_likelihood(family, count, monkeypatch):
    data, groups = with_drift(count)
    quick = fit_likelihood(data, groups, Given(family), SILENT)
    monkeypatch.setattr("hybrid_kriging.core.variogram.reml._NEAR", 1e-5)
    search = LikelihoodSearch(data, groups, Given(family), SILENT)
    least = search.run(quick.point).deviance
    reached = search.evaluate(search.point_of(quick, quick.variogram.structures))[0]
    assert [quick.deviance, reached] == pytest.approx([least, least], abs=0.15)


def test_the_left_out_errors_of_the_likelihood_are_those_of_kriging(monkeypatch):
    monkeypatch.setattr("hybrid_kriging.core.variogram.reml._LONGEST_LAST_STEP", 1e-9)
    data, groups = with_drift(300)
    estimate = fit_likelihood(data, groups, Given(), SILENT)
    kriging = kriging_of(data, estimate.variogram, estimate.precision(groups), 0)
    mean, variance = kriging.leave_one_out(np.arange(300))
    np.testing.assert_allclose(estimate.left_out, [data.values - mean, variance + kriging.noise], atol=1e-3)
