from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.geo.rasters.fills import FillRecord
from hybrid_kriging.geo.rasters.grid_choice import GridRequest, choose_grid
from hybrid_kriging.geo.rasters.grid_reader import GridReader


def read(source, side=512):
    grid = choose_grid(GridRequest(), [source])
    values = np.empty((grid.rows, grid.columns))
    with GridReader(grid, [replace(source, fills=FillRecord())]) as reader:
        for w in grid.windows(side):
            values[w.row : w.row + w.rows, w.column : w.column + w.columns] = reader.read(w).values[0]
    return values, " ".join(reader.notes())


def ramp(low, high, dtype, side=40):
    return np.linspace(low, high, side * side).reshape(side, side).astype(dtype)


@pytest.mark.parametrize(
    ("code", "dtype", "low", "high"),
    [
        (-32768, "int16", -10000, 10000),
        (32767, "int16", 0, 8848),
        (65535, "uint16", 7000, 30000),
        (-99999, "float32", 0, 500000),
        (-999.9, "float32", 3, 9),
        (-9999, "float64", 3, 9),
        (9999, "int32", 100, 300),
        (2147483647, "int32", 100, 300),
        (255, "uint8", 0, 100),
    ],
)
def test_a_far_code_is_nodata_and_said(geotiff, code, dtype, low, high):
    values = ramp(low, high, dtype)
    values[7, 9] = code
    found, said = read(geotiff(values))
    assert np.argwhere(np.isnan(found)).tolist() == [[7, 9]]
    assert f"cells of {code}," in said


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (ramp(0, 400, float).clip(max=255).astype("uint8"), "numeric"),
        (ramp(30000, 32767, "int16"), "numeric"),
        (ramp(-32768, 0, "int16"), "numeric"),
        (ramp(900, 999, "int16"), "numeric"),
        (np.array([[0, 255], [255, 255]], "uint8"), "numeric"),
        (np.array([[1, 2], [3, 999]], "int16"), "numeric"),
        (np.array([[1, 2], [-99, 9999]], "int16"), "categorical"),
    ],
)
def test_true_values_stay(geotiff, values, kind):
    found, said = read(geotiff(values, kind=kind), side=3)
    assert (found == values).all()
    assert not said


@pytest.mark.parametrize("side", [97, 512])
def test_a_large_raster_loses_its_voids_and_keeps_a_rare_peak_in_any_tiling(geotiff, side):
    values = ramp(100, 300, "int16", 700)
    values[3, 3], values[300:600, 400:] = -32768, 32767
    values[690, 10:14] = 700, 900, 990, 999
    found, _ = read(geotiff(values), side)
    assert (np.isnan(found) == np.isin(values, [-32768, 32767])).all()


def test_a_fill_is_found_before_scaling(geotiff):
    values = ramp(0, 1000, "int16")
    values[0, 1] = -32768
    found, _ = read(geotiff(values, edit=lambda dataset: dataset.GetRasterBand(1).SetScale(0.01)))
    assert (np.isnan(found).sum(), np.nanmax(found)) == (1, 10)


@pytest.mark.parametrize(("low", "hinted"), [(200, True), (0, False)])
def test_a_border_of_zeros_stays_and_gets_a_hint_unless_values_run_down_to_it(geotiff, low, hinted):
    values = np.pad(ramp(low, 300, "int16"), 3)
    found, said = read(geotiff(values))
    assert (found == values).all()
    assert ("zeros at its border" in said) == hinted
