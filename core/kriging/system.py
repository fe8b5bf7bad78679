"""The kriging system, for every variant.

With K the covariance of the observations, G their drift and Λ the prior precision of its weights:
M = GᵀK⁻¹G + Λ, β = M⁻¹GᵀK⁻¹z, and the residuals z - Gβ are kriged. Ordinary kriging has a column of ones with
precision 0, simple kriging has no drift, and a trend alone has a partial sill of 0. They are kriged from all the
samples at once, in patches, or in moving neighbourhoods.
"""

from __future__ import annotations

import threading
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..common.arrays import Array, Rows, RowSubset
from ..common.geometry import compact_groups
from ..common.lattice import Lattice, centres
from ..common.linear_algebra import inverse_root, product, triangular_product
from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from ..samples.observations import Observations
from ..variogram.models import Variogram
from .forms import JITTER, KrigingForms, whitener
from .moving_neighbourhood import ENTRIES_AT_ONCE, Neighbourhoods
from .quadtree import Quadtree
from .subdomains import Subdomains

GLOBAL_UP_TO = 3000
"""Places. Beyond that, patches are far quicker, and all but equal."""
_GROUP, _GROUPS = 200, 100
"""Where K is never whole, the drift's weights come from at most so many groups of so many neighbours."""
_CELLS_A_SAMPLE_FOR_A_TREE = 12
_SMALL_STEPS = threading.Lock()
"""Held for work in thousands of tiny steps, in which two threads would only pass the interpreter to and fro."""


@dataclass(frozen=True)
class Kriging:
    data: Observations
    variogram: Variogram
    precision: Array
    noise: Array
    """The variance of each observation's own error."""
    in_subdomains: bool = False
    neighbours: int = 0
    """Of a moving neighbourhood, if not 0."""

    @cached_property
    def residuals(self) -> Array:
        return self.data.values - self.data.drift @ self._drift[:, 0]

    @property
    def mean_is_unknown(self) -> bool:
        """Then a neighbourhood's weights must add up to 1."""
        return bool((self.precision == 0).any())

    @property
    def drift_root(self) -> Array:
        """R with RRᵀ = M⁻¹, the covariance of the drift's weights."""
        return self._drift[:, 1:]

    def trend(self, features: Rows) -> Array:
        """The mean and the variance of the surface, (2, m), far from every sample, where only the drift is known."""
        return self._forms(np.arange(0)).at_points(np.zeros((len(features), self._reduced.shape[1])), features)

    def predict(self, where: Array | Lattice, features: Rows, variance: bool, progress: Progress = SILENT) -> Array:
        """The same with the kriged residual, at positions or at a lattice's wanted cells."""
        if not self.variogram.psill:
            return self.trend(features)
        if not (self.in_subdomains or self.neighbours):
            tree = self._trees[variance]
            if isinstance(where, Lattice):
                return tree.on_lattice(where, features, progress)
            return tree.at_points(where, features, progress)
        if self.neighbours:
            return self._moving(centres(where), features, progress, skip=0)
        return self._by_subdomain(where, features, variance, progress)

    def leave_one_out(self, which: Array, progress: Progress = SILENT) -> Array:
        """The same at some of the observed places, each from all the others, in closed form."""
        if self.neighbours and self.variogram.psill:
            return self._moving(self.data.positions[which], self.data.drift[which], progress, skip=1)
        if not self.variogram.psill:
            weighted = self.data.drift[which] @ self.drift_root / self.noise[which, None]
            return self._left_out(which, self.residuals[which] / self.noise[which], weighted, 1 / self.noise[which])
        if not self.in_subdomains:
            return self._left_out_of(self._trees[True].forms, which, which)
        total = np.zeros((3, len(which)))
        for subdomain in self._subdomains.cover(self._reduced[which]):
            progress.check()
            own = which[subdomain.served]
            result = self._left_out_of(self._forms(subdomain.members), own, np.searchsorted(subdomain.members, own))
            subdomain.add(result, total)
        return total[:2] / total[2]

    def forms_of(self, members: Array | None) -> KrigingForms:
        """For kriging from these samples, or from them all."""
        return self._trees[True].forms if members is None else self._forms(members)

    def nearest(self, positions: Array, count: int) -> Array:
        """(m, count) indices of samples, the nearest first."""
        return self._search.query(positions, range(1, 1 + min(count, len(self.noise))))[1]

    @cached_property
    def _reduced(self) -> Array:
        return self.variogram.reduce(self.data.positions)

    @cached_property
    def _value_sd(self) -> float:
        return float(self.data.values.std())

    @cached_property
    def _whitener(self) -> Array:
        return whitener(self.variogram, self._reduced, self.noise)

    @cached_property
    def _subdomains(self) -> Subdomains:
        return Subdomains(self._reduced, self.variogram)

    @cached_property
    def _trees(self) -> tuple[Quadtree, Quadtree]:
        """From all the samples: without the variance, and with it."""
        forms = self._forms(slice(None))
        return Quadtree(forms.without_variance(), self._value_sd), Quadtree(forms, self._value_sd)

    @cached_property
    def _drift(self) -> Array:
        """β, and beside it R with RRᵀ = M⁻¹."""
        columns = np.column_stack([self.data.values, self.data.drift])
        if not self.variogram.psill:
            white = columns / np.sqrt(self.noise)[:, None]
        elif self.in_subdomains or self.neighbours:
            groups = compact_groups(self._reduced, _GROUP)
            groups = groups[:: -(-len(groups) // _GROUPS)]
            white = np.vstack(
                [product(whitener(self.variogram, self._reduced[g], self.noise[g]), columns[g]) for g in groups]
            )
        else:
            white = triangular_product(self._whitener, columns)
        moments = product(white.T, white)
        # Where samples have next to no noise, the moments' rounding errors could outweigh the prior.
        root = inverse_root(moments[1:, 1:] + np.diag(self.precision + JITTER * moments.diagonal()[1:]))
        return np.column_stack([root @ (root.T @ moments[1:, 0]), root])

    def _forms(self, members: Array | slice) -> KrigingForms:
        variogram, positions = self.variogram, self._reduced[members]
        white = self._whitener if isinstance(members, slice) else whitener(variogram, positions, self.noise[members])
        columns = np.column_stack([self.residuals[members], -product(self.data.drift[members], self.drift_root)])
        linear = variogram.psill * product(white.T, product(white, columns))
        return KrigingForms(variogram, positions, linear, self._drift, white)

    def _left_out_of(self, forms: KrigingForms, which: Array, among: Array) -> Array:
        """``among`` are the indices of those places among the forms' samples."""
        linear, white = forms.linear[among] / self.variogram.psill, np.asarray(forms.whitener)
        return self._left_out(which, linear[:, 0], linear[:, 1:], np.einsum("ij,ij->j", white, white)[among])

    def _left_out(self, which: Array, alpha: Array, weighted: Array, diagonal: Array) -> Array:
        """From the rows of K⁻¹(z - Gβ) and of K⁻¹GR, and the diagonal of K⁻¹."""
        precision = np.maximum(diagonal - np.einsum("ij,ij->i", weighted, weighted), 1e-6 * diagonal)
        return np.array([self.data.values[which] - alpha / precision, np.maximum(1 / precision - self.noise[which], 0)])

    @cached_property
    def _search(self) -> Any:
        return spatial.cKDTree(self.data.positions)

    def _by_subdomain(self, where: Array | Lattice, features: Rows, variance: bool, progress: Progress) -> Array:
        reduced = self.variogram.reduce(centres(where))
        total, large = np.zeros((3, len(reduced))), []
        with _SMALL_STEPS:
            for subdomain in self._subdomains.cover(reduced):
                progress.check()
                forms, served = self._forms(subdomain.members), subdomain.served
                forms = forms if variance else forms.without_variance()
                if isinstance(where, Lattice) and len(served) > _CELLS_A_SAMPLE_FOR_A_TREE * len(subdomain.members):
                    large.append((subdomain, Quadtree(forms, self._value_sd), where))
                    continue
                # Noise keeps the system tame enough for single precision.
                single = self.noise[subdomain.members].min() > 1e-3 * self.variogram.psill
                subdomain.add(forms.at_points(reduced[served], features[served], single), total)
        for subdomain, tree, lattice in large:
            subdomain.add(
                tree.on_lattice(lattice.part(subdomain.served), RowSubset(features, subdomain.served), progress), total
            )
        return total[:2] / total[2]

    def _moving(self, positions: Array, features: Rows, progress: Progress, skip: int) -> Array:
        """``skip`` passes over the nearest sample, which is the place itself."""
        local = Neighbourhoods(self.variogram, self._reduced, self.noise, self.mean_is_unknown)
        result, step = np.empty((2, len(positions))), max(ENTRIES_AT_ONCE // self.neighbours**2, 1)
        for start in range(0, len(positions), step):
            progress.check()
            part = slice(start, start + step)
            nearest = np.sort(
                self._search.query(positions[part], range(1 + skip, 1 + skip + self.neighbours))[1], axis=1
            )
            weights, variance = local.weights(self.variogram.reduce(positions[part]), nearest)
            gap = product(features[part] - np.einsum("ij,ijk->ik", weights, self.data.drift[nearest]), self._drift)
            mean = np.einsum("ij,ij->i", weights, self.data.values[nearest]) + gap[:, 0]
            result[:, part] = mean, variance + np.einsum("ij,ij->i", gap[:, 1:], gap[:, 1:])
        return result


def kriging_of(
    data: Observations, variogram: Variogram, precision: Array, neighbours: int, noise: Array | float = 1.0
) -> Kriging:
    """In the way that suits the number of samples. ``noise`` is each place's share of the nugget."""
    count = len(data.values)
    noise = variogram.nugget * noise / data.counts
    return Kriging(data, variogram, precision, noise, count > GLOBAL_UP_TO, neighbours if neighbours < count else 0)
