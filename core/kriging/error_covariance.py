"""This module gives the covariance of kriging errors between points, and the variance of weighted sums of them.

Errors are those of the surface: they include the error of the drift, and leave out the nugget. A sum with equal weights
is block kriging. The formula itself is ``forms.KrigingErrors``; here we choose the samples that it is applied to.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.geometry import nearest_in_turn
from ..common.progress import SILENT, Progress
from ..samples.observations import Observations
from ..variogram.covariance import Covariance
from .forms import KrigingForms
from .moving_neighbourhood import Neighbourhoods
from .system import GLOBAL_UP_TO, Kriging

MOST_SAMPLES = 2000
"""In subdomains, so many samples count for one tile of a sum. Fewer are quicker, and can only overstate its error."""
_MOST_IN_TILE = 2600
"""A sum over more positions is cut into tiles. Smaller tiles are quicker, and overstate the error a little more."""
_NEAREST_TO_POINT, _NEAREST_TO_SUM = 32, 64
"""Samples are chosen among so many around each position. More cost time, and the nearer ones screen them off."""
_MOST_NEIGHBOURS = 8000
"""A sum in moving neighbourhoods is thinned until it uses so many samples, as the cost grows with their square."""
_CORRELATIONS_AT_ONCE = 2**17
"""More at once would need fewer calls, but would no longer fit in the processor's cache."""


@dataclass(frozen=True)
class WeightedSum:
    """The surface is weighted and summed at (m, 2 or 3) positions, and ``features`` is the same sum of the drift."""

    positions: Array
    weights: Array
    features: Array


def error_covariance(
    kriging: Kriging,
    positions: Array,
    features: Array,
    progress: Progress = SILENT,
    planned: tuple[Array, Array] | None = None,
) -> Array:
    """Return the (m, m) covariance of the errors at these points, when they are kriged from all the samples at once.

    In a large survey only the nearest samples count, as they screen off the rest. ``planned`` holds the positions and
    features of further samples. Errors do not depend on values, so these need not have been measured.
    """
    if planned is not None or kriging.in_subdomains or kriging.neighbours:
        kriging = _global_system(kriging, positions, *(planned or (positions[:0], features[:0])))
    forms, covariance = kriging.forms_of(None), kriging.variogram
    progress.check()
    _, errors = forms.at_targets(covariance.correlation_matrix(forms.positions, covariance.reduce(positions)), features)
    progress.check()
    return errors.covariance(covariance.between(positions, positions))


def kriged_variances(kriging: Kriging, sums: Sequence[WeightedSum], progress: Progress = SILENT) -> Array:
    """Return the variance of each sum's error."""
    if kriging.neighbours:
        return np.array([_moving(kriging, each, progress) for each in sums])
    if kriging.in_subdomains:
        return np.array([_in_tiles(kriging, each, progress) for each in sums])
    return _variances(kriging.forms_of(None), sums, progress)


def trend_variances(kriging: Kriging, covariance: Covariance, sums: Sequence[WeightedSum], progress: Progress) -> Array:
    """Return the variance of each sum's error where residuals with this covariance are left unkriged."""
    return _variances(replace(kriging.forms_of(np.arange(0)), covariance=covariance), sums, progress)


def _variances(forms: KrigingForms, sums: Sequence[WeightedSum], progress: Progress) -> Array:
    covariance = forms.covariance
    prior, correlations = np.empty(len(sums)), np.empty((len(forms.positions), len(sums)))
    for index, each in enumerate(sums):
        reduced = covariance.reduce(each.positions)
        prior[index] = _prior_variance(covariance, reduced, each.weights, progress)
        correlations[:, index] = _correlations(covariance, forms.positions, reduced, each.weights, progress)
    return forms.at_targets(correlations, np.array([each.features for each in sums]))[1].variances(prior)


def _global_system(kriging: Kriging, around: Array, planned: Array, features: Array) -> Kriging:
    """Return one system of the samples around these positions and of the planned ones, with all values 0."""
    data, kept = kriging.data, np.arange(len(kriging.noise))
    if len(kept) > GLOBAL_UP_TO:
        kept = nearest_in_turn(kriging.nearest(around, _NEAREST_TO_POINT), GLOBAL_UP_TO)
    noise = np.r_[kriging.noise[kept], np.full(len(planned), kriging.variogram.nugget)]
    positions, drift = np.vstack([data.positions[kept], planned]), np.vstack([data.drift[kept], features])
    blank = Observations.merge(np.arange(len(noise)), positions, np.zeros(len(noise)), drift)
    return Kriging(blank, kriging.variogram, kriging.precision, noise)


def _in_tiles(kriging: Kriging, each: WeightedSum, progress: Progress) -> float:
    """Krige each tile of a sum from the samples around it.

    Tiles share the error of the drift, and the noise of the samples along their edges. The little else that they share
    would lower the variance.
    """
    covariance, surface, shares = kriging.variogram, 0.0, np.zeros(len(kriging.noise))
    for tile in _tiles(each.positions, np.arange(len(each.positions))):
        members, weights = _around(kriging, each.positions[tile]), each.weights[tile]
        forms, reduced = kriging.forms_of(members), covariance.reduce(each.positions[tile])
        correlations = _correlations(covariance, forms.positions, reduced, weights, progress)
        whitener = np.asarray(forms.whitener)
        explained = covariance.psill * (whitener @ correlations)
        own = explained @ whitener
        unexplained = _prior_variance(covariance, reduced, weights, progress) - explained @ explained
        surface += max(unexplained - own**2 @ kriging.noise[members], 0.0)
        shares[members] += own
    drift = (each.features - shares @ kriging.data.drift) @ kriging.drift_root
    return float(surface + shares**2 @ kriging.noise + drift @ drift)


def _tiles(positions: Array, rows: Array) -> list[Array]:
    """Halve these rows across their longer side, again and again, until they are few enough."""
    if len(rows) <= _MOST_IN_TILE:
        return [rows]
    ordered = rows[np.argsort(positions[rows, np.ptp(positions[rows], axis=0).argmax()])]
    return [tile for half in np.array_split(ordered, 2) for tile in _tiles(positions, half)]


def _around(kriging: Kriging, positions: Array) -> Array:
    shuffled = np.random.default_rng(0).permutation(positions)
    return np.sort(nearest_in_turn(kriging.nearest(shuffled, _NEAREST_TO_SUM), MOST_SAMPLES))


def _moving(kriging: Kriging, each: WeightedSum, progress: Progress) -> float:
    """Small neighbourhoods are not the best predictor, so the error follows from the weights that they really give."""
    covariance, data = kriging.variogram, kriging.data
    nearest, stride = kriging.nearest(each.positions, kriging.neighbours), 1
    # A sum over fewer points has the larger error.
    while stride < len(nearest) and len(np.unique(nearest[::stride])) > _MOST_NEIGHBOURS:
        stride += 1
    nearest, reduced = np.sort(nearest[::stride], axis=1), covariance.reduce(each.positions[::stride])
    weights = each.weights[::stride] * (each.weights.sum() / each.weights[::stride].sum())
    members, among = np.unique(nearest, return_inverse=True)
    among, places = among.reshape(nearest.shape), covariance.reduce(data.positions[members])
    local = Neighbourhoods(covariance, places, kriging.noise[members], kriging.mean_is_unknown)
    shares = np.zeros(len(members))
    for part in local.batches(len(reduced), kriging.neighbours, progress):
        given = local.weights(reduced[part], among[part])[0] * weights[part, None]
        shares += np.bincount(among[part].ravel(), given.ravel(), len(members))
    gap = (each.features - shares @ data.drift[members]) @ kriging.drift_root
    surface = _prior_variance(covariance, np.vstack([reduced, places]), np.r_[weights, -shares], progress)
    return float(max(surface, 0.0) + shares**2 @ kriging.noise[members] + gap @ gap)


def _prior_variance(covariance: Covariance, reduced: Array, weights: Array, progress: Progress) -> float:
    """Return the variance of a weighted sum of the residual surface, before any sample is seen."""
    return float(covariance.psill * weights @ _correlations(covariance, reduced, reduced, weights, progress))


def _correlations(covariance: Covariance, places: Array, points: Array, weights: Array, progress: Progress) -> Array:
    """Return, for each place, the weighted sum of its correlations with the points."""
    result = np.empty(len(places))
    for part in progress.slices(len(places), _CORRELATIONS_AT_ONCE // len(points)):
        result[part] = np.einsum("ij,j->i", covariance.correlation_matrix(places[part], points), weights)
    return result
