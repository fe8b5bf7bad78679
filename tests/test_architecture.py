"""Imports run one way: algorithm -> data, report -> core. The lower layers work without QGIS."""

import ast
import configparser
import importlib.util
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
CORE, DATA, REPORT = (f"hybrid_kriging.{name}" for name in ("core", "algorithms.data", "algorithms.report"))
QGIS = ("qgis", "processing", "PyQt5", "PyQt6")
OPTIONAL = ("scipy", "matplotlib", "sklearn")
SOURCES = {
    ".".join(("hybrid_kriging", *path.relative_to(ROOT).with_suffix("").parts)): ast.parse(path.read_bytes())
    for pattern in ("*.py", "core/**/*.py", "algorithms/**/*.py")
    for path in sorted(ROOT.glob(pattern))
}


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def imports(module):
    """The absolute name of everything that the module imports, at any depth of its code."""
    for node in ast.walk(SOURCES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def edges(layer):
    return [(module, name) for module in SOURCES if within(module, layer) for name in imports(module)]


def import_without(modules, blocked, folder):
    """Import the modules in a fresh interpreter in which the blocked libraries cannot be imported."""
    (folder / "hybrid_kriging").symlink_to(ROOT)
    lines = [f"import sys; sys.modules.update(dict.fromkeys({blocked!r}))"]
    lines += [f"import {module.removesuffix('.__init__')}" for module in modules]
    command = [sys.executable, "-c", "\n".join(lines)]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("layer", [CORE, DATA, REPORT])
def test_a_layer_imports_only_itself_and_the_core(layer):
    own = [(module, name) for module, name in edges(layer) if within(name, "hybrid_kriging")]
    assert [(module, name) for module, name in own if not within(name, layer, CORE)] == []


def test_the_core_knows_nothing_of_gis():
    assert [(module, name) for module, name in edges(CORE) if within(name, "osgeo", *QGIS)] == []


def test_qt_comes_through_qgis():
    assert [(module, name) for module, name in edges("hybrid_kriging") if within(name, "PyQt5", "PyQt6")] == []


def test_the_core_imports_with_numpy_alone(tmp_path):
    modules = [module for module in SOURCES if within(module, CORE)]
    import_without(modules, (*QGIS, *OPTIONAL, "osgeo", "jinja2", "threadpoolctl"), tmp_path)


@pytest.mark.skipif(importlib.util.find_spec("osgeo") is None, reason="GDAL is not installed.")
def test_the_gdal_half_of_data_imports_without_qgis(tmp_path):
    qgis_half = {module for module, name in edges(DATA) if within(name, *QGIS)}
    import_without([module for module in SOURCES if within(module, DATA) and module not in qgis_half], QGIS, tmp_path)


def test_only_literals_are_translated():
    """Qt's tools extract nothing else."""
    calls = [
        (module, node)
        for module, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "tr"
    ]
    assert calls
    assert [(module, call.lineno) for module, call in calls if not isinstance(call.args[0], ast.Constant)] == []


def test_the_plugin_and_the_wheel_have_one_version():
    metadata = configparser.ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    wheel = re.search(r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text(encoding="utf-8"), re.MULTILINE)
    assert dict(metadata["general"])["version"] == wheel[1]
