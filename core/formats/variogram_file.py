"""A variogram file is JSON, and holds a variogram for each property."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..common.errors import InputError
from ..common.limits import MOST_VARIOGRAM_BYTES
from ..common.translation import tr
from ..uncertainty.transforms import TRANSFORMS
from ..variogram.given import Given
from ..variogram.models import Structure, Variogram

FORMAT = "hybrid-kriging-variogram"
VERSION = 2
"""A file without a nested variogram or a transform is written as version 1, which earlier releases can read."""
_KEYS = {
    "family": "model",
    "nugget": "nugget",
    "psill": "psill",
    "range": "range",
    "angle": "anisotropy_angle",
    "ratio": "anisotropy_ratio",
}


@dataclass(frozen=True)
class VariogramFile:
    variograms: Mapping[str, Variogram]
    """The keys are the names of the properties."""
    of_residuals: bool = False
    transforms: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The variograms of these properties are of their ``sqrt`` or ``log``."""
    shifts: Mapping[str, float] = dataclasses.field(default_factory=dict)
    """These numbers were added to the properties before their logarithm was taken."""

    def of(self, field: str, alone: bool = True) -> Variogram:
        """Find the property's variogram. A file's only one serves any property that is mapped alone."""
        return self.variograms[self._name(field, alone)]

    def transform_of(self, field: str, alone: bool = True) -> str:
        return self.transforms.get(self._name(field, alone), "none")

    def shift_of(self, field: str, alone: bool = True) -> float | None:
        return self.shifts.get(self._name(field, alone))

    def _name(self, field: str, alone: bool) -> str:
        if field in self.variograms:
            return field
        for name in self.variograms:
            if name.casefold() == field.casefold() or (alone and len(self.variograms) == 1):
                return name
        cause = tr("The variogram file has none for {field}, only for: {names}.")
        raise InputError(cause.format(field=field, names=", ".join(self.variograms)), tr("Fit one for this property."))


def save_variograms(path: str | Path, content: VariogramFile) -> None:
    entries = [{"field": field, **_entry(variogram)} for field, variogram in content.variograms.items()]
    for entry in entries:
        if entry["field"] in content.transforms:
            entry["transform"] = content.transforms[entry["field"]]
        if entry["field"] in content.shifts:
            entry["shift"] = content.shifts[entry["field"]]
    version = VERSION if any("short" in entry or "transform" in entry for entry in entries) else 1
    document = {"format": FORMAT, "version": version, "of_residuals": content.of_residuals, "variograms": entries}
    Path(path).write_text(json.dumps(document, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def load_variograms(path: str | Path) -> VariogramFile:
    name, remedy = Path(path).name, tr("Choose a file from “Fit a variogram”.")
    try:
        if Path(path).stat().st_size > MOST_VARIOGRAM_BYTES:
            cause = tr("{name} is too large for a variogram file: the limit is {limit} MB.")
            raise InputError(cause.format(name=name, limit=MOST_VARIOGRAM_BYTES >> 20), remedy)
        document = json.loads(Path(path).read_bytes())
        if document["format"] != FORMAT or not document["variograms"]:
            raise ValueError("format")
        if document["version"] > VERSION:
            cause = tr("The variogram file {name} is of format {version}, from a newer release of the plugin.")
            raise InputError(cause.format(name=name, version=document["version"]), tr("Update the plugin."))
        variograms = {str(entry["field"]): _variogram(entry) for entry in document["variograms"]}
        named = {str(entry["field"]): entry.get("transform", "none") for entry in document["variograms"]}
        if not set(named.values()) <= set(TRANSFORMS):
            raise ValueError("transform")
        transforms = {field: code for field, code in named.items() if code != "none"}
        shifts = {str(entry["field"]): float(entry["shift"]) for entry in document["variograms"] if "shift" in entry}
        if not all(0 <= shift < math.inf for shift in shifts.values()):
            raise ValueError("shift")
        return VariogramFile(variograms, bool(document.get("of_residuals")), transforms, shifts)
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError, ArithmeticError, RecursionError) as error:
        cause = tr("{name} cannot be read as a Hybrid Kriging variogram file ({reason}).")
        raise InputError(cause.format(name=name, reason=str(error)[:200]), remedy) from error


def _entry(part: Variogram | Structure) -> dict[str, Any]:
    entry = {_KEYS[name]: value for name, value in vars(part).items() if name in _KEYS}
    return {**entry, "short": _entry(part.short)} if isinstance(part, Variogram) and part.short else entry


def _variogram(entry: Mapping[str, Any]) -> Variogram:
    family, *numbers = (entry[key] for key in _KEYS.values())
    nugget, psill, reach, angle, ratio = map(float, numbers)
    if (short := entry.get("short")) is not None:
        short = Structure(str(short["model"]), float(short["psill"]), float(short["range"]))
    try:
        return Given(str(family), nugget, psill, reach, angle, ratio, short).completed()
    except InputError as error:  # Its remedy is for a dialog, and it does not name the file.
        raise ValueError(error.cause.rstrip(".")) from error
