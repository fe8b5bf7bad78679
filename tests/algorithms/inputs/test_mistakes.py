"""What a hurried user gets wrong is refused or said."""

import re
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import Log, run, write_layer, write_raster


@pytest.fixture
def attempt(farm, tmp_path):
    def attempt(algorithm="map", **changes):
        log, quick = Log(), {"VALIDATION": "none", "CELL_SIZE": 50, "OUTPUT": tmp_path / "map.tif"}
        given = (
            {**farm.inputs, "METHOD": "MLR-OK"} if algorithm == "map" else {"INPUT": farm.samples, "FIELD": "carbon"}
        )
        run(algorithm, log, **{**given, **quick, **changes})
        return log.text

    return attempt


def test_a_sound_run_raises_no_doubt(attempt):
    assert not re.search("Check that|If |Not used|too small|Give it", attempt(CELL_SIZE=None))


@pytest.mark.parametrize(
    ("algorithm", "changes", "said"),
    [
        ("krige", {"FIELD": "fid"}, "like an id"),
        ("krige", {"RANGE": 0.4}, "not km or degrees"),
        ("krige", {"NUGGET": 0.001, "PSILL": 0.01}, "The total sill is 0.011"),
        ("krige", {"UPPER_LIMIT": 20}, "beyond the limits"),
        ("krige", {"ANISOTROPY_ANGLE": 45, "RANGE": 300}, "no effect without ANISOTROPY_RATIO"),
        ("krige", {"VALIDATION": "holdout", "FOLDS": 3, "TEST_PERCENT": 20}, "validation: FOLDS."),
        ("map", {"METHOD": "MLR", "NEURONS": 5, "RANGE": 300}, "Not used by MLR: NEURONS, RANGE."),
        ("map", {"METHOD": "OK", "SELECTION": "pca"}, "Not used by OK: SELECTION."),
        ("map", dict.fromkeys(["SEED", "FOLDS", "LEVEL", "NUGGET", "MASK", "EXTENT", "OUTPUT_SD"], ""), "Mapping"),
    ],
)
def test_doubtful_settings_are_said(attempt, algorithm, changes, said):
    assert said in attempt(algorithm, **changes)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"FIELD": "fold", "FOLD_FIELD": "fold"}, "both a measured property and the fold column"),
        ({"TARGET_CRS": "EPSG:4326", "CELL_SIZE": 30}, "30 degrees is larger than the whole map"),
        ({"VARIOGRAM": "model.hkm"}, "not the kind of file that VARIOGRAM takes"),
        ({"OUTPUT": "~/map.tif"}, "Give the full path"),
        ({"RANGE": "1,5"}, "a number of 0 or more"),
    ],
)
def test_impossible_settings_are_refused(attempt, monkeypatch, tmp_path, changes, said):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(QgsProcessingException, match=said):
        attempt("krige", **changes)


def test_rasters_in_the_wrong_place(attempt, farm, tmp_path):
    whole = write_raster(tmp_path / "whole.tif", (100 * farm.grids["height"]).astype(np.int32))
    assert "“whole” has" in attempt(CATEGORICAL=[whole])
    assert "radians" in attempt(ANGLES=[farm.raster("wet")])
    assert "The trend averages" in attempt("krige", TREND=farm.raster("height"))


def test_layers_of_the_wrong_things(attempt, farm, tmp_path):
    east = write_layer(tmp_path / "east.gpkg", farm.xy, carbon=farm.xy[:, 0])
    assert "follows a coordinate" in attempt("krige", INPUT=east)
    horizons = write_layer(tmp_path / "horizons.gpkg", np.repeat(farm.xy[:20], 3, 0), carbon=farm.values[:60])
    assert "horizons" in attempt("krige", INPUT=horizons)
    few = write_layer(tmp_path / "few.gpkg", farm.xy[:30] + 1, carbon=farm.values[:30])
    assert "swapped" in attempt("krige", INPUT=few, TEST_POINTS=farm.samples)
    text = attempt("krige", TEST_POINTS=write_layer(tmp_path / "one.gpkg", farm.xy[:1] + 1, carbon=[20.0]))
    assert "only 1." in text
    assert "nan" not in text


def test_earlier_outputs_in_the_wrong_place(attempt, farm, tmp_path):
    last, sd = str(tmp_path / "last.tif"), tmp_path / "sd.tif"
    attempt("krige", OUTPUT=last, OUTPUT_SD=sd, NUGGET=0, CELL_SIZE=2)
    text = attempt(COVARIATES=[last], CATEGORICAL=None, CELL_SIZE=None)
    assert "uncertainty may be too small" in text
    assert "nearly a copy" in text
    for raster, field, said in ((sd, "carbon", "map of uncertainty"), (last, "clay", "of carbon, not of clay")):
        log = Log()
        run("validate", log, PREDICTION=raster, INPUT=farm.samples, FIELD=field)
        assert said in log.text


def test_a_file_gets_the_ending_that_opens_it(attempt, farm, tmp_path):
    saved = run("variogram", INPUT=farm.samples, FIELD="carbon", OUTPUT=tmp_path / "carbon.txt")["OUTPUT"]
    assert Path(saved).name == "carbon.txt.json"
    assert "fitted to carbon, not to clay" in attempt("krige", FIELD="clay", VARIOGRAM=saved)


def test_a_comparison_shows_no_rounding_noise_and_quotes_no_count(farm, tmp_path):
    table, report = tmp_path / "scores.csv", tmp_path / "report.html"
    given = {"INPUT": farm.samples, "FIELD": "carbon", "METHODS": "OK", "NUGGET": 0, "FOLDS": 2}
    run("compare", **given, OUTPUT=table, OUTPUT_REPORT=report)
    assert "carbon,OK,150," in table.read_text()
    assert "e\N{MINUS SIGN}1" not in report.read_text(encoding="utf-8")
