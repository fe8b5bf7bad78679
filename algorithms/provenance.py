"""The settings of a run, for its report, and the command that repeats it."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import Qgis

from ..core.libraries import require
from ..core.text import tr
from .data.release import version
from .parameters.inputs import Features
from .parameters.kind import Origin, Parameter
from .parameters.outputs import Output
from .parameters.values import Enumerated
from .report.run import RunInfo

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Entry:
    parameter: Parameter[Any]
    value: Any
    origins: list[Origin]


def run_info(algorithm: str, entries: Sequence[Entry], source: str, notes: Sequence[str]) -> RunInfo:
    """Reports are handed on, so paths start at the inputs' common folder and say nothing of the user's disk."""
    folder = _common_folder([origin.path for entry in entries for origin in entry.origins if origin.path])
    spelled = [(entry, words) for entry in entries if (words := _spell(entry, folder))]
    arguments = [shlex.quote(f"{entry.parameter.key}={word}") for entry, words in spelled for word in words]
    settings = [(e.parameter.label, _shown(e, words)) for e, words in spelled if not isinstance(e.parameter, Output)]
    versions = [
        ("Hybrid Kriging", version()),
        ("QGIS", Qgis.version().split("-")[0]),
        ("GDAL", gdal.VersionInfo("RELEASE_NAME")),
        ("numpy", np.__version__),
        ("scipy", require("scipy").__version__),
    ]
    return RunInfo(
        source, tuple(notes), settings, " ".join(["qgis_process run", algorithm, "--", *arguments]), versions
    )


def _common_folder(paths: list[str]) -> str:
    try:
        return os.path.commonpath([os.path.dirname(os.path.abspath(path)) for path in paths])
    except ValueError:  # No files, or files on several drives.
        return ""


def _spell(entry: Entry, folder: str) -> list[str]:
    if isinstance(entry.parameter, Output):
        name = Path(entry.value.partition("|")[0]).name
        is_plain = "." in name and ":" not in name and "=" not in name
        return [name if is_plain else f"{entry.parameter.key}.gpkg"] if entry.value else []
    if entry.origins or isinstance(entry.parameter, Features):
        return [_shortened(origin.path, folder) + origin.options for origin in entry.origins]
    words = entry.parameter.spell(entry.value)
    return [word.removesuffix(".0") for word in words] if isinstance(entry.value, float) else words


def _shown(entry: Entry, words: list[str]) -> str:
    """As the dialog shows it."""
    if isinstance(entry.parameter, Enumerated):
        codes = entry.value if isinstance(entry.value, list) else [entry.value]
        return "; ".join(entry.parameter.options[code] for code in codes)
    if isinstance(entry.value, bool):
        return tr("Yes") if entry.value else tr("No")
    return ", ".join(words)


def _shortened(path: str, folder: str) -> str:
    relative = Path(os.path.relpath(path, folder) if path and folder else Path(path).name)
    return relative.name if len(relative.parts) > 2 else relative.as_posix().removesuffix(".")
