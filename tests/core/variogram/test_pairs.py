import numpy as np
from scipy.spatial.distance import pdist

from hybrid_kriging.core.variogram.pairs import Pairs

XY = np.random.default_rng(0).random((300, 2)) * 1000


def test_the_variogram_map_is_low_along_the_stripes():
    """The values are the same along every line towards the north-east."""
    cells = Pairs.within(XY, np.sin((XY[:, 0] - XY[:, 1]) / 150), 400).map(400)
    assert cells[3, -4] == cells[-4, 3] < 0.05 * cells[3, 3]
    assert np.isnan(cells[0, 0])


def test_a_thinned_cloud_keeps_the_most_different_pairs():
    values = np.random.default_rng(1).normal(size=len(XY))
    cloud, every = Pairs.within(XY, values, 400).cloud(), (pdist(values[:, None]) ** 2 / 2)[pdist(XY) <= 400]
    assert len(cloud.places) < len(every)
    np.testing.assert_allclose(np.sort(cloud.semivariance)[-1000:], np.sort(every)[-1000:])
    np.testing.assert_allclose(np.diff(values[cloud.places])[:, 0] ** 2 / 2, cloud.semivariance)
