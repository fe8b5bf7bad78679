"""From samples and settings to a fitted model."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..checks import limits
from ..covariates.encoding import Encoder, learn_encoder
from ..covariates.selection import learn_selection
from ..hybrid import Hybrid
from ..kriging.system import GLOBAL_UP_TO, Kriging
from ..methods import METHODS
from ..model import Model
from ..progress import SILENT, Progress
from ..samples import Samples, places
from ..settings import Settings
from ..text import tr
from ..transforms import candidates
from ..trend.learner import Learner, Lesson
from ..variogram.models import Given
from .joint import fit_jointly
from .stacking import stack_weights
from .task import Task
from .twostep import fit_in_two_steps


def fit(samples: Samples, settings: Settings, progress: Progress = SILENT) -> Model:
    """Everything that is learnt from data is learnt here, so that validation only has to call this again."""
    samples, method = _canonical(samples), METHODS[settings.method]
    settings = settings if method.has_two_steps else replace(settings, fitting="joint")
    learner, selection = method.learner, learn_selection(settings.selection if method.learner else "none", [samples])
    chosen = _canonical(replace(samples, covariates=selection.apply(samples.covariates), columns=selection.columns))
    encoder = learn_encoder(chosen if learner else chosen.keep([]))
    notes = _covariate_notes(samples, chosen, encoder) if learner else []
    if learner and not len(encoder.sources):
        learner, settings = None, replace(settings, method="OK" if method.kriges else settings.method)

    values = chosen.values - (chosen.covariates[:, chosen.own_column] if settings.given_trend else 0.0)
    inputs, place = encoder.encode(chosen.covariates), places(chosen.positions)
    lesson = Lesson(inputs, values, place, settings.neurons, settings.seed, progress)
    given = settings.variogram if method.kriges else Given(psill=0.0)
    task = Task(chosen.positions, lesson, settings, given, limits(samples, settings))
    parts, weights = _fit_parts(task, [learner, *method.partners] if learner else [None], samples.field)
    notes += _kriging_notes(given, parts[0])
    return Model(samples, settings, selection, encoder, parts, weights, task.limits, tuple(notes))


def _fit_parts(task: Task, learners: list[Learner | None], field: str) -> tuple[tuple[Hybrid, ...], tuple[float, ...]]:
    settings, values = task.settings, task.lesson.values
    in_units = task.given.has_sills or settings.mean is not None or settings.fitting == "two-step"
    is_off = settings.given_trend or (in_units and settings.transform == "auto")
    transforms = candidates("none" if is_off else settings.transform, values, field)
    if settings.fitting == "two-step" and np.ptp(values):  # A fold of equal values has no empirical variogram.
        return (fit_in_two_steps(task, learners[0], transforms[0]),), (1.0,)
    fits = [fit_jointly(task, learner, transforms) for learner in learners]
    weights = (
        stack_weights(np.array([values[task.judges] - each.left_out().mean() for each in fits]))
        if len(fits) > 1
        else (1.0,)
    )
    return tuple(each.hybrid for each in fits), weights


def _canonical(samples: Samples) -> Samples:
    """An order that depends on neither the table's nor, where it can be helped, the coordinate system."""
    by_name = sorted(range(len(samples.columns)), key=lambda i: samples.columns[i].name, reverse=True)
    return samples.take(np.lexsort([*samples.positions.T, samples.values, *samples.covariates.T[by_name]]))


def _covariate_notes(samples: Samples, chosen: Samples, encoder: Encoder) -> list[str]:
    if not samples.columns:
        return [tr("There are no covariates, so the method is plain ordinary kriging.")]
    unused = [column.name for i, column in enumerate(chosen.columns) if i not in encoder.sources]
    notes = []
    if chosen.columns != samples.columns and chosen.columns:
        notes.append(tr("The selection kept: {names}.").format(names=", ".join(c.name for c in chosen.columns)))
    if unused:
        note = tr("Left out because they are constant at the samples, or repeat another covariate: {names}.")
        notes.append(note.format(names=", ".join(sorted(unused))))
    if not len(encoder.sources):
        notes.append(tr("No covariate is left, so the trend is a constant and any kriging is plain ordinary kriging."))
    return notes


def _kriging_notes(given: Given, hybrid: Hybrid) -> list[str]:
    data, variogram = hybrid.kriging.data, hybrid.kriging.variogram
    notes = []
    if data.counts.max() > 1:
        note = tr("{count} samples share their place with another (places: {places}). They are kept, as replicates.")
        notes.append(
            note.format(count=int(data.counts[data.counts > 1].sum()), places=np.count_nonzero(data.counts > 1))
        )
    if given.nugget is not None and variogram.nugget > given.nugget:
        note = tr("A small nugget was added (now {nugget:.3g}): without it this smooth model gives wild values.")
        notes.append(note.format(nugget=variogram.nugget))
    if given.psill is None and not _neighbours_help(hybrid.kriging):
        notes.append(
            tr("No spatial structure found beyond the trend: kriging adds little to it.")
            if hybrid.basis.scales or hybrid.regressor
            else tr("No spatial structure found: the map is close to the mean everywhere.")
        )
    return notes


def _neighbours_help(kriging: Kriging) -> bool:
    """Whether what the other places say of each residual correlates with it by more than chance."""
    some = np.arange(len(kriging.data.values))[:GLOBAL_UP_TO]
    residual = kriging.residuals[some]
    kriged = kriging.leave_one_out(some)[0] - kriging.data.values[some] + residual
    return bool(residual @ kriged > 2 * np.linalg.norm(residual) * np.linalg.norm(kriged) / np.sqrt(len(residual)))
