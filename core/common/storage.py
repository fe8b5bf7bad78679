"""Frozen dataclasses as JSON and plain arrays, and back. Only classes marked as stored can be built from a file."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np

from .arrays import Array

Class = TypeVar("Class", bound=type)
_CLASSES: dict[str, Any] = {}
_TAGS: dict[type, str] = {}


def stored(tag: str) -> Callable[[Class], Class]:
    """Let a dataclass into model files. Its tag and its fields' names are part of the file format."""

    def register(kind: Class) -> Class:
        _CLASSES[tag], _TAGS[kind] = kind, tag
        return kind

    return register


def flatten(value: Any, arrays: dict[str, Array]) -> Any:
    """What JSON can hold. Arrays are added to ``arrays`` and stand there by name."""
    if isinstance(value, np.ndarray):
        name = next((name for name, known in arrays.items() if known is value), f"array{len(arrays)}")
        arrays[name] = value
        return {"array": name}
    if type(value) in _TAGS:
        return {"type": _TAGS[type(value)], **{f.name: flatten(getattr(value, f.name), arrays) for f in fields(value)}}
    if isinstance(value, (tuple, list)):
        return [flatten(item, arrays) for item in value]
    if isinstance(value, float) and math.isinf(value):
        return {"infinity": int(np.sign(value))}
    return value.item() if isinstance(value, np.generic) else value


def rebuild(value: Any, arrays: Mapping[str, Array]) -> Any:
    if isinstance(value, list):
        return tuple(rebuild(item, arrays) for item in value)
    if not isinstance(value, dict):
        return value
    if "type" in value:
        return _CLASSES[value["type"]](**{key: rebuild(item, arrays) for key, item in value.items() if key != "type"})
    return arrays[value["array"]] if "array" in value else math.inf * value["infinity"]
