"""The commands in the log are run, and must give the same raster."""

import ast
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsVectorLayer,
)

from hybrid_kriging.algorithms.parameters.values import Text
from hybrid_kriging.algorithms.provenance import Entry
from hybrid_kriging.algorithms.repeating import repeating
from surveys import NORTH, WEST, Log, read_raster, run, write_layer

QUICK = {"FIELD": "carbon", "CELL_SIZE": 50, "VALIDATION": "none"}


def logged(log, start):
    return next(line for line in log.lines if line.startswith(start))


def console_call(log):
    algorithm, parameters = ast.literal_eval(logged(log, "processing.run").removeprefix("processing.run"))
    return algorithm.partition(":")[2], parameters


@pytest.mark.slow
def test_both_commands_repeat_a_run_on_files_in_several_folders(farm, tmp_path, monkeypatch):
    folder = tmp_path / "Ann's $HOME 土" / "deep"
    folder.mkdir(parents=True)
    shutil.copy(farm.raster("wet"), folder)
    monkeypatch.chdir(folder)
    inputs = {"INPUT": f'{farm.samples}|subset="fold" < 3', "COVARIATES": ["wet.tif", farm.raster("height")]}
    output, report, log = tmp_path / "m.tif", tmp_path / "r.html", Log()
    run("map", log, **inputs, **QUICK, METHOD="MLR-OK", UNITS="%", OUTPUT=output, OUTPUT_REPORT=report)
    first, page = read_raster(output), report.read_text(encoding="utf-8")
    assert "wet.tif, height.tif" in page
    assert not [name for name in (tmp_path.name, farm.folder.name + "/", "$HOME") if name in page]
    monkeypatch.chdir(tmp_path)

    output.unlink()
    algorithm, parameters = console_call(log)
    run(algorithm, **parameters)
    np.testing.assert_array_equal(read_raster(output), first)

    output.unlink()
    script = 'qgis_process() { "$LAUNCHER" "$@"; }; ' + logged(log, "qgis_process")
    launcher = {"LAUNCHER": str(Path(__file__).parents[2] / "tools" / "qgis-process")}
    subprocess.run(["sh", "-c", script], env=os.environ | launcher, check=True)
    np.testing.assert_allclose(read_raster(output), first, rtol=1e-5)


def test_a_text_layer_is_repeated_with_its_options(farm, tmp_path):
    table, output, log = tmp_path / "lab.csv", tmp_path / "k.tif", Log()
    np.savetxt(table, np.column_stack([farm.xy, farm.values]), delimiter=";", header="e;n;carbon", comments="")
    layer = QgsVectorLayer(f"{table.as_uri()}?delimiter=;&xField=e&yField=n&crs=EPSG:32631", "lab", "delimitedtext")
    run("krige", log, INPUT=layer, **QUICK, OUTPUT=output, OUTPUT_REPORT=tmp_path / "r.html")
    first = read_raster(output)
    output.unlink()
    run("krige", **console_call(log)[1])
    np.testing.assert_array_equal(read_raster(output), first)
    assert tmp_path.name not in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("case", ["selection", "memory", "crs"])
def test_an_input_that_no_command_can_name_is_said_and_left_out(farm, tmp_path, case):
    layer, context, log = QgsVectorLayer(farm.samples, "samples"), QgsProcessingContext(), Log()
    if case == "memory":
        layer = layer.materialize(QgsFeatureRequest())
    if case == "crs":
        layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32632"))
    layer.selectByIds(list(range(1, 60)))
    context.temporaryLayerStore().addMapLayer(layer)
    source = QgsProcessingFeatureSourceDefinition(layer.id(), case == "selection")
    run("krige", log, context, INPUT=source, **QUICK, OUTPUT="TEMPORARY_OUTPUT", OUTPUT_REPORT=tmp_path / "r.html")
    assert "cannot be repeated" in logged(log, "INPUT (samples")
    assert console_call(log)[1].items() >= {"INPUT": "SAVED_FILE", "OUTPUT": "TEMPORARY_OUTPUT"}.items()


def test_an_iterated_run_says_that_its_mask_cannot_be_repeated(farm, tmp_path, provider, monkeypatch):
    from processing.gui.AlgorithmExecutor import executeIterating

    monkeypatch.setattr(
        "processing.gui.Postprocessing.iface", None, raising=False
    )  # There is no layer tree to load into.

    shape = f"POLYGON (({WEST} {NORTH}, {WEST + 900} {NORTH}, {WEST} {NORTH - 900}, {WEST} {NORTH}))"
    parameters = {"INPUT": farm.samples, "MASK": write_layer(tmp_path / "fields.gpkg", [shape]), **QUICK}
    for key, name in (("OUTPUT", "k.tif"), ("OUTPUT_REPORT", "r.html")):
        parameters[key] = QgsProcessingOutputLayerDefinition(str(tmp_path / name))
    log = Log()
    executeIterating(provider.algorithm("krige"), parameters, "MASK", QgsProcessingContext(), log)
    assert "cannot be repeated" in logged(log, "MASK")
    assert console_call(log)[1]["MASK"] == "SAVED_FILE"


def test_windows_gets_double_quotes_and_no_command_that_cmd_would_change():
    def lines(value):
        return list(repeating("a:b", [Entry(Text("KEY", "", ""), value, [])], windows=True))

    assert lines("C:\\a b\\c.gpkg|layername=$d")[-3].endswith(' run a:b -- "KEY=C:\\a b\\c.gpkg|layername=$d"')
    assert " --% run " in lines("%")[-1]
    assert lines('"fold" < 3')[-1].startswith("processing.run")
    assert lines("%PATH%")[-1].startswith("processing.run")
