"""A change model joins two independent estimates of the change.

Revisited sites give differences, which are mapped like any property. The other sites give a map of each survey, and
those two are subtracted. Where there are both estimates, each is weighted by its precision.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..areas.change import difference_sd
from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.errors import InputError
from ..common.lattice import Lattice
from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from ..common.translation import tr
from ..fitting import fit
from ..fitting.checks import FEWEST_PLACES, check
from ..model.hybrid import PredictOptions
from ..model.model import Model
from ..model.settings import Settings
from ..samples.helpers import Helper
from ..samples.samples import Samples
from .revisits import Revisits, find_revisits

_RARE, _SHARE_APART, _NEAREST = 0.01, 0.15, 4
"""Revisits lie apart from the other sites if this share of those is further from them than mixing rarely leaves one.

A place is then beyond the revisits if so many other sites are nearer.
"""


@dataclass(frozen=True)
class ChangeModel:
    revisits: Revisits
    differences: Model | None
    """This is fitted to the revisited sites, if there are enough."""
    surveys: tuple[Model, ...]
    """These two are fitted to the earlier and the later samples that gave no difference, if both have enough."""

    @property
    def models(self) -> tuple[Model, ...]:
        """Give the models in the order in which ``weights`` takes their results."""
        return (self.differences, *self.surveys) if self.differences else self.surveys

    @computed_once
    def used(self) -> Array:
        """Give the indices of the covariates that a prediction needs."""
        return np.unique(np.concatenate([model.used for model in self.models]))

    @computed_once
    def is_divided(self) -> bool:
        """Tell whether a part of the area has new sites alone. The revisits then say nothing about that part."""
        if not (self.differences and self.surveys):
            return False
        others = self._others.data
        count = np.ceil(np.log(_RARE) / np.log(len(others) / (len(others) + len(self.revisits))))
        return bool(self._has_nearer(others, int(count) + 1).mean() > _SHARE_APART)

    def is_beyond_revisits(self, positions: Array) -> Array:
        return self._has_nearer(positions, _NEAREST) if self.is_divided else np.zeros(len(positions), dtype=bool)

    def weights(self, sds: Array, is_beyond: Array | bool) -> Array:
        """Give the (models, m) weights whose sum with the models' predictions is the change, from their SDs."""
        if not self.surveys:
            return np.ones_like(sds)
        share = np.ones_like(sds[0])
        if self.differences:
            variances = np.square(sds, dtype=float)
            share = np.where(is_beyond, 1.0, variances[0] / np.maximum(variances.sum(axis=0), 1e-300))
        return np.array([1 - share, -share, share])[-len(sds) :]

    def predict(
        self, where: Array | Lattice, covariates: Array, correlation: float = 0.0, progress: Progress = SILENT
    ) -> tuple[Array, Array]:
        """Give the smooth surface of the change, and its SD. The two surveys' maps have errors of this correlation."""
        maps = [model.predict(where, covariates, PredictOptions("surface"), progress) for model in self.models]
        means, sds = np.array([each.mean() for each in maps]), np.array([each.sd() for each in maps])
        weights = self.weights(sds, self.is_divided and self.is_beyond_revisits(_positions(where)))
        errors = np.abs(weights) * sds
        sd = difference_sd(errors[-2], errors[-1], correlation) if self.surveys else 0.0
        return (weights * means).sum(axis=0), np.hypot(sd, errors[0] if self.differences else 0.0)

    @computed_once
    def _others(self) -> spatial.cKDTree:  # type: ignore[name-defined]
        return spatial.cKDTree(np.unique(np.vstack([each.samples.positions for each in self.surveys]), axis=0))

    def _has_nearer(self, positions: Array, count: int) -> Array:
        revisit = spatial.cKDTree(self.revisits.earlier.positions).query(positions)[0]
        return np.asarray(self._others.query(positions, [count])[0][:, 0] < revisit)


def _positions(where: Array | Lattice) -> Array:
    if not isinstance(where, Lattice):
        return where
    rows, columns = np.nonzero(where.wanted)
    return np.nan_to_num(where.locate(rows + 0.5, columns + 0.5))


def fit_change(
    earlier: Samples, later: Samples, settings: Settings, within: float | None = None, progress: Progress = SILENT
) -> ChangeModel:
    """Model later minus earlier. Sites ``within`` so many metres are the same, and by default that is worked out."""
    for survey in (earlier, later):
        check(survey, settings)
    revisits = find_revisits(earlier, later, within)
    differences, others = revisits.differences(revisits.earlier), (revisits.only_earlier, revisits.only_later)
    if len(differences) < FEWEST_PLACES:
        return ChangeModel(revisits, None, _fit_surveys((earlier, later), settings, progress))
    if not differences.values.any():
        cause = tr("The two surveys have the same value at each of their {count} common sites.")
        remedy = tr("Check the later layer and its column: they seem to hold the earlier samples.")
        raise InputError(cause.format(count=len(differences)), remedy)
    surveys: tuple[Model, ...] = ()
    counts = [each.place_count for each in others]
    if min(counts) >= FEWEST_PLACES and all(np.ptp(each.values) for each in others):
        surveys = _fit_surveys(others, settings, progress.part(0, 0.6))
    elif max(counts) >= FEWEST_PLACES:
        visits, helper = (revisits.earlier, earlier) if counts[0] > counts[1] else (revisits.later, later)
        differences = replace(revisits.differences(visits), helpers=(Helper(helper, is_asked_for=False),))
    # A difference may have either sign, so the property's transform and limits are not its own.
    unbounded = replace(settings, transform="none", lower_limit=-np.inf, upper_limit=np.inf)
    return ChangeModel(revisits, fit(differences, unbounded, progress.part(0.6 if surveys else 0, 1)), surveys)


def _fit_surveys(surveys: tuple[Samples, Samples], settings: Settings, progress: Progress) -> tuple[Model, ...]:
    return tuple(fit(each, settings, progress.share(done, 2)) for done, each in enumerate(surveys))
