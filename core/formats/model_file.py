"""A model file (.hkm) is an npz of plain arrays, one of which is a JSON description. Opening one runs no code."""

from __future__ import annotations

import hashlib
import json
import math
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.errors import Cancelled, InputError
from ..common.limits import MOST_MODEL_BYTES
from ..common.progress import SILENT, Progress
from ..common.translation import tr
from . import version1
from .records import UnknownContent
from .schema import SCHEMA
from .schema import ModelFile as ModelFile

FORMAT = "hybrid-kriging-model"
VERSION = 2


def save_models(path: str | Path, content: ModelFile) -> None:
    """Write a model file. What could not be opened again is refused before anything is written."""
    record = SCHEMA.record(content)
    try:
        SCHEMA.build(record)
    except ValueError as error:
        cause = tr("A model file cannot hold what was given ({reason}).").format(reason=error)
        raise InputError(cause, tr("Give one or more models as they were fitted.")) from error
    write_record(path, record)


def load_models(path: str | Path, progress: Progress = SILENT) -> ModelFile:
    """Open a file of any released version. One that is damaged, or makes no sense, is refused."""
    with _refusals(Path(path).name):
        content: ModelFile = SCHEMA.build(read_record(path))
        _try_out(content, progress)
    return content


def write_record(path: str | Path, record: Mapping[str, Any]) -> None:
    arrays: dict[str, Array] = {}
    header = {"format": FORMAT, "version": VERSION, "content": _as_json(record, arrays)}
    arrays["header"] = np.frombuffer(json.dumps(header).encode(), dtype=np.uint8)
    members: dict[str, Any] = {**arrays, "checksum": np.frombuffer(_checksum(arrays), dtype=np.uint8)}
    with open(path, "wb") as file:
        np.savez(file, **members)


def read_record(path: str | Path) -> Any:
    """Give the file's record, upgraded to today's version."""
    name = Path(path).name
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_MODEL_BYTES:
            cause = tr("The model file {name} unpacks to more than the limit of {limit} GB.")
            raise _refusal(cause.format(name=name, limit=MOST_MODEL_BYTES >> 30))
    with np.load(path, allow_pickle=False) as members:
        header = json.loads(members["header"].tobytes()) if "header" in members else {}
        if header.get("format") != FORMAT:
            raise _refusal(tr("{name} is not a Hybrid Kriging model file.").format(name=name))
        if header["version"] > VERSION:
            cause = tr("The model file {name} is of format {version}, from a newer release of the plugin.")
            raise InputError(cause.format(name=name, version=header["version"]), tr("Update the plugin."))
        arrays = dict(members)
    if header["version"] == 1:
        return version1.upgrade(_from_json(header, arrays))
    if arrays.pop("checksum").tobytes() != _checksum(arrays):
        raise ValueError(tr("its checksum does not match"))
    return _from_json(header["content"], arrays)


def damaged(name: str, reason: object) -> InputError:
    cause = tr("{name} is damaged, or is not a Hybrid Kriging model file ({reason}).")
    return _refusal(cause.format(name=name, reason=str(reason)[:200]))


def _refusal(cause: str) -> InputError:
    return InputError(cause, tr("Choose a .hkm file saved by this plugin, or fit the model again."))


@contextmanager
def _refusals(name: str) -> Iterator[None]:
    try:
        yield
    except (InputError, Cancelled):
        raise
    except UnknownContent as error:
        cause = tr("The model file {name} holds “{entry}”, which comes from a newer release of the plugin.")
        raise InputError(cause.format(name=name, entry=str(error)[:200]), tr("Update the plugin.")) from error
    except OSError as error:
        cause = tr("The model file {name} cannot be read ({reason}).")
        raise _refusal(cause.format(name=name, reason=error.strerror or error)) from error
    except Exception as error:  # Damage can surface as any error at all.
        raise damaged(name, error) from error


def _try_out(content: ModelFile, progress: Progress) -> None:
    """Use each part once, so that arrays that do not fit together fail now. The results are compared with nothing."""
    for number, model in enumerate(content.models):
        first = model.samples.take(np.arange(1))
        results = [*first.covariates.T[model.used]]
        if model.classifier:
            results += [*model.probabilities(first.positions, first.covariates, progress=progress).T]
        else:
            prediction = model.predict(first.positions, first.covariates, progress=progress)
            results += [prediction.mean(), prediction.sd(), *prediction.interval(90)]
        for area in content.applicability[number : number + 1]:
            results.append(area.ratio(first.positions if area.on_ground else first.covariates))
        if not np.isfinite(results).all():
            raise ValueError("model")


def _checksum(arrays: Mapping[str, Array]) -> bytes:
    digest = hashlib.sha256()
    for name, values in sorted(arrays.items()):
        digest.update(f"{name} {values.dtype.str} {values.shape}".encode())
        digest.update(values.tobytes())
    return digest.digest()


def _as_json(value: Any, arrays: dict[str, Array]) -> Any:
    """Replace what JSON cannot hold. Each array is added to ``arrays``, and its name takes its place."""
    if isinstance(value, np.ndarray):
        name = f"array{len(arrays)}"
        arrays[name] = value
        return {"array": name}
    if isinstance(value, dict):
        return {key: _as_json(item, arrays) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_json(item, arrays) for item in value]
    return {"infinity": int(np.sign(value))} if isinstance(value, float) and math.isinf(value) else value


def _from_json(value: Any, arrays: Mapping[str, Array]) -> Any:
    if isinstance(value, list):
        return [_from_json(item, arrays) for item in value]
    if not isinstance(value, dict):
        return value
    if "array" in value:
        return arrays[value["array"]]
    if "infinity" in value:
        return math.inf * value["infinity"]
    return {key: _from_json(item, arrays) for key, item in value.items()}
