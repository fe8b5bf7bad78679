"""This module finds principal components of the correlation matrix, and rotates them by varimax."""

from __future__ import annotations

import cmath
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import product
from ..samples.samples import Covariate
from ..statistics.correlation import correlations
from .design_matrix import DesignMatrix, Term

SHARE = 0.8
"""Components are kept until they hold this share of the variance. More keeps more detail, and more noise."""
MOST_SWEEPS = 200  # This bounds the time of a rotation that converges slowly.


@dataclass(frozen=True)
class Components:
    terms: tuple[Term, ...]
    centre: Array
    weights: Array
    """These (terms, components) weights turn centred values into scores with an SD of 1 at the samples."""

    def scores(self, covariates: Array) -> Array:
        """Return the (m, components) scores in single precision, which is what rasters hold."""
        centred = np.empty((len(covariates), len(self.terms)), order="F")
        for i, term in enumerate(self.terms):
            np.subtract(term.of(covariates), self.centre[i], out=centred[:, i])
        return product(centred, self.weights).astype(np.float32)


NO_COMPONENTS = Components((), np.zeros(0), np.zeros((0, 0)))


@dataclass(frozen=True)
class Analysis:
    components: Components
    eigenvalues: Array  # Every component has one, from before the rotation. The largest comes first.
    loadings: Array  # They are (terms, components): each term's r with each rotated component.

    @property
    def shares(self) -> Array:
        """Return each rotated component's share of the variance."""
        return (self.loadings**2).sum(axis=0) / len(self.loadings)

    def columns(self, inputs: Sequence[Covariate]) -> tuple[Covariate, ...]:
        names = repr([(inputs[t.column].name, inputs[t.column].signature, t.part) for t in self.components.terms])
        rounded = np.rint(self.loadings * 1e4).astype(int)
        return tuple(
            Covariate(f"PC{i + 1}", signature=hashlib.sha256(f"{names}{each.tolist()}".encode()).hexdigest()[:12])
            for i, each in enumerate(rounded.T)
        )


def analyse(design: DesignMatrix) -> Analysis | None:
    """Find the components of the numbers, sines and cosines, or return None if there are none."""
    design = design.only("value", "sine", "cosine")
    if not design.terms:
        return None
    matrix = correlations(design.matrix)
    # One covariate in two units would count twice.
    distinct = np.flatnonzero(~np.tril(np.abs(matrix) > 1 - 1e-9, -1).any(axis=1)).tolist()
    design, matrix = design.take(distinct), matrix[distinct][:, distinct]
    eigenvalues, axes = np.linalg.eigh(matrix)
    eigenvalues, axes = eigenvalues[::-1].clip(min=0), axes[:, ::-1]
    count = int(np.searchsorted(np.cumsum(eigenvalues), SHARE * len(matrix) - 1e-9)) + 1
    loadings = _arranged(varimax(_arranged(axes[:, :count] * np.sqrt(eigenvalues[:count]))))
    weights = np.linalg.solve(loadings.T @ loadings, loadings.T).T / design.matrix.std(axis=0, ddof=1)[:, None]
    return Analysis(Components(design.terms, design.matrix.mean(axis=0), weights), eigenvalues, loadings)


def varimax(loadings: Array) -> Array:
    """Rotate by Kaiser's normalised method, two components at a time, which cannot stall at a symmetric start."""
    lengths = np.linalg.norm(loadings, axis=1).clip(min=1e-9)
    axes = loadings.T / lengths
    for _ in range(MOST_SWEEPS):
        largest = 0.0
        for i, j in combinations(range(len(axes)), 2):
            plane = axes[i] + 1j * axes[j]
            squares = plane * plane
            angle = cmath.phase(squares @ squares - squares.sum() ** 2 / len(plane)) / 4
            plane *= cmath.exp(-1j * angle)
            axes[i], axes[j] = plane.real, plane.imag
            largest = max(largest, abs(angle))
        if largest < 1e-8:
            break
    return (axes * lengths).T


def _arranged(loadings: Array) -> Array:
    """Sort components by falling variance, and make each one's largest loading positive. The first term wins ties."""
    leading = np.abs(loadings).round(6).argmax(axis=0)
    signed = loadings * np.sign(loadings[leading, np.arange(len(leading))])
    return signed[:, np.lexsort([leading, -(loadings**2).sum(axis=0).round(6)])]
