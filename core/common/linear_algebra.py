"""This module holds the operations in which nearly all the time goes: matrix products and inverses."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from .arrays import Array
from .blas import by_triangle, clear_upper_triangle, gemm, invert_in_place, on_lower_triangle, solve_in_place, syrk
from .numpy_binding import numpy_is_slow

_SMALL_PRODUCT = 16_000
"""Up to this many multiplications, even the slowest numpy is done in the time that a call to ``gemm`` takes."""
_SMALL_TRIANGLE = 200
"""Halving a smaller triangle would cost more in calls than it saves."""
_SPARE_DIRECTIONS, _ROUNDS = 8, 2
"""More of either bring the leading directions nearer to the exact ones, and take longer."""


def product(a: Array, b: Array) -> Array:
    """Return ``a @ b`` for two matrices that may be large, or for two stacks of as many matrices."""
    if not numpy_is_slow() or a.shape[-2] * a.shape[-1] * b.shape[-1] <= _SMALL_PRODUCT:
        return a @ b
    return gemm(a, b) if a.ndim == 2 else np.array(list(map(gemm, a, b)))


def column_products(matrix: Array) -> Array:
    """Return ``matrix.T @ matrix`` with half the multiplications."""
    return _mirrored(syrk(matrix.T)) if matrix.size else matrix.T @ matrix


def column_squares(matrix: Array) -> Array:
    """Return the sum of the squares in each column."""
    return np.einsum("ij,ij->j", matrix, matrix)


def inverse_factor(matrix: Array) -> Array:
    """Return the lower triangular W for which WᵀW inverts a positive definite matrix. The matrix is overwritten."""
    if not len(matrix):
        return matrix
    factor = _factor(matrix)
    clear_upper_triangle(factor)
    return _inverted_by_halves(factor) if factor.dtype == np.float32 else on_lower_triangle("trtri", factor, b"N")


def _inverted_by_halves(lower: Array) -> Array:
    """Invert a triangular matrix in place. This is quicker than LAPACK, but less exact if it is nearly singular."""
    if len(lower) <= _SMALL_TRIANGLE:
        return on_lower_triangle("trtri", lower, b"N")
    half = len(lower) // 2
    first, second = (
        _inverted_by_halves(np.asfortranarray(each)) for each in (lower[:half, :half], lower[half:, half:])
    )
    lower[:half, :half], lower[half:, half:] = first, second
    lower[half:, :half] = -product(product(second, lower[half:, :half]), first)
    return lower


def gram(lower: Array) -> Array:
    """Return WᵀW for a lower triangular W, which is overwritten."""
    return _mirrored(on_lower_triangle("lauum", lower) if len(lower) else lower)


def _mirrored(half: Array) -> Array:
    """Return the symmetric matrix of which this is one triangle."""
    whole = half.T + half
    add_to_diagonal(whole, -half.diagonal())
    return whole


def invert(matrix: Array) -> tuple[Array, float]:
    """Return the inverse and the log-determinant of a positive definite matrix. For a stack, those are summed."""
    if not matrix.size:
        return matrix, 0.0
    inverse, size = matrix.copy(), matrix.shape[-1]
    log_determinant = 2 * float(np.log(invert_in_place(inverse.reshape(-1, size, size))).sum())
    return np.where(np.tri(size, dtype=bool), inverse.swapaxes(-1, -2), inverse), log_determinant


def solve_each(matrices: Array, rows: Array, counts: Sequence[int]) -> Array:
    """Multiply so many rows in turn by the inverse of each positive definite matrix. The matrices are overwritten."""
    result, start = rows.astype(matrices.dtype, order="C"), 0
    for matrix, count in zip(np.ascontiguousarray(matrices), counts):
        solve_in_place(matrix, result[start : (start := start + count)])
    return result.astype(float, copy=False)


def triangular_product(lower: Array, b: Array) -> Array:
    """Return ``lower @ b`` in half the time. ``b`` may be overwritten."""
    return by_triangle("trmm", b.T, lower).T if b.size else b


def decorrelated(matrix: Array, columns: Array) -> Array:
    """Return ``inverse_factor(matrix) @ columns`` without making that inverse. The matrix is overwritten."""
    return by_triangle("trsm", columns.T.astype(matrix.dtype), _factor(matrix)).T.astype(float, copy=False)


def correlated(matrix: Array, white: Array) -> Array:
    """Give columns of white noise this covariance, which undoes ``decorrelated``. The matrix is overwritten."""
    return by_triangle("trmm", white.T.astype(matrix.dtype), _factor(matrix)).T.astype(float, copy=False)


def _factor(matrix: Array) -> Array:
    """Return a matrix whose lower triangle is the Cholesky factor."""
    return on_lower_triangle("potrf", matrix.T)


def add_to_diagonal(matrix: Array, values: Array | float) -> None:
    np.einsum("...ii->...i", matrix)[...] += values


def leading_directions(matrix: Array, count: int) -> tuple[Array, Array]:
    """Return about so many of a covariance matrix's largest eigenvalues, rising, and their vectors.

    A few rounds of subspace iteration catch all but a trace of the variance that the exact vectors would.
    """
    directions = np.random.default_rng(0).standard_normal((len(matrix), min(count + _SPARE_DIRECTIONS, len(matrix))))
    for _ in range(_ROUNDS):
        directions = np.linalg.qr(product(matrix, directions))[0]
    variances, turn = np.linalg.eigh(product(directions.T, product(matrix, directions)))
    return variances[-count:], product(directions, turn[:, -count:])


def in_chunks(work: Callable[[Array], Array], rows: Array, size: int = 2048) -> Array:
    """Return ``work(rows)``, done a few rows at a time so that its temporary arrays stay in the processor's cache."""
    return np.concatenate([work(rows[start : start + size]) for start in range(0, max(len(rows), 1), size)])


def inverse_root(matrix: Array) -> Array:
    """Return an R for which RRᵀ is the inverse of a small positive definite matrix."""
    return np.linalg.inv(np.linalg.cholesky(matrix)).T
