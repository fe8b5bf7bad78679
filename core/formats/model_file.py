"""The model file (.hkm): an npz of plain arrays, one of which is a JSON description. Opening one runs no code."""

from __future__ import annotations

import json
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from .. import fitting  # noqa: F401  It imports every stored class, without which no file can be read.
from ..common.arrays import Array
from ..common.errors import Cancelled, InputError
from ..common.limits import MOST_MODEL_BYTES
from ..common.progress import SILENT, Progress
from ..common.storage import flatten, rebuild
from ..common.translation import tr
from ..model.model import Model

FORMAT = "hybrid-kriging-model"
VERSION = 1


@dataclass(frozen=True)
class ModelFile:
    models: Sequence[Model]
    """One for each field."""
    georeference: Any = None
    """Where on Earth the positions are, for whoever knows about maps: any stored dataclass."""


def save_models(path: str | Path, content: ModelFile) -> None:
    arrays: dict[str, Array] = {}
    header = {
        "format": FORMAT,
        "version": VERSION,
        "models": flatten(content.models, arrays),
        "setting": flatten(content.georeference, arrays),
        "checks": flatten([_probe(model, SILENT) for model in content.models], arrays),
    }
    with open(path, "wb") as file:
        np.savez(file, header=np.frombuffer(json.dumps(header).encode(), dtype=np.uint8), **arrays)


def load_models(
    path: str | Path,
    progress: Progress = SILENT,
    with_georeference: bool = True,
    is_sound: Callable[[ModelFile], bool] = bool,
) -> ModelFile:
    """Each model must repeat a few predictions that were saved with it.

    The setting's classes may need GDAL. Whoever knows them judges the setting, in ``is_sound``.
    """
    name, remedy = Path(path).name, tr("Choose a .hkm file saved by this plugin, or fit the model again.")
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_MODEL_BYTES:
                cause = tr("The model file {name} unpacks to more than the limit of {limit} GB.")
                raise InputError(cause.format(name=name, limit=MOST_MODEL_BYTES >> 30), remedy)
        with np.load(path, allow_pickle=False) as arrays:
            header = json.loads(arrays["header"].tobytes()) if "header" in arrays else {}
            if header.get("format") != FORMAT:
                raise InputError(tr("{name} is not a Hybrid Kriging model file.").format(name=name), remedy)
            if header["version"] > VERSION:
                cause = tr("The model file {name} is of format {version}, from a newer release of the plugin.")
                raise InputError(cause.format(name=name, version=header["version"]), tr("Update the plugin."))
            header["setting"] = header["setting"] if with_georeference else None
            models, georeference, checks = rebuild(
                [header[key] for key in ("models", "setting", "checks")], dict(arrays)
            )
        if len(models) == len(checks) > 0 and all(_agree(_probe(m, progress), c) for m, c in zip(models, checks)):
            if not is_sound(content := ModelFile(models, georeference)):
                raise ValueError("setting")
            return content
        raise ValueError(tr("its predictions are not those that were saved with it"))
    except (InputError, Cancelled):
        raise
    except OSError as error:
        cause = tr("The model file {name} cannot be read ({reason}).")
        raise InputError(cause.format(name=name, reason=error.strerror or error), remedy) from error
    except Exception as error:  # Damage can surface as any error at all.
        cause = tr("{name} is damaged, or is not a Hybrid Kriging model file ({reason}).")
        raise InputError(cause.format(name=name, reason=str(error)[:200]), remedy) from error


def _probe(model: Model, progress: Progress) -> Array:
    few = model.samples.take(np.arange(3))
    prediction = model.predict(few.positions, few.covariates, progress=progress)
    return np.array([prediction.mean(), prediction.sd(), *prediction.interval(90)]) / model.samples.values.std()


def _agree(now: Array, saved: Array) -> bool:
    return bool(np.allclose(now, saved, rtol=1e-5, atol=1e-2))
