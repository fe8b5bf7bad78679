"""Writes a model file and a variogram file of today's format, with what they predict.

Run it once for each new format version: tools/with-qgis system tools/python tests/formats/make_files.py
The files of released versions must never be written again.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parents[1] / "benchmarks"), str(HERE.parent / "support")]

import checkout  # noqa: E402

checkout.processing()

from hybrid_kriging.core.formats.model_file import VERSION  # noqa: E402
from surveys import make_farm, read_raster, run  # noqa: E402

# Between them they hold every stored class.
MODELS = {
    "default": {"FIELD": "carbon,clay", "TRANSFORM": "log", "UNITS": "g/kg,%"},
    "stack": {"METHOD": "Stack", "TRANSFORM": "sqrt"},
    "perceptron": {"METHOD": "MLP-OK", "NEURONS": 3, "NEIGHBOURS": 8},
    "rbf": {"METHOD": "RBF-OK", "FITTING": "two-step", "SELECTION": "pca"},
    "regression": {"METHOD": "MLR", "FITTING": "two-step"},
}

folder = HERE / f"version{VERSION}"
folder.mkdir()
expected = {}
with tempfile.TemporaryDirectory() as scratch:
    farm, mean, sd = make_farm(Path(scratch), count=30), Path(scratch, "mean.tif"), Path(scratch, "sd.tif")
    for name, settings in MODELS.items():
        run(
            "map",
            **farm.inputs | settings,
            VALIDATION="none",
            OUTPUT=mean,
            OUTPUT_SD=sd,
            OUTPUT_MODEL=folder / f"{name}.hkm",
        )
        expected[name] = np.round([read_raster(path)[:, ::40, ::40] for path in (mean, sd)], 5).tolist()
    run(
        "variogram",
        INPUT=farm.samples,
        FIELD="carbon,clay",
        ANISOTROPY_ANGLE=30,
        ANISOTROPY_RATIO=0.5,
        OUTPUT=folder / "variogram.json",
    )
(folder / "expected.json").write_text(json.dumps(expected) + "\n")
