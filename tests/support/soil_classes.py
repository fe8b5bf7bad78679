"""Surveys of classes that were drawn from known probabilities."""

from dataclasses import replace

import numpy as np
from scipy.special import softmax

from planted import as_samples, waves


def drawn(random, probabilities):
    return (random.random((len(probabilities), 1)) > probabilities.cumsum(axis=1)[:, :-1]).sum(axis=1)


def class_survey(count, seed=0, classes=4, strength=1.0):
    """Give samples on a square km, and their true probabilities. These follow two covariates and the place."""
    random = np.random.default_rng(seed)
    positions, x = random.random((count, 2)) * 1000, random.normal(size=(count, 3))
    turns = 2 * np.pi * np.arange(classes) / classes
    odds = 2 * np.tanh(2 * x[:, :1]) * np.cos(turns) + 2 * (np.abs(x[:, 1:2]) - 0.8) * np.sin(turns)
    odds += np.column_stack([waves(random, positions, 2.0, 400.0) for _ in turns])
    truth = softmax(strength * odds, axis=1)
    samples = as_samples(positions, drawn(random, truth).astype(float), x)
    return replace(samples, classes=tuple(f"soil {number}" for number in range(classes))), truth
