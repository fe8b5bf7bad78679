import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import approx_fprime

import gstat_references as gstat
import hybrid_kriging as hk
from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.fitting.variogram_choice import with_stable_nugget
from hybrid_kriging.core.formats.variogram_file import VariogramFile, load_variograms, save_variograms
from hybrid_kriging.core.kriging.quadtree import Quadtree
from hybrid_kriging.core.kriging.system import kriging_of
from hybrid_kriging.core.samples.observations import Observations
from hybrid_kriging.core.variogram.least_squares import fit_least_squares
from hybrid_kriging.core.variogram.models import Structure, Variogram
from hybrid_kriging.core.variogram.reml import LikelihoodSearch
from planted import as_samples, field, halves, rmse, waves

NESTED = {
    "spherical": Variogram("spherical", 0.3, 4.0, 700.0, short=Structure("spherical", 1.5, 120.0)),
    "mixed": Variogram("gaussian", 0.1, 4.0, 900.0, 60.0, 0.5, Structure("exponential", 1.0, 150.0)),
}
NONE = np.empty((len(gstat.POINTS), 0))


def fixed(name, neighbours=0):
    settings = hk.Settings("OK", variogram=hk.Given.of(NESTED[name]), neighbours=neighbours, textbook=True)
    return fit(as_samples(gstat.POSITIONS, gstat.VALUES), settings)


def observations(positions, values, *features):
    drift = np.column_stack([np.ones(len(values)), *features])
    return Observations.merge(np.arange(len(values)), positions, values, drift)


@pytest.mark.parametrize("neighbours", [0, 20])
@pytest.mark.parametrize("name", NESTED)
def test_nested_kriging_is_that_of_gstat(name, neighbours):
    path = Path(gstat.__file__).with_name("nested_kriging.csv")
    table = np.genfromtxt(path, delimiter=",", names=True, dtype=None, encoding="utf-8")
    expected = table[(table["name"] == name) & (table["neighbours"] == neighbours)]
    prediction = fixed(name, neighbours).predict(gstat.POINTS, NONE)
    np.testing.assert_allclose(prediction.mean(), expected["prediction"], rtol=0, atol=1e-8)
    np.testing.assert_allclose(prediction.sd() ** 2, expected["variance"], rtol=0, atol=1e-8)


@pytest.mark.parametrize("name", NESTED)
def test_the_quadtree_maps_a_nested_variogram(name, monkeypatch):
    model, lattice = fixed(name), Lattice.regular((220, 260), gstat.RASTER.west, gstat.RASTER.north, 5.0)
    none = np.empty((lattice.wanted.size, 0))
    direct, counts, at_points = model.predict(lattice.centres(), none), [], Quadtree.at_points
    monkeypatch.setattr(Quadtree, "at_points", lambda *given: counts.append(len(given[1])) or at_points(*given))
    quick = model.predict(lattice, none)
    assert sum(counts) < 1000
    assert np.abs(quick.mean() - direct.mean()).max() < 1e-3 * gstat.VALUES.std()
    assert np.abs(quick.sd() ** 2 - direct.sd() ** 2).max() < 1e-3 * NESTED[name].sill


def test_files_keep_both_structures(tmp_path):
    save_variograms(tmp_path / "v.json", VariogramFile(NESTED))
    assert load_variograms(tmp_path / "v.json").variograms == NESTED
    assert json.loads((tmp_path / "v.json").read_text())["version"] == 2
    hk.save(tmp_path / "m.hkm", fixed("mixed"))
    (loaded,) = hk.load(tmp_path / "m.hkm")
    assert loaded.variogram == loaded.settings.variogram.completed() == NESTED["mixed"]


@pytest.mark.parametrize(
    "parts",
    [
        {"short": Structure("exponential", 1, 50)},
        {"nugget": 1, "psill": 2, "range": 100, "short": Structure("exponential", 3, 50)},
        {"nugget": 1, "psill": 2, "range": 100, "short": Structure("exponential", 1, 500)},
        {"nugget": 1, "psill": 2, "range": 100, "short": Structure("cubic", 1, 50)},
        {"nugget": 1, "psill": 2, "range": 100, "short": ("exponential", 1, 50)},
        {"structures": 2, "range": 100},
        {"structures": 3},
    ],
)
def test_impossible_structures_are_refused(parts):
    with pytest.raises(hk.InputError):
        hk.Given(**parts)


def test_the_gradient_holds_for_two_structures_in_a_large_survey(double_precision):
    random = np.random.default_rng(0)
    positions = random.random((1900, 2))
    data = observations(positions, random.normal(size=1900), np.sin(5 * positions[:, 0]))
    search = LikelihoodSearch(data, np.array([-1, 0]), hk.Given("matern"), SILENT, second="exponential")
    point = search.first_point(None) + 0.3
    numeric = approx_fprime(point, lambda x: search.evaluate(x)[0], 1e-6)
    np.testing.assert_allclose(search.evaluate(point)[1], numeric, atol=1e-2)


def test_two_planted_scales_are_found_and_carry_across_gaps():
    random = np.random.default_rng(0)
    positions = 10.0 * np.indices((100, 100)).reshape(2, -1).T
    values = (
        waves(random, positions, 1.0, 60.0) + waves(random, positions, 4.0, 600.0) + 0.1 * random.normal(size=10**4)
    )
    in_gap = ((positions % 333 > 90) & (positions % 333 < 250)).all(axis=1)
    samples = as_samples(positions, values)
    train, test = samples.take(~in_gap), samples.take(np.flatnonzero(in_gap)[::3])
    model = fit(train, hk.Settings("OK"))
    short, long = model.variogram.structures
    assert 40 < short.range < 150
    assert long.range > 3 * short.range
    low, high = model.predict(test.positions, test.covariates).interval(90)
    assert 0.82 < np.mean((low < test.values) & (test.values < high)) < 0.97
    single = kriging_of(model.hybrid.kriging.data, Variogram.of(model.variogram.nugget, [short]), np.zeros(1), 0)
    assert rmse(model, test) < 0.9 * rmse(replace(model, parts=(replace(model.hybrid, kriging=single),)), test)


def test_one_planted_scale_gets_one_structure():
    for seed in range(6):
        random = np.random.default_rng(seed)
        positions = random.random((200, 2)) * 1000
        values = field(random, positions) + 0.4 * random.normal(size=200)
        assert fit(as_samples(positions, values), hk.Settings("OK")).variogram.short is None


def test_least_squares_finds_two_planted_scales():
    random = np.random.default_rng(1)
    positions = random.random((2000, 2)) * 3000
    values = waves(random, positions, 1.0, 120.0) + waves(random, positions, 2.0, 800.0)
    given = hk.Given("gaussian", structures=2, lag_width=30.0)
    short, long = fit_least_squares(positions, values, given).structures
    assert (short.psill, short.range, long.range) == pytest.approx((1, 120, 800), rel=0.3)


def test_the_drift_of_a_large_survey_is_that_of_all_samples_at_once():
    random = np.random.default_rng(0)
    positions = random.random((2500, 2)) * 1000
    values = waves(random, positions, 4.0, 700.0) + waves(random, positions, 1.0, 60.0)
    data = observations(positions, values, *positions.T / 1000, np.sin(positions[:, 0] / 100))
    whole = kriging_of(
        data, Variogram("matern", 0.05, 5.0, 1200.0, short=Structure("matern", 1.0, 90.0)), np.zeros(4), 0
    )
    parts = replace(whole, in_subdomains=True)
    sds = np.linalg.norm(whole.drift_root, axis=1)
    assert (np.abs(parts.drift_weights - whole.drift_weights) < 0.5 * sds).all()
    np.testing.assert_allclose(np.linalg.norm(parts.drift_root, axis=1), sds, rtol=0.15)


@pytest.mark.parametrize("count", [150, 3500])
def test_precise_samples_of_a_steep_plane_are_not_blurred(count):
    random = np.random.default_rng(0)
    positions = random.random((count + 500, 2)) * 1000
    values = positions @ [0.045, 0.022] + np.r_[0.1 * random.normal(size=count), np.zeros(500)]
    train, test = halves(as_samples(positions, values), count)
    model = fit(train, hk.Settings(transform="none"))
    assert rmse(model, test) < 0.05
    assert model.variogram.nugget == pytest.approx(0.01, rel=0.4)


def test_a_tiny_nugget_is_raised_where_the_map_would_swing():
    random = np.random.default_rng(0)
    positions = random.random((200, 2)) * 1000
    data = observations(positions, field(random, positions) + 0.3 * random.normal(size=200))
    assert with_stable_nugget(Variogram("gaussian", 1e-7, 1.0, 300.0), data).nugget == 0.01


def test_an_exact_smooth_surface_is_not_blurred_by_a_share_of_its_huge_sill():
    positions = np.random.default_rng(600).random((800, 2)) * 1000
    train, test = halves(as_samples(positions, ((positions - 400) ** 2).sum(axis=1) / 1e4), 600)
    assert rmse(fit(train, hk.Settings(transform="none")), test) < 0.01 * test.values.std()
