"""These notes tell the user what to know about a fit."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.progress import Progress
from ..common.translation import tr
from ..covariates.encoding import Encoder
from ..kriging.system import GLOBAL_UP_TO, Kriging
from ..model.hybrid import Hybrid
from ..samples.samples import Samples
from .problem import FitProblem

_PROBES = 10
_FLAT = 0.75
"""A map that moves by less than this many SDs at its most extreme samples is called close to the mean."""


def covariate_notes(samples: Samples, chosen: Samples, encoder: Encoder) -> list[str]:
    if not samples.columns:
        return [] if samples.helpers else [tr("There are no covariates, so the method is ordinary kriging.")]
    unused = [column.name for i, column in enumerate(chosen.columns) if i not in encoder.sources]
    notes = []
    if chosen.columns != samples.columns and chosen.columns:
        notes.append(tr("The selection kept: {names}.").format(names=", ".join(c.name for c in chosen.columns)))
    if unused:
        note = tr("Left out because they are constant at the samples, or repeat another covariate: {names}.")
        notes.append(note.format(names=", ".join(sorted(unused))))
    if not len(encoder.sources) and not samples.helpers:
        notes.append(tr("No covariate is left, so the trend is a constant and any kriging is ordinary kriging."))
    return notes


def kriging_notes(problem: FitProblem, hybrid: Hybrid) -> list[str]:
    given, progress = problem.given, problem.progress
    data, variogram = hybrid.kriging.data, hybrid.kriging.variogram
    notes = []
    if data.counts.max() > 1:
        note = tr("{count} samples share their place with another (places: {places}). They are kept, as replicates.")
        notes.append(
            note.format(count=int(data.counts[data.counts > 1].sum()), places=np.count_nonzero(data.counts > 1))
        )
    if given.nugget is not None and variogram.nugget > given.nugget:
        note = tr("A small nugget was added (now {nugget:.3g}): without it this smooth model gives extreme values.")
        notes.append(note.format(nugget=variogram.nugget))
    if given.psill is None and not _neighbours_help(hybrid.kriging, problem):
        if not (hybrid.helper_weights or _is_flat(hybrid.kriging, progress)):
            notes.append(tr("No spatial structure found: the map's small peaks and hollows follow single samples."))
        elif hybrid.basis.scales or hybrid.regressor or hybrid.helper_weights:
            notes.append(tr("No spatial structure found beyond the trend: kriging adds little to it."))
        else:
            notes.append(tr("No spatial structure found: the map is close to the mean everywhere."))
    return notes


def _is_flat(kriging: Kriging, progress: Progress) -> bool:
    """Tell whether the kriged residual stays small even at the samples that pull it furthest."""
    furthest = np.argsort(-np.abs(kriging.residuals))[:_PROBES]
    data = kriging.data.take(furthest)
    kriged = kriging.predict(data.positions, data.drift, False, progress)[0] - data.values + kriging.residuals[furthest]
    return bool(np.abs(kriged).max() < _FLAT * kriging.data.values.std())


def _neighbours_help(kriging: Kriging, problem: FitProblem) -> bool:
    """Tell whether the residuals correlate, by more than chance, with their predictions from the other places."""
    some = np.arange(len(kriging.data.values))
    if kriging.in_subdomains or (kriging.neighbours and len(some) > GLOBAL_UP_TO):
        kriging = replace(kriging, groups=problem.pilot)
        some = np.concatenate(kriging.groups)
    residual = kriging.residuals[some]
    kriged = kriging.leave_one_out(some, problem.progress)[0] - kriging.data.values[some] + residual
    return bool(residual @ kriged > 2 * np.linalg.norm(residual) * np.linalg.norm(kriged) / np.sqrt(len(residual)))
