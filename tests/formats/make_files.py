"""This writes model files and a variogram file of today's format, with the maps that the models give.

Run it once for each new format version: tools/with-qgis system tools/python tests/formats/make_files.py
The files of released versions must never be written again.
"""

import json
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parents[1] / "benchmarks"), str(HERE.parent / "support")]

import checkout  # noqa: E402

checkout.processing()

from hybrid_kriging.core.formats.model_file import VERSION  # noqa: E402
from surveys import make_farm, read_raster, run  # noqa: E402

# Between them they hold every kind of record.
MODELS = {
    "default": {"FIELD": "carbon,clay", "TRANSFORM": "log", "UNITS": "g/kg,%"},
    "stack": {"METHOD": "Stack", "TRANSFORM": "sqrt"},
    "perceptron": {"METHOD": "MLP-OK", "NEURONS": 3, "NEIGHBOURS": 8},
    "rbf": {"METHOD": "RBF-OK", "FITTING": "two-step", "SELECTION": "pca"},
    "regression": {"METHOD": "MLR", "FITTING": "two-step"},
    "lonlat": {"METHOD": "MLR-OK", "TARGET_CRS": "EPSG:4326"},
}
OUTPUTS = ("OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL", "OUTPUT_APPLICABILITY")

folder = HERE / f"version{VERSION}"
folder.mkdir()
expected = {}
with tempfile.TemporaryDirectory() as scratch:
    farm, outputs = make_farm(Path(scratch), count=30), {key: Path(scratch, f"{key}.tif") for key in OUTPUTS}
    for name, settings in MODELS.items():
        run("fit", **farm.inputs | settings, VALIDATION="none", OUTPUT_MODEL=folder / f"{name}.hkm")
        run("predict", MODEL=folder / f"{name}.hkm", **farm.covariates, **outputs)
        expected[name] = {key: read_raster(path)[:, 10::35, 10::35].round(5).tolist() for key, path in outputs.items()}
    run(
        "variogram",
        INPUT=farm.samples,
        FIELD="carbon,clay",
        ANISOTROPY_ANGLE=30,
        ANISOTROPY_RATIO=0.5,
        OUTPUT=folder / "variogram.json",
    )
(folder / "maps.json").write_text(json.dumps(expected) + "\n")
