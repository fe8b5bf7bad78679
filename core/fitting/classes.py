"""The indicators of all classes are fitted with one trend and one variogram, and calibrated on left-out samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from ..kriging.system import kriging_of
from ..kriging.value_sets import ValueSets
from ..model.classifier import ClassHybrid, Classifier
from ..samples.samples import Samples, places
from ..trend.basis import Basis, learn_basis
from ..trend.cross_fitting import cross_fit
from ..trend.learner import Learner
from ..trend.spatial_trend import SpatialTrend
from ..uncertainty.class_link import fit_link
from ..uncertainty.transforms import Identity
from ..variogram.reml import fit_likelihood
from .problem import FitProblem
from .stacking import stack_weights

RARE_BELOW = 10
"""A class with fewer samples is called rare. They show too little of where it lies, and of how well it is mapped."""
_MOST_CONTRASTS, _FAINTEST_CONTRAST = 12, 0.1
"""The variogram is fitted to so many contrasts between classes, with at least this share of the strongest's variance.

More take longer, and fainter ones are those of rare classes, which say little."""


def fit_classifier(problem: FitProblem, learners: Sequence[Learner | None], count: int) -> Classifier:
    """The problem's values are the numbers of ``count`` classes, from 0."""
    indicators = np.equal.outer(problem.training.values, np.arange(count)).astype(float)
    parts, left_out = zip(*(_fit_hybrid(problem, learner, indicators) for learner in learners))
    observed = indicators[problem.calibration_rows]
    weights = stack_weights((np.array(left_out) - observed).reshape(len(parts), -1))
    link, kriging = fit_link(np.average(left_out, axis=0, weights=weights), observed), parts[0].sets.kriging
    variances = kriging.leave_one_out(np.unique(problem.training.places[problem.calibration_rows]), problem.progress)[1]
    return Classifier(parts, weights, link, float(variances.mean()) + kriging.variogram.nugget)


def _fit_hybrid(problem: FitProblem, learner: Learner | None, indicators: Array) -> tuple[ClassHybrid, Array]:
    """Also give the indicators at the calibration rows, each predicted from all the other places."""
    training, rows = problem.training, problem.calibration_rows
    basis, forest, unseen = Basis(), None, np.zeros(indicators.shape)
    if learner and learner.has_features:
        basis = learn_basis(learner, training.one_a_place())
    elif learner:
        trend, unseen = cross_fit(learner, replace(training, values=indicators), problem.positions)
        forest = trend if isinstance(trend, SpatialTrend) else None
    features, residuals = basis.expand(training.inputs), indicators - unseen
    merged = [problem.observations(Identity(), each, features) for each in _contrasts(residuals).T]
    data = replace(merged[0], scatter=np.mean([each.scatter for each in merged], axis=0)).with_lab_variance()
    contrasts = replace(data, values=np.column_stack([each.values for each in merged]))
    estimate = fit_likelihood(contrasts, basis.groups, problem.given, problem.progress)
    kriging = kriging_of(data, estimate.variogram, estimate.precision(basis.groups), 0)
    means = np.column_stack([np.bincount(training.places, each) / data.counts for each in residuals.T])
    sets, (tested, place) = ValueSets(kriging, means), np.unique(training.places[rows], return_inverse=True)
    return ClassHybrid(basis, sets, forest), sets.leave_one_out(tested, problem.progress)[place] + unseen[rows]


def _contrasts(residuals: Array) -> Array:
    """Give the leading principal components. The indicators add up to 1, so they are not independent as they are."""
    centred = residuals - residuals.mean(axis=0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    strong = variances >= _FAINTEST_CONTRAST * variances[-1]
    return centred @ directions[:, strong][:, ::-1][:, :_MOST_CONTRASTS]


def class_notes(samples: Samples) -> list[str]:
    notes, names = [], samples.classes or ()
    rare = [f"{name} ({count})" for name, count in zip(names, samples.class_counts) if count < RARE_BELOW]
    if rare:
        note = tr(
            "Rare classes, with their numbers of samples: {classes}. Each keeps its own probability, but may seldom or "
            "never be the likeliest. To map them better, sample them more, or join them to related classes."
        )
        notes.append(note.format(classes=", ".join(rare)))
    place = places(samples.positions)
    pairs = np.unique(np.column_stack([place, samples.values]), axis=0)
    if mixed := np.count_nonzero(np.bincount(pairs[:, 0].astype(np.intp)) > 1):
        note = tr("Places whose samples are of different classes: {count}. Each class gets its share of the place.")
        notes.append(note.format(count=mixed))
    return notes
