"""Several sets of values that share their places and their covariance are kriged with one factorisation."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from ..common.arrays import Array, Rows
from ..common.caching import computed_once
from ..common.lattice import Lattice, centres
from ..common.linear_algebra import product
from ..common.progress import SILENT, Progress
from .forms import linear_forms
from .quadtree import Quadtree
from .system import Kriging

_ROWS_AT_ONCE = 4096  # Fewer rows of features fit the processor's cache better, but need more calls.


@dataclass(frozen=True)
class ValueSets:
    """The sets share the system's kriging weights, and so its variance. Each gets its own weights for the drift."""

    kriging: Kriging
    """Its own values are not used."""
    values: Array
    """These are the (n, r) values at its places."""

    tolerance: float = 1.0
    """Their maps may be this many times less exact than a usual one."""

    def __getstate__(self) -> dict[str, Any]:
        """A copy takes only the fields, as one of the system does."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def trend(self, features: Rows) -> Array:
        """Return the (m, r) means far from every sample, in single precision."""
        weights = self.drift_weights.astype(np.float32)
        result = np.empty((len(features), weights.shape[1]), np.float32)
        for part in SILENT.slices(len(features), _ROWS_AT_ONCE):
            result[part] = product(features[part], weights)
        return result

    def predict(self, where: Array | Lattice, features: Rows, progress: Progress = SILENT) -> Array:
        """Return the (m, r) kriged means, at positions or at a lattice's wanted cells."""
        return self.trend(features) + self.kriged_residuals(where, progress)

    def kriged_residuals(self, where: Array | Lattice, progress: Progress = SILENT) -> Array:
        """Return the (m, r) part of those means that the drift does not give, in single precision."""
        kriging, count = self.kriging, self.values.shape[1]
        if kriging.variogram.psill and not (kriging.in_subdomains or kriging.neighbours):
            return self._whole.columns(where, progress)
        positions = centres(where)
        result = np.zeros((len(positions), count), np.float32)
        if not kriging.variogram.psill:
            return result
        if kriging.neighbours:
            for part, nearest, weights, _ in kriging.neighbourhoods(positions, progress):
                result[part] = sum(self._residuals[each] * share[:, None] for each, share in zip(nearest.T, weights.T))
            return result
        total = np.zeros(len(positions), np.float32)
        for subdomain in kriging.cover(positions):
            served, blend = subdomain.served, subdomain.weights.astype(np.float32)
            own = where.part(served) if isinstance(where, Lattice) else where[served]
            result[served] += blend[:, None] * self._tree(subdomain.members).columns(own, progress)
            total[served] += blend
        return result / total[:, None]

    def leave_one_out(self, which: Array, progress: Progress = SILENT) -> Array:
        """Return the (m, r) means at some observed places, each kriged from all the others, in no neighbourhood.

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

    @computed_once
    def drift_weights(self) -> Array:
        """Each set has a column of β here."""
        return self.kriging.drift_weights_of(self.values)

    @computed_once
    def _residuals(self) -> Array:
        return self.values - product(self.kriging.data.drift, self.drift_weights)

    @computed_once
    def _whole(self) -> Quadtree:
        return self._tree(None)

    def _tree(self, members: Array | None) -> Quadtree:
        forms, residuals = (
            self.kriging.forms_of(members, True),
            self._residuals[slice(None) if members is None else members],
        )
        linear = linear_forms(self.kriging.variogram, np.asarray(forms.whitener), residuals)
        return Quadtree(replace(forms, linear=linear, whitener=None), self.tolerance * self.kriging.variogram.sill**0.5)
