"""Scripts with GDAL alone give the rasters that the algorithms give, and model files pass both ways."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

import hybrid_kriging as hk
from surveys import MEUSE, NORTH, WEST, Log, project, read_raster, run, write_layer

ROOT = Path(__file__).resolve().parents[3]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def assert_same(first, second):
    def described(path):
        dataset = gdal.Open(str(path))
        band = dataset.GetRasterBand(1)
        marks = {key: value for key, value in band.GetMetadata().items() if not key.startswith("STATISTICS")}
        place = dataset.GetGeoTransform(), dataset.GetSpatialRef().GetName()
        return place, dataset.GetMetadata(), marks, band.GetDescription(), band.GetUnitType()

    np.testing.assert_allclose(read_raster(first), read_raster(second), rtol=1e-5)
    assert described(first) == described(second)


def test_the_guides_script_writes_the_raster_of_map_and_the_models_pass_both_ways(tmp_path):
    folder = shutil.copytree(MEUSE, tmp_path / "meuse")
    dist, *classes = (str(folder / f"{name}.tif") for name in ("dist", "ffreq", "soil"))
    rasters = {"COVARIATES": [dist], "CATEGORICAL": classes}
    outputs = {"OUTPUT": folder / "map.tif", "OUTPUT_SD": folder / "map_sd.tif", "OUTPUT_MODEL": folder / "map.hkm"}
    run("map", INPUT=folder / "samples.gpkg", FIELD="zinc", UNITS="mg/kg", VALIDATION="none", **rasters, **outputs)
    script = [
        "import sys; sys.modules.update(qgis=None, PyQt5=None, PyQt6=None)",
        f"sys.path[:0] = [{str(ROOT / 'benchmarks')!r}]",
        "import checkout",
        re.search(r"```python\n(.*?)```", (ROOT / "docs" / "library-rasters.md").read_text("utf-8"), re.DOTALL)[1],
        "hk.map_rasters('map.hkm', ['soil.tif', 'dist.tif', 'ffreq.tif'], 'from_qgis.tif')",
    ]
    result = subprocess.run([sys.executable, "-c", "\n".join(script)], cwd=folder, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr.decode()
    run("predict", MODEL=folder / "zinc.hkm", **rasters, OUTPUT=folder / "from_python.tif")
    for name in ("zinc", "from_qgis", "from_python"):
        assert_same(folder / f"{name}.tif", folder / "map.tif")
    assert_same(folder / "zinc_sd.tif", folder / "map_sd.tif")


def test_a_mask_a_cell_size_and_an_interval_work_as_in_qgis(farm, tmp_path):
    points = write_layer(tmp_path / "lonlat.gpkg", project(farm.xy, 4326), 4326, carbon=farm.values)
    mask = write_layer(
        tmp_path / "mask.gpkg",
        [f"POLYGON (({WEST} {NORTH}, {WEST + 900} {NORTH}, {WEST} {NORTH - 900}, {WEST} {NORTH}))"],
    )
    wet, outputs = farm.raster("wet"), {"OUTPUT": tmp_path / "a.tif", "OUTPUT_INTERVAL": tmp_path / "b.tif"}
    common = {"METHOD": "MLR-OK", "VALIDATION": "none", "CELL_SIZE": 25, "LEVEL": 80}
    run("map", INPUT=points, FIELD="carbon", COVARIATES=[wet], MASK=mask, **common, **outputs)
    model = hk.fit(hk.read_samples(points, "Carbon", wet, cell_size=25), hk.Settings("MLR-OK"))
    hk.map_rasters(model, wet, tmp_path / "c.tif", interval=tmp_path / "d.tif", level=80, mask=mask)
    assert_same(tmp_path / "c.tif", tmp_path / "a.tif")
    assert_same(tmp_path / "d.tif", tmp_path / "b.tif")


@pytest.mark.parametrize("shift", [0, 5000])
def test_a_model_without_a_crs_takes_that_of_the_rasters_only_if_it_lies_on_them(farm, tmp_path, shift):
    model, log = hk.fit(hk.make_samples(farm.xy + shift, farm.values), hk.Settings("OK")), Log()
    hk.save(tmp_path / "m.hkm", model)
    parameters = {"MODEL": tmp_path / "m.hkm", "TEMPLATE": farm.raster("wet"), "OUTPUT": tmp_path / "map.tif"}
    if shift:
        with pytest.raises(QgsProcessingException, match="has no CRS"):
            run("predict", **parameters)
        return
    run("predict", log, **parameters)
    assert "taken as WGS 84 / UTM zone 31N" in log.text
    expected = hk.predict(model, [[WEST + 205, NORTH - 105]]).mean()[0]
    assert read_raster(tmp_path / "map.tif")[0, 10, 20] == pytest.approx(expected, abs=0.02)


def test_a_lonlat_model_from_arrays_is_mapped_around_its_samples(farm, tmp_path):
    lonlat = project(farm.xy, 4326)
    model = hk.fit(hk.make_samples(lonlat, farm.values, crs="EPSG:4326"), hk.Settings("OK"))
    hk.map_rasters(model, [], tmp_path / "map.tif", cell_size=0.0005)
    west, _, _, north, *_ = gdal.Open(str(tmp_path / "map.tif")).GetGeoTransform()
    np.testing.assert_allclose([west, north], [lonlat[:, 0].min(), lonlat[:, 1].max()], atol=0.001)


def test_a_refusal_leaves_existing_files_as_they_were(farm, tmp_path):
    wet, old = shutil.copy(farm.raster("wet"), tmp_path), tmp_path / "old.tif"
    old.write_bytes(b"earlier")
    model = hk.fit(hk.read_samples(farm.samples, "carbon", wet), hk.Settings("MLR"))
    far = write_layer(tmp_path / "far.gpkg", ["POLYGON ((0 0, 9 0, 0 9, 0 0))"])
    for message, call in {
        "also an input": lambda: hk.map_rasters(model, wet, old, sd=wet),
        "“wet”, which is missing": lambda: hk.map_rasters(model, farm.raster("noise"), old),
        "mask": lambda: hk.map_rasters(model, wet, old, mask=far),
        "could not be read": lambda: hk.read_samples(tmp_path / "none.gpkg", "carbon"),
        "carbon, clay, fold": lambda: hk.read_samples(farm.samples, "zinc"),
        "not a single point": lambda: hk.read_samples(
            write_layer(tmp_path / "l.gpkg", ["LINESTRING (0 0, 1 1)"], z=[1]), "z"
        ),
    }.items():
        with pytest.raises(hk.InputError, match=message):
            call()
    assert old.read_bytes() == b"earlier"
    assert Path(wet).read_bytes() == Path(farm.raster("wet")).read_bytes()
