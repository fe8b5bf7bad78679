"""Parcels share what is learnt, and differ in level."""

from dataclasses import replace

import numpy as np
import pytest
from parcelled import planted_farm

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.outliers import gross_errors
from planted import rmse


@pytest.mark.parametrize("shape", [{}, {"parcels": 80, "each": 2}], ids=["20 parcels", "80 parcels"])
def test_levels_beat_a_pooled_map(shape):
    train, test = planted_farm(0, sensor=True, tested=10, **shape)
    assert rmse(fit(train, Settings()), test) < 0.75 * rmse(fit(train.keep([0, 1]), Settings()), test.keep([0, 1]))


def test_a_parcel_of_peat_is_no_gross_error_but_a_typo_is():
    train, _ = planted_farm(2, tested=0)
    values, covariates, positions = train.values.copy(), train.covariates.copy(), train.positions.copy()
    # A strip of peat runs across the farm, so each of its samples lies among those of other parcels.
    values[:2], covariates[:2], positions[:2] = [300, 320], 21, [[400, 100], [400, 900]]
    values[150] *= 30
    farm = replace(train, values=values, covariates=covariates, positions=positions)
    assert np.flatnonzero(gross_errors(farm.keep([]))).tolist() == [0, 1, 150]
    assert np.flatnonzero(gross_errors(farm)).tolist() == [150]


def test_a_parcel_only_shifts_the_trend():
    train, test = planted_farm(1, sensor=True, tested=2)
    model = fit(train, replace(Settings(), transform="none"))
    first, second = (
        model.trend(test.positions, np.column_stack([test.covariates[:, :2], np.full(len(test), code)]))
        for code in (1, 2)
    )
    assert np.ptp(first - second) < 1e-4 < 0.1 < np.ptp(first)
