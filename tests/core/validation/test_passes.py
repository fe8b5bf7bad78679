"""Sensor passes are found, held out whole, and their drift is counted in the intervals."""

import numpy as np
import pytest
from unsampled import coverage, passes

from hybrid_kriging.core.areas.means import AreaModel, AreaPoints
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.formats.schema import SCHEMA
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.passes import find_passes
from hybrid_kriging.core.validation.matched_folds import automatic_folds
from hybrid_kriging.core.validation.study import Validation, run_study
from hybrid_kriging.core.variogram.given import Given
from planted import rmse

QUICK = Settings("OK", transform="none", variogram=Given("exponential", ratio=1.0))


@pytest.mark.parametrize(("step", "wobble"), [(0.2, 0.02), (1, 0.4), (5, 1)])
def test_passes_are_found_in_one_unbroken_track_in_any_order_and_direction(step, wobble):
    random = np.random.default_rng(0)
    number, along = np.divmod(random.permutation(np.arange(0, 8 * 431.4, step)), 431.4)
    turn = np.maximum(along - 400, 0) / 10
    x, y = 20 * number + 10 - 10 * np.cos(turn), np.minimum(along, 400) + 10 * np.sin(turn)
    track = np.column_stack([x, np.where(number % 2, 400 - y, y)]) @ [[0.8, 0.6], [-0.6, 0.8]]
    found = find_passes(track + wobble * random.normal(size=track.shape))
    straight = (along > 10) & (along < 390)
    assert found.number.max() + 1 == len(set(zip(number[straight], found.number[straight]))) == 8
    assert found.spacing == pytest.approx(20, rel=0.1)


def test_scattered_samples_and_square_grids_have_no_passes():
    random, grid = np.random.default_rng(0), 10.0 * np.mgrid[:30, :30].reshape(2, -1).T
    for positions in (random.random((2000, 2)), grid, grid + random.normal(size=grid.shape)):
        assert find_passes(positions) is None


def test_the_drift_is_measured_without_bias():
    surveys = [passes(seed, readings=25)[0] for seed in range(20)]
    variances = [find_passes(each.positions).drift_variance(each.values) for each in surveys]
    assert np.mean(variances) == pytest.approx(0.25, rel=0.2)


def test_each_repeat_holds_out_whole_passes_and_repeats_differ():
    samples, cells, _ = passes(2, readings=25)
    folds = automatic_folds(samples.positions, cells.positions, 10, 2, 0, samples.values).folds
    assert len(folds) == 20
    assert len({tuple(fold.test) for fold in folds}) > 15
    for fold in folds:
        assert np.unique(fold.test // 25, return_counts=True)[1].tolist() == [25, 25]


def test_passes_that_agree_are_not_held_out_whole():
    samples, cells, _ = passes(2, drift=0, readings=25)
    assert "passes" not in automatic_folds(samples.positions, cells.positions, 10, 1, 0, samples.values).description


def test_the_scores_and_intervals_hold_between_passes():
    samples, read, soil = passes(2, readings=25)
    splits = automatic_folds(samples.positions, read.positions, 5, 1, 0, samples.values)
    study = run_study(samples, QUICK, Validation(splits))
    model = SCHEMA.build(SCHEMA.record(study.model))
    assert study.held_out.scores.rmse == pytest.approx(rmse(model, read), rel=0.2)
    for truth, uncertainty in ((read, "sample"), (soil, "surface")):
        assert (
            0.8 < coverage(model.predict(truth.positions, truth.covariates, PredictOptions(uncertainty)), truth) < 0.98
        )


def test_a_mean_over_the_field_is_no_surer_than_the_mean_of_the_drifts():
    samples, _, soil = passes(2, readings=25)
    area = AreaPoints(soil.positions, soil.covariates, np.full(len(soil), 1 / len(soil)))
    assert AreaModel(fit(samples, QUICK)).means([area], 90)[1, 0] == pytest.approx(0.5 / 20**0.5, rel=0.3)
