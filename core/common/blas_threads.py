"""BLAS works on one thread while we do, since our own pool is the better use of the cores.

PyPI's numpy and scipy each bring an OpenBLAS, whose idle threads spin against each other and against the pool. Stock
QGIS has no threadpoolctl to stop that, so the libraries are asked directly.
"""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .optional import require
from .shared_setting import SharedSetting

_SWITCHES = [
    *(
        (f"{prefix}openblas_get_num_threads{suffix}", f"{prefix}openblas_set_num_threads{suffix}")
        for prefix in ("", "scipy_")
        for suffix in ("", "64_")
    ),
    ("MKL_Get_Max_Threads", "MKL_Set_Num_Threads"),
]


def single_threaded_blas() -> SharedSetting:
    """Give a context, or a decorator, in which BLAS has one thread. The last user to leave it restores the numbers."""
    return _LIMIT


@contextmanager
def _one_thread() -> Iterator[None]:
    before = [(change, read()) for read, change in _switches()]
    for change, _ in before:
        change(1)
    try:
        yield
    finally:
        for change, count in before:
            change(count)


@cache
def _switches() -> list[tuple[Any, Any]]:
    """Find the functions that read and change the number of threads, in the BLAS of numpy and in that of scipy."""
    # A module leads to the functions of the libraries that it uses, except on Windows, where wheels have a folder.
    paths = [Path(str(require(name).__file__)) for name in ("numpy.linalg._umath_linalg", "scipy.linalg.cython_blas")]
    for package in (Path(np.__file__).parent, paths[1].parents[1]):
        for folder in (package / ".libs", package.with_suffix(".libs")):
            paths += folder.glob("*openblas*.dll")
    libraries = [ctypes.CDLL(str(path)) for path in paths]
    return [(each[read], each[change]) for each in libraries for read, change in _SWITCHES if hasattr(each, read)]


_LIMIT = SharedSetting(_one_thread)
