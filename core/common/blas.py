"""This module multiplies matrices with scipy's BLAS, for a process in which numpy's is slow.

``scipy.linalg.blas`` holds the interpreter's lock, so that a second thread would gain nothing. We therefore call the C
function that ``scipy.linalg.cython_blas`` exports. That call costs a tenth more time in all than a sound numpy does.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from .arrays import Array
from .optional import require


def gemm(a: Array, b: Array) -> Array:
    """Return ``a @ b`` for two matrices that are not empty, in single precision only if both are."""
    (rows, inner), (other_inner, columns) = a.shape, b.shape
    if inner != other_inner:
        raise ValueError(f"matrices of shapes {a.shape} and {b.shape} cannot be multiplied")
    dtype = np.float32 if a.dtype == b.dtype == np.float32 else np.float64
    function, integer, one, zero = _routine(dtype)
    result = np.empty((rows, columns), dtype)
    (a, a_order, a_step), (b, b_order, b_step) = _operand(a, dtype), _operand(b, dtype)
    m, n, k, lda, ldb = (ctypes.byref(integer(size)) for size in (columns, rows, inner, a_step, b_step))
    # BLAS stores matrices by column, so it is asked for the transpose, bᵀaᵀ.
    function(b_order, a_order, m, n, k, one, b.ctypes.data, ldb, a.ctypes.data, lda, zero, result.ctypes.data, m)
    return result


def _operand(matrix: Array, dtype: type) -> tuple[Array, bytes, int]:
    """Return the matrix in one piece of memory, BLAS's letter for its order, and its leading dimension."""
    matrix = matrix.astype(dtype, copy=not (matrix.flags.forc and matrix.flags.aligned))
    return (matrix, b"N", matrix.shape[1]) if matrix.flags.c_contiguous else (matrix, b"T", matrix.shape[0])


@cache
def _routine(dtype: type) -> tuple[Callable[..., None], Any, Any, Any]:
    """Return the C function for this precision, the type of its integers, and pointers to the numbers 1 and 0."""
    name, real = ("sgemm", ctypes.c_float) if dtype is np.float32 else ("dgemm", ctypes.c_double)
    capsule, api = require("scipy.linalg.cython_blas").__pyx_capi__[name], ctypes.pythonapi
    # Prototypes of our own leave those of ctypes.pythonapi, which every plugin shares, as they are.
    signature = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", api))(capsule)
    locate = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(("PyCapsule_GetPointer", api))
    function = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 13)(locate(capsule, signature))
    integer = ctypes.c_int if b" int *" in signature else ctypes.c_int64
    return function, integer, ctypes.byref(real(1)), ctypes.byref(real(0))
