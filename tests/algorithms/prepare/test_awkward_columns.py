import numpy as np
import pytest
from qgis.core import QgsProcessingException

import hybrid_kriging as hk
from surveys import NORTH, WEST, Log, project, read_table, run, write_layer

XY = np.array([WEST, NORTH]) + np.random.default_rng(0).random((12, 2)).round(3) * 1000
VALUES = [f"{1.5 + row}" for row in range(12)]


def imported(folder, columns, name="s.gpkg", log=None):
    lines = [columns, *zip(*columns.values())]
    (folder / "s.csv").write_text("\n".join(",".join(map(str, line)) for line in lines), encoding="utf-8")
    return run("importsamples", log, INPUT=folder / "s.csv", CRS="EPSG:32631", OUTPUT=folder / name)["OUTPUT"]


@pytest.mark.parametrize("text", ["(2.5)", "2.5-", "( 2.5 )"])
def test_a_value_that_may_be_negative_or_a_limit_is_kept_and_asked_about(tmp_path, text):
    log = Log()
    layer = imported(tmp_path, {"x": XY[:, 0], "y": XY[:, 1], "cd": [text, *VALUES[1:]]}, log=log)
    assert read_table(layer)["cd"][0] == text
    assert "may be a negative number" in log.text
    with pytest.raises(QgsProcessingException, match=r"<2\.5 if that is the limit"):
        run("map", INPUT=layer, FIELD="cd", OUTPUT=tmp_path / "map.tif")


@pytest.mark.parametrize("in_degrees", [True, False])
def test_a_projected_crs_takes_the_projected_pair(tmp_path, in_degrees):
    usual, other = (project(XY, 4326), XY) if in_degrees else (XY, XY + 5000)
    names = ["longitude", "latitude", "X_Lambert", "Y_Lambert"]
    layer = imported(tmp_path, {**dict(zip(names, np.hstack([usual, other]).T)), "cd": VALUES})
    np.testing.assert_allclose(hk.read_samples(layer, "cd").positions, XY)


@pytest.mark.filterwarnings("ignore:Column")
def test_a_shapefile_keeps_the_limits_of_columns_whose_long_names_begin_alike(tmp_path):
    columns = {
        "cadmium_total": ["<0.4", *VALUES[1:]],
        "cadmium_total_2": [f"{value}5" for value in VALUES],
        "cadmium_total_3": [*VALUES[:0:-1], "<0.8"],
    }
    layer = imported(tmp_path, {"x": XY[:, 0], "y": XY[:, 1], **columns}, "s.shp")
    first, second, third = (hk.read_samples(layer, name).bounds for name in list(read_table(layer))[2:5])
    assert (first[0].tolist(), second, third[-1].tolist()) == ([-np.inf, 0.4], None, [-np.inf, 0.8])


@pytest.mark.filterwarnings("ignore:Column")
@pytest.mark.parametrize("name", ["cd", "lead"])
def test_censored_means_by_depth_survive_in_a_shapefile(tmp_path, name):
    rows = {"id": [*range(12)] * 2, "top": [0] * 12 + [10] * 12, "bottom": [10] * 12 + [30] * 12}
    layer = write_layer(tmp_path / "h.gpkg", np.vstack([XY, XY]), **rows, **{name: ["<0.4", *VALUES[1:]] * 2})
    given = {"ID_FIELD": "id", "TOP_FIELD": "top", "BOTTOM_FIELD": "bottom", "DEPTHS": "0,10,30", "METHOD": "mean"}
    for kind in ("gpkg", "shp"):
        run("depths", INPUT=layer, FIELD=name, **given, OUTPUT=tmp_path / f"d.{kind}")
    for column in (f"{name}_0_10", f"{name}_10_30"):
        expected, found = (hk.read_samples(tmp_path / f"d.{kind}", column).bounds for kind in ("gpkg", "shp"))
        assert expected[0, 1] == pytest.approx(0.4)
        np.testing.assert_allclose(found, expected)
