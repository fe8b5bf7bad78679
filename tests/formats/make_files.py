"""This writes model files and a variogram file of today's format, with the maps that the models give.

Run it once for each new format version: tools/with-qgis system tools/python tests/formats/make_files.py
The files of released versions must never be written again.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parents[1] / "benchmarks"), str(HERE.parent / "support")]

import checkout  # noqa: E402

checkout.processing()

from hybrid_kriging.core.formats.model_file import VERSION  # noqa: E402
from surveys import NORTH, WEST, make_farm, read_raster, run, write_layer  # noqa: E402

# Between them they hold every kind of record. The columns from "cadmium" on are those of ``untidy``.
MODELS = {
    "default": {"FIELD": "carbon,clay", "TRANSFORM": "log", "UNITS": "g/kg,%"},
    "stack": {"METHOD": "Stack", "TRANSFORM": "sqrt"},
    "perceptron": {"METHOD": "MLP-OK", "NEURONS": 3, "NEIGHBOURS": 8},
    "rbf": {"METHOD": "RBF-OK", "FITTING": "two-step", "SELECTION": "pca"},
    "regression": {"METHOD": "MLR", "FITTING": "two-step"},
    "lonlat": {"METHOD": "MLR-OK", "TARGET_CRS": "EPSG:4326"},
    "laboratory": {"FIELD": "cadmium", "ERROR_FIELD": "sd", "OUTLIERS": "keep", "VALIDATION": "auto", "FOLDS": 3},
    "helper": {"FIELD": "deep", "HELPER_FIELDS": "carbon"},
    "composition": {"FIELD": "clay,silt,sand"},
    "nested": {"VARIOGRAM": "nested.json"},
    "parcels": {"MASK": "parcels.gpkg", "PARCEL_FIELD": "name", "OUTPUT": "map.tif", "VALIDATION": "auto", "FOLDS": 3},
    "polygons": {"POLYGON_COVARIATE": "parcels.gpkg", "POLYGON_FIELDS": "name"},
    "classes": {"FIELD": "kind", "METHOD": "Stack", "OUTPUT": "map.tif", "VALIDATION": "auto", "FOLDS": 3},
}
OUTPUTS = ("OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL", "OUTPUT_APPLICABILITY")

ALGORITHMS = {"parcels": "map", "classes": "mapclasses"}


def untidy(farm):
    """Write the samples again with more columns, and two parcels."""
    random, carbon = np.random.default_rng(0), farm.values
    cadmium = np.r_[5000, np.exp(carbon[1:] / 5) / 50].round(2)
    clay, silt = carbon.round(), (30 + 3 * random.normal(size=len(carbon))).round()
    halves = [
        f"POLYGON (({x} {NORTH}, {x + 500} {NORTH}, {x + 500} {NORTH - 1000}, {x} {NORTH - 1000}, {x} {NORTH}))"
        for x in (WEST, WEST + 500)
    ]
    write_layer("parcels.gpkg", halves, name=["West", "East"])
    return write_layer(
        "untidy.gpkg",
        farm.xy,
        carbon=carbon,
        cadmium=["<1" if each < 1 else str(each) for each in cadmium],
        sd=random.uniform(0.02, 0.2, len(carbon)),
        deep=[None if i % 2 else each / 2 + random.normal(0, 0.1) for i, each in enumerate(carbon.tolist())],
        clay=clay,
        silt=silt,
        sand=100 - clay - silt,
        kind=np.array(["Podzol", "Gleysol", "Histosol"])[np.digitize(carbon, np.quantile(carbon, [0.4, 0.7]))].tolist(),
    )


folder = HERE / f"version{VERSION}"
folder.mkdir()
expected = {}
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    farm = make_farm(Path(scratch), count=30)
    inputs = farm.inputs | {"INPUT": untidy(farm), "VALIDATION": "none"}
    common = {"INPUT": farm.samples, "FIELD": "carbon,clay", "ANISOTROPY_ANGLE": 30, "ANISOTROPY_RATIO": 0.5}
    run("variogram", **common, STRUCTURES="2", TRANSFORM="log", OUTPUT="nested.json")
    shutil.copy("nested.json", folder / "variogram.json")
    for name, settings in MODELS.items():
        run(ALGORITHMS.get(name, "fit"), **inputs | settings, OUTPUT_MODEL=Path(scratch, f"{name}.hkm"))
        path = shutil.copy(f"{name}.hkm", folder)
        keys = ("OUTPUT", "OUTPUT_PROBABILITY", "OUTPUT_APPLICABILITY") if name == "classes" else OUTPUTS
        outputs = {key: Path(scratch, f"{key}.tif") for key in keys}
        run("predict", MODEL=path, **farm.covariates, **outputs)
        expected[name] = {key: read_raster(path)[:, 10::35, 10::35].round(5).tolist() for key, path in outputs.items()}
    run(
        "krige",
        INPUT=farm.samples,
        FIELD="carbon,clay",
        VARIOGRAM="nested.json",
        VALIDATION="none",
        OUTPUT="kriged.tif",
    )
    expected["variogram"] = read_raster("kriged.tif")[:, 10::35, 10::35].round(5).tolist()
(folder / "maps.json").write_text(json.dumps(expected) + "\n")
