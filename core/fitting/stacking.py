"""A stack weighs whole hybrids by their held-out errors."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.optional import optimize

EVENNESS = 0.04
"""This pulls the weights towards equal ones, because the errors of good models differ by little more than noise."""


def stack_weights(errors: Array) -> tuple[float, ...]:
    """From (hybrids, n) errors, find the weights of least squared error that are not negative and add up to 1."""
    moments = errors @ errors.T
    moments = moments / (moments.diagonal().mean() or 1.0) + EVENNESS * np.eye(len(errors))
    factor = np.linalg.cholesky(moments)
    weights = optimize.nnls(factor.T, np.linalg.solve(factor, np.ones(len(errors))))[0]
    return tuple((weights / weights.sum()).tolist())
