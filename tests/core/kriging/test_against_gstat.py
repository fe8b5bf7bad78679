import numpy as np
import pytest

import gstat_references as gstat
from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.variogram.empirical import empirical_variogram
from hybrid_kriging.core.variogram.given import Given
from planted import as_samples


def model_of(case):
    given = Given(case.family, case.nugget, case.psill, case.range, case.angle, case.ratio)
    settings = Settings(
        "OK" if case.mean is None else "SK", variogram=given, neighbours=case.neighbours, mean=case.mean, textbook=True
    )
    return fit(as_samples(gstat.POSITIONS, gstat.VALUES), settings)


@pytest.mark.parametrize("case", gstat.CASES, ids=lambda case: case.name)
def test_points(case):
    prediction = model_of(case).predict(gstat.POINTS, np.empty((len(gstat.POINTS), 0)))
    mean, variance = gstat.at_points(case)
    np.testing.assert_allclose(prediction.mean(), mean, rtol=0, atol=1e-8)
    np.testing.assert_allclose(prediction.sd() ** 2, variance, rtol=0, atol=1e-8)


@pytest.mark.parametrize("case", gstat.RASTER_CASES, ids=lambda case: case.name)
def test_every_cell(case):
    raster = gstat.RASTER
    lattice = Lattice.regular((raster.rows, raster.columns), raster.west, raster.north, raster.cell)
    prediction = model_of(case).predict(lattice, np.empty((lattice.wanted.size, 0)))
    mean, variance = gstat.on_raster(case)
    assert np.abs(prediction.mean() - mean.ravel()).max() < 1e-3 * gstat.VALUES.std()
    assert np.abs(prediction.sd() ** 2 - variance.ravel()).max() < 1e-3 * (case.nugget + case.psill)


def test_empirical_variogram():
    cutoff, width = gstat.EMPIRICAL.cutoff[0], gstat.EMPIRICAL.width[0]
    ours = empirical_variogram(gstat.POSITIONS, gstat.VALUES, cutoff, width)
    np.testing.assert_array_equal(ours.pairs, gstat.EMPIRICAL.pairs)
    np.testing.assert_allclose(ours.distance, gstat.EMPIRICAL.distance, rtol=1e-10)
    np.testing.assert_allclose(ours.semivariance, gstat.EMPIRICAL.semivariance, rtol=1e-10)
