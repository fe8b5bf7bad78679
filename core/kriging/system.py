"""One kriging system serves every variant.

With K the covariance of the observations, G their drift and Λ the prior precision of its weights:
M = GᵀK⁻¹G + Λ, β = M⁻¹GᵀK⁻¹z, and the residuals z - Gβ are kriged. Ordinary kriging has a column of ones with
precision 0, simple kriging has no drift, and a trend alone has a partial sill of 0. They are kriged from all the
samples at once, in subdomains, or in moving neighbourhoods.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from ..common.arrays import Array, Rows, RowSubset
from ..common.caching import computed_once
from ..common.geometry import anchors, coarse_to_fine
from ..common.lattice import Lattice, centres
from ..common.linear_algebra import column_squares, inverse_root, product, triangular_product
from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from ..samples.observations import Observations
from ..variogram.models import Variogram
from .forms import JITTER, KrigingForms, fits_single, linear_forms, whitened, whitener
from .local_systems import solve_locally
from .moving_neighbourhood import Neighbourhoods
from .quadtree import Quadtree
from .subdomains import Subdomain, Subdomains, blended

GLOBAL_UP_TO = 3000
"""Up to so many places are kriged all at once, which is exact. Beyond, subdomains are far quicker and all but equal."""
_SCATTERED, _GROUP, _GROUPS, _ANCHORS = 1000, 160, 100, 40
"""Where K is never whole, the drift's weights come from scattered samples, and from groups of neighbours, each given
its anchors among those. More of any are more exact, and slower."""
_CELLS_A_SAMPLE_FOR_A_TREE = 12
"""With fewer cells for each of a subdomain's samples, the direct formula is quicker than a quadtree."""
_SAMPLES_A_POINT_FOR_WEIGHTS = 4
"""With more of a subdomain's samples for each point, as in a fold, its weights are quicker than its forms."""


@dataclass(frozen=True)
class Kriging:
    data: Observations
    variogram: Variogram
    precision: Array
    noise: Array
    """This is the variance of each observation's own error."""
    in_subdomains: bool = False
    neighbours: int = 0
    """This is the size of the moving neighbourhood, or 0 for none."""
    excess: Array | None = None
    """This part of each value is kriged, but has no say in the trend. Only a gross outlier has any."""
    groups: Sequence[Array] = ()
    """Where there are any, only their places count, and each group stands alone. That gives quick left-out errors."""
    rough: bool = False
    """If so, K is factorised in single precision where the noise allows that, which is enough for a fold."""

    def __getstate__(self) -> dict[str, Any]:
        """A copy takes only the fields. It rebuilds the factorisations and their locks when it needs them."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @computed_once
    def residuals(self) -> Array:
        return self.data.values - self.data.drift @ self._drift[:, 0]

    @property
    def mean_is_unknown(self) -> bool:
        """If the mean is unknown, a neighbourhood's weights must add up to 1."""
        return bool((self.precision == 0).any())

    @property
    def drift_weights(self) -> Array:
        """This is β."""
        return self._drift[:, 0]

    @property
    def drift_root(self) -> Array:
        """This is R with RRᵀ = M⁻¹, the covariance of the drift's weights."""
        return self._drift[:, 1:]

    def trend(self, features: Rows) -> Array:
        """Return the surface's (2, m) mean and variance far from every sample, where only the drift is known."""
        return self.forms_of(np.arange(0)).at_points(np.zeros((len(features), self._reduced.shape[1])), features)

    def predict(self, where: Array | Lattice, features: Rows, variance: bool, progress: Progress = SILENT) -> Array:
        """Return the surface's (2, m) kriged mean and variance, at positions or at a lattice's wanted cells."""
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

    def drift_weights_of(self, values: Array) -> Array:
        """Return a column of β for each of r other sets of values, given as (n, r)."""
        white, count = self._whiten(np.column_stack([values, self.data.drift])), values.shape[1]
        return self.drift_root @ (self.drift_root.T @ product(white[:, count:].T, white[:, :count]))

    def cover(self, positions: Array) -> Iterator[Subdomain]:
        """Yield the subdomains in which these positions are kriged."""
        return self._subdomains.cover(self.variogram.reduce(positions))

    def leave_one_out(self, which: Array, progress: Progress = SILENT) -> Array:
        """Return the mean and variance at some observed places, each kriged from all the others, in closed form."""
        if self.neighbours and self.variogram.psill:
            return self._moving(self.data.positions[which], self.data.drift[which], progress, skip=1)
        if not self.variogram.psill:
            weighted = self.data.drift[which] @ self.drift_root / self.noise[which, None]
            return self._left_out(which, self.residuals[which] / self.noise[which], weighted, 1 / self.noise[which])
        if self.groups:
            result = np.full((2, len(self.noise)), np.nan)
            for group, white in zip(self.groups, self._whiteners):
                result[:, group] = self._left_out_of(self._forms(group, white), group, np.arange(len(group)))
            return result[:, which]
        if not self.in_subdomains:
            return self._left_out_of(self._trees[True].forms, which, which)

        def itself(places: Array, members: Array) -> Array:
            return np.equal(which[places, None], members).astype(float)

        subdomains = list(self._subdomains.cover(self._reduced[which]))
        places, blend, rows, own = solve_locally(
            self.variogram, self._reduced, self.noise, subdomains, itself, progress
        )
        weighted = product(rows @ self.data.drift, self.drift_root)
        total = blended(self._left_out(which[places], rows @ self.residuals, weighted, own), places, blend, len(which))
        return total[:2] / total[2]

    def forms_of(self, members: Array | None, rough: bool = False) -> KrigingForms:
        """Return the forms that krige from these samples, perhaps with a rough whitener, or from them all."""
        if members is None:
            return self._trees[True].forms
        return self._forms(members, whitener(self.variogram, self._reduced[members], self.noise[members], rough))

    def nearest(self, positions: Array, count: int) -> Array:
        """Return (m, count) indices of samples, the nearest first."""
        return self._search.query(positions, range(1, 1 + min(count, len(self.noise))))[1]

    @computed_once
    def _reduced(self) -> Array:
        return self.variogram.reduce(self.data.positions)

    @computed_once
    def _value_sd(self) -> float:
        return float(self.data.values.std())

    @computed_once
    def _whitener(self) -> Array:
        return self._whitener_of(slice(None))

    @computed_once
    def _whiteners(self) -> list[Array]:
        return [self._whitener_of(group) for group in self.groups]

    def _whitener_of(self, members: Array | slice) -> Array:
        white = whitener(self.variogram, self._reduced[members], self.noise[members], self.rough)
        return white.astype(float, copy=False)

    @computed_once
    def _subdomains(self) -> Subdomains:
        return Subdomains(self._reduced, self.variogram)

    @computed_once
    def _trees(self) -> tuple[Quadtree, Quadtree]:
        """Both trees krige from all the samples, the first without the variance."""
        forms = self._forms(slice(None), self._whitener)
        return Quadtree(forms.without_variance(), self._value_sd), Quadtree(forms, self._value_sd)

    def _whiten(self, columns: Array) -> Array:
        """Return W·columns, in which the samples' errors are independent. ``columns`` may be overwritten."""
        if not self.variogram.psill:
            return columns / np.sqrt(self.noise)[:, None]
        if self.groups:
            return np.vstack([triangular_product(w, columns[group]) for group, w in zip(self.groups, self._whiteners)])
        if not (self.in_subdomains or self.neighbours):
            return triangular_product(self._whitener, columns)
        groups, parts = coarse_to_fine(self._reduced, _SCATTERED, _GROUP, _GROUPS), []
        for group, known in zip(groups, anchors(self._reduced, groups, _ANCHORS)):
            both = np.r_[known, group]
            parts.append(whitened(self.variogram, self._reduced[both], self.noise[both], columns[both])[len(known) :])
        return np.vstack(parts)

    @computed_once
    def _drift(self) -> Array:
        """The first column is β, and the others are R with RRᵀ = M⁻¹."""
        white = self._whiten(
            np.column_stack([self.data.values - (0.0 if self.excess is None else self.excess), self.data.drift])
        )
        moments = product(white.T, white)
        # Where samples have next to no noise, the moments' rounding errors could outweigh the prior.
        root = inverse_root(moments[1:, 1:] + np.diag(self.precision + JITTER * moments.diagonal()[1:]))
        return np.column_stack([root @ (root.T @ moments[1:, 0]), root])

    def _forms(self, members: Array | slice, white: Array) -> KrigingForms:
        variogram, positions = self.variogram, self._reduced[members]
        columns = np.column_stack([self.residuals[members], -product(self.data.drift[members], self.drift_root)])
        return KrigingForms(variogram, positions, linear_forms(variogram, white, columns), self._drift, white)

    def _left_out_of(self, forms: KrigingForms, which: Array, among: Array) -> Array:
        """``among`` are the indices of those places among the forms' samples."""
        linear, white = forms.linear[among] / self.variogram.psill, np.asarray(forms.whitener)
        return self._left_out(which, linear[:, 0], linear[:, 1:], column_squares(white)[among])

    def _left_out(self, which: Array, alpha: Array, weighted: Array, diagonal: Array) -> Array:
        """Work out left-out predictions from the rows of K⁻¹(z - Gβ) and of K⁻¹GR, and the diagonal of K⁻¹."""
        precision = np.maximum(diagonal - np.einsum("ij,ij->i", weighted, weighted), 1e-6 * diagonal)
        return np.array([self.data.values[which] - alpha / precision, np.maximum(1 / precision - self.noise[which], 0)])

    @computed_once
    def _search(self) -> Any:
        return spatial.cKDTree(self.data.positions)

    def _by_subdomain(self, where: Array | Lattice, features: Rows, variance: bool, progress: Progress) -> Array:
        reduced = self.variogram.reduce(centres(where))
        total, few = np.zeros((3, len(reduced))), []
        for subdomain in self._subdomains.cover(reduced):
            progress.check()
            members, served = subdomain.members, subdomain.served
            if len(served) * _SAMPLES_A_POINT_FOR_WEIGHTS < len(members):
                few.append(subdomain)
                continue
            forms = self.forms_of(members, rough=True)
            forms = forms if variance else forms.without_variance()
            if isinstance(where, Lattice) and len(served) > _CELLS_A_SAMPLE_FOR_A_TREE * len(members):
                tree = Quadtree(forms, self._value_sd)
                subdomain.add(tree.on_lattice(where.part(served), RowSubset(features, served), progress), total)
            else:  # Noise keeps the system tame enough for single precision.
                single = fits_single(self.variogram.psill, self.noise[members], 1e-3)
                subdomain.add(forms.at_points(reduced[served], features[served], single), total)
        if few:
            total += self._weighed(few, reduced, features, progress)
        return total[:2] / total[2]

    def _weighed(self, subdomains: Sequence[Subdomain], reduced: Array, features: Rows, progress: Progress) -> Array:
        """Krige the few places of each subdomain by their weights, and give the blended total."""
        variogram = self.variogram

        def cross(places: Array, members: Array) -> Array:
            return variogram.psill * variogram.correlation_matrix(reduced[places, None], self._reduced[members])[:, 0]

        places, blend, weights, known = solve_locally(variogram, self._reduced, self.noise, subdomains, cross, progress)
        weighed = [weights @ self.data.values, np.maximum(variogram.psill - known, 0), weights @ self.data.drift]
        return blended(self._with_drift(np.column_stack(weighed), features[places]), places, blend, len(reduced))

    def _with_drift(self, weighed: Array, features: Array) -> Array:
        """Return the (2, m) mean and variance, from each place's weighted values, variance, and weighted drift."""
        gap = product(features - weighed[:, 2:], self._drift)
        return np.array([weighed[:, 0] + gap[:, 0], weighed[:, 1] + np.einsum("ij,ij->i", gap[:, 1:], gap[:, 1:])])

    def neighbourhoods(
        self, positions: Array, progress: Progress, skip: int = 0
    ) -> Iterator[tuple[slice, Array, Array, Array]]:
        """Yield each slice of the positions with its nearest samples, their weights and the variance.

        A ``skip`` of 1 passes over the nearest sample, which is then the place itself.
        """
        local = Neighbourhoods(self.variogram, self._reduced, self.noise, self.mean_is_unknown)
        for part in local.batches(len(positions), self.neighbours, progress):
            nearest = np.sort(self._search.query(positions[part], range(1 + skip, 1 + skip + self.neighbours))[1], 1)
            yield part, nearest, *local.weights(self.variogram.reduce(positions[part]), nearest)

    def _moving(self, positions: Array, features: Rows, progress: Progress, skip: int) -> Array:
        result = np.empty((2, len(positions)))
        for part, nearest, weights, variance in self.neighbourhoods(positions, progress, skip):
            mean = np.einsum("ij,ij->i", weights, self.data.values[nearest])
            drift = np.einsum("ij,ijk->ik", weights, self.data.drift[nearest])
            result[:, part] = self._with_drift(np.column_stack([mean, variance, drift]), features[part])
        return result


def kriging_of(
    data: Observations, variogram: Variogram, precision: Array, neighbours: int, noise: Array | float = 1.0
) -> Kriging:
    """Set up kriging in the way that suits the number of samples. ``noise`` is a factor on each place's nugget."""
    count = len(data.values)
    noise = data.noise(variogram.nugget, noise)
    return Kriging(data, variogram, precision, noise, count > GLOBAL_UP_TO, neighbours if neighbours < count else 0)
