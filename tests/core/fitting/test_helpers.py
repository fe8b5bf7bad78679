"""Helper properties against gstat's cokriging and against planted truths."""

import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import gstat_references as gstat
from hybrid_kriging.core.areas.means import AreaModel, AreaPoints
from hybrid_kriging.core.common.lattice import Lattice, centres
from hybrid_kriging.core.covariates.encoding import learn_encoder
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.formats.model_file import load_models, save_models
from hybrid_kriging.core.formats.schema import ModelFile
from hybrid_kriging.core.model.helpers import HelperSurface, HelperUse, HelperWeights
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.bounds import stand_ins
from hybrid_kriging.core.samples.helpers import with_helpers
from hybrid_kriging.core.variogram.given import Given
from planted import as_samples, field, rmse

OWN, HELPED, UNSEEN = np.arange(40), np.arange(240), np.arange(240, 640)


def two_properties(seed, skew=False):
    """Both follow a covariate and share most of a correlated residual, and a part of their noise."""
    random = np.random.default_rng(seed)
    positions, x = random.random((640, 2)) * 1000, random.normal(size=(640, 2))
    shared = 0.6 * x[:, 0] + field(random, positions) + 0.3 * random.normal(size=640)
    first = shared + field(random, positions, 0.05) + 0.15 * random.normal(size=640)
    second = replace(as_samples(positions, 20 - 3 * shared, x), field="second")
    return as_samples(positions, np.exp(0.6 * first) if skew else 10 + first, x), second


def helped(own, *helpers, method="ELM-OK"):
    return fit(with_helpers([own], helpers)[0], Settings(method))


def test_a_fixed_coregionalisation_gives_the_cokriging_of_gstat():
    def kriged(samples, *variogram):
        return fit(samples, Settings("OK", variogram=Given(*variogram), textbook=True))

    helper, at = as_samples(gstat.POSITIONS, gstat.VALUES), gstat.POSITIONS[::3]
    residuals = as_samples(at, np.sin(at[:, 0] / 90) + np.cos(at[:, 1] / 70))
    first, model = (
        kriged(helper, "exponential", 0.3, 2.0, 300.0).hybrid,
        kriged(residuals, "spherical", 0.1, 0.5, 200.0),
    )
    use = HelperUse("helper", len(helper), surface=HelperSurface(learn_encoder(helper), first.basis, first.kriging))
    part = replace(model.hybrid, helper_weights=(HelperWeights(0.8, 0.8, 1.0, 0.0),))
    prediction = replace(model, parts=(part,), helpers=(use,)).predict(gstat.POINTS, gstat.POINTS[:, :0])
    mean, variance = np.loadtxt(Path(gstat.__file__).with_name("cokriging.csv"), delimiter=",", skiprows=1).T
    np.testing.assert_allclose(prediction.mean() + 0.8 * first.offset, mean, rtol=0, atol=1e-8)
    np.testing.assert_allclose(prediction.sd() ** 2, variance, rtol=0, atol=1e-8)


@pytest.mark.parametrize(("method", "skew"), [("ELM-OK", False), ("ELM-OK", True), ("RF-OK", False), ("OK", False)])
@pytest.mark.slow
def test_a_helper_lowers_errors_and_keeps_intervals_honest(method, skew):
    ratios, held = [], []
    for seed in range(3):
        first, second = two_properties(seed, skew)
        model, alone = (
            helped(first.take(OWN), second.take(HELPED), method=method),
            helped(first.take(OWN), method=method),
        )
        cells, sites = first.take(UNSEEN), first.take(HELPED[len(OWN) :])
        ratios.append([rmse(model, each) / rmse(alone, each) for each in (cells, sites)])
        bounds = [
            (each.values, *model.predict(each.positions, each.covariates).interval(90)) for each in (cells, sites)
        ]
        held.append([np.mean((lower < truth) & (truth < upper)) for truth, lower, upper in bounds])
    assert (np.mean(ratios, axis=0) < [0.88, 0.5]).all()
    assert np.mean(held, axis=0) == pytest.approx([0.9, 0.9], abs=0.07)


def test_the_stated_gain_is_that_of_cells_and_not_of_the_helpers_own_sites():
    first, second = two_properties(0)
    every = np.arange(120)
    (use,) = helped(first.take(every), second.take(every)).helpers
    assert abs(use.gain) < 0.05
    assert use.gain_at_sites > 0.5


def test_a_helper_of_noise_costs_next_to_nothing():
    ratios = []
    for seed in range(6):
        first, second = two_properties(seed)
        noise = replace(second, values=np.random.default_rng(99 + seed).normal(size=len(second))).take(HELPED)
        ratios.append(
            rmse(helped(first.take(OWN), noise), first.take(UNSEEN)) / rmse(helped(first.take(OWN)), first.take(UNSEEN))
        )
    assert np.mean(ratios) < 1.01


def test_a_helper_measured_at_other_places_helps_too():
    ratios = []
    for seed in range(3):
        first, second = two_properties(seed)
        own, cells = first.take(OWN), first.take(UNSEEN)
        ratios.append(rmse(helped(own, second.take(HELPED[len(OWN) :])), cells) / rmse(helped(own), cells))
    assert np.mean(ratios) < 0.93


def test_non_detects_in_both_properties():
    def censored(samples):
        limit, bounds = np.quantile(samples.values, 0.25), samples.all_bounds
        bounds[samples.values < limit] = -np.inf, limit
        return replace(samples, values=stand_ins(bounds), bounds=bounds)

    first, second = two_properties(1, skew=True)
    own, cells = censored(first.take(OWN)), first.take(UNSEEN)
    assert rmse(helped(own, censored(second.take(HELPED))), cells) < 0.93 * rmse(helped(own), cells)


def test_held_out_samples_take_their_helpers_with_them_even_if_the_gps_differs():
    first, second = two_properties(0)
    moved = replace(second, positions=second.positions + 1.5).take(HELPED)
    train, _ = with_helpers([first.take(OWN)], [moved])[0].split(np.arange(10))
    assert set(train.helpers[0].samples.rows) == set(HELPED[10:])


def test_properties_of_one_run_help_each_other_only_from_sites_of_their_own():
    first, second = two_properties(0)
    few, many = with_helpers([first.take(OWN), second.take(HELPED)])
    assert [each.name for each in few.helpers] == ["second"]
    assert not many.helpers


def test_a_raster_a_saved_model_and_a_copy_give_the_same_map(tmp_path):
    first, second = two_properties(0)
    model, lattice = helped(first.take(OWN), second.take(HELPED)), Lattice.regular((50, 50), 0, 1000, 20)
    x = np.random.default_rng(0).normal(size=(2500, 2))
    save_models(tmp_path / "m.hkm", ModelFile([model]))
    expected = model.predict(centres(lattice), x)
    assert model.helper_surfaces
    for each in (model, load_models(tmp_path / "m.hkm").models[0], pickle.loads(pickle.dumps(model))):
        np.testing.assert_allclose(each.predict(lattice, x).mean(), expected.mean(), atol=2e-3)
        np.testing.assert_allclose(each.predict(lattice, x).sd(), expected.sd(), atol=2e-3)


def test_the_intervals_of_area_means_count_the_helpers_errors():
    cells = (np.indices((30, 30)).reshape(2, -1).T + 0.5) * 33
    parcels = [np.flatnonzero(np.equal(cells // 198, corner).all(axis=1)) for corner in np.ndindex(5, 5)]
    areas, held = [AreaPoints(cells[own], cells[own, :0], np.full(len(own), 1 / len(own))) for own in parcels], []
    for seed in range(8):
        random = np.random.default_rng(seed)
        shared, at = field(random, cells), random.choice(len(cells), 120, replace=False)
        truth, helper = 10 + shared + field(random, cells, 0.05), shared[at] + 0.2 * random.normal(size=120)
        own = as_samples(cells[at[:50]], truth[at[:50]] + 0.1 * random.normal(size=50))
        _, _, lower, upper = AreaModel(helped(own, as_samples(cells[at] + 0.1, helper))).means(areas, 90)
        held.append([low < truth[parcel].mean() < high for low, high, parcel in zip(lower, upper, parcels)])
    assert 0.83 < np.mean(held) < 0.97
