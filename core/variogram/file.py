"""The variogram file: JSON, with a variogram for each field."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from .models import Variogram

FORMAT = "hybrid-kriging-variogram"
VERSION = 1
_KEYS = {
    "family": "model",
    "nugget": "nugget",
    "psill": "psill",
    "range": "range",
    "angle": "anisotropy_angle",
    "ratio": "anisotropy_ratio",
}


def save_variograms(path: str | Path, variograms: Mapping[str, Variogram]) -> None:
    entries = [
        {"field": field, **{key: getattr(variogram, name) for name, key in _KEYS.items()}}
        for field, variogram in variograms.items()
    ]
    document = {"format": FORMAT, "version": VERSION, "variograms": entries}
    Path(path).write_text(json.dumps(document, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
