"""Realisations against the model's own variogram, distributions and exact error covariance."""

from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.areas.means import AreaModel, AreaPoints
from hybrid_kriging.core.common.lattice import Lattice, centres
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.helpers import with_helpers
from hybrid_kriging.core.simulation.field import Field
from hybrid_kriging.core.simulation.noise import Noise
from hybrid_kriging.core.simulation.realisations import Realisations
from hybrid_kriging.core.variogram.given import Given
from hybrid_kriging.core.variogram.models import Variogram
from planted import survey

SAMPLES = survey(240, covariates=2)
FEW = SAMPLES.take(np.arange(90))
LATTICE = Lattice.regular((24, 24), 0, 1000, 50)
COVARIATES = 1.3 * np.random.default_rng(1).normal(size=(576, 2))


@pytest.mark.parametrize("family", ["exponential", "matern", "gaussian", "spherical"])
@pytest.mark.parametrize("direction", [30, 120])
@pytest.mark.slow
def test_a_field_has_the_variogram_in_every_direction(family, direction):
    variogram, lags = Variogram(family, 0.0, 2.0, 400.0, 30.0, 0.5), np.array([10, 20, 50, 100, 200, 400, 900])
    field = Field(variogram, np.zeros(2), 10, Noise(0, range(40)), 0)
    starts = np.random.default_rng(0).random((400, 2)) * 1e5
    step = np.array([np.sin(np.radians(direction)), np.cos(np.radians(direction))])
    found = [np.mean((field.at(starts + lag * step) - field.at(starts)) ** 2) / 2 for lag in lags]
    np.testing.assert_allclose(found, variogram.semivariance(lags, direction), rtol=0.1)


MODELS = {
    "default": lambda: fit(FEW, Settings()),
    "lognormal": lambda: fit(replace(FEW, values=np.exp(FEW.values / 3)), Settings(transform="log")),
    "zeros": lambda: fit(replace(FEW, values=np.maximum(FEW.values - 11, 0)), Settings()),
    "stack": lambda: fit(FEW, Settings("Stack")),
    "trend alone": lambda: fit(FEW, Settings("MLR")),
    "neighbourhoods": lambda: fit(FEW, Settings("OK", neighbours=12)),
    "helper": lambda: fit(with_helpers([FEW], [replace(SAMPLES, values=2 * SAMPLES.values)])[0], Settings()),
}


@pytest.mark.parametrize("name", MODELS)
def test_cells_have_the_mean_sd_and_bounds_of_the_map(name):
    model = MODELS[name]()
    for uncertainty in ("sample", "surface"):
        values = Realisations(model, range(400), 50, uncertainty=uncertainty).at(LATTICE, COVARIATES)
        prediction = model.predict(LATTICE, COVARIATES, PredictOptions(uncertainty))
        (lower, upper), sd = prediction.interval(90), prediction.sd()
        assert np.median(np.abs(values.mean(axis=1) - prediction.mean())[sd > 0] / sd[sd > 0]) < 0.06
        assert np.median(values.std(axis=1)[sd > 0] / sd[sd > 0]) == pytest.approx(1, abs=0.05)
        assert np.mean(values > upper[:, None] + 1e-4) == pytest.approx(0.05, abs=0.012)
        assert np.mean(values < lower[:, None] - 1e-4) < 0.062


@pytest.mark.parametrize("in_subdomains", [False, True])
def test_the_means_of_parcels_vary_as_block_kriging_says(in_subdomains):
    model = fit(SAMPLES, Settings("MLR-OK", variogram=Given("exponential", 0.1, 1.0, 400.0), textbook=True))
    cells = centres(Lattice.regular((40, 40), 0, 1000, 25))
    x = np.sin(cells / 150)
    parcels = [np.flatnonzero((cells < side).all(axis=1)) for side in (50, 200, 500, 1000)]
    exact = AreaModel(model).means(
        [AreaPoints(cells[own], x[own], np.full(len(own), 1 / len(own))) for own in parcels], 90
    )
    part = replace(model.hybrid, kriging=replace(model.hybrid.kriging, in_subdomains=in_subdomains))
    values = Realisations(replace(model, parts=(part,)), range(600), 25, uncertainty="surface").at(cells, x)
    np.testing.assert_allclose([values[own].mean(axis=0).std() for own in parcels], exact[1], rtol=0.1)


def test_a_realisation_depends_on_its_seed_and_number_but_not_on_the_tile_or_the_count():
    model, corner = MODELS["lognormal"](), np.array([300, 301, 325, 575])
    whole = Realisations(model, range(5), 50, seed=3).at(LATTICE, COVARIATES)
    part = Realisations(model, range(2, 4), 50, seed=3).at(LATTICE.part(corner), COVARIATES[corner])
    np.testing.assert_allclose(part, whole[corner, 2:4], rtol=1e-3)
    assert not np.allclose(Realisations(model, range(5), 50, seed=4).at(LATTICE, COVARIATES), whole, rtol=0.05)
