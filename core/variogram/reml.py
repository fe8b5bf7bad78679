"""This module finds the variogram and feature variances of the greatest restricted likelihood, with weak priors.

It takes Newton steps on the average information, and needs a handful of evaluations.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..common.arrays import Array
from ..common.optional import optimize
from ..common.progress import Progress
from ..samples.observations import Observations
from .anisotropy import Separations, angle_and_ratio
from .blocks import Blocks
from .covariance import SINGLE_FROM
from .given import Given
from .likelihood import Correlations, Inversion, Likelihood, likelihood
from .models import DEFAULT_FAMILY, FAMILIES, Structure, Variogram

NUGGET_FLOOR = 1e-6
"""This share of the values' variance keeps the matrix invertible. More would blur exactly measured surfaces."""
_FARTHEST = 6.0
"""In single precision, longer distances count as so many ranges, since their correlations are slow subnormals."""
_NEAR = 0.02
"""A step is the last, and is taken on trust, if it promises less than this times the root of the number of values.

The likelihood is all but quadratic there. Less would cost another inversion, and would hardly move the variogram.
"""
_LONGEST_LAST_STEP = 0.7
"""Along a flat ridge even a small promise can mean a long step, which is cut to this length."""
_HOPE = 5.0
"""A whole search is taken to gain at most so many times what its next step promises."""
# Log-normal, as the median and the SD of the logarithm, in units of the values' variance and the survey's span.
# The second structure's partial sill is in units of the first's.
PRIORS = {
    "nugget": (0.25, 1.5),
    "psill": (0.3, 1.2),
    "features": (0.1, 1.5),
    "range": (0.2, 1.2),
    "stretch": (1.0, 1.0),
    "second psill": (1.0, 2.0),
    "second range": (0.1, 2.0),
}


@dataclass(frozen=True)
class Estimate:
    variogram: Variogram
    feature_variances: Array
    """There is one for each group of features."""
    deviance: float = 0.0
    """This is minus twice the log posterior. It compares fits to the same values."""
    point: Array | None = None
    """The search made its last evaluation here, one short step from the estimate. A similar one can start here."""
    left_out: Array | None = None
    """These are its (2, n) errors and their variances at the pilot's places, each predicted from the others."""
    inversions: Sequence[Inversion] = field(default=(), repr=False)
    """These belong to that point, and spare a search that starts there its first inversions."""
    blocks: Blocks | None = field(default=None, repr=False)

    def precision(self, groups: Array) -> Array:
        """Give the prior precision of each feature's weight, which is 0 in group -1."""
        return np.r_[1 / self.feature_variances, 0.0][groups]


def fit_likelihood(
    data: Observations,
    groups: Array,
    given: Given,
    progress: Progress,
    start: Estimate | None = None,
    to_beat: float = math.inf,
) -> Estimate:
    """``groups`` numbers each drift column's group. Directions are alike unless ``given`` says otherwise.

    The search is given up as soon as the deviance ``to_beat`` is out of reach.
    """
    if given.is_complete and not (groups >= 0).any():
        return Estimate(given.completed(), np.zeros(0))
    search = LikelihoodSearch(data, groups, given, progress, start)
    return search.run(search.first_point(start), to_beat)


def fit_anisotropy(
    data: Observations, groups: Array, given: Given, progress: Progress, start: Estimate, lead: float
) -> Estimate:
    """Fit the direction and ratio too, if that lowers the isotropic start's deviance by the lead."""
    search = LikelihoodSearch(data, groups, replace(given, angle=None, ratio=None), progress, start, stretches=True)
    _, gradient, information = search.evaluate(search.first_point(start))
    if gradient @ np.linalg.solve(information, gradient) < lead:  # The first step promises under half of it.
        return start
    free = search.run(search.first_point(start), start.deviance - lead if lead > 0 else math.inf)
    if free.deviance > start.deviance - lead or free.point is None:
        return start
    if given.angle is None and given.ratio is None:
        return free
    angle, ratio = angle_and_ratio(free.point[-2], free.point[-1], given.angle)
    return fit_likelihood(data, groups, replace(given, angle=angle, ratio=given.ratio or ratio), progress, start)


class LikelihoodSearch:
    """The search runs over the logarithms of the free parameters, on standardised values and distances.

    The parameters are the nugget, the partial sill, the feature variances, the range, and perhaps two more:
    those of anisotropy, or the partial sill and range of a structure of the ``second`` family.
    An ``earlier`` estimate only lends its blocks and inversions.
    """

    def __init__(
        self,
        data: Observations,
        groups: Array,
        given: Given,
        progress: Progress,
        earlier: Estimate | None = None,
        stretches: bool = False,
        second: str | None = None,
    ) -> None:
        self._groups, self._given, self._progress, self._second = groups, given, progress, second
        self._known = earlier.inversions if earlier else ()
        blocks, is_spatial = earlier.blocks if earlier else None, given.psill != 0
        if not (blocks and blocks.serve(data.positions, is_spatial)):
            blocks = Blocks(data, is_spatial)
        self._blocks, self._span, self._stretches = blocks, blocks.span, stretches
        data = data.take(blocks.places)
        pilot = blocks.pilot_rows
        centred = data.values - (data.values[pilot].mean(axis=0) if (groups < 0).any() else 0.0)
        squares = np.mean(data.counts[pilot] @ centred[pilot] ** 2) + data.scatter[pilot].sum()
        self._variance = float(squares / data.counts[pilot].sum()) or 1.0
        self._data = replace(data, values=centred).divided(math.sqrt(self._variance))

        self._count = 3 + int(groups.max(initial=-1))
        names = ["nugget", "psill", *["features"] * (self._count - 2), "range", *["stretch"] * 2 * stretches]
        names += ["second psill", "second range"] if second else []
        held = {"nugget": given.nugget, "psill": given.psill, "range": 1.0 if given.psill == 0 else given.range}
        units = [self._span if name == "range" else self._variance for name in names]
        self._fixed = np.array([held.get(name) for name in names], dtype=float) / units
        self._free = np.isnan(self._fixed)
        priors = np.array([PRIORS[name] for name in names])[self._free]
        self._centre, self._precision = np.log(priors[:, 0]), priors[:, 1] ** -2
        self._last: tuple[bytes, Likelihood] | None = None

    def first_point(self, start: Estimate | None) -> Array:
        if start is None or start.point is None:
            return self._centre
        return np.r_[start.point, self._centre[len(start.point) :]]

    def point_of(self, start: Estimate, structures: Sequence[Structure]) -> Array:
        """Return the point with the start's nugget and feature variances, and with these structures."""
        first, *others = structures
        variances = np.r_[start.variogram.nugget, first.psill, start.feature_variances] / self._variance
        variances[0] = max(variances[0] - NUGGET_FLOOR, 1e-3 * NUGGET_FLOOR)
        second = [number for each in others for number in (each.psill / first.psill, each.range / self._span)]
        return np.log(np.r_[variances, first.range / self._span, second][self._free])

    def promises(self, point: Array, additions: Sequence[Structure]) -> tuple[float, Array, Array]:
        """Return the least deviance, and for each structure that might be added, a score test from one evaluation.

        That is the fall in deviance that one Newton step promises, and the partial sill at which the step arrives.
        """
        values, own = self._values(point), len(point)
        blocks = []
        for block, apart in zip(self._correlations(point), self._separations(values)):
            reduced = (_in_ranges(apart.distances, each.range / self._span) for each in additions)
            added = [FAMILIES[each.family].correlation(u) for each, u in zip(additions, reduced)]
            blocks.append(replace(block, slopes=[*block.slopes, *added]))
        found = self._posterior(point, blocks)
        gradient, information = found.gradient, found.information
        explained = np.linalg.solve(information[:own, :own], information[:own, own:])
        score = np.maximum(gradient[:own] @ explained - gradient[own:], 0.0)
        step = score / np.maximum(np.diag(information[own:, own:] - information[own:, :own] @ explained), 1e-12)
        least = found.deviance - gradient[:own] @ np.linalg.solve(information[:own, :own], gradient[:own]) / 2
        return float(least), score * step / 2, step * values[1] * self._variance

    def run(self, point: Array, to_beat: float = math.inf) -> Estimate:
        near = _NEAR * math.sqrt(self._data.values.size)

        def objective(point: Array) -> tuple[float, Array]:
            """A gradient of 0 ends the search, where the next step promises little, or far too little to win."""
            total, gradient, information = self.evaluate(point)
            fall = gradient @ np.linalg.solve(information, gradient) / 2
            return total, gradient * (fall > near and total - _HOPE * fall < to_beat)

        options = {"gtol": 1e-3, "maxiter": 30, "initial_trust_radius": 2.0, "max_trust_radius": 3.0}
        point = optimize.minimize(
            objective, point, jac=True, hess=lambda x: self.evaluate(x)[2], method="dogleg", options=options
        ).x
        found = self._at(point)
        step = -np.linalg.solve(found.information, found.gradient)
        step *= (found.gradient @ step / -2 <= near) / max(1.0, float(np.linalg.norm(step)) / _LONGEST_LAST_STEP)
        deviance = float(found.deviance + step @ (found.gradient + found.information @ step / 2))
        left_out = found.left_out[:, self._blocks.pilot_rows] * [[math.sqrt(self._variance)], [self._variance]]
        return Estimate(*self._variances(point + step), deviance, point, left_out, found.inversions, self._blocks)

    def _variances(self, point: Array) -> tuple[Variogram, Array]:
        """Give the variogram and the feature variances at a point, in the units of the data."""
        given, values = self._given, self._values(point)
        nugget, psill, *features = (values[: self._count] * self._variance).tolist()
        reach, angle, ratio = float(values[self._count]) * self._span, given.angle or 0.0, given.ratio or 1.0
        if self._stretches:
            angle, ratio = angle_and_ratio(point[-2], point[-1])
            reach /= math.sqrt(ratio)
        family, psill = given.family or DEFAULT_FAMILY, psill if given.psill is None else given.psill
        structures = [Structure(family, psill, given.range or reach)]
        if self._second:
            structures.append(Structure(self._second, psill * float(values[-2]), float(values[-1]) * self._span))
        variogram = Variogram.of(nugget if given.nugget is None else given.nugget, structures, angle, ratio)
        return given.completed() if given.short else variogram, np.array(features)

    def evaluate(self, point: Array) -> tuple[float, Array, Array]:
        """Return the deviance with the priors, its gradient, and the average information."""
        found = self._at(point)
        return found.deviance, found.gradient, found.information

    def _at(self, point: Array) -> Likelihood:
        if self._last is None or self._last[0] != point.tobytes():
            self._progress.check()
            self._last = point.tobytes(), self._posterior(point, self._correlations(point))
        return self._last[1]

    def _values(self, point: Array) -> Array:
        values = self._fixed.copy()
        values[self._free] = np.exp(point)
        values[0] += NUGGET_FLOOR
        return values

    def _posterior(self, point: Array, blocks: Sequence[Correlations]) -> Likelihood:
        """Slopes of the blocks beyond the search's own parameters come last in the result, and have no prior."""
        values = self._values(point)
        found = likelihood(self._data, self._groups, blocks, values[: self._count], self._known)
        more = np.zeros(len(found.gradient) - len(values))
        free, pull = np.append(self._free, more == 0), self._precision * (point - self._centre)
        chain = np.append(np.exp(point) / values[self._free], more + 1)
        information = found.information[free][:, free] * np.outer(chain, chain)
        return replace(
            found,
            deviance=found.deviance + float(pull @ (point - self._centre)),
            gradient=found.gradient[free] * chain + np.append(2 * pull, more),
            information=information + np.diag(np.append(2 * self._precision, more)),
        )

    def _separations(self, values: Array) -> list[Separations]:
        """Give those of each batch, in the precision that these values of the parameters need."""
        sill = values[1] * (1 + values[-2] if self._second else 1)
        single = bool(sill > 0 and self._data.noise(values[0]).min() > SINGLE_FROM * max(sill, 1.0))
        if self._stretches:
            return self._blocks.separations(single, 0.0, 1.0)
        return self._blocks.separations(single, self._given.angle or 0.0, self._given.ratio or 1.0)

    def _correlations(self, point: Array) -> list[Correlations]:
        values = self._values(point)
        return [
            Correlations(batch, *self._correlation(apart, values.tolist(), point.tolist()))
            for batch, apart in zip(self._blocks.batches, self._separations(values))
        ]

    def _correlation(self, apart: Separations, values: list[float], point: list[float]) -> tuple[Array, list[Array]]:
        """Give a batch's correlations, and their derivatives by the parameters of their shape."""
        family = FAMILIES[self._given.family or DEFAULT_FAMILY]
        distance, turns = apart.stretched(*point[-2:]) if self._stretches else (apart.distances, [])
        u = _in_ranges(distance, values[self._count])
        correlation = self._given.completed().correlation(u) if self._given.short else family.correlation(u)
        growth = family.growth(u, correlation)
        slopes = [growth, *(-growth * turn for turn in turns)]
        if self._second:
            family, u = FAMILIES[self._second], _in_ranges(distance, values[-1])
            second = family.correlation(u)
            slopes += [values[-2] * second, values[-2] * family.growth(u, second)]
            correlation += slopes[-2]
        return correlation, slopes


def _in_ranges(distance: Array, reach: float) -> Array:
    u = distance / reach
    return np.minimum(u, _FARTHEST, out=u) if u.dtype == np.float32 else u
