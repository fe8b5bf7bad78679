"""The error of weighted sums of the kriged surface. With equal weights this is block kriging."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.geometry import distances, nearest_in_turn
from ..common.linear_algebra import product
from ..common.progress import Progress
from ..variogram.models import Variogram
from .forms import KrigingForms
from .moving_neighbourhood import ENTRIES_AT_ONCE, Neighbourhoods
from .system import Kriging

MOST_SAMPLES = 2000
"""Of a model in patches, that count for one sum. Leaving out the others can only overstate its error."""
_NEAREST = 64
_MOST_NEIGHBOURS = 8000
_CORRELATIONS_AT_ONCE = 2**17


@dataclass(frozen=True)
class WeightedSum:
    positions: Array
    """(m, 2 or 3)"""
    weights: Array
    features: Array
    """The weighted sum of the drift's features."""


def kriged_variances(kriging: Kriging, sums: Sequence[WeightedSum], progress: Progress) -> Array:
    """Of each sum's error, with that of the trend and without the nugget."""
    if kriging.neighbours:
        return np.array([_moving(kriging, each, progress) for each in sums])
    if kriging.in_subdomains:
        return np.concatenate([_variances(kriging.forms_of(_around(kriging, each)), [each], progress) for each in sums])
    return _variances(kriging.forms_of(None), sums, progress)


def trend_variances(kriging: Kriging, variogram: Variogram, sums: Sequence[WeightedSum], progress: Progress) -> Array:
    """The same where residuals with this variogram are not kriged."""
    gaps = product(np.array([each.features for each in sums]), kriging.drift_root)
    own = [_own(variogram, variogram.reduce(each.positions), each.weights, progress) for each in sums]
    return np.array(own) + np.einsum("ij,ij->i", gaps, gaps)


def _variances(forms: KrigingForms, sums: Sequence[WeightedSum], progress: Progress) -> Array:
    variogram = forms.variogram
    own, towards = np.empty(len(sums)), np.empty((len(sums), len(forms.positions)))
    for index, each in enumerate(sums):
        reduced = variogram.reduce(each.positions)
        own[index] = _own(variogram, reduced, each.weights, progress)
        towards[index] = _correlations(variogram, forms.positions, reduced, each.weights, progress)
    white = variogram.psill * product(towards, np.asarray(forms.whitener).T)
    gaps = product(towards, forms.linear[:, 1:])
    gaps += product(np.array([each.features for each in sums]), forms.drift[:, 1:])
    return np.maximum(own - np.einsum("ij,ij->i", white, white), 0.0) + np.einsum("ij,ij->i", gaps, gaps)


def _around(kriging: Kriging, each: WeightedSum) -> Array:
    shuffled = np.random.default_rng(0).permutation(each.positions)
    return np.sort(nearest_in_turn(kriging.nearest(shuffled, _NEAREST), MOST_SAMPLES))


def _moving(kriging: Kriging, each: WeightedSum, progress: Progress) -> float:
    """Small neighbourhoods are not the best predictor, so the error follows from the weights that they really give."""
    variogram, data = kriging.variogram, kriging.data
    nearest, stride = kriging.nearest(each.positions, kriging.neighbours), 1
    # A sum over fewer points has the larger error.
    while stride < len(nearest) and len(np.unique(nearest[::stride])) > _MOST_NEIGHBOURS:
        stride += 1
    nearest, reduced = np.sort(nearest[::stride], axis=1), variogram.reduce(each.positions[::stride])
    weights = each.weights[::stride] * (each.weights.sum() / each.weights[::stride].sum())
    members, among = np.unique(nearest, return_inverse=True)
    among, places = among.reshape(nearest.shape), variogram.reduce(data.positions[members])
    local = Neighbourhoods(variogram, places, kriging.noise[members], kriging.mean_is_unknown)
    shares, step = np.zeros(len(members)), max(ENTRIES_AT_ONCE // kriging.neighbours**2, 1)
    for start in range(0, len(reduced), step):
        progress.check()
        part = slice(start, start + step)
        given = local.weights(reduced[part], among[part])[0] * weights[part, None]
        shares += np.bincount(among[part].ravel(), given.ravel(), len(members))
    gap = (each.features - shares @ data.drift[members]) @ kriging.drift_root
    surface = _own(variogram, np.vstack([reduced, places]), np.r_[weights, -shares], progress)
    return float(max(surface, 0.0) + shares**2 @ kriging.noise[members] + gap @ gap)


def _own(variogram: Variogram, reduced: Array, weights: Array, progress: Progress) -> float:
    """The variance of a weighted sum of the residual surface, before any sample is seen."""
    return float(variogram.psill * weights @ _correlations(variogram, reduced, reduced, weights, progress))


def _correlations(variogram: Variogram, places: Array, points: Array, weights: Array, progress: Progress) -> Array:
    """From each place, the weighted sum of its correlations with the points."""
    result, step = np.empty(len(places)), max(_CORRELATIONS_AT_ONCE // len(points), 1)
    for start in range(0, len(places), step):
        progress.check()
        part = slice(start, start + step)
        result[part] = np.einsum("ij,j->i", variogram.correlation(distances(places[part], points)), weights)
    return result
