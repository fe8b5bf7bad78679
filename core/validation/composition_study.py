"""The parts of a composition are validated together, so that the scores are those of predictions that add up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from ..common.thread_pool import run_each
from ..fitting import fit
from ..fitting.checks import check, check_fold
from ..model.compositions import composed
from ..model.model import Model
from ..model.settings import Settings
from ..samples.composition import Composition
from ..samples.samples import Samples
from .folds import Fold, Splits
from .held_out import HeldOut, evaluate_model
from .refits import Refits
from .study import Study, Validation, run_study


def study_group(
    composition: Composition | None,
    parts: Sequence[Samples],
    settings: Sequence[Settings],
    validations: Sequence[Validation],
    progress: Progress = SILENT,
) -> list[Study]:
    """Study a composition's parts, or without one a single property. Each has its own settings.

    Either each has a validation, or none has. The folds of the most sampled part serve for all.
    """
    if composition is None:
        return [run_study(parts[0], settings[0], next(iter(validations), None), progress)]
    if not validations:
        steps = [progress.share(done, len(parts)) for done in range(len(parts))]
        alone = [run_study(each, own, None, step).model for each, own, step in zip(parts, settings, steps)]
        return [Study(each, model) for each, model in zip(parts, composed(alone, composition))]
    for each, chosen in zip(parts, settings):
        check(each, chosen)
    lead, quiet = int(np.argmax([len(each) for each in parts])), progress.quiet()
    level, folds = validations[lead].level, validations[lead].splits.folds
    is_independent = validations[lead].splits.independent is not None
    splits = [
        own.splits if is_independent else _like(validations[lead].splits, parts[lead], each)
        for each, own in zip(parts, validations)
    ]

    def fit_all(training: Sequence[Samples]) -> list[Model]:
        return composed([fit(each, own, quiet) for each, own in zip(training, settings)], composition)

    def test(models: Sequence[Model], number: int) -> list[HeldOut | None]:
        tested = [(own.split(each, own.folds[number])[1], own.folds[number]) for each, own in zip(parts, splits)]
        return [
            evaluate_model(model, each, fold, level, quiet) if len(each) else None
            for model, (each, fold) in zip(models, tested)
        ]

    def job(number: int | None) -> tuple[list[Model], list[HeldOut | None]]:
        if number is None:
            models = fit_all(parts)
            return models, test(models, 0) if is_independent else []
        held = parts[lead].take(folds[number].test)
        return [], test(fit_all([_without(each, own.folds[number], held) for each, own in zip(parts, splits)]), number)

    jobs = [None, *range(0 if is_independent else len(folds))]
    results, studies = list(run_each(job, jobs, progress.part(0, 0.8))), []
    for number, (samples, model, shared) in enumerate(zip(parts, results[0][0], splits)):
        own = replace(shared, folds=tuple(fold for fold in shared.folds if len(fold.test)))
        held_out = HeldOut.pool(list(filter(None, (tested[number] for _, tested in results if tested))))
        refits, kriging = Refits(samples, own, quiet), None
        if validations[number].baselines:
            step = progress.part(0.8, 1).share(number, len(parts))
            kriging = refits.validate([], level, lambda model, _: model, True, step)[1]
        studies.append(Study(samples, model, own, held_out, kriging, refits.plain_mean(level)))
    return studies


def _like(splits: Splits, lead: Samples, samples: Samples) -> Splits:
    """Hold each sample out with the lead's sample of its row, or else with the nearest."""
    beside = spatial.cKDTree(lead.positions).query(samples.positions)[1]
    _, own, same = np.intersect1d(samples.rows, lead.rows, return_indices=True)
    beside[own] = same
    return replace(
        splits, folds=tuple(replace(fold, test=np.flatnonzero(np.isin(beside, fold.test))) for fold in splits.folds)
    )


def _without(samples: Samples, fold: Fold, held: Samples) -> Samples:
    """A helper, which may be another part, also loses the held-out sites at which this part was not measured."""
    train = samples.split(fold.test)[0] if len(fold.test) else samples
    check_fold(train, fold.name)
    if len(fold.test) == len(held):
        return train
    return replace(train, helpers=tuple(each.without(held.positions) for each in train.helpers))
