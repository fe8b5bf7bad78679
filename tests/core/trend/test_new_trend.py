"""Follows CONTRIBUTING.md's recipe for a new trend, in a copy of the core."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
FIT = """
import hybrid_kriging as hk
import numpy as np
from hybrid_kriging.core.model.methods import METHODS

if list(METHODS)[-1] != "Ridge-OK":
    raise SystemExit("The new method is not the last.")
random = np.random.default_rng(0)
xy, x = random.random((120, 2)) * 1000, random.normal(size=120)
samples = hk.make_samples(xy, 10 + 2 * x + 0.2 * random.normal(size=120), {"x": x})
settings = [hk.Settings("Ridge-OK", fitting) for fitting in ("joint", "two-step")]
hk.save("ridge.hkm", *(hk.fit(samples, each) for each in settings))
print(*(hk.validate(samples, each, 3).scores.rmse for each in settings))
"""
PREDICT = """
import hybrid_kriging as hk

print(*(hk.predict(model, [[500, 500]], {"x": [1]}).mean()[0] for model in hk.load("ridge.hkm")))
"""


def numbers_from(script, folder):
    result = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return [float(word) for word in result.stdout.split()]


def test_a_trend_takes_one_file_and_two_registrations(tmp_path):
    core = shutil.copytree(ROOT / "core", tmp_path / "hybrid_kriging" / "core")
    shutil.copytree(ROOT / "api", core.parent / "api")
    shutil.copy(ROOT / "__init__.py", core.parent)
    guide = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    source = re.search(r"## Add a trend.*?```python\n(.*?)```", guide, re.DOTALL)[1]
    (core / "trend" / "ridge.py").write_text(source, encoding="utf-8")
    methods = (core / "model" / "methods.py").read_text(encoding="utf-8")
    methods = methods.replace("from ..trend.rbf", "from ..trend.ridge import RIDGE\nfrom ..trend.rbf")
    methods = methods.replace("\n    )\n}\n", "\n        _hybrid(RIDGE),\n    )\n}\n")
    (core / "model" / "methods.py").write_text(methods, encoding="utf-8")
    line = re.search(r'^    "ridge-trend".*\n', guide, re.MULTILINE)[0]
    schema = (core / "formats" / "schema.py").read_text(encoding="utf-8")
    schema = schema.replace("from ..trend.rbf", "from ..trend.ridge import Ridge\nfrom ..trend.rbf")
    (core / "formats" / "schema.py").write_text(schema.replace("_TRENDS = {\n", "_TRENDS = {\n" + line), "utf-8")

    assert numbers_from(FIT, tmp_path) == pytest.approx([0.2, 0.2], abs=0.08)
    assert numbers_from(PREDICT, tmp_path) == pytest.approx([12, 12], abs=0.2)
