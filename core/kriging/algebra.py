"""The one factorisation behind fitting and kriging."""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..libraries import linalg


def invert(matrix: Array) -> tuple[Array, float]:
    """The inverse and log-determinant of a positive definite matrix, which is overwritten."""
    if not len(matrix):
        return matrix, 0.0
    factor, failed = linalg.lapack.dpotrf(matrix.T, lower=True, overwrite_a=True)
    if failed:
        raise np.linalg.LinAlgError("not positive definite")
    log_determinant = 2 * float(np.log(factor.diagonal()).sum())
    half, _ = linalg.lapack.dpotri(factor, lower=True, overwrite_c=True)
    inverse = half.T + half
    add_to_diagonal(inverse, -half.diagonal())
    return inverse, log_determinant


def add_to_diagonal(matrix: Array, values: Array | float) -> None:
    np.einsum("ii->i", matrix)[...] += values
