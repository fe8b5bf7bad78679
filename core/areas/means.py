"""This module gives the mean of a model's map over areas, with an error that respects spatial correlation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import in_chunks, product
from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from ..kriging.error_covariance import WeightedSum, kriged_variances, trend_variances
from ..model.hybrid import Hybrid, PredictOptions
from ..model.model import Model
from ..uncertainty.doubt import Sparse, joint_variance
from ..uncertainty.error_distribution import ErrorDistribution
from ..uncertainty.prediction import HybridPrediction, Prediction
from ..uncertainty.transforms import Logarithm, SquareRoot, Transform
from ..variogram.given import Given
from ..variogram.least_squares import fit_least_squares
from ..variogram.models import Variogram
from .helper_errors import AreaHelpers

FEWEST_NODES, MOST_NODES = 89, 4181
"""Too few nodes overstate the error, by adding that of taking them for the whole area. The cost is their square."""
TREND_SHARE = 1 / 3
"""This share of the nugget is taken for the error of a trend that states none. More widens its intervals."""
_NODES_A_SAMPLE, _NODES_A_SQUARE_RANGE = 8, 32
"""More nodes follow the dips in the error around samples, and the covariance, more closely but more slowly."""
_WAVES, _POINTS_A_NODE = 128, 16
"""More waves, and more points averaged at a node, make the SD steadier and slower."""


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
    def __init__(self, model: Model, residuals: bool = True) -> None:
        self.model, self._residuals = model, residuals
        self._variograms = [residual_variogram(part) for part in model.parts]
        self._samples = spatial.cKDTree(model.hybrid.kriging.data.positions)
        self._inputs = model.inputs(model.samples.covariates[:: 1 + len(model.samples) // 2000])

    def nodes_needed(self, centres: Array, radii: Array) -> Array:
        """Areas in these circles need several nodes for each sample, and several across the range."""
        reach = min((each.structures[0].range * each.ratio for each in self._variograms if each.psill), default=np.inf)
        samples = self._samples.query_ball_point(centres, radii, return_length=True)
        needed = np.maximum(_NODES_A_SAMPLE * samples, _NODES_A_SQUARE_RANGE * (radii / reach) ** 2)
        return np.clip(needed, FEWEST_NODES, MOST_NODES)

    def means(self, areas: Sequence[AreaPoints], level: float, progress: Progress = SILENT) -> Array:
        """Return, as (4, areas), the mean, its SD, and the bounds of the interval that holds ``level`` percent."""
        model, batch = self.model, _Batch(areas)
        covariates = np.concatenate([area.covariates for area in areas])
        positions = np.concatenate([area.positions for area in areas])
        prediction = model.predict(positions, covariates, PredictOptions(None, self._residuals), progress)
        mean, inputs = batch.totals(batch.shares * prediction.mean()), model.inputs(covariates)
        given = model.samples.given_trend(covariates)
        helpers = AreaHelpers(model, positions, covariates, progress)
        sds = [
            self._sd(number, replace(points, centre=points.centre - given), inputs, helpers, batch, progress)
            for number, points in enumerate(prediction.parts)
        ]
        overshoots, parts = model.overshoots(covariates), []
        for hybrid, points, sd in zip(model.parts, prediction.parts, sds):
            part = _matched(hybrid.transform, mean, sd)
            if hybrid.doubt:
                moves = hybrid.doubt.moves(positions, overshoots)
                doubt, drift = _shared_doubt(moves, batch.shares * _slope(points), batch), hybrid.doubt.drift
                part = replace(part, doubt=doubt + [drift.of_area(area.positions) if drift else 0.0 for area in areas])
            parts.append(part)
        of_areas = Prediction(parts, model.weights, model.limits)
        sds = [np.hypot(sd, part.doubt_in_units()) for part, sd in zip(parts, sds)]
        return np.array([mean, np.average(sds, axis=0, weights=model.weights), *of_areas.interval(level)])

    def _sd(
        self,
        number: int,
        points: HybridPrediction,
        inputs: Array,
        helpers: AreaHelpers,
        batch: _Batch,
        progress: Progress,
    ) -> Array:
        hybrid, variogram = self.model.parts[number], self._variograms[number]
        kriging, size = hybrid.kriging, np.sqrt(hybrid.distribution.moment(2))
        factor = hybrid.variance_model.factor(points.centre, inputs) if hybrid.variance_model else 1.0
        rise = batch.shares * _slope(points)
        weights = rise * factor * size
        sums = batch.sums(weights, hybrid.basis.expand(inputs))
        if self._residuals and kriging.variogram.psill:
            variance = kriged_variances(kriging, sums, progress)
        else:
            variance = trend_variances(kriging, variogram, sums, progress)
        variance += helpers.variances(hybrid, weights, batch.sums)
        if hybrid.regressor:
            variance += TREND_SHARE * variogram.nugget * self._alike(inputs, weights, batch)
        if isinstance(hybrid.transform, Logarithm):
            surface = np.maximum(points.error_scale**2 - factor**2 * variogram.nugget, 0.0) * size**2
            total = batch.totals(rise)
            variance *= _widening(variance / total**2, batch.totals(rise * surface) / total)
        return np.sqrt(variance)

    def _alike(self, inputs: Array, weights: Array, batch: _Batch) -> Array:
        """Return the variance of the sums of a unit error that is shared by places with like covariates.

        That is how a forest or a perceptron errs. In the residuals it passes for nugget, but it does not average away
        over a uniform parcel. Random waves stand for a Gaussian correlation of e⁻² between typical samples.
        """
        rng, variance = np.random.default_rng(0), float(self._inputs.var(axis=0).sum()) or 1.0
        directions = (rng.normal(size=(inputs.shape[1], _WAVES)) * np.sqrt(2 / variance)).astype(np.float32)
        phases = rng.uniform(0, 2 * np.pi, _WAVES).astype(np.float32)

        def waves(rows: Array) -> Array:
            return np.cos(product(rows.astype(np.float32), directions) + phases)

        # What the samples share is in the fitted constant.
        errors = in_chunks(waves, inputs)
        errors -= waves(self._inputs).mean(axis=0)
        return 2 * np.mean(batch.weighted(weights, errors) ** 2, axis=1)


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


def _slope(points: HybridPrediction) -> Array:
    """Return the slope of the mean against the transformed surface. A root's includes its second-order term."""
    if isinstance(points.transform, Logarithm):
        return np.maximum(points.mean() + points.transform.shift, 1e-100)
    if isinstance(points.transform, SquareRoot):
        return 2 * np.sqrt(np.maximum(points.mean(), 1e-100))
    return np.ones(len(points.centre))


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
