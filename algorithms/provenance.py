"""This module gathers what a report says about its run. Reports are handed on, so it names no folder or login."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import Qgis

from ..core.common.logins import without_logins
from ..core.common.optional import require
from ..core.common.translation import tr
from ..geo.release import version
from ..report.run import RunInfo
from .parameters.kind import Origin, Parameter
from .parameters.outputs import Output
from .parameters.values import Enumerated


@dataclass(frozen=True)
class Entry:
    parameter: Parameter[Any]
    value: Any
    origins: list[Origin]

    def words(self) -> list[str]:
        """Write the value as ``qgis_process`` takes it, where it has no origins."""
        words = self.parameter.spell(self.value)
        return [word.removesuffix(".0") for word in words] if isinstance(self.value, float) else words


def run_info(entries: Sequence[Entry], source: str, notes: Sequence[str]) -> RunInfo:
    paths = [origin.path for entry in entries for origin in entry.origins]
    paths += [entry.value for entry in entries if isinstance(entry.parameter, Output)]
    settings = [
        (entry.parameter.label, without_logins(shown))
        for entry in entries
        if not isinstance(entry.parameter, Output) and (shown := _shown(entry))
    ]
    versions = [
        ("Hybrid Kriging", version()),
        ("QGIS", Qgis.version().split("-")[0]),
        ("GDAL", gdal.VersionInfo("RELEASE_NAME")),
        ("numpy", np.__version__),
        ("scipy", require("scipy").__version__),
    ]
    return RunInfo(source, tuple(_without_folders(without_logins(note), paths) for note in notes), settings, versions)


def _shown(entry: Entry) -> str:
    """Write a parameter's value as the dialog shows it."""
    if entry.origins:
        return ", ".join(origin.name for origin in entry.origins)
    if isinstance(entry.parameter, Enumerated):
        codes = entry.value if isinstance(entry.value, list) else [entry.value]
        return "; ".join(entry.parameter.options[code] for code in codes)
    if isinstance(entry.value, bool):
        return tr("Yes") if entry.value else tr("No")
    return ", ".join(entry.words())


def _without_folders(note: str, paths: Sequence[str]) -> str:
    for path in sorted(paths, key=len, reverse=True):
        note = note.replace(path, os.path.basename(path))
    return note
