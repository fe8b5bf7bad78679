"""These functions give Pearson's correlation between columns, and its significance."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import product
from ..common.optional import special


@dataclass(frozen=True)
class Pearson:
    r: Array
    p: Array  # The p-values are two-sided, and assume independent samples.


def correlations(matrix: Array) -> Array:
    """Return Pearson's r between columns. A constant column correlates with nothing, not even itself."""
    centred = matrix - matrix.mean(axis=0)
    centred /= np.where(np.ptp(matrix, axis=0) > 0, np.linalg.norm(centred, axis=0), np.inf)
    return product(centred.T, centred).clip(-1, 1)


def correlation_p(r: Array, n: int) -> Array:
    """Return the two-sided p-value of Pearson's r from n pairs."""
    return special.betainc((n - 2) / 2, 0.5, np.maximum(1 - r**2, 0.0)) if n > 2 else np.full(r.shape, np.nan)


def pearson(table: Array) -> Pearson:
    """Correlate the columns of a table in which NaN is a missing value. Each pair uses the rows that have both."""
    r, p = np.full((2, table.shape[1], table.shape[1]), np.nan)
    present = np.isfinite(table)
    # Columns with the same gaps are done together.
    patterns: dict[bytes, list[int]] = {}
    for i, column in enumerate(present.T):
        patterns.setdefault(column.tobytes(), []).append(i)
    groups = list(patterns.values())
    for index, first in enumerate(groups):
        for second in groups[index:]:
            rows = table[:, first + second][present[:, first[0]] & present[:, second[0]]]
            if len(rows) > 2:
                both = correlations(rows)
                varies = both.diagonal() > 0
                block = np.where(np.outer(varies, varies), both, np.nan)[: len(first), len(first) :]
                for matrix, values in ((r, block), (p, correlation_p(block, len(rows)))):
                    matrix[np.ix_(first, second)], matrix[np.ix_(second, first)] = values, values.T
    return Pearson(r, p)
