"""Imports point one way, and the lower packages work without QGIS."""

import ast
import configparser
import importlib.util
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
QGIS = ("qgis", "processing", "PyQt5", "PyQt6")
OPTIONAL = ("scipy", "matplotlib", "sklearn")

# Each package may import the packages that it lists, and whatever those may import.
BELOW = {
    "core.common": [],
    "core.samples": ["core.common"],
    "core.statistics": ["core.common"],
    "core.uncertainty": ["core.common"],
    "core.profiles": ["core.common"],
    "core.zones": ["core.covariates"],
    "core.tracks": ["core.samples"],
    "core.variogram": ["core.samples"],
    "core.kriging": ["core.variogram"],
    "core.covariates": ["core.samples", "core.statistics"],
    "core.trend": ["core.covariates"],
    "core.model": ["core.trend", "core.kriging", "core.uncertainty"],
    "core.fitting": ["core.model"],
    "core.validation": ["core.fitting"],
    "core.areas": ["core.fitting"],
    "core.simulation": ["core.areas"],
    "core.change": ["core.areas", "core.fitting"],
    "core.texture": ["core.areas"],
    "core.sampling": ["core.model"],
    "core.formats": ["core.validation"],
    "geo": [
        "core.formats",
        "core.simulation",
        "core.change",
        "core.sampling",
        "core.zones",
        "core.profiles",
        "core.texture",
    ],
    "report": [
        "core.tracks",
        "core.validation",
        "core.simulation",
        "core.change",
        "core.sampling",
        "core.zones",
        "core.profiles",
        "core.texture",
    ],
    "algorithms.layers": ["geo"],
    "algorithms": ["algorithms.layers", "report"],
    "gui": ["algorithms"],
    "plugin": ["gui"],
    "api": ["geo"],
    "__init__": ["plugin", "api"],
}
# The packages that may import each library. Anyone may import numpy and the standard library.
USERS = {
    "qgis": ["plugin", "gui", "algorithms"],
    "processing": ["algorithms.report_names", "gui"],
    "osgeo": ["geo", "algorithms"],
    "sklearn": ["api.estimator"],
    "pyproj": ["api.coordinates"],
    "jinja2": ["report"],
}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
    for pattern in (
        "*.py",
        "api/*.py",
        "core/**/*.py",
        "geo/**/*.py",
        "report/**/*.py",
        "algorithms/**/*.py",
        "gui/**/*.py",
    )
    for path in sorted(ROOT.glob(pattern))
}


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def package_of(name):
    return max((package for package in BELOW if within(name, package)), key=len, default=name)


def allowed(package):
    return {package}.union(*map(allowed, BELOW[package]))


def imports(module):
    """The absolute name of everything that the module imports, at any depth of its code."""
    for node in ast.walk(SOURCES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parent = f"hybrid_kriging.{module}".rpartition(".")[0]
            origin = importlib.util.resolve_name("." * node.level + (node.module or ""), parent)
            yield from (f"{origin}.{alias.name}" for alias in node.names)


EDGES = [(module, name) for module in SOURCES for name in imports(module)]


def test_the_table_has_every_package_and_no_cycle():
    assert {package_of(module) for module in SOURCES} - {"core.__init__"} == set(
        TopologicalSorter(BELOW).static_order()
    )


def test_a_package_imports_only_those_below_it():
    own = [(module, name.partition(".")[2]) for module, name in EDGES if within(name, "hybrid_kriging")]
    assert [(module, name) for module, name in own if package_of(name) not in allowed(package_of(module))] == []


def test_each_library_is_imported_only_where_it_belongs():
    libraries = [(module, name.partition(".")[0]) for module, name in EDGES]
    free = {"hybrid_kriging", "numpy", *sys.stdlib_module_names}
    assert [
        (module, name) for module, name in libraries if name not in free and not within(module, *USERS.get(name, ()))
    ] == []


@pytest.mark.parametrize(
    ("package", "blocked"),
    [("core", ("osgeo", "jinja2")), ("geo", ("jinja2",)), ("report", ("osgeo",))],
)
def test_a_package_loads_without_qgis_and_the_optional_libraries(package, blocked, tmp_path):
    (tmp_path / "hybrid_kriging").symlink_to(ROOT)
    lines = [f"import sys; sys.modules.update(dict.fromkeys({(*QGIS, *OPTIONAL, *blocked)!r}))"]
    lines += [f"import hybrid_kriging.{name.removesuffix('.__init__')}" for name in SOURCES if within(name, package)]
    command = [sys.executable, "-c", "\n".join(lines)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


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
