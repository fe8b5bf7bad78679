"""This module fits the least-squares equation of a property on chosen covariates, in their own units."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import special
from ..samples.samples import Samples
from ..statistics.correlation import correlations
from ..statistics.descriptive import durbin_watson
from .design_matrix import Term, design_of
from .stepwise import TOLERANCE


@dataclass(frozen=True)
class Equation:
    terms: tuple[Term, ...]
    intercept: float
    coefficients: Array
    errors: Array  # These are the standard errors of the coefficients.
    standardised: Array
    p: Array
    r2: float
    adjusted_r2: float
    durbin_watson: float


def regress(samples: Samples, columns: Sequence[int]) -> Equation:
    """Regress the values on one or more covariates, leaving out any term that repeats earlier ones."""
    design = design_of(samples)
    design = design.take([i for c in columns for i, term in enumerate(design.terms) if term.column == c])
    between = correlations(design.matrix)
    distinct: list[int] = []
    for i in range(len(between)):
        if np.linalg.eigvalsh(between[np.ix_([*distinct, i], [*distinct, i])])[0] > TOLERANCE:
            distinct.append(i)
    design, inverse = design.take(distinct), np.linalg.inv(between[np.ix_(distinct, distinct)])
    x, y = design.matrix - design.matrix.mean(axis=0), samples.values - samples.values.mean()
    lengths, left = np.linalg.norm(x, axis=0), len(y) - 1 - len(distinct)
    coefficients = inverse @ (y @ x / lengths) / lengths
    residuals = y - x @ coefficients
    unexplained = float(residuals @ residuals / (y @ y))
    errors = np.sqrt(inverse.diagonal() * (residuals @ residuals) / left) / lengths
    return Equation(
        terms=design.terms,
        intercept=float(samples.values.mean() - design.matrix.mean(axis=0) @ coefficients),
        coefficients=coefficients,
        errors=errors,
        standardised=coefficients * lengths / np.linalg.norm(y),
        p=special.betainc(left / 2, 0.5, left * errors**2 / (left * errors**2 + coefficients**2)),
        r2=1 - unexplained,
        adjusted_r2=1 - unexplained * (len(y) - 1) / left,
        durbin_watson=durbin_watson(residuals),
    )
