"""From samples and settings to a fitted model."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .checks import limits
from .covariates.encoding import Encoder, learn_encoder
from .hybrid import Hybrid
from .joint import Task, fit_jointly
from .kriging.system import Kriging
from .methods import METHODS
from .model import Model
from .progress import SILENT, Progress
from .samples import Samples, places
from .settings import Settings
from .text import tr
from .transforms import candidates
from .trend.basis import Basis, learn_basis
from .trend.learner import Lesson


def fit(samples: Samples, settings: Settings, progress: Progress = SILENT) -> Model:
    """Everything that is learnt from data is learnt here, so that validation only has to call this again."""
    samples = _canonical(samples)
    learner = METHODS[settings.method].learner
    encoder = learn_encoder(samples if learner else samples.keep([]))
    notes = _covariate_notes(samples, encoder) if learner else []
    if learner and not len(encoder.sources):
        learner, settings = None, replace(settings, method="OK")

    inputs = encoder.encode(samples.covariates)
    lesson = Lesson(inputs, samples.values, places(samples.positions), settings.neurons, settings.seed, progress)
    task = Task(samples.positions, lesson, settings, limits(samples, settings))
    in_units = settings.transform == "auto" and (settings.variogram.has_sills or settings.mean is not None)
    transforms = candidates("none" if in_units else settings.transform, samples.values, samples.field)
    basis = learn_basis(learner, lesson) if learner else Basis(constant=settings.method != "SK")
    hybrid = fit_jointly(task, basis, transforms)
    notes += _kriging_notes(settings, hybrid)
    return Model(samples.field, settings, samples.columns, encoder, hybrid, task.limits, tuple(notes))


def _canonical(samples: Samples) -> Samples:
    """An order that depends on neither the table's nor, where it can be helped, the coordinate system."""
    by_name = sorted(range(len(samples.columns)), key=lambda i: samples.columns[i].name, reverse=True)
    return samples.take(np.lexsort([*samples.positions.T, samples.values, *samples.covariates.T[by_name]]))


def _covariate_notes(samples: Samples, encoder: Encoder) -> list[str]:
    if not samples.columns:
        return [tr("There are no covariates, so the method is plain ordinary kriging.")]
    unused = [column.name for i, column in enumerate(samples.columns) if i not in encoder.sources]
    notes = []
    if unused:
        note = tr("Left out because they are constant at the samples, or repeat another covariate: {names}.")
        notes.append(note.format(names=", ".join(sorted(unused))))
    if not len(encoder.sources):
        notes.append(tr("No covariate is left, so the method is plain ordinary kriging."))
    return notes


def _kriging_notes(settings: Settings, hybrid: Hybrid) -> list[str]:
    data, variogram, given = hybrid.kriging.data, hybrid.kriging.variogram, settings.variogram
    notes = []
    if data.counts.max() > 1:
        note = tr("{count} samples share {places} places. They are kept, as replicates.")
        notes.append(
            note.format(count=int(data.counts[data.counts > 1].sum()), places=np.count_nonzero(data.counts > 1))
        )
    if given.nugget is not None and variogram.nugget > given.nugget:
        note = tr("A small nugget was added (now {nugget:.3g}): without it this smooth model gives wild values.")
        notes.append(note.format(nugget=variogram.nugget))
    if given.psill is None and not _neighbours_help(hybrid.kriging):
        notes.append(
            tr("No spatial structure found beyond the trend: kriging adds little to it.")
            if hybrid.basis.inputs
            else tr("No spatial structure found: the map is close to the mean everywhere.")
        )
    return notes


def _neighbours_help(kriging: Kriging) -> bool:
    """Whether what the other places say of each residual correlates with it by more than chance."""
    trend = kriging.trend(kriging.data.drift)[0]
    residual, kriged = kriging.data.values - trend, kriging.leave_one_out()[0] - trend
    return bool(residual @ kriged > 2 * np.linalg.norm(residual) * np.linalg.norm(kriged) / np.sqrt(len(trend)))
