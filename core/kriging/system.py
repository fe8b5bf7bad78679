"""The kriging system, for every variant.

With K the covariance of the observations, G their drift and Λ the prior precision of its weights:
M = GᵀK⁻¹G + Λ, β = M⁻¹GᵀK⁻¹z, and the residuals z - Gβ are kriged. Ordinary kriging has a column of ones with
precision 0, simple kriging has no drift, and a trend alone has a partial sill of 0.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..algebra import add_to_diagonal, invert, product
from ..arrays import Array
from ..geometry import distances
from ..lattice import Lattice
from ..progress import SILENT, Progress
from ..storage import stored
from ..variogram.models import Variogram
from .forms import Forms
from .observations import Observations
from .tree import on_lattice

JITTER = 1e-13
"""The least nugget, as a share of the partial sill, so that all but coincident samples can be told apart."""


@dataclass(frozen=True)
class _Solution:
    inverse: Array
    """K⁻¹"""
    weighted: Array
    """K⁻¹GW, where WWᵀ = M⁻¹."""
    whitening: Array
    """W"""
    beta: Array
    alpha: Array
    """K⁻¹(z - Gβ)"""


@stored("kriging")
@dataclass(frozen=True)
class Kriging:
    data: Observations
    variogram: Variogram
    precision: Array

    @cached_property
    def solution(self) -> _Solution:
        data, variogram = self.data, self.variogram
        reduced = variogram.reduce(data.positions)
        matrix = variogram.correlation(distances(reduced, reduced))
        matrix *= variogram.psill
        add_to_diagonal(matrix, np.maximum(variogram.nugget / data.counts, JITTER * variogram.psill))
        inverse, _ = invert(matrix)
        weighted = product(inverse, data.drift)
        whitening = np.linalg.inv(np.linalg.cholesky(data.drift.T @ weighted + np.diag(self.precision))).T
        weighted = weighted @ whitening
        beta = whitening @ (weighted.T @ data.values)
        return _Solution(inverse, weighted, whitening, beta, inverse @ (data.values - data.drift @ beta))

    @cached_property
    def _forms(self) -> Forms:
        solution, psill = self.solution, self.variogram.psill
        used = slice(None if psill else 0)
        return Forms(
            self.variogram,
            self.variogram.reduce(self.data.positions[used]),
            psill * np.column_stack([solution.alpha, -solution.weighted])[used],
            np.column_stack([solution.beta, solution.whitening]),
            psill**2 * solution.inverse[used, used],
        )

    @property
    def residuals(self) -> Array:
        return self.data.values - self.data.drift @ self.solution.beta

    def predict(self, where: Array | Lattice, features: Array, variance: bool, progress: Progress = SILENT) -> Array:
        """The mean and the variance of the surface, (2, m), at positions or at a lattice's wanted cells."""
        forms = self._forms
        if not variance:
            forms = Forms(forms.variogram, forms.positions, forms.linear[:, :1], forms.drift[:, :1], None)
        if isinstance(where, Lattice):
            return on_lattice(forms, where, features, float(self.data.values.std()), progress)
        return forms.at_points(where, features)

    def trend(self, features: Array) -> Array:
        """The same far from every sample, where only the drift is known."""
        gap = product(features, self.solution.whitening.astype(features.dtype))
        return np.array([features @ self.solution.beta, self.variogram.psill + np.einsum("ij,ij->i", gap, gap)])

    def leave_one_out(self) -> Array:
        """The same at each observed place from all the others, in closed form."""
        solution, data = self.solution, self.data
        precision = solution.inverse.diagonal() - np.einsum("ij,ij->i", solution.weighted, solution.weighted)
        surface = np.maximum(1 / precision - self.variogram.nugget / data.counts, 0.0)
        return np.array([data.values - solution.alpha / precision, surface])
