"""This module finds fills: codes such as -32768 that stand for nodata in a raster that does not say so.

A code is judged against fixed parts of the raster, so that the verdict does not depend on which cells are asked for.
Those parts are read only once a code has been met.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ..space.grid import Window

_ALWAYS = -9999
_NINES = [float("9" * whole + "." + "9" * decimals) for whole in range(2, 11) for decimals in range(5)]
_NEGATIVE = [-nines for nines in _NINES] + [-999.25, -32768, -32767, -32766, -(2**31), 1 - 2**31, -1e20]
_POSITIVE = [nines for nines in _NINES if nines >= 999] + [32766, 32767, 65534, 65535, 2**31 - 1, 2**32 - 1, 1e20]
_OF_BYTES = [-128, 254, 255]
_LARGE = 9999
"""A smaller positive code may well be a class, or the inside of a mask."""
_MOST_CLASSES = 20
_BLOCK = 256
_PROBES, _PROBE_SIDE = 4, 64


@dataclass(frozen=True)
class _Others:
    """These are a band's values that are not codes."""

    low: float
    high: float
    varied: bool
    """They are too many to be classes."""
    nearest_zero: float
    """This is the least size of those that are not 0."""

    @classmethod
    def of(cls, values: Array, codes: Array) -> _Others:
        distinct = np.setdiff1d(values[~np.isnan(values)], codes).astype(float)
        least = np.abs(distinct[distinct != 0]).min(initial=np.inf)
        return cls(distinct.min(initial=np.inf), distinct.max(initial=-np.inf), len(distinct) > _MOST_CLASSES, least)

    def __add__(self, other: _Others) -> _Others:
        low, high = min(self.low, other.low), max(self.high, other.high)
        return _Others(low, high, self.varied or other.varied, min(self.nearest_zero, other.nearest_zero))

    def come_near(self, code: float) -> bool:
        """Tell whether they reach half of a code, or lie closer to a positive one than their own range."""
        if code < 0:
            return self.low < code / 2
        return self.high > code / 2 or code - self.high <= self.high - self.low

    def leave_out(self, code: float) -> bool:
        """Tell whether the code is a fill beside these values."""
        if self.come_near(code):
            return False
        return code < 0 or self.varied or (code >= _LARGE and not self.low == self.high == 0)


@dataclass
class FillRecord:
    """This holds what reading a band has shown so far. Threads may share it, since each would write the same."""

    found: set[float] = field(default_factory=set)
    zero_border: bool | None = None
    others: dict[Sequence[Window], _Others] = field(default_factory=dict)

    def notes(self, name: str) -> list[str]:
        if not self.found and not self.zero_border:
            return []
        fill = tr("Raster “{name}” has cells of {value}, a code for missing data. They were read as nodata.")
        zeros = tr(
            "Raster “{name}” has zeros at its border, far from its other values. If they stand for missing data, "
            "set 0 as its nodata value."
        )
        notes = [fill.format(name=name, value=f"{code:.10g}") for code in sorted(self.found.copy())]
        return notes + ([zeros.format(name=name)] if self.zero_border else [])


@lru_cache(maxsize=8)
def _codes(dtype: np.dtype[np.generic], of_bytes: bool, of_classes: bool) -> Array:
    codes = _OF_BYTES if of_bytes else _NEGATIVE + _POSITIVE
    return np.unique(np.array([code for code in codes if code <= -999 or not of_classes], dtype=dtype))


@dataclass(frozen=True)
class FillFinder:
    read: Callable[[Window], Array]
    """This gives the band's stored values, with NaN for those that are known to be missing."""
    shape: tuple[int, int]
    of_bytes: bool
    of_classes: bool
    record: FillRecord

    def clear(self, values: Array, window: Window) -> None:
        """Put NaN in place of the fills among a window's stored values."""
        low, high = np.fmin.reduce(values, axis=None), np.fmax.reduce(values, axis=None)
        codes = _codes(values.dtype, self.of_bytes, self.of_classes)
        if self.record.zero_border is None and not self.of_classes and 0 in (low, high):
            self.record.zero_border = self._has_zero_border(codes)
        suspects = codes[(codes >= low) & (codes <= high)]
        if not len(suspects):
            return
        known = self.record.others.get(self._probes())
        for code in suspects:
            if code != _ALWAYS and known and known.come_near(float(code)):
                continue
            cells = values == code
            if cells.any():
                self._clear_code(values, cells, window, float(str(code)), codes)

    def _clear_code(self, values: Array, cells: Array, window: Window, code: float, codes: Array) -> None:
        """Judge the code block by block, because the probes may miss a long tail that leads up to a true value."""
        for block, part in self._blocks(window):
            if cells[part].any() and (code == _ALWAYS or self._is_fill(code, block, codes)):
                values[part][cells[part]] = np.nan
                self.record.found.add(code)

    def _is_fill(self, code: float, block: Window, codes: Array) -> bool:
        overall = self._others(self._probes(), codes)
        return not overall.come_near(code) and (overall + self._others((block,), codes)).leave_out(code)

    def _has_zero_border(self, codes: Array) -> bool:
        corners = product((0, self.shape[0] - 1), (0, self.shape[1] - 1))
        if sum(self.read(Window(row, column, 1, 1)).item() == 0 for row, column in corners) < 2:
            return False
        others = self._others(self._probes(), codes)
        return bool(others.varied and others.nearest_zero > (others.high - others.low) / 10)

    def _others(self, windows: Sequence[Window], codes: Array) -> _Others:
        if windows not in self.record.others:
            values = np.concatenate([self.read(window).ravel() for window in windows])
            self.record.others[windows] = _Others.of(values, codes)
        return self.record.others[windows]

    def _probes(self) -> tuple[Window, ...]:
        return _probes(*self.shape)

    def _blocks(self, window: Window) -> Iterable[tuple[Window, tuple[slice, slice]]]:
        """Give each fixed block that the window meets, and its part of the window."""
        for row in range(window.row // _BLOCK * _BLOCK, window.row + window.rows, _BLOCK):
            for column in range(window.column // _BLOCK * _BLOCK, window.column + window.columns, _BLOCK):
                block = Window(row, column, min(_BLOCK, self.shape[0] - row), min(_BLOCK, self.shape[1] - column))
                down, across = row - window.row, column - window.column
                yield block, (slice(max(down, 0), down + _BLOCK), slice(max(across, 0), across + _BLOCK))


@lru_cache(maxsize=64)
def _probes(rows: int, columns: int) -> tuple[Window, ...]:
    """Spread windows evenly over a raster. They cover the whole of a small one."""

    def spans(length: int) -> list[tuple[int, int]]:
        if length <= 2 * _PROBES * _PROBE_SIDE:
            return [(0, length)]
        return [((2 * i + 1) * length // (2 * _PROBES) - _PROBE_SIDE // 2, _PROBE_SIDE) for i in range(_PROBES)]

    return tuple(Window(row, column, down, across) for row, down in spans(rows) for column, across in spans(columns))
