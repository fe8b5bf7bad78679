"""Libraries that a QGIS may lack are imported at first use.

The plugin therefore loads quickly and without them, and a run that needs one says how to install it.
"""

from __future__ import annotations

import importlib
import os
import shlex
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from .errors import InputError
from .translation import tr

# Each import name leads to the names of its package on PyPI and in Debian.
_PACKAGES = {
    "scipy": ("scipy", "python3-scipy"),
    "matplotlib": ("matplotlib", "python3-matplotlib"),
    "charset_normalizer": ("charset-normalizer", "python3-charset-normalizer"),
    "distributed": ("distributed", "python3-distributed"),
    "sklearn": ("scikit-learn", "python3-sklearn"),
}


def require(module: str) -> ModuleType:
    """Import a module of an optional library, or refuse with the way to install it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        package, debian = _PACKAGES[module.partition(".")[0]]
        cause = tr("This needs the Python library {package}, which could not be loaded ({reason}).")
        raise InputError(cause.format(package=package, reason=error), _advice(package, debian)) from error


def _advice(package: str, debian: str) -> str:
    # Naming the installed numpy keeps pip from upgrading it, which breaks QGIS.
    pip = f"-m pip install --user {package} numpy=={np.__version__}"
    if os.path.isdir(os.path.join(sys.prefix, "conda-meta")):
        command = f"conda install -c conda-forge {package}"
    elif sys.platform == "win32":
        remedy = tr("In the OSGeo4W Shell that came with this QGIS, run: {command}. Then restart QGIS.")
        return remedy.format(command=f"python {pip}")
    elif sys.platform == "darwin":
        python = _macos_python()
        if python is None:
            remedy = tr("Install it for the Python that QGIS uses, and keep numpy at {version}. Then restart QGIS.")
            return remedy.format(version=np.__version__)
        command = f"{shlex.quote(str(python))} {pip}"
    elif "FLATPAK_ID" in os.environ:
        command = f"flatpak run --command=python3 {os.environ['FLATPAK_ID']} {pip}"
    else:
        remedy = tr("Install it with your package manager (Debian and Ubuntu: {command}). Then restart QGIS.")
        return remedy.format(command=f"sudo apt install {debian}")
    return tr("In a terminal, run: {command}. Then restart QGIS.").format(command=command)


def _macos_python() -> Path | None:
    """Find QGIS's Python, which is not ``sys.executable``. Current bundles keep it outside ``sys.prefix``."""
    bundles = [folder for folder in Path(sys.executable).parents if folder.suffix == ".app"]
    places = [bundle / "Contents" / "MacOS" / name for bundle in bundles for name in ("python", "bin/python3")]
    return next((place for place in (*places, Path(sys.prefix, "bin", "python3")) if place.is_file()), None)


class _Lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(require(self._module), name)


csgraph = _Lazy("scipy.sparse.csgraph")
linalg = _Lazy("scipy.linalg")
ndimage = _Lazy("scipy.ndimage")
optimize = _Lazy("scipy.optimize")
sparse = _Lazy("scipy.sparse")
spatial = _Lazy("scipy.spatial")
special = _Lazy("scipy.special")
stats = _Lazy("scipy.stats")  # Slow to import: keep it off the path of a default run.
