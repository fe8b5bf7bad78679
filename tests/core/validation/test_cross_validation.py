from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.common.errors import Cancelled
from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.validation.folds import random_folds
from hybrid_kriging.core.validation.study import Validation, run_study
from planted import survey


def held_out(samples, settings, threads=1):
    validation = Validation(random_folds(samples.positions, 4, 1, seed=1))
    return run_study(samples, settings, validation, Progress(threads=threads)).held_out


@pytest.mark.parametrize("settings", [Settings(), Settings("SK")], ids=lambda settings: settings.method)
def test_a_folds_own_values_never_reach_its_predictions(settings):
    samples = survey(120)
    before = held_out(samples, settings)
    first = before.fold == "1"
    values = samples.values.copy()
    values[before.rows[first]] = np.linspace(-500, 900, first.sum())
    after = held_out(replace(samples, values=values), settings)
    for result in ("predicted", "sd", "lower", "upper"):
        np.testing.assert_array_equal(getattr(after, result)[first], getattr(before, result)[first])
    assert (after.predicted[~first] != before.predicted[~first]).all()


def test_threads_change_nothing():
    samples = survey(120)
    np.testing.assert_allclose(
        held_out(samples, Settings(), 3).predicted, held_out(samples, Settings()).predicted, rtol=1e-5
    )


def test_each_sample_is_held_out_once_a_repeat_with_its_replicates():
    positions = np.repeat(np.random.default_rng(0).random((30, 2)), 2, axis=0)
    folds = random_folds(positions, 7, 2, seed=0).folds
    assert len(folds) == 14
    assert (np.bincount(np.concatenate([fold.test for fold in folds])) == 2).all()
    assert all(set(fold.test) == set(fold.test ^ 1) for fold in folds)


def test_baselines_are_scored_on_the_same_folds():
    samples = survey()
    study = run_study(samples, Settings(), Validation(random_folds(samples.positions, 5, 1, 1), baselines=True))
    np.testing.assert_array_equal(study.held_out.rows, study.plain_kriging.rows)
    assert study.held_out.scores.rmse < study.plain_kriging.scores.rmse < study.plain_mean.scores.rmse


def test_cancelling_stops_the_folds():
    samples, shown = survey(), []
    progress = Progress(shown.append, cancelled=lambda: len(shown) > 2, threads=2)
    with pytest.raises(Cancelled):
        run_study(samples, Settings(), Validation(random_folds(samples.positions, 10, 1, 1)), progress)
    assert len(shown) == 3
