"""Results of gstat 2.1-0, made by make_references.R. Tests use ``import gstat_references``.

CASES      records: name, family, nugget, psill, range (practical), angle, ratio, mean (NaN for ordinary kriging),
           neighbours (0 for all), on_raster
RASTER     one record: west, north, cell, columns, rows, and step, to which raster values are rounded
EMPIRICAL  a record per lag: cutoff, width, pairs, distance, semivariance
"""

from functools import cache
from pathlib import Path

import numpy as np

_FOLDER = Path(__file__).parent


def _table(name):
    table = np.genfromtxt(_FOLDER / f"{name}.csv", delimiter=",", names=True, dtype=None, encoding="utf-8")
    return np.atleast_1d(table)


_samples, _points, _at_points = _table("samples"), _table("points"), _table("at_points")
POSITIONS = np.column_stack([_samples["x"], _samples["y"]])
VALUES = _samples["value"].copy()
POINTS = np.column_stack([_points["x"], _points["y"]])
CASES = _table("cases").view(np.recarray)
RASTER_CASES = CASES[CASES.on_raster == 1]
RASTER = _table("raster").view(np.recarray)[0]
EMPIRICAL = _table("empirical").view(np.recarray)


def at_points(case):
    """The prediction and the variance at POINTS, at full precision."""
    rows = _at_points[_at_points["name"] == case.name]
    return rows["prediction"], rows["variance"]


def on_raster(case):
    """The prediction and the variance at every cell centre, north row first."""
    prediction, variance = _rasters()[list(RASTER_CASES.name).index(case.name)]
    return prediction, variance


@cache
def _rasters():
    differences = np.loadtxt(_FOLDER / "rasters.txt.xz").reshape(-1, 2, RASTER.rows, RASTER.columns)
    return differences.cumsum(axis=2).cumsum(axis=3) * RASTER.step
