"""Several sets of values that share their places and their covariance are kriged with one factorisation."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..common.arrays import Array, Rows
from ..common.lattice import Lattice, centres
from ..common.linear_algebra import product
from ..common.progress import SILENT, Progress
from .forms import linear_forms
from .quadtree import Quadtree
from .system import Kriging

_ROWS_AT_ONCE = 4096  # Fewer rows of features fit the processor's cache better, but need more calls.


@dataclass(frozen=True)
class ValueSets:
    """The sets are kriged from all the samples or in subdomains, and get means but no variances."""

    kriging: Kriging
    """Its own values are not used."""
    values: Array
    """These are the (n, r) values at its places."""

    def trend(self, features: Rows) -> Array:
        """Return the (m, r) means far from every sample, in single precision."""
        weights = self._drift_weights.astype(np.float32)
        result = np.empty((len(features), weights.shape[1]), np.float32)
        for part in SILENT.slices(len(features), _ROWS_AT_ONCE):
            result[part] = product(features[part], weights)
        return result

    def predict(self, where: Array | Lattice, features: Rows, progress: Progress = SILENT) -> Array:
        """Return the (m, r) kriged means, at positions or at a lattice's wanted cells."""
        result = self.trend(features)
        if not self.kriging.variogram.psill:
            return result
        if not self.kriging.in_subdomains:
            return result + self._whole.columns(where, progress)
        total = np.zeros((1 + result.shape[1], len(result)))
        for subdomain in self.kriging.cover(centres(where)):
            part = where.part(subdomain.served) if isinstance(where, Lattice) else where[subdomain.served]
            subdomain.add(self._tree(subdomain.members).columns(part, progress).T, total)
        return result + (total[:-1] / total[-1]).T.astype(np.float32)

    def leave_one_out(self, which: Array, progress: Progress = SILENT) -> Array:
        """Return the (m, r) means at some observed places, each kriged from all the others.

        A place's error is its entry of K⁻¹(z - Gβ) times the variance of that error, which all the sets share.
        """
        kriging = self.kriging
        if not kriging.variogram.psill:
            alpha = self._residuals[which] / kriging.noise[which, None]
        elif not kriging.in_subdomains:
            alpha = self._whole.forms.linear[which] / kriging.variogram.psill
        else:
            total = np.zeros((1 + self.values.shape[1], len(which)))
            for subdomain in kriging.cover(kriging.data.positions[which]):
                progress.check()
                own = np.searchsorted(subdomain.members, which[subdomain.served])
                subdomain.add(self._tree(subdomain.members).forms.linear[own].T, total)
            alpha = (total[:-1] / total[-1]).T / kriging.variogram.psill
        return self.values[which] - alpha * (kriging.leave_one_out(which, progress)[1] + kriging.noise[which])[:, None]

    @cached_property
    def _drift_weights(self) -> Array:
        return self.kriging.drift_weights_of(self.values)

    @cached_property
    def _residuals(self) -> Array:
        return self.values - product(self.kriging.data.drift, self._drift_weights)

    @cached_property
    def _whole(self) -> Quadtree:
        return self._tree(None)

    def _tree(self, members: Array | None) -> Quadtree:
        forms, residuals = self.kriging.forms_of(members), self._residuals[slice(None) if members is None else members]
        linear = linear_forms(self.kriging.variogram, np.asarray(forms.whitener), residuals)
        return Quadtree(replace(forms, linear=linear, whitener=None), self.kriging.variogram.sill**0.5)
