"""Simulated maps whose true error is known, sampled in clusters."""

import numpy as np

from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.validation.folds import random_folds
from hybrid_kriging.core.validation.matched_folds import automatic_folds
from hybrid_kriging.core.validation.study import Validation, run_study
from planted import as_samples, field, halves, rmse


def in_clusters(random, count=150, clusters=15, spread=20.0):
    centres = 50 + 900 * random.random((clusters, 2))
    return centres[np.arange(count) % clusters] + spread * random.normal(size=(count, 2))


def errors(random, positions, method):
    """The true RMSE of a map of a square km, and those that automatic and random folds report."""
    cells = 1000 * random.random((600, 2))
    every = np.vstack([positions, cells])
    x = np.column_stack([field(random, every, reach=400.0) for _ in range(3)])
    values = 10 + np.tanh(2 * x[:, 0]) + 0.5 * x[:, 1] + field(random, every) + 0.3 * random.normal(size=len(every))
    samples, truth = halves(as_samples(every, values, x), len(positions))
    samples, truth = (each.keep([]) if method == "OK" else each for each in (samples, truth))
    plans = automatic_folds(positions, cells, 10, 1, 0), random_folds(positions, 10, 1, 0)
    studies = [run_study(samples, Settings(method, transform="none"), Validation(splits)) for splits in plans]
    return rmse(studies[0].model, truth), *(study.held_out.scores.rmse for study in studies)
