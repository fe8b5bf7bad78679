"""Fitted helpers become columns of the drift, so that REML finds their weights with the trend and the variogram."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from ..kriging.system import Kriging
from ..model.helpers import HelperSurface, HelperValues, HelperWeights
from ..samples.helpers import Helper

FEWEST_PAIRS = 10
"""With fewer sites in common, the weight on a helper's nugget cannot be learnt, and only its surface is used."""


@dataclass(frozen=True)
class HelperFeatures:
    """This is one helper at the samples of a fit."""

    surface: HelperSurface
    known: HelperValues
    left_out: HelperValues
    """Each of these is made without what the helper measured at the sample's own site."""
    is_measured: Array
    unit: float
    """This is the helper's SD on its transformed scale."""

    @classmethod
    def of(
        cls, helper: Helper, surface: HelperSurface, positions: Array, selected: Array, progress: Progress
    ) -> HelperFeatures:
        kriging, unit = surface.kriging, float(surface.kriging.data.values.std()) or 1.0
        if helper.is_dense:
            plain = _remembered(helper, surface, positions, selected, progress)
            return cls(surface, plain, plain, np.zeros(len(positions), dtype=bool), unit)
        plain = surface.at(positions, selected, True, progress)
        site = kriging.nearest(positions, 1)[:, 0]
        is_measured = np.linalg.norm(positions - kriging.data.positions[site], axis=1) <= helper.site_radius
        if not is_measured.any():
            return cls(surface, plain, plain, np.zeros(len(positions), dtype=bool), unit)
        sites, which = np.unique(site[is_measured], return_inverse=True)
        means, variances = plain.surface.copy(), plain.variance.copy()
        means[is_measured], variances[is_measured] = kriging.leave_one_out(sites, progress)[:, which]
        left_out = replace(plain, surface=means, variance=variances)
        if len(sites) < FEWEST_PAIRS:
            return cls(surface, plain, left_out, np.zeros(len(positions), dtype=bool), unit)
        deviations = _deviations(kriging, progress)
        known = HelperValues(
            plain.surface, plain.variance * ~is_measured, deviations[site] * is_measured, plain.nugget * ~is_measured
        )
        return cls(replace(surface, deviations=deviations), known, left_out, is_measured, unit)

    @property
    def columns(self) -> Array:
        """Give the best value of the helper, and its deviation. A weight of 0 on the second treats both parts alike."""
        return np.column_stack([self.known.surface + self.known.deviation, self.known.deviation]) / self.unit

    def weights(self, coefficients: Array) -> HelperWeights:
        """Turn the coefficients of the two columns into weights."""
        both, more = (coefficients / self.unit).tolist()
        share = float(self.is_measured.mean())
        return HelperWeights(both, both + more if share else 0.0, share, float(self.known.variance.mean()))


def helper_drift(features: Array, helpers: Sequence[HelperFeatures]) -> Array:
    """Put the helpers' columns after those of the trend."""
    return np.column_stack([features, *(each.columns for each in helpers)]) if helpers else features


def helper_groups(groups: Array, helpers: Sequence[HelperFeatures]) -> Array:
    """Give each helper a prior variance of its own, so that one that explains nothing shrinks away."""
    return np.r_[groups, groups.max(initial=-1) + 1 + np.arange(len(helpers)).repeat(2)]


def helper_weights(kriging: Kriging, helpers: Sequence[HelperFeatures]) -> tuple[HelperWeights, ...]:
    coefficients = kriging.drift_weights[len(kriging.precision) - 2 * len(helpers) :].reshape(-1, 2)
    return tuple(helper.weights(pair) for helper, pair in zip(helpers, coefficients))


def without_helper_drift(kriging: Kriging, helpers: Sequence[HelperFeatures]) -> Kriging:
    """Take the helpers' part off the values, which leaves a system like that of any other model."""
    if not helpers:
        return kriging
    data, count = kriging.data, len(kriging.precision) - 2 * len(helpers)
    values = data.values - data.drift[:, count:] @ kriging.drift_weights[count:]
    data = replace(data, values=values, drift=np.ascontiguousarray(data.drift[:, :count]))
    return replace(kriging, data=data, precision=kriging.precision[:count])


def _remembered(
    helper: Helper, surface: HelperSurface, positions: Array, selected: Array, progress: Progress
) -> HelperValues:
    """Krige a dense helper once at each place, however many folds ask. Every place costs a factorisation."""
    known, keys = helper.fits.setdefault(id(surface), {}), [each.tobytes() for each in positions]
    if new := [row for row, key in enumerate(keys) if key not in known]:
        values = surface.at(positions[new], selected[new], True, progress)
        known.update(zip([keys[row] for row in new], np.column_stack(astuple(values))))
    return HelperValues(*np.array([known[key] for key in keys]).T)


def _deviations(kriging: Kriging, progress: Progress) -> Array:
    """Give the expected nugget effect at each of the helper's places. Known measurement errors are no part of it."""
    data = kriging.data
    mean, variance = kriging.leave_one_out(np.arange(len(data.values)), progress)
    return (data.values - mean) * (kriging.noise - data.extra_variance) / np.maximum(variance + kriging.noise, 1e-300)
