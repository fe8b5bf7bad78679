"""A record is a dictionary of numbers, texts, arrays, lists and other records, with its kind under ``type``.

This module has the means to describe kinds of record. ``schema`` lists them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..common.errors import InputError


class UnknownContent(ValueError):
    """A record has an entry or a kind that only a later release knows. Ignoring it could give a wrong map."""


@dataclass(frozen=True)
class Entry:
    """An entry is one key of a record."""

    accepts: Callable[[Any], Any]
    """This tells whether a value makes sense. It may also raise any error for one that does not."""
    is_optional: bool = False
    get: Callable[[Any], Any] | None = None
    """This gives the value from the object. By default it is the attribute that is named like the key."""


@dataclass(frozen=True)
class RecordKind:
    """This ties a kind of record to the class that it describes."""

    of: type
    entries: Mapping[str, Entry]
    build: Callable[..., Any] | None = None
    """This makes the object from the entries, where the class's own arguments differ from them."""
    is_consistent: Callable[[Any], Any] = lambda _: True
    """This tells whether the entries of the finished object agree with each other."""


def optional(entry: Entry) -> Entry:
    """Describe an entry that is left out while its value is None. Without it, the class's default applies."""
    return replace(entry, is_optional=True)


def number(least: float = -1e100, most: float = 1e100) -> Entry:
    """Describe a number. The default bounds leave room to square it."""
    return Entry(lambda value: type(value) in (int, float) and least <= value <= most)


def whole(least: int = 0, most: float = np.inf) -> Entry:
    return Entry(lambda value: type(value) is int and least <= value <= most)


def one_of(*choices: str) -> Entry:
    return Entry(lambda value: isinstance(value, str) and value in choices)


def instance(*classes: type) -> Entry:
    return Entry(lambda value: isinstance(value, classes))


def list_of(entry: Entry, length: int | None = None) -> Entry:
    return Entry(lambda items: type(items) is tuple and length in (None, len(items)) and all(map(entry.accepts, items)))


def array(dimensions: int, kinds: str = "fiu", least: float = -np.inf) -> Entry:
    """Describe an array of finite numbers, whose type has one of numpy's letters in ``kinds``."""
    return Entry(lambda a: a.ndim == dimensions and a.dtype.kind in kinds and (np.isfinite(a) & (a >= least)).all())


class Schema:
    """A schema turns objects into records and back. Only the classes that it lists can be built from a file."""

    def __init__(self, kinds: Mapping[str, RecordKind]) -> None:
        self._kinds = kinds
        self._names = {kind.of: name for name, kind in kinds.items()}

    def record(self, value: Any) -> Any:
        if isinstance(value, (tuple, list)):
            return [self.record(item) for item in value]
        if isinstance(value, np.generic):
            return value.item()
        if value is None or isinstance(value, (np.ndarray, str, int, float)):
            return value
        name = next((self._names[each] for each in type(value).__mro__ if each in self._names), None)
        if name is None:
            raise TypeError(f"{type(value).__name__} needs a line in core/formats/schema.py.")
        entries = self._kinds[name].entries
        found = {key: entry.get(value) if entry.get else getattr(value, key) for key, entry in entries.items()}
        return {"type": name, **{key: self.record(item) for key, item in found.items() if item is not None}}

    def build(self, record: Any) -> Any:
        """Make the object that a record describes. A record that makes no sense raises ``ValueError``."""
        if isinstance(record, list):
            return tuple(map(self.build, record))
        if not isinstance(record, dict):
            return record
        name = record["type"]
        if name not in self._kinds:
            raise UnknownContent(name)
        kind = self._kinds[name]
        values = {key: self.build(item) for key, item in record.items() if key != "type" and item is not None}
        if unknown := sorted(values.keys() - kind.entries.keys()):
            raise UnknownContent(f"{name}.{unknown[0]}")
        for key, entry in kind.entries.items():
            if not (entry.accepts(values[key]) if key in values else entry.is_optional):
                raise ValueError(f"{name}.{key}")
        try:
            built = (kind.build or kind.of)(**values)
        except InputError as error:  # Its remedy would send the user to a dialog, not to the file.
            raise ValueError(error.cause) from error
        if not kind.is_consistent(built):
            raise ValueError(name)
        return built
