"""Each helper is fitted by itself, and is kept only if it lowers the property's left-out errors."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial
from ..common.progress import Progress
from ..covariates.encoding import Encoder
from ..covariates.selection import Selection
from ..model.helpers import HelperSurface, HelperUse
from ..model.model import Model
from ..model.settings import Settings
from ..samples.helpers import DENSE_FROM, Helper
from ..samples.outliers import gross_errors
from ..samples.samples import Samples
from .checks import FEWEST_PLACES
from .dense_helpers import kriging_of_all, stand_in
from .helper_features import HelperFeatures
from .joint import Fitted
from .problem import FitProblem

MOST_TRIED = 3
"""Of the run's other properties, only so many are tried. Each costs two fits, and later ones rarely add anything."""
LEAST_EVIDENCE = 0.5
"""The fall in squared error must be this many of its standard errors. More would turn real helpers away."""
_DENSE_FIT = threading.Lock()
"""Folds that start together wait for one fit of a dense helper, which they all share."""


def fitted_helpers(
    samples: Samples,
    selection: Selection,
    encoder: Encoder,
    fit: Callable[[Samples, Settings], Model],
    seed: int,
    progress: Progress,
) -> list[tuple[Helper, HelperFeatures | None]]:
    """Fit the helpers that are worth a trial. ``samples`` have the selected covariates, of which ``encoder`` uses some.

    A helper with too few places, or with one value only, has no features.
    """
    others = sorted((each for each in samples.helpers if not each.is_asked_for), key=lambda h: -_promise(h, samples))
    fitted: list[tuple[Helper, HelperFeatures | None]] = []
    for helper in [*(each for each in samples.helpers if each.is_asked_for), *others[:MOST_TRIED]]:
        own, key = helper.samples, None
        if own.columns and len(encoder.sources) and not helper.is_dense:
            # A constant covariate is left out, so the helper needs no raster that the property does not need.
            covariates = selection.apply(own.covariates) * np.isin(np.arange(len(selection.columns)), encoder.sources)
            own, key = replace(own, covariates=covariates, columns=selection.columns), covariates.tobytes()
        else:
            own = own.keep([])
        with _DENSE_FIT if helper.is_dense else nullcontext():
            if (seed, key) not in helper.fits:
                helper.fits[seed, key] = _surface(replace(own, helpers=()), fit, seed)
        surface = helper.fits[seed, key]
        features = surface and HelperFeatures.of(helper, surface, samples.positions, samples.covariates, progress)
        fitted.append((helper, features))
    return fitted


def choose_helpers(
    problem: FitProblem, offered: list[tuple[Helper, HelperFeatures | None]], fit: Callable[[FitProblem], Fitted]
) -> tuple[FitProblem, Fitted, tuple[HelperUse, ...]]:
    """Add the helpers one at a time. Return the problem with those that stay, its fit, and what each one gave."""
    best, uses = fit(problem), []
    for helper, features in offered:
        use = HelperUse(helper.name, helper.samples.place_count)
        if features:
            wider = replace(problem, helpers=(*problem.helpers, features))
            rival, own_sites = fit(wider), float(np.mean(~helper.is_at(problem.positions)))
            before, after = (_squared_errors(problem, each) for each in (best, rival))
            gain, at_sites = (1 - np.sqrt(after.sum(axis=1) / np.maximum(before.sum(axis=1), 1e-300))).tolist()
            use = replace(use, gain=gain, gain_at_sites=at_sites)
            # The map is also wanted at the helper's own sites, which may lie where no left-out sample can speak for it.
            fall = np.array([1 - own_sites, own_sites]) @ (before - after)
            if fall.sum() > LEAST_EVIDENCE * fall.std() * np.sqrt(len(fall)):
                problem, best, use = wider, rival, replace(use, surface=features.surface)
        uses.append(use)
    return problem, best, tuple(uses)


def _surface(samples: Samples, fit: Callable[[Samples, Settings], Model], seed: int) -> HelperSurface | None:
    if samples.place_count < FEWEST_PLACES or not np.ptp(samples.values):
        return None
    samples = samples.take(~gross_errors(samples))
    is_many = len(samples) >= DENSE_FROM and not samples.columns
    settings = Settings("ELM-OK" if samples.columns else "OK", seed=seed)
    model = fit(stand_in(samples, seed) if is_many else samples, settings)
    kriging = kriging_of_all(samples, model.hybrid) if is_many else model.hybrid.kriging
    return HelperSurface(model.encoder, model.hybrid.basis, kriging)


def _promise(helper: Helper, samples: Samples) -> float:
    """Give the rank correlation between the samples and the helper's nearest measurements, without its sign."""
    if not len(helper.samples):
        return 0.0
    nearest = helper.samples.values[spatial.cKDTree(helper.samples.positions).query(samples.positions)[1]]
    ours, theirs = (np.searchsorted(np.sort(each), each).astype(float) for each in (samples.values, nearest))
    return abs(float(np.mean((ours - ours.mean()) * (theirs - theirs.mean())))) / (ours.std() * theirs.std() or 1.0)


def _squared_errors(problem: FitProblem, fitted: Fitted) -> Array:
    """Give a row for left-out samples that take their helpers with them, and a row for those that do not."""
    return np.array([problem.misses(each().mean()) for each in (fitted.left_out, fitted.left_out_beside_helpers)]) ** 2
