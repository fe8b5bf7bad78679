"""Several sets of values give together what each gives by itself."""

from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.core.kriging.system import kriging_of
from hybrid_kriging.core.kriging.value_sets import ValueSets
from hybrid_kriging.core.samples.observations import Observations
from hybrid_kriging.core.variogram.given import Given
from hybrid_kriging.core.variogram.models import Variogram
from hybrid_kriging.core.variogram.reml import LikelihoodSearch, fit_likelihood
from planted import field

RANDOM = np.random.default_rng(0)
PLACES = RANDOM.random((200, 2)) * 1000
VALUES = np.column_stack([field(RANDOM, PLACES, 1.0, 300.0) + RANDOM.normal(0, 0.5, 200) for _ in range(8)])
GROUPS = np.array([-1, 0])


def features(positions):
    return np.column_stack([np.ones(len(positions)), np.sin(positions[:, 0] / 300)])


DATA = Observations.merge(np.arange(200), PLACES, VALUES[:, 0], features(PLACES))


@pytest.mark.parametrize(("psill", "in_subdomains"), [(1.0, False), (1.0, True), (0.0, False)])
def test_each_set_is_kriged_as_it_would_be_alone(psill, in_subdomains):
    kriging = kriging_of(DATA, Variogram("exponential", 0.25, psill, 300.0), np.array([0.0, 2.0]), 0)
    kriging = replace(kriging, in_subdomains=in_subdomains)
    sets, alone = ValueSets(kriging, VALUES), replace(kriging, data=replace(DATA, values=VALUES[:, 2]))
    cells, some = Lattice.regular((40, 40), 0, 1000, 25), np.arange(0, 200, 3)
    drift = features(cells.centres())
    expected = alone.predict(cells.centres(), drift, False)[0]
    np.testing.assert_allclose(sets.predict(cells, drift)[:, 2], expected, atol=1e-3)
    np.testing.assert_allclose(sets.trend(drift)[:, 2], alone.trend(drift)[0], atol=1e-5)
    np.testing.assert_allclose(sets.leave_one_out(some)[:, 2], alone.leave_one_out(some)[0], atol=1e-3)


def test_several_sets_pin_down_the_planted_variogram():
    variogram = fit_likelihood(replace(DATA, values=VALUES), GROUPS, Given(), SILENT).variogram
    assert (variogram.nugget, variogram.psill, variogram.range) == pytest.approx((0.25, 1.0, 300.0), rel=0.2)


def test_the_gradient_of_several_sets_is_the_slope_of_their_deviance(double_precision):
    search, point = LikelihoodSearch(replace(DATA, values=VALUES), GROUPS, Given(), SILENT), np.full(4, -1.0)
    slopes = [(search.evaluate(point + step)[0] - search.evaluate(point - step)[0]) / 2e-5 for step in 1e-5 * np.eye(4)]
    np.testing.assert_allclose(search.evaluate(point)[1], slopes, rtol=1e-4)
