"""Runs that are too large, are cancelled or killed, meet a full disk or overlap, through the public algorithm ids."""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from fulldisk import files_no_larger_than
from qgis.core import QgsProcessingAlgRunnerTask, QgsProcessingContext, QgsProcessingException
from qgis.PyQt.QtCore import QEventLoop

from hybrid_kriging.core.common import limits
from hybrid_kriging.geo.outputs.files import staged
from surveys import NORTH, WEST, Log, read_raster, read_table, run, write_layer, write_raster

ROOT = Path(__file__).parents[3]
FILES = {"OUTPUT": "map.tif", "OUTPUT_SD": "sd.tif", "OUTPUT_MODEL": "m.hkm", "OUTPUT_POINTS": "held.csv"}
linux = pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's signals and resource limits.")


@pytest.fixture
def job(farm, tmp_path):
    """The parameters of a quick map, all of whose outputs already exist."""
    for name in FILES.values():
        (tmp_path / name).write_text("older")
    quick = {"METHOD": "MLR-OK", "FOLDS": 2, "VARIOGRAM_MODEL": "exponential", "TRANSFORM": "none"}
    inputs = {"INPUT": farm.samples, "FIELD": "carbon", "COVARIATES": farm.raster("wet")}
    return inputs | quick | {key: str(tmp_path / name) for key, name in FILES.items()}


def untouched(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()} == dict.fromkeys(FILES.values(), b"older")


def refusal(name, **parameters):
    log = Log()
    with pytest.raises(QgsProcessingException) as caught:
        run(name, log, **parameters)
    assert "Traceback" not in str(caught.value)
    assert "Mapping" not in log.text
    return str(caught.value)


def test_the_limits_page_has_the_limits():
    rows = [line.split(" | ") for line in (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()]
    stated = []
    for number, unit in re.findall(r"(\d[\d,e+-]*)( [GM]B)?", ";".join(row[1] for row in rows if len(row) > 1)):
        stated.append(float(number.replace(",", "")) * {"": 1, " MB": 2**20, " GB": 2**30}[unit])
    assert stated == [value for name, value in vars(limits).items() if name.isupper()]


def test_too_many_cells_or_folds(job, tmp_path):
    assert "1,000,000,000,000 cells" in refusal("map", **job, CELL_SIZE=0.001)
    assert "limit is 2,000" in refusal("map", **job | {"FOLDS": 100, "REPEATS": 21})
    assert untouched(tmp_path)


@pytest.mark.parametrize("name", ["map", "krige", "describe", "variogram"])
def test_too_many_samples_or_fields(farm, tmp_path, name):
    fields = {f"f{i}": [1.0, 2.0] for i in range(limits.MOST_FIELDS + 1)}
    layer, output = write_layer(tmp_path / "wide.gpkg", farm.xy[:2], **fields), "TEMPORARY_OUTPUT"
    assert "101 columns" in refusal(name, INPUT=layer, FIELD=list(fields), OUTPUT=output)
    # A GeoPackage states its count, and the refusal must come from that, before any feature is read.
    with closing(sqlite3.connect(layer)) as database, database:
        database.execute("UPDATE gpkg_ogr_contents SET feature_count = ?", [limits.MOST_SAMPLES + 1])
    layer = shutil.copy(layer, tmp_path / "long.gpkg")
    assert "5,000,000 points" in refusal(name, INPUT=layer, FIELD="f0", OUTPUT=output)


def test_too_many_bands_or_classes(farm, job, tmp_path):
    bands = write_raster(tmp_path / "bands.tif", np.zeros((limits.MOST_BANDS, 2, 2), np.uint8))
    assert "501 bands" in refusal("map", **job | {"COVARIATES": [bands], "ANGLES": [farm.raster("wet")]})
    assert "“height” takes" in (message := refusal("map", **job, CATEGORICAL=[farm.raster("height")]))
    assert "continuous" in message
    codes = np.arange(101 * 100, dtype=np.int32).reshape(101, 100)
    xy = np.array([WEST + 5, NORTH - 5]) + np.indices((100, 101)).reshape(2, -1).T * [10, -10]
    layer = write_layer(tmp_path / "dense.gpkg", xy, carbon=xy[:, 0])
    many = {"INPUT": layer, "COVARIATES": [], "CATEGORICAL": [write_raster(tmp_path / "codes.tif", codes)]}
    assert "10,100 different values" in refusal("map", **job | many)


def test_bad_model_and_variogram_files(farm, job, tmp_path):
    model, bad = Path(run("map", **job)["OUTPUT_MODEL"]), tmp_path / "bad.hkm"
    predict = {"MODEL": bad, "COVARIATES": [farm.raster("wet")], "OUTPUT": tmp_path / "new.tif"}
    assert "wet" in refusal("predict", **predict | {"MODEL": model, "COVARIATES": [farm.raster("noise")]})
    bad.write_bytes(model.read_bytes()[:-500])
    assert "damaged" in refusal("predict", **predict)
    newer = np.frombuffer(json.dumps({"format": "hybrid-kriging-model", "version": 99}).encode(), np.uint8)
    for arrays, words in (
        ({"other": np.ones(3)}, "not a Hybrid Kriging model"),
        ({"header": newer}, "newer release"),
        ({"header": np.array([{}], dtype=object)}, "damaged"),
    ):
        with bad.open("wb") as file:
            np.savez(file, **arrays)
        assert words in refusal("predict", **predict)
    with zipfile.ZipFile(bad, "w") as archive:
        archive.writestr("header.npy", "")
        archive.filelist[0].file_size = limits.MOST_MODEL_BYTES + 1
    assert "limit of 4 GB" in refusal("predict", **predict)
    (large := tmp_path / "large.json").write_bytes(b" " * (limits.MOST_VARIOGRAM_BYTES + 1))
    assert "1 MB" in refusal("krige", INPUT=farm.samples, FIELD="carbon", VARIOGRAM=large, OUTPUT=predict["OUTPUT"])
    assert not predict["OUTPUT"].exists()


@pytest.mark.parametrize(
    ("source", "key", "output"),
    [
        ("{}", "OUTPUT_POINTS", "{}"),
        ("{}", "OUTPUT", "{}"),
        ("{}", "OUTPUT_POINTS", "{}|layername=SAMPLES"),
        ("{}|layername=samples", "OUTPUT_POINTS", "ogr:dbname='{}' table=\"samples\" (geom)"),
        ("{}|subset=SELECT * FROM samples", "OUTPUT_POINTS", "ogr:dbname='{}' table=\"samples\" (geom)"),
    ],
)
def test_an_output_may_not_replace_an_input(farm, job, tmp_path, source, key, output):
    path = shutil.copy(farm.samples, tmp_path / "samples.gpkg")
    assert "also an input" in refusal("map", **job | {"INPUT": source.format(path), key: output.format(path)})
    assert len(read_table(path)["carbon"]) == len(farm.xy)


def test_a_table_may_join_its_input_but_no_other_output(farm, job, tmp_path):
    path = shutil.copy(farm.samples, tmp_path / "samples.gpkg")
    layer = f"ogr:dbname='{path}' table=\"held\" (geom)"
    assert "Two outputs" in refusal("split", INPUT=path, OUTPUT_TRAIN=layer, OUTPUT_TEST=layer)
    assert "Two outputs" in refusal("map", **job | {"OUTPUT": path, "OUTPUT_POINTS": layer})
    run("map", **job | {"INPUT": path, "OUTPUT_POINTS": layer})
    assert len(read_table(f"{path}|layername=samples")["carbon"]) == len(read_table(f"{path}|layername=held")["sd"])


def test_an_unwritable_output_is_found_before_the_fit(job, tmp_path):
    log = Log()
    with pytest.raises(QgsProcessingException, match="cannot be written"):
        run("map", log, **job | {"OUTPUT_SD": tmp_path / "map.tif" / "sd.tif"})
    assert "Fitting" not in log.text
    assert untouched(tmp_path)


@pytest.mark.parametrize("stage", ["start", "Fitting", "at the tested samples", "Mapping", "Drawing"])
def test_cancelling_leaves_older_outputs(job, tmp_path, stage):
    class Cancelling(Log):
        def pushInfo(self, text):
            super().pushInfo(text)
            if stage in text:
                self.cancel()

    log = Cancelling()
    log.pushInfo("start")
    run("map", log, **job, OUTPUT_REPORT=tmp_path / "report.html")
    assert "Cancelled" in log.text
    assert untouched(tmp_path)


@linux
@pytest.mark.parametrize("key", ["OUTPUT", "OUTPUT_MODEL", "OUTPUT_POINTS"])
def test_a_full_disk_leaves_older_outputs(job, tmp_path, key):
    small = {"CELL_SIZE": 5 if key == "OUTPUT" else 200, "OUTPUT_MODEL": None, "OUTPUT_POINTS": None, key: job[key]}
    with pytest.raises(QgsProcessingException, match="written") as caught, files_no_larger_than(8000):
        run("map", **job | small)
    assert "Traceback" not in str(caught.value)
    assert FILES[key] in str(caught.value)
    assert untouched(tmp_path)


@linux
@pytest.mark.parametrize("stage", ["Fitting", "Mapping", "Drawing"])
def test_a_killed_run_leaves_older_outputs_and_the_next_clears_its_litter(job, tmp_path, tmp_path_factory, stage):
    given = job | {"OUTPUT_REPORT": tmp_path / "report.html"}
    command = [
        ROOT / "tools" / "qgis-process",
        "run",
        "hybridkriging:map",
        "--",
        *map("{0[0]}={0[1]}".format, given.items()),
    ]
    environment = os.environ | {"TMPDIR": str(tmp_path_factory.mktemp("killed"))}
    # On a terminal each line of the log comes at once.
    screen, terminal = os.openpty()
    with subprocess.Popen(command, stdout=terminal, stderr=subprocess.DEVNULL, env=environment) as shell:
        os.close(terminal)
        with open(screen, errors="replace") as lines:
            next(line for line in lines if stage in line)
            holder = next(tmp_path.glob(".incomplete-*.lock")).name.split("-")[2]
            os.kill(int(holder), signal.SIGKILL)
            assert shell.wait() == 128 + signal.SIGKILL
    assert all((tmp_path / name).read_bytes() == b"older" for name in FILES.values())
    assert list(tmp_path.glob(".incomplete-*"))
    run("map", **job)
    assert not list(tmp_path.glob(".incomplete-*"))


def test_a_live_runs_drafts_are_not_litter(job, tmp_path):
    other = tmp_path / "other.txt"
    with staged([str(other)]) as drafts:
        Path(drafts[str(other)]).write_text("busy")
        run("map", **job)
    assert other.read_text() == "busy"


def test_two_runs_at_once_agree_with_one_after_the_other(qgis_app, farm, tmp_path):
    jobs = [
        farm.inputs | {"FIELD": field, "FOLDS": 2, "OUTPUT": str(tmp_path / f"{field}.tif")}
        for field in ("carbon", "clay")
    ]
    algorithm, loop, outcomes = qgis_app.processingRegistry().algorithmById("hybridkriging:map"), QEventLoop(), []
    helpers = [(QgsProcessingContext(), Log()) for _ in jobs]
    tasks = [QgsProcessingAlgRunnerTask(algorithm, each, *helper) for each, helper in zip(jobs, helpers)]
    for task in tasks:
        task.executed.connect(lambda succeeded, _: (outcomes.append(succeeded), len(outcomes) == 2 and loop.quit()))
        qgis_app.taskManager().addTask(task)
    loop.exec()
    assert outcomes == [True, True]
    for each in jobs:
        together = read_raster(each["OUTPUT"])
        np.testing.assert_allclose(read_raster(run("map", **each)["OUTPUT"]), together, rtol=1e-6)
