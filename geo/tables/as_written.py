"""An imported column of numbers has a companion with the values as written, from which its limits are read again."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.samples.bounds import stand_ins
from .notation import NON_DETECT, readings, split_unit

SUFFIX = "_text"
_SHAPEFILE_BYTES = 10
_PRECISION = 1e-6
"""A number that was saved in single precision still counts as the same."""


def companions(field: str, names: Iterable[str]) -> list[str]:
    """Name the layer's columns that may hold this one's values as written. Only a shapefile can have several."""
    others = {name.casefold(): name for name in names if name.casefold() != field.casefold()}
    full = field + SUFFIX
    short = full.encode()[:_SHAPEFILE_BYTES].decode(errors="ignore")
    for wanted in (full, short):
        if wanted.casefold() in others:
            return [others[wanted.casefold()]]
    if short != field:
        return []
    # A shapefile numbers the names that are the same once shortened.
    stem = field.encode()[: _SHAPEFILE_BYTES - 2].decode(errors="ignore").casefold()
    return [name for key, name in others.items() if re.fullmatch(re.escape(stem) + r"[_\d]\d", key)]


def own_texts(values: Sequence[Any], candidates: Sequence[Sequence[Any]]) -> Sequence[Any] | None:
    """Choose a column's companion. Among several it is the one whose texts give most of the column's numbers."""
    if len(candidates) < 2:
        return next(iter(candidates), None)
    numbers = np.array([value if isinstance(value, (int, float)) else np.nan for value in values], dtype=float)
    shares = [_agreement(numbers, written) for written in candidates]
    return candidates[int(np.argmax(shares))] if max(shares) > 0.5 else None


def _agreement(numbers: Array, written: Sequence[Any]) -> float:
    """Give the share of the texts with a number in them that stand for the number in their row."""
    stated = np.array([stand_ins(bounds) for bounds in _read(written)[0]])
    return float(_same(stated, numbers).any(axis=0).sum() / max(1, np.isfinite(stated).any(axis=0).sum()))


def _read(written: Sequence[Any]) -> tuple[list[Array], Array]:
    """Give the texts' (n, 2) bounds under each decimal mark, and mark the non-detects that state no limit."""
    texts = [split_unit(text)[0] if isinstance(text, str) else "" for text in written]
    found = {text: readings(text) for text in set(texts)}
    unstated = np.array([found[text].get(".") == NON_DETECT for text in texts], dtype=bool)
    read = (np.array([found[text].get(mark, (np.nan, np.nan)) for text in texts]).reshape(-1, 2) for mark in ",.")
    return [np.where(unstated[:, None], np.nan, bounds) for bounds in read], unstated


def written_bounds(numbers: Array, written: Sequence[Any]) -> tuple[Array, Array]:
    """Give the bounds that the texts set on the numbers, and mark the limits whose number has since been changed."""
    by_mark, unstated = _read(written)
    bounds = np.column_stack([numbers, numbers])
    same, censored, measured = np.zeros((3, len(numbers)), dtype=bool)
    # The number shows which decimal mark the text was read with.
    for read in by_mark:
        fits, limited = _same(stand_ins(read), numbers), read[:, 0] < read[:, 1]
        bounds[fits & limited] = read[fits & limited]
        same |= fits
        censored |= limited
        measured |= (read[:, 0] == read[:, 1]) & ~np.isnan(numbers)
    if unstated.any() and 2 * (same & measured).sum() > measured.sum():
        kept = unstated & _same(numbers, _half_limit(numbers[unstated], numbers[same & measured]))
        bounds[kept, 0], bounds[kept, 1] = -np.inf, 2 * numbers[kept]
        same |= kept
    return bounds, (censored | unstated) & ~same


def _half_limit(non_detects: Array, measured: Array) -> float:
    """Find the stand-in that non-detects with no stated limit were given: half of the lowest measured value.

    A filter or a selection may have left that value out. The stand-in is then the smaller number that most share.
    """
    half = float(measured[measured > 0].min(initial=np.inf)) / 2
    shared, counts = np.unique(non_detects[(non_detects > 0) & (non_detects < half)], return_counts=True)
    if _same(non_detects, half).any() or counts.max(initial=0) <= max(1, len(non_detects) / 2):
        return half
    return float(shared[counts.argmax()])


def _same(first: Array, second: Array | float) -> Array:
    return np.isclose(first, second, rtol=_PRECISION, atol=0)
