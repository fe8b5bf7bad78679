"""Clay, silt and sand at two depths go from samples to maps that add up, and on to texture classes."""

import html
import pickle
import re

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
)
from textures import class_by_outline, fractions

import hybrid_kriging as hk
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.geo.mapping.mapper import Mapper
from surveys import CELL, EPSG, NORTH, WEST, band_names, read_raster, read_table, run, write_layer, write_raster

SIDE, COUNT = 30, 60
FIELDS = [f"{part}_{depth}" for part in ("sand", "clay", "silt") for depth in ("0_30", "30_60")]
ROW, COLUMN = 7, 21


@pytest.fixture(scope="module")
def mapped(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("texture"), np.random.default_rng(0)
    xy = np.array([WEST, NORTH]) + random.random((COUNT, 2)) * [SIDE * CELL, -SIDE * CELL]
    columns = {
        f"{part}_{depth}": values.round()
        for depth in ("0_30", "30_60")
        for part, values in zip(("clay", "silt", "sand"), fractions(random, 3 * xy))
    }
    wet = random.random((SIDE, SIDE)).astype(np.float32)
    wet[0, :3] = np.nan
    covariates = {"COVARIATES": [write_raster(folder / "wet.tif", wet)]}
    inputs = {"INPUT": write_layer(folder / "samples.gpkg", xy, **columns), "FIELD": FIELDS, **covariates}
    context, project = QgsProcessingContext(), QgsProject()
    results = run(
        "map",
        context=context,
        **inputs,
        VALIDATION="random",
        FOLDS=2,
        PROFILE_POINT=f"{WEST + (COLUMN + 0.5) * CELL},{NORTH - (ROW + 0.5) * CELL} [EPSG:{EPSG}]",
        OUTPUT=QgsProcessingOutputLayerDefinition(str(folder / "parts.tif"), project),
        OUTPUT_MODEL=folder / "parts.hkm",
        OUTPUT_POINTS=folder / "held.gpkg",
        OUTPUT_REPORT=folder / "parts.html",
    )
    layers = [context.getMapLayer(each) for each in context.layersToLoadOnCompletion()]
    scales = {
        each.name().split(":")[0]: (each.renderer().classificationMin(), each.renderer().classificationMax())
        for each in layers
        if each is not None and each.providerType() == "gdal"
    }
    return folder, inputs, {"MODEL": results["OUTPUT_MODEL"], **covariates}, scales


def sums(values):
    return np.asarray(values, dtype=float).reshape(3, 2, -1).sum(axis=0)


def test_maps_and_held_out_predictions_add_up(mapped):
    total = sums(read_raster(mapped[0] / "parts.tif"))
    assert np.isnan(total).sum() == 6
    assert np.nanmax(np.abs(total - 100)) < 0.001
    held = read_table(mapped[0] / "held.gpkg")
    by_sample = [held["predicted"][own][np.argsort(held["source_id"][own])] for own in held["field"] == np.c_[FIELDS]]
    assert sums(by_sample) == pytest.approx(100)


def test_closing_can_be_turned_off(mapped, tmp_path):
    run(
        "map",
        **{**mapped[1], "FIELD": FIELDS[::2]},
        COMPOSITIONS="separate",
        VALIDATION="none",
        OUTPUT=tmp_path / "a.tif",
    )
    assert np.nanmax(np.abs(read_raster(tmp_path / "a.tif").sum(axis=0) - 100)) > 1


def test_a_saved_model_adds_up_on_grids_at_points_and_over_areas(mapped, tmp_path):
    folder, inputs, saved, _ = mapped
    run("predict", **saved, OUTPUT=tmp_path / "a.tif")
    assert read_raster(tmp_path / "a.tif") == pytest.approx(read_raster(folder / "parts.tif"), abs=1e-3, nan_ok=True)
    run("predictpoints", **saved, INPUT=inputs["INPUT"], OUTPUT=tmp_path / "points.gpkg")
    assert np.nanmax(np.abs(sums(read_table(tmp_path / "points.gpkg")["predicted"]) - 100)) < 1e-6
    corners = [(WEST + x, NORTH - y) for x, y in ((20, 20), (200, 50), (90, 250), (20, 20))]
    zones = write_layer(tmp_path / "zones.gpkg", [f"POLYGON (({', '.join(f'{x} {y}' for x, y in corners)}))"], id=[1])
    run("zonal", **saved, ZONES=zones, OUTPUT=tmp_path / "means.gpkg")
    assert sums(read_table(tmp_path / "means.gpkg")["mean"]) == pytest.approx(100)


def test_one_part_travels_to_a_cluster_with_the_others(mapped):
    model = hk.load(mapped[2]["MODEL"])[2]
    (arrived,) = pickle.loads(pickle.dumps(Mapper([model], [None], (), None, None, PredictOptions(), ()))).models
    at = model.samples.positions + 5, model.samples.covariates
    assert arrived.predict(*at).mean() == pytest.approx(model.predict(*at).mean())


def test_depths_share_their_colours_and_the_report_has_their_profile(mapped):
    folder, _, _, scales = mapped
    assert scales["clay_0_30"] == scales["clay_30_60"] != scales["sand_0_30"]
    clay = read_raster(folder / "parts.tif")[2:4]
    assert scales["clay_0_30"][1] == pytest.approx(np.nanquantile(clay, 0.99, axis=(1, 2)).max(), rel=0.05)
    section = (
        (folder / "parts.html")
        .read_text(encoding="utf-8")
        .split("clay by depth")[1]
        .split("Upper bound")[1]
        .split("</table>")[0]
    )
    cells = [html.unescape(each) for each in re.findall(r"<td[^>]*>([^<]*)</td>", section)]
    assert [float(each) for each in cells[2::5]] == pytest.approx(clay[:, ROW, COLUMN], rel=0.006)


@pytest.mark.parametrize("system", ["usda", "hypres"])
def test_the_classes_are_those_of_the_mapped_parts(mapped, tmp_path, system):
    report = {"OUTPUT_REPORT": tmp_path / "a.html"} if system == "usda" else {}
    run(
        "texture",
        **mapped[2],
        SYSTEM=system,
        OUTPUT=tmp_path / "a.tif",
        OUTPUT_PROBABILITY=tmp_path / "p.tif",
        **report,
    )
    sand, clay, _ = read_raster(mapped[0] / "parts.tif").reshape(3, 2, SIDE, SIDE)
    codes, probability, known = read_raster(tmp_path / "a.tif"), read_raster(tmp_path / "p.tif"), np.isfinite(clay)
    assert band_names(tmp_path / "a.tif") == ["texture_0_30", "texture_30_60"]
    assert (np.isfinite(codes) == known).all()
    dataset = gdal.Open(str(tmp_path / "a.tif"))
    legend = np.array([dataset.GetRasterBand(2).GetMetadataItem(f"CLASS_{code}") for code in range(13)])
    assert (legend[codes[known].astype(int)] == class_by_outline(system, clay[known], sand[known])).all()
    assert 0 <= probability[known].min() < 0.6 < probability[known].max() <= 1
    if report:
        table = report["OUTPUT_REPORT"].read_text(encoding="utf-8").split("Expected (ha)")[1].split("</table>")[0]
        hectares = np.array(re.findall(r"<td[^>]*>([^<]*)</td>", table)).reshape(12, 4)[:, 2:].astype(float)
        assert hectares[:, 0] == pytest.approx(
            np.bincount(codes[0][known[0]].astype(int), minlength=13)[1:] / 100, abs=0.011
        )
        assert hectares[:, 1].sum() == pytest.approx(known[0].sum() / 100, abs=0.05)


@pytest.mark.parametrize(
    ("parts", "message"),
    [("clay_0_30,silt_0_30", "not clear which"), ("clay_0_30,silt_0_30,stones", "no property")],
)
def test_wrong_parts_are_refused(mapped, tmp_path, parts, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("texture", **mapped[2], PARTS=parts, OUTPUT=tmp_path / "a.tif")
