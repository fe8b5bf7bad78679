"""This module calls scipy's BLAS and LAPACK without the interpreter's lock.

``scipy.linalg.blas`` and ``scipy.linalg.lapack`` hold that lock, so that a second thread would gain nothing. We
therefore call the C functions that scipy exports for Cython. All matrices here are stored by column.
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
    result = np.empty((rows, columns), dtype)
    (a, a_order, a_step), (b, b_order, b_step) = _operand(a, dtype), _operand(b, dtype)
    # The result is stored by row, so BLAS is asked for the transpose, bᵀaᵀ.
    _call("gemm", dtype, b_order, a_order, columns, rows, inner, 1.0, b, b_step, a, a_step, 0.0, result, columns)
    return result


def syrk(a: Array) -> Array:
    """Return the lower triangle of ``a @ a.T``."""
    a, result = _by_column(a, np.float64), np.zeros((len(a), len(a)), order="F")
    _call("syrk", np.float64, b"L", b"N", *a.shape, 1.0, a, len(a), 0.0, result, len(a))
    return result


def by_triangle(name: str, b: Array, lower: Array) -> Array:
    """Return ``b @ lower.T`` by trmm, or its inverse by trsm, in the precision of ``b``, which may be overwritten."""
    if lower.shape != (b.shape[1],) * 2:
        raise ValueError(f"matrices of shapes {b.shape} and {lower.shape} cannot be multiplied")
    dtype = _precision(b)
    b, lower = _by_column(b, dtype), _by_column(lower, dtype)
    _call(name, dtype, b"R", b"L", b"T", b"N", *b.shape, 1.0, lower, len(lower), b, len(b))
    return b


def on_lower_triangle(name: str, matrix: Array, *options: bytes) -> Array:
    """Apply LAPACK's potrf, trtri or lauum to a square matrix, in its own precision. It may be overwritten."""
    dtype = _precision(matrix)
    matrix, failed = _by_column(matrix, dtype), np.zeros(1, np.int64)
    size, _ = matrix.shape
    if matrix.size != size * size:
        raise ValueError(f"a matrix of shape {matrix.shape} is not square")
    _call(name, dtype, b"L", *options, size, matrix, size, failed, library="lapack")
    if failed[0]:
        raise np.linalg.LinAlgError("not positive definite")
    return matrix


def invert_in_place(matrices: Array) -> Array:
    """Put the inverse of each of (count, n, n) positive definite matrices in its upper triangle, as stored by row.

    Return the diagonals of their Cholesky factors.
    """
    dtype, size, failed = _precision(matrices), matrices.shape[-1], np.zeros(1, np.int64)
    if matrices.shape[1:] != (size, size) or matrices.dtype != dtype or not matrices.flags.carray:
        raise ValueError(f"matrices of shape {matrices.shape} cannot be inverted in place")
    diagonals = np.empty(matrices.shape[:2])
    for matrix, diagonal in zip(matrices, diagonals):
        _call("potrf", dtype, b"L", size, matrix, size, failed, library="lapack")
        if failed[0]:
            raise np.linalg.LinAlgError("not positive definite")
        diagonal[:] = matrix.diagonal()
        _call("potri", dtype, b"L", size, matrix, size, failed, library="lapack")
    return diagonals


def solve_in_place(matrix: Array, rows: Array) -> None:
    """Multiply some rows by the inverse of a positive definite matrix, which is overwritten. Both are stored by row."""
    dtype, size, failed = _precision(matrix), rows.shape[1], np.zeros(1, np.int64)
    if matrix.shape != (size, size) or not all(each.dtype == dtype and each.flags.carray for each in (matrix, rows)):
        raise ValueError(f"matrices of shapes {matrix.shape} and {rows.shape} cannot be solved in place")
    _call("posv", dtype, b"L", size, len(rows), matrix, size, rows, size, failed, library="lapack")
    if failed[0]:
        raise np.linalg.LinAlgError("not positive definite")


def clear_upper_triangle(matrix: Array) -> None:
    """Set all above the diagonal to 0, in a square matrix from ``on_lower_triangle``."""
    if (size := len(matrix)) > 1:
        _call("laset", _precision(matrix), b"U", size - 1, size - 1, 0.0, 0.0, matrix[:, 1:], size, library="lapack")


def _precision(matrix: Array) -> type:
    return np.float32 if matrix.dtype == np.float32 else np.float64


def _by_column(matrix: Array, dtype: type) -> Array:
    flags = matrix.flags
    is_ready = matrix.dtype == dtype and flags.f_contiguous and flags.aligned and flags.writeable
    return matrix if is_ready else np.array(matrix, dtype, order="F")


def _operand(matrix: Array, dtype: type) -> tuple[Array, bytes, int]:
    """Return the matrix in one piece of memory, BLAS's letter for its order, and its leading dimension."""
    matrix = matrix.astype(dtype, copy=not (matrix.flags.forc and matrix.flags.aligned))
    return (matrix, b"N", matrix.shape[1]) if matrix.flags.c_contiguous else (matrix, b"T", matrix.shape[0])


def _call(name: str, dtype: type, *arguments: Array | bytes | int | float, library: str = "blas") -> None:
    """Pass every argument by its address, as Fortran wants it."""
    function, numbers = _routine(library, name, dtype, len(arguments))
    function(
        *[
            each.ctypes.data
            if isinstance(each, np.ndarray)
            else each
            if isinstance(each, bytes)
            else ctypes.byref(numbers[type(each)](each))
            for each in arguments
        ]
    )


@cache
def _routine(library: str, name: str, dtype: type, count: int) -> tuple[Callable[..., None], dict[type, Any]]:
    """Return the C function for this precision, and the C types of its numbers."""
    letter, real = ("s", ctypes.c_float) if dtype is np.float32 else ("d", ctypes.c_double)
    capsule, api = require(f"scipy.linalg.cython_{library}").__pyx_capi__[letter + name], ctypes.pythonapi
    # Prototypes of our own leave those of ctypes.pythonapi, which every plugin shares, as they are.
    signature = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", api))(capsule)
    locate = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(("PyCapsule_GetPointer", api))
    function = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * count)(locate(capsule, signature))
    return function, {int: ctypes.c_int if b" int *" in signature else ctypes.c_int64, float: real}
