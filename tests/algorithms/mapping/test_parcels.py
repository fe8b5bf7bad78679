"""One run maps a whole farm, with a level, statistics and scores for each parcel."""

import re
from pathlib import Path

import numpy as np
import pytest
import qgis.core
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
)

from hybrid_kriging.geo.outputs.map_facts import read_facts
from surveys import NORTH, WEST, Log, project, read_raster, read_table, run, write_layer

NAMES = ["P10", "P2", "Moor & <Mill>", "P2", None]
LEVELS = np.array([5.0, 7.0, 4.0, 7.0, 6.0])
QUICK = {"CELL_SIZE": 10, "VALIDATION": "none"}


def strip(number, epsg=32631):
    corners = np.array([WEST + 100 * number, NORTH]) + np.array([(0, 0), (100, 0), (100, -300), (0, -300), (0, 0)])
    return "POLYGON((" + ",".join(f"{x!r} {y!r}" for x, y in project(corners, epsg).round(9).tolist()) + "))"


@pytest.fixture(scope="module")
def parcelled(tmp_path_factory):
    """Five strips of 3 ha. Two are one parcel, the last has no name and no samples, and one sample is in none."""
    folder, random = tmp_path_factory.mktemp("parcels"), np.random.default_rng(0)
    number = np.r_[np.repeat(np.arange(4), 10), -1]
    xy = np.column_stack([WEST + 100 * (number + random.random(41)), NORTH - 300 * random.random(41)])
    values = LEVELS[number] + 0.1 * random.normal(size=41)
    inputs = {
        "INPUT": write_layer(folder / "samples.gpkg", xy, ph=values),
        "FIELD": "ph",
        "MASK": write_layer(
            folder / "farm.gpkg", [strip(i, 4326) for i in range(5)], 4326, crop=["oats"] * 5, name=NAMES
        ),
    }
    files = {"OUTPUT": "ph.tif", "OUTPUT_SD": "sd.tif", "OUTPUT_MODEL": "ph.hkm", "OUTPUT_POINTS": "held.gpkg"}
    outputs, log = {key: folder / name for key, name in (files | {"OUTPUT_REPORT": "ph.html"}).items()}, Log()
    grid = {"EXTENT": f"{WEST},{WEST + 500},{NORTH - 300},{NORTH} [EPSG:32631]", "CELL_SIZE": 10}
    results = run("map", log, **inputs, **grid, PARCEL_FIELD="name", VALIDATION="random", FOLDS=4, **outputs)
    return inputs, results, log.text, values


def rows_named(results, name):
    rows = re.findall(r"<tr.*?</tr>", Path(results["OUTPUT_REPORT"]).read_text(encoding="utf-8"), re.DOTALL)
    cells = [[each.strip() for each in re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row, re.DOTALL)] for row in rows]
    return [row[1:] for row in cells if row[0] == name]


def numbers(cells):
    return [float(each.replace("−", "-").rstrip("%")) for each in cells]


def test_the_map_steps_at_the_borders_and_doubts_a_parcel_without_samples(parcelled):
    _, results, log, _ = parcelled
    (cells,), (sd,) = read_raster(results["OUTPUT"]), read_raster(results["OUTPUT_SD"])
    assert np.abs(cells[:, :40] - np.repeat(LEVELS[:4], 10)).max() < 0.25
    assert sd[:, 40:].min() > 0.8 > 0.3 > sd[:, :40].max()
    assert "have no sample (Unnamed 5)" in log
    assert "Parcels with no sample that can be used: Unnamed 5." in log
    assert "Samples in no parcel, which are used with a level of their own: 1 (features 41)" in log


def test_a_parcels_statistics_are_those_of_its_cells_and_samples(parcelled):
    _, results, _, values = parcelled
    cells, sd = (read_raster(results[key])[0][:, np.r_[10:20, 30:40]] for key in ("OUTPUT", "OUTPUT_SD"))
    expected = [6, 20, values[np.r_[10:20, 30:40]].mean(), cells.mean(), cells.min(), cells.max(), sd.mean()]
    assert numbers(rows_named(results, "P2")[0]) == pytest.approx(expected, rel=0.005)
    assert len(rows_named(results, "Moor &amp; &lt;Mill&gt;")) == 2
    assert [row[:2] for row in rows_named(results, "Unnamed 5")] == [["3.00", "0"]]


def test_a_parcels_scores_are_those_of_its_held_out_samples(parcelled):
    results = parcelled[1]
    held = read_table(results["OUTPUT_POINTS"])
    held = {key: column[held["parcel"] == "P10"] for key, column in held.items()}
    assert sorted(held["source_id"]) == list(range(1, 11))
    seen, errors = held["observed"], held["observed"] - held["predicted"]
    flat = seen - [seen[held["fold"] != fold].mean() for fold in held["fold"]]
    inside = 100 * np.mean((seen >= held["lower"]) & (seen <= held["upper"]))
    expected = [np.sqrt(np.mean(errors**2)), np.sqrt(np.mean(flat**2)), errors.mean(), inside]
    assert numbers(rows_named(results, "P10")[1]) == pytest.approx(expected, abs=0.001)
    assert results["R2"] > 0.9
    assert "Do not rely on its pattern within a parcel" in parcelled[2]
    assert "Do not rely on its pattern within a parcel" in Path(results["OUTPUT_REPORT"]).read_text(encoding="utf-8")


def test_a_map_that_only_tells_the_parcels_apart_shapes_no_zones(parcelled, tmp_path):
    inputs, results, *_ = parcelled
    held = read_table(results["OUTPUT_POINTS"])
    seen, parcel, fold = (held[key][held["source_id"] <= 40] for key in ("observed", "parcel", "fold"))
    flat = [seen[(parcel == own) & (fold != left_out)].mean() for own, left_out in zip(parcel, fold)]
    expected = 1 - np.mean((seen - held["predicted"][held["source_id"] <= 40]) ** 2) / np.mean((seen - flat) ** 2)
    again = run("predict", MODEL=results["OUTPUT_MODEL"], OUTPUT=tmp_path / "again.tif")["OUTPUT"]
    for path in (results["OUTPUT"], again):
        assert float(read_facts(path, 1).items["R2_IN_PARCELS"]) == pytest.approx(expected, abs=1e-4)
    with pytest.raises(QgsProcessingException, match="None of the maps"):
        run("zones", log := Log(), INPUT=[again], MASK=inputs["MASK"], PARCEL_FIELD="name", OUTPUT="memory:")
    assert "no better than one mean for each parcel" in log.text


def test_without_covariates_a_parcel_is_extrapolated_far_from_its_samples(tmp_path):
    random = np.random.default_rng(0)
    xy = [WEST, NORTH] + random.random((40, 2)) * [200, -100]
    samples = write_layer(tmp_path / "north.gpkg", xy, ph=5 + (xy[:, 0] > WEST + 100) + 0.1 * random.normal(size=40))
    mask = write_layer(tmp_path / "two.gpkg", [strip(0), strip(1)], name=["Moor", "Mill"])
    outputs = {"OUTPUT": tmp_path / "ph.tif", "OUTPUT_APPLICABILITY": tmp_path / "area.tif"}
    result = run("map", INPUT=samples, FIELD="ph", MASK=mask, PARCEL_FIELD="name", **QUICK, **outputs)
    (ratio,) = read_raster(result["OUTPUT_APPLICABILITY"])
    assert np.nanmedian(ratio[:10]) < 1 < np.nanmin(ratio[20:])


def test_the_saved_model_brings_its_parcels(parcelled, tmp_path):
    inputs, results, *_ = parcelled
    again = read_raster(run("predict", MODEL=results["OUTPUT_MODEL"], OUTPUT=tmp_path / "again.tif")["OUTPUT"])
    first = read_raster(results["OUTPUT"])
    np.testing.assert_allclose(again, first, rtol=1e-4)
    means = run("zonal", MODEL=results["OUTPUT_MODEL"], ZONES=inputs["MASK"], OUTPUT=tmp_path / "means.gpkg")
    table = read_table(means["OUTPUT"])
    np.testing.assert_allclose(table["mean"][:4], LEVELS[:4], atol=0.1)
    assert table["mean_sd"][4] > 0.8


def test_redrawn_parcels_keep_their_levels_by_name(parcelled, tmp_path):
    moved = write_layer(tmp_path / "new.gpkg", [strip(1), strip(2)], title=["P10", "P2"])
    inputs = {"MODEL": parcelled[1]["OUTPUT_MODEL"], "POLYGON_COVARIATE": moved, "COVARIATE_MAP": "name=title"}
    (cells,) = read_raster(run("predict", **inputs, MASK=moved, OUTPUT=tmp_path / "new.tif")["OUTPUT"])
    assert np.abs(cells - np.repeat(LEVELS[:2], 10)).max() < 0.25


def test_parcels_need_a_mask_and_a_sample_in_one(parcelled, tmp_path):
    inputs = parcelled[0] | QUICK | {"PARCEL_FIELD": "name", "OUTPUT": tmp_path / "no.tif"}
    with pytest.raises(QgsProcessingException, match="Give the parcels as MASK"):
        run("map", **inputs | {"MASK": None})
    with pytest.raises(QgsProcessingException, match="No sample lies in a parcel"):
        run("map", **inputs | {"MASK": write_layer(tmp_path / "off.gpkg", [strip(6)], name=["Far"])})


def loaded(path, into=None):
    return QgsProcessingOutputLayerDefinition(str(path), into or QgsProject.instance())


def names_to_load(context):
    return sorted(details.name for details in context.layersToLoadOnCompletion().values())


def test_iterated_runs_are_named_after_their_feature(parcelled, tmp_path, monkeypatch):
    from processing.gui import AlgorithmExecutor, Postprocessing

    own, log = QgsProject(), QgsProcessingFeedback()
    two = write_layer(tmp_path / "two.gpkg", [strip(0), strip(1)], crop=["oats"] * 2, name=["Moor", "Mill"])
    inputs = parcelled[0] | QUICK | {"MASK": two, "OUTPUT": loaded(tmp_path / "ph.tif", own), "METHOD": "OK"}
    context, algorithm = (
        QgsProcessingContext(),
        QgsApplication.processingRegistry().createAlgorithmById("hybridkriging:map"),
    )
    context.setProject(own)
    monkeypatch.setattr(Postprocessing, "iface", None, raising=False)  # There is no window.
    assert AlgorithmExecutor.executeIterating(algorithm, inputs, "MASK", context, log), log.textLog()
    names = sorted(layer.name() for layer in own.mapLayers().values())
    assert names == ["Mill – ph: prediction (OK)", "Moor – ph: prediction (OK)"]


def test_a_batchs_layers_and_report_are_named_after_the_rows_file(parcelled, tmp_path):
    from processing.gui import BatchAlgorithmDialog

    kind = getattr(qgis.core, "QgsProcessingBatchFeedback", None) or BatchAlgorithmDialog.BatchFeedback
    points = loaded(tmp_path / "held.gpkg")
    points.destinationName = "held"
    outputs = {
        "OUTPUT": loaded(tmp_path / "spring.tif"),
        "OUTPUT_POINTS": points,
        "OUTPUT_REPORT": str(tmp_path / "r.html"),
    }
    inputs = parcelled[0] | QUICK | {"METHOD": "OK", "VALIDATION": "holdout"}
    context, whole = QgsProcessingContext(), QgsProcessingFeedback()
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("hybridkriging:map")
    assert algorithm.run(inputs | outputs, context, kind(1, whole))[1]
    assert names_to_load(context) == ["spring – held", "spring – ph: prediction (OK)"]
    assert "spring – Map of ph" in (tmp_path / "r.html").read_text(encoding="utf-8")
