"""This module gives the mean of a model's map over areas, with an error that respects spatial correlation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial, special
from ..common.progress import SILENT, Progress
from ..fitting import fit
from ..kriging.error_covariance import WeightedSum, kriged_variances, trend_variances
from ..model.hybrid import Hybrid, PredictOptions
from ..model.methods import METHODS
from ..model.model import Model
from ..model.settings import Settings
from ..uncertainty.doubt import Sparse, joint_variance
from ..uncertainty.error_distribution import ErrorDistribution
from ..uncertainty.prediction import HybridPrediction
from ..uncertainty.transforms import Logarithm, SquareRoot, Transform
from ..variogram.given import Given
from ..variogram.least_squares import fit_least_squares
from ..variogram.models import Variogram
from .calibration import Calibration, slope
from .helper_errors import AreaHelpers

FEWEST_NODES, MOST_NODES = 89, 4181
"""Too few nodes overstate the error, by adding that of taking them for the whole area. The cost is their square."""
_NODES_A_SAMPLE_IN_TILES, _MOST_NODES_IN_TILES = 2.5, 46_368
"""A large survey's sums are taken in tiles, whose cost grows only with the number of nodes."""
_NODES_A_SAMPLE, _NODES_A_SQUARE_RANGE = 8, 32
"""More nodes follow the dips in the error around samples, and the covariance, more closely but more slowly."""
_POINTS_A_NODE = 16
"""More points averaged at a node make the SD steadier and slower."""


@dataclass(frozen=True)
class AreaPoints:
    positions: Array
    """These are the (m, 2 or 3) positions of the points that give the mean."""
    covariates: Array
    shares: Array
    """Each point stands for this share of the area. The shares add up to 1."""
    nodes: Array | None = None
    """These evenly spaced positions give the covariance, unless the points do."""


class AreaModel:
    """Means are those of the model's map. Their errors come from a reference, a hybrid that states all its errors.

    That is the model itself, or the first part of a stack. A forest, a perceptron, a two-step trend and a trend without
    kriging take errors that places share for noise, so the default model is fitted to their samples. The error is then
    the reference's own, together with the gap between the two means.
    """

    def __init__(self, model: Model, residuals: bool = True, progress: Progress = SILENT) -> None:
        self.model, self._residuals = model, residuals
        self._reference, self._columns = _reference(model, progress)
        hybrid = self._reference.hybrid
        self._variogram = residual_variogram(hybrid)
        self._calibration = Calibration.of(self._reference, progress.quiet()) if hybrid.variance_model else None
        self._samples = spatial.cKDTree(hybrid.kriging.data.positions)

    def nodes_needed(self, centres: Array, radii: Array) -> Array:
        """Areas in these circles need several nodes for each sample, and several across the range."""
        variogram, kriging = self._variogram, self._reference.hybrid.kriging
        reach = variogram.structures[0].range * variogram.ratio if variogram.psill else np.inf
        samples = self._samples.query_ball_point(centres, radii, return_length=True)
        needed = np.maximum(_NODES_A_SAMPLE * samples, _NODES_A_SQUARE_RANGE * (radii / reach) ** 2)
        in_tiles = self._residuals and kriging.variogram.psill and kriging.in_subdomains and not kriging.neighbours
        most = np.clip(_NODES_A_SAMPLE_IN_TILES * samples, MOST_NODES, _MOST_NODES_IN_TILES) if in_tiles else MOST_NODES
        return np.clip(needed, FEWEST_NODES, most)

    def means(self, areas: Sequence[AreaPoints], level: float, progress: Progress = SILENT) -> Array:
        """Return, as (4, areas), the mean, its SD, and the bounds of the interval that holds ``level`` percent."""
        model, hybrid, batch = self._reference, self._reference.hybrid, _Batch(areas)
        given = np.concatenate([area.covariates for area in areas])
        covariates = given[:, self._columns]
        positions = np.concatenate([area.positions for area in areas])
        options = PredictOptions(None, self._residuals)
        prediction = model.predict(positions, covariates, options, progress)
        mean = expected = batch.totals(batch.shares * prediction.mean())
        if model is not self.model:
            mean = batch.totals(batch.shares * self.model.predict(positions, given, options, progress).mean())
        rise = batch.shares * slope(prediction)
        variance = self._variance(prediction.parts[0], rise, positions, covariates, batch, progress)
        if self._calibration:
            expected = np.clip(expected + self._calibration.bias * batch.totals(rise), *model.limits)
        truth = _matched(hybrid.transform, expected, np.sqrt(variance))
        if hybrid.doubt:
            doubt = _shared_doubt(hybrid.doubt.moves(positions, model.overshoots(covariates)), rise, batch)
            drift = hybrid.doubt.drift
            truth = replace(truth, doubt=doubt + [drift.of_area(area.positions) if drift else 0.0 for area in areas])
        sd = np.sqrt(variance + truth.doubt_in_units() ** 2 + (mean - expected) ** 2)
        bounds = _interval(truth, mean, expected, level)
        if self._calibration:
            bounds += self._calibration.lengthening(level) * np.sqrt(variance)
        return np.array([mean, sd, *np.clip(bounds, *self.model.limits)])

    def _variance(
        self,
        points: HybridPrediction,
        rise: Array,
        positions: Array,
        covariates: Array,
        batch: _Batch,
        progress: Progress,
    ) -> Array:
        model, hybrid = self._reference, self._reference.hybrid
        kriging, size = hybrid.kriging, np.sqrt(hybrid.distribution.moment(2))
        weights = rise * points.factor * size
        sums = batch.sums(weights, hybrid.basis.expand(model.inputs(covariates)))
        if self._residuals and kriging.variogram.psill:
            variance = kriged_variances(kriging, sums, progress)
        else:
            variance = trend_variances(kriging, self._variogram, sums, progress)
        variance += AreaHelpers(model, positions, covariates, progress).variances(hybrid, weights, batch.sums)
        widening: Array | float = 1.0
        if isinstance(hybrid.transform, Logarithm):
            surface = np.maximum(points.error_scale**2 - points.factor**2 * self._variogram.nugget, 0.0) * size**2
            total = batch.totals(rise)
            widening = _widening(variance / total**2, batch.totals(rise * surface) / total)
        return variance * np.maximum(widening, self._calibration.variance_ratio if self._calibration else 1.0)


def _reference(model: Model, progress: Progress) -> tuple[Model, Array | slice]:
    """Give the reference, and which covariates it takes. Those that the model does not use may be missing."""
    given = model.settings
    if model.hybrid.regressor or not METHODS[given.method].kriges:
        settings = Settings(selection=given.selection, lower_limit=given.lower_limit, upper_limit=given.upper_limit)
        return fit(model.samples.keep(model.used.tolist()), settings, progress.quiet()), model.used
    return replace(model, parts=model.parts[:1], weights=(1.0,)) if len(model.parts) > 1 else model, slice(None)


def _interval(truth: HybridPrediction, mean: Array, expected: Array, level: float) -> Array:
    """Give bounds that hold ``level`` percent of the truth's distribution, and are moved to lie around the mean."""
    gap = (truth.transform.forward(mean) - truth.transform.forward(expected)) / np.maximum(truth.width, 1e-100)
    size = np.abs(gap)
    # The far bound adds next to nothing once the gap is large, so a short table serves.
    gaps = np.linspace(0, 4, 81)
    beyond = np.interp(size, gaps, np.sqrt(special.chndtrix(level / 100, 1, gaps**2)) - gaps)
    # On a logarithm's scale a large gap would carry the upper bound far away, so the gap is mirrored in units.
    lower, upper = (truth.transform.back(truth.centre + side * beyond * truth.width) for side in (-1, 1))
    return np.array([lower + 2 * np.minimum(mean - expected, 0), upper + 2 * np.maximum(mean - expected, 0)])


class _Batch:
    """A batch holds areas whose points are laid end to end."""

    def __init__(self, areas: Sequence[AreaPoints]) -> None:
        self.shares = np.concatenate([area.shares for area in areas])
        self._areas, self._starts = areas, np.cumsum([0, *(len(area.shares) for area in areas)])
        self._slices = list(map(slice, self._starts[:-1], self._starts[1:]))

    def totals(self, values: Array) -> Array:
        return np.add.reduceat(values, self._starts[:-1])

    def weighted(self, weights: Array, rows: Array) -> Array:
        return np.array([np.einsum("i,ij->j", weights[own], rows[own]) for own in self._slices])

    def sums(self, weights: Array, features: Array) -> list[WeightedSum]:
        return [
            WeightedSum(*_on_nodes(area, weights[own]), summed)
            for area, own, summed in zip(self._areas, self._slices, self.weighted(weights, features))
        ]


def _shared_doubt(moves: Iterable[Sparse], rise: Array, batch: _Batch) -> Array:
    """Return the doubt of each area's mean. A trend that goes on moves all its points, so it does not average out."""
    totals, means = batch.totals(rise), []
    for rows, amounts in moves:
        moved = np.zeros(len(rise))
        moved[rows] = rise[rows] * amounts
        means.append((np.arange(len(totals)), batch.totals(moved) / totals))
    return joint_variance(means, len(totals))


def _on_nodes(area: AreaPoints, weights: Array) -> tuple[Array, Array]:
    if area.nodes is None:
        return area.positions, weights
    count = int(np.clip(len(weights) / len(area.nodes), 1, _POINTS_A_NODE))
    near = spatial.cKDTree(area.positions, balanced_tree=False).query(area.nodes, range(1, count + 1))[1]
    density = weights[near].sum(axis=1) / area.shares[near].sum(axis=1)
    return area.nodes, density * (weights.sum() / density.sum())


def residual_variogram(hybrid: Hybrid) -> Variogram:
    """A trend alone takes its residuals for noise, which would average away whether they are correlated or not."""
    kriging = hybrid.kriging
    if kriging.variogram.psill or not np.ptp(kriging.residuals):
        return kriging.variogram
    return fit_least_squares(kriging.data.positions, kriging.residuals, Given())


def _widening(of_mean: Array, of_points: Array) -> Array:
    """Lognormal errors have covariance exp(C) - 1, not C. The C that matter lie between these two variances."""
    typical = np.clip((of_mean + of_points) / 2, 1e-12, 50.0)
    return np.expm1(typical) / typical


def _matched(transform: Transform, mean: Array, sd: Array) -> HybridPrediction:
    """Match this mean and SD with a normal on the transformed scale. Heavy tails of single samples average away."""
    error_scale, distribution = sd, ErrorDistribution.normal()
    if isinstance(transform, Logarithm):
        error_scale = np.sqrt(np.log1p((sd / np.maximum(mean + transform.shift, 1e-100)) ** 2))
    elif isinstance(transform, SquareRoot):
        error_scale = np.sqrt(np.maximum(mean - np.sqrt(np.maximum(mean**2 - sd**2 / 2, 0.0)), 0.0))
    return HybridPrediction(transform.centre_for(mean, error_scale, distribution), error_scale, transform, distribution)
