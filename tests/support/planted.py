"""Simulated surveys whose truth is known."""

import numpy as np
from scipy.spatial.distance import cdist

from hybrid_kriging.core.samples.samples import Covariate, Samples


def field(random, positions, psill=1.0, reach=300.0, power=1):
    """A draw of a process with correlation exp(-3 (h / reach)^power)."""
    covariance = psill * np.exp(-3 * (cdist(positions, positions) / reach) ** power)
    return np.linalg.cholesky(covariance + 1e-9 * np.eye(len(positions))) @ random.normal(size=len(positions))


def waves(random, positions, psill, reach):
    """A draw at many places of a process with correlation exp(-3 (h / reach)²), as a sum of random waves."""
    phases = positions @ random.normal(0, np.sqrt(6) / reach, (2, 300)) + random.uniform(0, 2 * np.pi, 300)
    return np.sqrt(2 * psill / 300) * np.cos(phases).sum(axis=1)


def as_samples(positions, values, covariates=None, kinds=()):
    covariates = np.empty((len(values), 0)) if covariates is None else covariates
    kinds = list(kinds) or ["numeric"] * covariates.shape[1]
    columns = tuple(Covariate(f"x{i}", kind) for i, kind in enumerate(kinds))
    return Samples(positions, values, covariates, columns, np.arange(len(values)))


def survey(count=200, seed=0, covariates=4):
    """A nonlinear trend on the first two covariates, a correlated residual, and noise of SD 0.3, on a square km."""
    random = np.random.default_rng(seed)
    positions, x = random.random((count, 2)) * 1000, random.normal(size=(count, covariates))
    trend = 1.5 * np.tanh(2 * x[:, 0]) + 1.5 * np.abs(x[:, 1])
    return as_samples(positions, 10 + trend + field(random, positions) + 0.3 * random.normal(size=count), x)


def halves(samples, train):
    return samples.take(np.arange(train)), samples.take(np.arange(train, len(samples)))


def rmse(model, test):
    return np.sqrt(np.mean((model.predict(test.positions, test.covariates).mean() - test.values) ** 2))
