"""hybridkriging:zonal"""

import csv
from pathlib import Path

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import QgsFeature, QgsGeometry, QgsProcessingException, QgsVectorLayer

from surveys import NORTH, WEST, Log, project, read_raster, read_table, reference, run, write_layer, write_raster

REFERENCES = Path(__file__).parents[2] / "references"


def ring(*corners):
    """From metres east and south of the farm's corner."""
    return "(" + ",".join(f"{WEST + x} {NORTH - y}" for x, y in (*corners, corners[0])) + ")"


def box(x, y, width, height):
    return ring((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def polygon(*rings):
    return f"MULTIPOLYGON(({','.join(rings)}))"


def zonal(folder, model, shapes, log=None, epsg=32631, **parameters):
    name = len(list(folder.iterdir()))
    zones = write_layer(folder / f"zones{name}.gpkg", shapes, epsg, mean=[f"p{i}" for i in range(len(shapes))])
    return read_table(run("zonal", log, **model, ZONES=zones, OUTPUT=folder / f"{name}.gpkg", **parameters)["OUTPUT"])


@pytest.fixture(scope="module")
def model(farm, tmp_path_factory):
    path = tmp_path_factory.mktemp("zonal") / "model.hkm"
    run("fit", **farm.inputs, TRANSFORM="log", VALIDATION="none", OUTPUT_MODEL=path)
    return {"MODEL": str(path), **farm.covariates}


@pytest.fixture(scope="module")
def cells(model):
    return read_raster(run("predict", **model, OUTPUT=model["MODEL"] + ".tif")["OUTPUT"])[0]


@pytest.mark.parametrize("family", ["exponential", "spherical", "gaussian"])
def test_it_is_block_kriging(tmp_path, family):
    samples = np.loadtxt(REFERENCES / "samples.csv", delimiter=",", skiprows=1)
    with open(REFERENCES / "block_kriging.csv") as file:
        rows = [list(row.values())[1:] for row in csv.DictReader(file) if row["family"] == family]
    nugget, x, y, width, height, mean, sd = np.array(rows, dtype=float).T
    points, path = write_layer(tmp_path / "samples.gpkg", samples[:, :2], value=samples[:, 2]), tmp_path / "m.hkm"
    variogram = {"VARIOGRAM_MODEL": family, "NUGGET": float(nugget[0]), "PSILL": 4, "RANGE": 300}
    run("fit", INPUT=points, FIELD="value", METHOD="OK", **variogram, VALIDATION="none", OUTPUT_MODEL=path)
    shapes = [polygon(box(*each)) for each in zip(x - width / 2 - WEST, NORTH - y - height / 2, width, height)]
    table = zonal(tmp_path, {"MODEL": path}, shapes, EXTENT="499000,502000,3999000,4002000 [EPSG:32631]")
    assert table["mean"] == pytest.approx(mean, rel=0.002)
    assert table["mean_sd"] == pytest.approx(sd, rel=0.03)


def test_awkward_polygons_agree_with_the_map(tmp_path, model, cells):
    holed = np.ones((40, 40), dtype=bool)
    holed[10:30, 10:30] = False
    cases = [
        (polygon(box(0, 0, 1000, 1000)), cells, 100),
        (polygon(box(100, 200, 50, 40)), cells[20:24, 10:15], 0.2),
        (polygon(box(304, 504, 2, 2)), cells[50, 30], 0.0004),
        (polygon(box(100, 704.9, 800, 0.2)), cells[70, 10:90], 0.016),
        (polygon(box(0, 0, 400, 400), box(100, 100, 200, 200)), cells[:40, :40][holed], 12),
        (f"MULTIPOLYGON(({box(0, 0, 50, 50)}),({box(900, 950, 50, 50)}))", [cells[:5, :5], cells[95:, 90:95]], 0.5),
        (f"MULTIPOLYGON(({box(0, 0, 200, 100)}),({box(100, 0, 200, 100)}))", cells[:10, :30], 3),
        (polygon(box(900, -9900, 10000, 10000)), cells[:10, 90:], 10000),
    ]
    bow_tie = polygon(ring((0, 0), (200, 200), (200, 0), (0, 200)))
    shapes, log = [case[0] for case in cases] + [bow_tie, polygon(box(5000, 0, 9, 9)), None], Log()
    table = zonal(tmp_path, model, shapes, log, PER_HECTARE=True)
    assert table["input_mean"].tolist() == [f"p{i}" for i in range(11)]
    assert table["mean"][:8].tolist() == pytest.approx([np.mean(case[1]) for case in cases], abs=0.05)
    assert table["area_ha"] == pytest.approx([*(case[2] for case in cases), 2, 0.0081, 0], rel=0.002)
    assert table["mapped"] == pytest.approx([1] * 7 + [1e-4, 1, 0, 0])
    assert table["mean"][9:].tolist() == [None, None]
    assert table["total"][[0, 7]].tolist() == pytest.approx([cells.sum() / 100, cells[:10, 90:].sum() / 100], rel=0.002)
    assert table["mean_sd"][0] < table["mean_sd"][4] < table["mean_sd"][1] < table["mean_sd"][2]
    assert (table["total_low"][:9] < table["total"][:9]).all()
    assert (table["total"][:9] < table["total_high"][:9]).all()
    assert "invalid polygons, repaired for the calculation: 2 " in log.text
    assert "empty or off the map, and have no mean: 2" in log.text


def test_all_areas_together_are_their_union(tmp_path, model):
    alone, log = zonal(tmp_path, model, [polygon(box(0, 0, 600, 400))], PER_HECTARE=True), Log()
    for overlap in (0, 100):
        shapes = [polygon(box(0, 0, 300 + overlap, 400)), polygon(box(300, 0, 300, 400)), polygon(box(5000, 0, 9, 9))]
        zones = write_layer(tmp_path / f"halves{overlap}.gpkg", shapes)
        outputs = {"OUTPUT": tmp_path / f"rows{overlap}.gpkg", "OUTPUT_TOTAL": tmp_path / f"all{overlap}.gpkg"}
        results = run("zonal", log, **model, ZONES=zones, PER_HECTARE=True, **outputs)
        rows, whole = read_table(results["OUTPUT"]), read_table(results["OUTPUT_TOTAL"])
        for column in ("mean", "area_ha", "total", "total_sd", "total_low", "total_high"):
            assert whole[column] == pytest.approx(alone[column], rel=0.005)
        assert (results["TOTAL_LOW"], results["MEAN_HIGH"]) == (whole["total_low"][0], whole["upper"][0])
        assert (results["TOTAL"] == pytest.approx(rows["total"][:2].sum(), rel=1e-9)) == (not overlap)
        assert whole["total_sd"] < rows["total_sd"][:2].sum()
    assert "carbon, all areas together: mean" in log.text
    assert "not spread evenly" not in log.text


def test_samples_that_crowd_on_high_values_are_reported(tmp_path):
    random = np.random.default_rng(0)
    east, south = 1000 * random.random(120) ** 0.4, random.uniform(0, 1000, 120)
    xy, values = np.column_stack([WEST + east, NORTH - south]), 10 + east / 100 + random.normal(0, 0.3, 120)
    given = {"INPUT": write_layer(tmp_path / "s.gpkg", xy, lead=values), "FIELD": "lead", "VALIDATION": "none"}
    outputs = {"OUTPUT": tmp_path / "m.tif", "OUTPUT_MODEL": tmp_path / "m.hkm", "OUTPUT_REPORT": tmp_path / "m.html"}
    run("map", **given, **outputs, EXTENT=f"{WEST},{WEST + 1000},{NORTH - 1000},{NORTH} [EPSG:32631]", CELL_SIZE=20)
    log = Log()
    zonal(tmp_path, {"MODEL": outputs["OUTPUT_MODEL"]}, [polygon(box(0, 0, 1000, 1000))], log)
    for text in (log.text, outputs["OUTPUT_REPORT"].read_text(encoding="utf-8")):
        assert "crowd where values are high" in text
        assert float(text.split("declustered mean is ")[1].split(",")[0]) == pytest.approx(15, abs=0.4)


@pytest.mark.parametrize("epsg", [4326, 3857])
def test_polygons_in_another_crs(tmp_path, model, epsg):
    shape = ogr.CreateGeometryFromWkt(polygon(ring((100, 100), (700, 250), (300, 600))))
    expected = zonal(tmp_path, model, [shape.ExportToWkt()])
    shape.AssignSpatialReference(reference(32631))
    shape.TransformTo(reference(epsg))
    table = zonal(tmp_path, model, [shape.ExportToWkt()], epsg=epsg)
    for column in ("mean", "mean_sd", "area_ha"):
        assert table[column] == pytest.approx(expected[column], rel=0.002)


def test_a_model_in_lon_lat(tmp_path, farm):
    tables = []
    for epsg in (32631, 4326):
        points = write_layer(tmp_path / f"s{epsg}.gpkg", project(farm.xy, epsg), epsg, carbon=farm.values)
        path = tmp_path / f"{epsg}.hkm"
        run("fit", INPUT=points, FIELD="carbon", VALIDATION="none", TRANSFORM="none", OUTPUT_MODEL=path)
        tables.append(zonal(tmp_path, {"MODEL": path}, [polygon(box(200, 200, 500, 300))]))
    for column in ("mean", "mean_sd", "mapped"):
        assert tables[1][column] == pytest.approx(tables[0][column], rel=0.01)


def test_masked_cells_do_not_count(tmp_path, model, cells):
    keep = (np.indices(cells.shape).sum(axis=0) < 30).astype(np.uint8)
    mask = write_raster(tmp_path / "mask.tif", keep)
    table = zonal(tmp_path, model, [polygon(box(0, 0, 500, 500))], MASK_RASTER=mask, PER_HECTARE=True)
    assert table["mapped"] == pytest.approx(keep.sum() / 2500, rel=0.01)
    assert table["total"] == pytest.approx(cells[keep > 0].sum() / 100, rel=0.01)


def test_omitted_residuals_and_a_higher_level_widen_the_interval(tmp_path, model):
    usual, omitted, sure = (
        zonal(tmp_path, model, [polygon(box(200, 200, 300, 300))], **extra)
        for extra in ({}, {"RESIDUALS": "omit"}, {"LEVEL": 99})
    )
    assert omitted["mean_sd"] > 1.5 * usual["mean_sd"]
    assert sure["upper"] - sure["lower"] == pytest.approx(2 * 2.576 * usual["mean_sd"], rel=0.05)
    assert "total" not in usual


def test_several_fields_in_the_background(tmp_path, farm, in_background):
    path, output = str(tmp_path / "two.hkm"), str(tmp_path / "out.gpkg")
    run("fit", **farm.inputs | {"FIELD": ["carbon", "clay"]}, VALIDATION="none", OUTPUT_MODEL=path)
    shapes = [polygon(box(50 * i, 50 * j, 50, 50)) for i, j in np.ndindex(20, 20)]
    zones = write_layer(tmp_path / "zones.gpkg", shapes)
    assert in_background("zonal", {"MODEL": path, **farm.covariates, "ZONES": zones, "OUTPUT": output})[0]
    table = read_table(output)
    assert table["field"].tolist() == ["carbon"] * 400 + ["clay"] * 400
    assert table["mean"].reshape(2, -1).sum(axis=0) == pytest.approx(60, abs=2)
    assert {each.geometry().area() for each in QgsVectorLayer(output).getFeatures()} == {2500}


def test_polygons_with_no_columns_keep_their_ids(tmp_path, model):
    zones = QgsVectorLayer("MultiPolygon?crs=EPSG:32631", "bare", "memory")
    feature = QgsFeature()
    feature.setGeometry(QgsGeometry.fromWkt(polygon(box(0, 0, 100, 100))))
    zones.dataProvider().addFeature(feature)
    table = read_table(run("zonal", **model, ZONES=zones, OUTPUT=tmp_path / "out.gpkg")["OUTPUT"])
    assert (table["source_id"].tolist(), table["mapped"].tolist()) == ([1], [1])


def test_refusals(tmp_path, farm, model):
    with pytest.raises(QgsProcessingException, match="lies on the map"):
        zonal(tmp_path, model, [polygon(box(5000, 0, 9, 9))])
    with pytest.raises(QgsProcessingException, match="has no polygons"):
        run("zonal", **model, ZONES=farm.samples, OUTPUT="memory:")


def test_cancelling_leaves_no_output(tmp_path, model):
    zones, log = write_layer(tmp_path / "zones.gpkg", [polygon(box(0, 0, 900, 900))] * 20), Log()
    log.progressChanged.connect(lambda percent: log.cancel() if percent > 15 else None)
    assert run("zonal", log, **model, ZONES=zones, OUTPUT=tmp_path / "out.gpkg") == {}
    assert not (tmp_path / "out.gpkg").exists()
