"""Results of gstat 2.1-0, made by make_references.R. Tests use ``import gstat_references``.

RASTER     one record: west, north, cell, columns, rows, and step, to which raster values are rounded
EMPIRICAL  a record per lag: cutoff, width, pairs, distance, semivariance
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    name: str
    family: str
    nugget: float
    psill: float
    range: float
    """The practical range."""
    angle: float
    ratio: float
    mean: float | None
    """Given for simple kriging, None for ordinary."""
    neighbours: int
    """0 for all the samples."""
    on_raster: bool


def _case(name, family, *numbers):
    *variogram, mean, neighbours, on_raster = numbers
    return Case(name, family, *map(float, variogram), None if math.isnan(mean) else mean, neighbours, bool(on_raster))


def _table(name):
    table = np.genfromtxt(_FOLDER / f"{name}.csv", delimiter=",", names=True, dtype=None, encoding="utf-8")
    return np.atleast_1d(table)


_samples, _points, _at_points = _table("samples"), _table("points"), _table("at_points")
POSITIONS = np.column_stack([_samples["x"], _samples["y"]])
VALUES = _samples["value"].copy()
POINTS = np.column_stack([_points["x"], _points["y"]])
CASES = [_case(*row) for row in _table("cases").tolist()]
RASTER_CASES = [case for case in CASES if case.on_raster]
RASTER = _table("raster").view(np.recarray)[0]
EMPIRICAL = _table("empirical").view(np.recarray)


def at_points(case):
    """The prediction and the variance at POINTS, at full precision."""
    rows = _at_points[_at_points["name"] == case.name]
    return rows["prediction"], rows["variance"]


def on_raster(case):
    """The prediction and the variance at every cell centre, north row first."""
    prediction, variance = _rasters()[RASTER_CASES.index(case)]
    return prediction, variance


@cache
def _rasters():
    differences = np.loadtxt(_FOLDER / "rasters.txt.xz").reshape(-1, 2, RASTER.rows, RASTER.columns)
    return differences.cumsum(axis=2).cumsum(axis=3) * RASTER.step
