import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.kriging.system import kriging_of
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.observations import Observations
from hybrid_kriging.core.samples.samples import places
from hybrid_kriging.core.variogram.models import Variogram
from planted import as_samples, halves, rmse


def waves(random, positions, reach):
    """Nearly a process of variance 1 with exponential correlation, at any number of positions."""
    frequencies = random.normal(size=(2, 300)) / np.abs(random.normal(size=300)) * 3 / reach
    return np.cos(positions[:, :2] @ frequencies + random.uniform(0, 7, 300)).sum(axis=1) / np.sqrt(150)


def layout(name, random):
    scattered = random.random((2500, 2)) * 1000
    if name == "tracks":
        scattered[:, 1] = scattered[:, 1] // 50 * 50 + random.normal(size=2500)
    if name == "clusters":
        scattered = scattered[random.integers(12, size=2500)] + 30 * random.normal(size=(2500, 2))
    return scattered


def systems(name, variogram):
    random = np.random.default_rng(0)
    positions = layout(name, random)
    values = waves(random, positions, 400) + np.sqrt(variogram.nugget) * random.normal(size=2500)
    whole = kriging_of(
        Observations.merge(places(positions), positions, values, np.ones((2500, 1))), variogram, np.zeros(1), 0
    )
    return whole, replace(whole, in_subdomains=True), replace(whole, neighbours=32)


def mapped(kriging, lattice):
    return kriging.predict(lattice, np.ones((lattice.wanted.size, 1), np.float32), True).reshape(
        2, *lattice.wanted.shape
    )


@pytest.mark.parametrize("nugget", [0.0, 0.3])
@pytest.mark.parametrize("name", ["uniform", "tracks", "clusters"])
@pytest.mark.slow
def test_subdomains_are_nearer_the_global_answer_than_32_neighbours(name, nugget):
    lattice = Lattice.regular((70, 70), -25, 1025, 15)
    whole, in_subdomains, moving = (
        mapped(each, lattice) for each in systems(name, Variogram("exponential", nugget, 1, 400))
    )
    ours, theirs = (np.sqrt(np.mean((each - whole) ** 2, axis=(1, 2))) for each in (in_subdomains, moving))
    assert (ours < 0.5 * theirs).all()


@pytest.mark.parametrize("name", ["uniform", "clusters"])
def test_subdomains_leave_no_step_and_do_not_depend_on_the_tiling(name):
    whole, in_subdomains, _ = systems(name, Variogram("exponential", 0.3, 1, 400))
    # A step keeps its size as the cells shrink, while a slope gives ever smaller differences.
    line = Lattice.regular((1, 20_000), 0, 480, 0.05)
    assert np.abs(np.diff(mapped(in_subdomains, line) - mapped(whole, line))).max() < 5e-4
    fine = Lattice.regular((200, 200), 400, 600, 1)
    at_points = in_subdomains.predict(fine.centres()[::97], np.ones((413, 1)), True)
    np.testing.assert_allclose(mapped(in_subdomains, fine).reshape(2, -1)[:, ::97], at_points, atol=1e-3)


@pytest.mark.parametrize("nugget", [1e-4, 0.3])
def test_a_few_points_are_kriged_as_they_are_among_many(nugget):
    random = np.random.default_rng(0)
    positions, targets = random.random((2, 2000, 2)) * [[[1000]], [[100]]]
    drift, features = (np.column_stack([np.ones(2000), random.normal(size=2000)]) for _ in range(2))
    data = Observations.merge(places(positions), positions, 50 + waves(random, positions, 400) + drift[:, 1], drift)
    kriging = replace(kriging_of(data, Variogram("exponential", nugget, 1, 400), np.zeros(2), 0), in_subdomains=True)
    few, many = (kriging.predict(targets[:count], features[:count], True) for count in (20, 2000))
    np.testing.assert_allclose(few, many[:, :20], atol=1e-4)


@pytest.mark.parametrize("unit", [1e-25, 1e-7, 1e7, 1e25])
@pytest.mark.parametrize("cell", [0.5, 10, 100])
def test_subdomains_give_the_same_map_in_any_unit(unit, cell):
    plain, lattice = (
        systems("uniform", Variogram("exponential", 0.3, 1, 400))[1],
        Lattice.regular((90, 90), 0, 900, cell),
    )
    variogram = Variogram("exponential", 0.3 * unit**2, unit**2, 400)
    scaled = replace(plain, data=plain.data.divided(1 / unit), variogram=variogram, noise=plain.noise * unit**2)
    np.testing.assert_allclose(mapped(scaled, lattice) / [[[unit]], [[unit**2]]], mapped(plain, lattice), atol=1e-3)


def test_left_out_errors_agree_between_the_ways():
    whole, in_subdomains, moving = (
        each.leave_one_out(np.arange(0, 2500, 7)) for each in systems("uniform", Variogram("exponential", 0.3, 1, 400))
    )
    np.testing.assert_allclose(in_subdomains, whole, atol=0.02)
    np.testing.assert_allclose(moving, whole, atol=0.15)


@pytest.mark.parametrize(
    "settings", [Settings(), Settings(fitting="two-step"), Settings(neighbours=24)], ids=["joint", "two-step", "moving"]
)
@pytest.mark.slow
def test_a_large_survey_is_fitted_without_a_square_array(settings):
    random = np.random.default_rng(1)
    positions, x = random.random((13_000, 2)) * 5000, random.normal(size=(13_000, 2))
    values = np.tanh(2 * x[:, 0]) + waves(random, positions, 800) + 0.5 * random.normal(size=13_000)
    train, test = halves(as_samples(positions, values, x), 12_000)
    tracemalloc.start()
    model = fit(train, settings)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 12_000**2 * 8 / 5
    assert rmse(model, test) < 0.72
    lower, upper = model.predict(test.positions, test.covariates).interval(90)
    assert np.mean((lower <= test.values) & (test.values <= upper)) == pytest.approx(0.9, abs=0.03)
