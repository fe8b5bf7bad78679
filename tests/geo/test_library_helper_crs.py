"""Helpers in the Python library may have another CRS than the samples."""

import numpy as np
import pytest
from pyproj import Transformer
from sensors import clay, measured, places, rmse

import hybrid_kriging as hk

XY, PROBED, WANTED = places(40, 1), places(300, 2), places(200, 3)
CLAY, EC = measured(XY, 4), measured(PROBED, 5, 3.0)
EPSG = 32631


def project(xy, to):
    return np.column_stack(Transformer.from_crs(EPSG, to, always_xy=True).transform(*xy.T))


@pytest.mark.parametrize(("ours", "theirs"), [(EPSG, 4326), (4326, EPSG), (4326, 4326), (3857, 4326)])
def test_a_helper_may_be_in_any_crs(ours, theirs):
    ec = hk.make_samples(project(PROBED, theirs), EC, crs=theirs, name="ec")
    model = hk.fit(hk.make_samples(project(XY, ours), CLAY, crs=ours), helpers=ec)
    assert rmse(hk.predict(model, project(WANTED, ours)).mean(), clay(WANTED)) < 1.5
