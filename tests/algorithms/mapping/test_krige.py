import json

import numpy as np
import pytest

import gstat_references as gstat
from surveys import Log, project, read_raster, run, write_layer, write_raster


@pytest.mark.parametrize("case", gstat.RASTER_CASES, ids=lambda case: case.name)
def test_rasters_match_gstat_at_every_cell(case, tmp_path):
    raster = gstat.RASTER
    origin = (raster.west, raster.cell, 0, raster.north, 0, -raster.cell)
    result = run(
        "krige",
        INPUT=write_layer(tmp_path / "s.gpkg", gstat.POSITIONS, z=gstat.VALUES),
        FIELD="z",
        TEMPLATE=write_raster(tmp_path / "t.tif", np.ones((raster.rows, raster.columns)), origin),
        METHOD="OK" if case.mean is None else "SK",
        MEAN=case.mean,
        VARIOGRAM_MODEL=case.family,
        NUGGET=case.nugget,
        PSILL=case.psill,
        RANGE=case.range,
        ANISOTROPY_ANGLE=case.angle,
        ANISOTROPY_RATIO=case.ratio,
        VALIDATION="none",
        OUTPUT=tmp_path / "m.tif",
        OUTPUT_SD=tmp_path / "sd.tif",
    )
    mean, variance = gstat.on_raster(case)
    assert np.abs(read_raster(result["OUTPUT"]) - mean).max() < 1e-3 * gstat.VALUES.std()
    assert np.abs(read_raster(result["OUTPUT_SD"]) ** 2 - variance).max() < 1e-3 * (case.nugget + case.psill)
    assert result["RMSE"] is None


def test_surface_uncertainty_leaves_out_the_nugget_and_intervals_are_normal(farm, tmp_path):
    given = {"INPUT": farm.samples, "FIELD": "carbon", "NUGGET": 2, "PSILL": 5, "RANGE": 200, "CELL_SIZE": 25}
    outputs = {key: tmp_path / f"{key}.tif" for key in ("OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL")}
    run("krige", **given, **outputs, LEVEL=95)
    (mean,), (sd,), (lower, upper) = map(read_raster, outputs.values())
    np.testing.assert_allclose([mean - lower, upper - mean], [1.959964 * sd] * 2, rtol=1e-5)
    run("krige", **given, **outputs, UNCERTAINTY="surface")
    np.testing.assert_allclose(read_raster(outputs["OUTPUT_SD"])[0] ** 2, sd**2 - 2, atol=1e-5)


@pytest.mark.parametrize("fitting", ["reml", "least-squares"])
def test_a_variogram_is_in_ground_metres_whatever_the_crs(farm, tmp_path, fitting):
    lonlat = write_layer(tmp_path / "lonlat.gpkg", project(farm.xy, 4326), 4326, carbon=farm.values)
    common = {"FIELD": "carbon", "FITTING": fitting, "VARIOGRAM_MODEL": "exponential", "OUTPUT": tmp_path / "v.json"}
    in_metres = run("variogram", INPUT=farm.samples, **common)
    in_degrees = run("variogram", Log(), INPUT=lonlat, **common, OUTPUT_REPORT=tmp_path / "v.html")
    assert in_degrees["RANGE"] == pytest.approx(in_metres["RANGE"], rel=0.02)
    assert in_degrees["NUGGET"] + in_degrees["PSILL"] == pytest.approx(farm.values.var(), rel=0.25)
    (saved,) = json.loads((tmp_path / "v.json").read_text(encoding="utf-8"))["variograms"]
    assert (saved["field"], saved["model"], saved["range"]) == ("carbon", "exponential", in_degrees["RANGE"])
