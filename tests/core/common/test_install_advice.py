"""The advice for a missing library names a Python that is there."""

import shlex
import sys

import numpy as np
import pytest

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.optional import require

PIP = f" -m pip install --user scikit-learn numpy=={np.__version__}"


def advice(platform, prefix, program):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "sklearn", None)
        for name, value in {"platform": platform, "prefix": prefix, "executable": program}.items():
            patch.setattr(sys, name, str(value))
        with pytest.raises(InputError) as refusal:
            require("sklearn")
    return str(refusal.value)


@pytest.mark.parametrize(
    ("prefix", "program", "python"),
    [
        ("MacOS", "MacOS/QGIS", "MacOS/bin/python3"),
        ("MacOS", "MacOS/bin/qgis_process", "MacOS/bin/python3"),
        ("Frameworks", "MacOS/QGIS", "MacOS/python"),
        ("Frameworks", "MacOS/qgis_process.app/Contents/MacOS/qgis_process", "MacOS/python"),
        ("../../ports", "MacOS/QGIS", "../../ports/bin/python3"),
    ],
)
def test_on_macos_it_is_the_python_of_the_running_bundle(tmp_path, prefix, program, python):
    contents = tmp_path / "QGIS LTR.app" / "Contents"
    prefix, program, python = ((contents / name).resolve() for name in (prefix, program, python))
    python.parent.mkdir(parents=True)
    python.touch()
    assert f"run: {shlex.quote(str(python))}{PIP}" in advice("darwin", prefix, program)


def test_on_macos_no_python_is_named_where_none_is_found(tmp_path):
    text = advice("darwin", tmp_path, tmp_path / "QGIS.app" / "Contents" / "MacOS" / "QGIS")
    assert str(tmp_path) not in text
    assert f"keep numpy at {np.__version__}" in text


def test_on_windows_it_is_the_python_of_the_osgeo4w_shell(tmp_path):
    text = advice("win32", tmp_path / "apps" / "Python312", tmp_path / "bin" / "qgis-bin.exe")
    assert f"OSGeo4W Shell that came with this QGIS, run: python{PIP}" in text
