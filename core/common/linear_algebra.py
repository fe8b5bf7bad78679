"""The operations in which nearly all the time goes: matrix products and inverses."""

from __future__ import annotations

import timeit
from collections.abc import Callable
from functools import cache

import numpy as np

from .arrays import Array
from .optional import linalg


def product(a: Array, b: Array) -> Array:
    """``a @ b`` for two matrices that may be large."""
    return a @ b if not (a.size and b.size) or _numpy_is_quick() else _scipy_product(a, b)


@cache
def _numpy_is_quick() -> bool:
    """Inside some builds of QGIS, numpy has only plain loops for its BLAS and is ten times slower than scipy.

    Elsewhere numpy is the better choice, because it lets other threads run meanwhile.
    """
    square = np.ones((60, 60)), np.ones((60, 60))
    with_numpy = min(timeit.repeat(lambda: np.matmul(*square), number=1, repeat=9))
    return with_numpy < 3 * min(timeit.repeat(lambda: _scipy_product(*square), number=1, repeat=9))


def _scipy_product(a: Array, b: Array) -> Array:
    gemm = linalg.blas.sgemm if a.dtype == b.dtype == np.float32 else linalg.blas.dgemm
    # BLAS stores by column, so it is asked for the transpose, in the way that copies neither factor.
    turn_a, turn_b = a.flags.f_contiguous, b.flags.f_contiguous
    return gemm(1.0, b if turn_b else b.T, a if turn_a else a.T, trans_a=turn_b, trans_b=turn_a).T


def inverse_factor(matrix: Array) -> Array:
    """The lower triangular W with WᵀW the inverse of a positive definite matrix, which is overwritten."""
    if not len(matrix):
        return matrix
    factor, failed = linalg.lapack.dpotrf(matrix.T, lower=True, overwrite_a=True)
    if failed:
        raise np.linalg.LinAlgError("not positive definite")
    return linalg.lapack.dtrtri(factor, lower=True, overwrite_c=True)[0]


def gram(lower: Array) -> Array:
    """WᵀW of a lower triangular W, which is overwritten."""
    half = linalg.lapack.dlauum(lower, lower=True, overwrite_c=True)[0] if len(lower) else lower
    whole = half.T + half
    add_to_diagonal(whole, -half.diagonal())
    return whole


def invert(matrix: Array) -> tuple[Array, float]:
    """The inverse and log-determinant of a positive definite matrix, which is overwritten."""
    factor = inverse_factor(matrix)
    log_determinant = -2 * float(np.log(factor.diagonal()).sum())
    return gram(factor), log_determinant


def triangular_product(lower: Array, b: Array) -> Array:
    """``lower @ b`` in half the time. ``b`` may be overwritten."""
    if not b.size:
        return b
    trmm = linalg.blas.strmm if b.dtype == np.float32 else linalg.blas.dtrmm
    return trmm(1.0, lower, b.T, side=1, lower=True, trans_a=True, overwrite_b=True).T


def add_to_diagonal(matrix: Array, values: Array | float) -> None:
    np.einsum("ii->i", matrix)[...] += values


def in_chunks(work: Callable[[Array], Array], rows: Array, size: int = 2048) -> Array:
    """``work(rows)``, a few rows at a time, so that what it makes on the way stays in the processor's cache."""
    return np.concatenate([work(rows[start : start + size]) for start in range(0, max(len(rows), 1), size)])


def inverse_root(matrix: Array) -> Array:
    """R with RRᵀ the inverse of a small positive definite matrix."""
    return np.linalg.inv(np.linalg.cholesky(matrix)).T
