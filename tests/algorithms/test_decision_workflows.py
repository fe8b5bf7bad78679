import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import NORTH, WEST, read_raster, read_table, run, write_layer

LAYERS = [(0, 10, 1.5), (10, 30, 0.75), (30, 50, 0.5)]
"""Top, bottom and a multiple of the farm's carbon, which averages 1 down to 30 cm."""


@pytest.fixture
def pits(farm, tmp_path):
    top, bottom, share = np.tile(np.transpose(LAYERS), len(farm.xy))
    pit = np.repeat(np.arange(len(farm.xy)), len(LAYERS))
    columns = {"pit": pit, "top": top, "bottom": bottom, "soc": share * farm.values[pit], "bd": 0 * top + 1.25}
    corners = [(0, 0), (500, 0), (500, 1000), (0, 1000), (0, 0)]
    rings = [", ".join(f"{WEST + east + x} {NORTH - y}" for x, y in corners) for east in (0, 500)]
    return {
        "INPUT": write_layer(tmp_path / "horizons.gpkg", farm.xy[pit], **columns, stones=0 * top + 0.2),
        "ZONES": write_layer(tmp_path / "zones.gpkg", [f"POLYGON (({ring}))" for ring in rings]),
        "ID_FIELD": "pit",
        "TOP_FIELD": "top",
        "BOTTOM_FIELD": "bottom",
        "FIELD": "soc",
        "stock:profiles": str(tmp_path / "profiles.gpkg"),
        "map:prediction": str(tmp_path / "map.tif"),
        "zonal:parcels": str(tmp_path / "parcels.gpkg"),
    }


def check_tonnes(farm, folder):
    """An effective density of 1 over 30 cm makes 3 t/ha of each g/kg, on parcels of 50 ha."""
    parcels = read_table(folder / "parcels.gpkg")
    np.testing.assert_allclose(parcels["total"], [150 * half.mean() for half in np.hsplit(farm.truth, 2)], rtol=0.05)
    assert (parcels["total_sd"] > 0).all()
    np.testing.assert_allclose(read_table(folder / "profiles.gpkg")["stock_0_30"], 3 * farm.values, rtol=0.01)


def test_horizons_to_tonnes_in_the_background(farm, pits, in_background, tmp_path):
    given = {"CARBON_UNIT": 1, "BULK_DENSITY_FIELD": "bd", "COARSE_FIELD": "stones"}
    assert in_background("carbonstock", pits | farm.covariates | given)[0]
    check_tonnes(farm, tmp_path)


@pytest.mark.slow
def test_horizons_to_tonnes_through_qgis_process(farm, pits, qgis_process, tmp_path):
    pairs = [f"{key}={value}" for key, value in pits.items()]
    done = qgis_process("run", "hybridkriging:carbonstock", "--", *pairs, "CARBON_UNIT=1", "BULK_DENSITY=1")
    assert done.returncode == 0, done.stderr
    check_tonnes(farm, tmp_path)


def test_the_unit_is_not_guessed(pits, tmp_path):
    with pytest.raises(QgsProcessingException):
        run("carbonstock", **pits, BULK_DENSITY="1")
    assert not (tmp_path / "profiles.gpkg").exists()


@pytest.mark.parametrize("covariates", [True, False])
def test_two_surveys_find_a_planted_loss(farm, tmp_path, covariates):
    xy, values = farm.xy[10:], np.random.default_rng(0).normal(farm.values[10:], 0.3)
    later = write_layer(tmp_path / "later.gpkg", xy, soc=values - 12 * (xy[:, 0] < WEST + 500))
    keys = ("before:earlier", "after:later", "change:difference", "change:classes")
    paths = {key: tmp_path / f"{key.split(':')[1]}.tif" for key in keys}
    given = farm.inputs if covariates else {"INPUT": farm.samples, "FIELD": "carbon", "CELL_SIZE": 20}
    found = run("twosurveys", **given, LATER_INPUT=later, LATER_FIELD="soc", **paths)
    before, after, difference, classes = (read_raster(path)[0] for path in paths.values())
    assert found["MEAN_CHANGE_LOW"] < found["MEAN_CHANGE"] < found["MEAN_CHANGE_HIGH"] < -5
    for change in (difference, after - before):
        assert np.nanmean(change) == pytest.approx(found["MEAN_CHANGE"], abs=0.3)
    west, _, east = np.array_split(classes, 3, axis=1)
    assert (west == -1).mean() > 0.8
    assert (east != 0).mean() < 0.1
