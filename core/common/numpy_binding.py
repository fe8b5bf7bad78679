"""Debian's and Ubuntu's QGIS link GSL, whose plain loops then stand in for numpy's BLAS and are ten times slower.

This module does not import numpy at its top, because it must act before that.
"""

from __future__ import annotations

import importlib
import os
import sys
from functools import cache
from pathlib import Path

_bound = False


def import_numpy() -> None:
    """If we are the first to import numpy, tell it to prefer the libraries that it was built against.

    scikit-learn's perceptron needs this: see ``compare`` in ``benchmarks/speed.py whole``.
    """
    global _bound
    # A preloaded allocator must keep its precedence.
    if "numpy" in sys.modules or os.environ.get("LD_PRELOAD") or not _has_gsl():
        return
    flags = sys.getdlopenflags()
    sys.setdlopenflags(flags | getattr(os, "RTLD_DEEPBIND", 0))
    try:
        importlib.import_module("numpy")
        _bound = True
    finally:
        sys.setdlopenflags(flags)


@cache
def numpy_is_slow() -> bool:
    """Tell whether numpy's products go through GSL."""
    return not _bound and _has_gsl()


def _has_gsl() -> bool:
    maps = Path("/proc/self/maps")
    return maps.exists() and b"gslcblas" in maps.read_bytes()
