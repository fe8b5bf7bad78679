"""This module gives the restricted likelihood under a variogram and a trend with normal priors on its weights.

    cov(z) = psill · ρ(distance) + nugget · I + Σ_g s_g · F_g F_gᵀ

The features F come in groups g, each with one prior variance. Group -1 has a flat prior: the unknown mean.
The likelihood is a product over blocks of samples, so that the cost grows linearly.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import invert, product
from ..samples.observations import Observations
from .blocks import Batch
from .covariance import with_noise


@dataclass(frozen=True)
class Correlations:
    batch: Batch
    matrices: Array
    """There is one for each block. They are overwritten, and their precision is that of the work on this batch."""
    slopes: Sequence[Array]
    """These are their derivatives by the parameters of their shape, such as the logarithm of the range."""


@dataclass(frozen=True)
class Inversion:
    """These are a batch's covariances with their inverses, which also serve other values and other features."""

    matrix: Array
    inverse: Array
    log_determinant: float


@dataclass(frozen=True)
class Likelihood:
    deviance: float
    """This is minus twice its logarithm."""
    gradient: Array
    information: Array
    """This is the average information."""
    left_out: Array
    """These are the (2, n) error and its variance, where a value of the first column is predicted from the others."""
    inversions: Sequence[Inversion]


def likelihood(
    data: Observations, groups: Array, blocks: Sequence[Correlations], variances: Array, known: Sequence[Inversion] = ()
) -> Likelihood:
    """Work out the likelihood. A batch is not inverted again if its covariance is that of its ``known`` inversion.

    ``variances`` are the nugget, the partial sill and each group's. Derivatives are by their logarithms, and then by
    the parameters of the blocks' shape. Several columns of values are independent surfaces with the same variances.
    """
    nugget, psill, features = float(variances[0]), float(variances[1]), variances[2:]
    drift, z, noise = data.drift, data.values.reshape(len(data.values), -1), data.noise(nugget)
    sets = z.shape[1]
    # Where replicates differ by less than the nugget, they measure the laboratory's error and say nothing of the rest.
    lab = min(max(data.lab_variance, 1e-12), nugget)
    by_nugget = nugget / data.counts if lab == nugget else np.full(len(z), nugget)
    signs = np.empty(len(z))
    for block in blocks:
        signs[block.batch.rows] = block.batch.sign
    in_group = np.equal.outer(groups, np.arange(len(features))).astype(float)
    prior = in_group @ (1 / features)
    total = float(in_group.sum(axis=0) @ np.log(features))
    inversions = [_inversion(block, psill, noise, each) for block, each in zip(blocks, chain(known, repeat(None)))]
    inverses = [each.inverse if block.batch.sign > 0 else -each.inverse for block, each in zip(blocks, inversions)]
    total += sum(block.batch.sign * each.log_determinant for block, each in zip(blocks, inversions))
    noise, by_nugget = signs * noise, signs * by_nugget

    def times(matrices: Sequence[Array], columns: Array) -> Array:
        """Return the product with a block-diagonal matrix."""
        result = np.empty(columns.shape)
        for block, matrix in zip(blocks, matrices):
            block.batch.of(result)[:] = product(matrix, block.batch.of(columns).astype(matrix.dtype, copy=False))
        return result

    weighted = times(inverses, drift)
    weight_covariance, log_determinant = invert(product(drift.T, weighted) + np.diag(prior))
    beta = weight_covariance @ (weighted.T @ z)
    residual: Array = z - drift @ beta
    alpha = times(inverses, residual)
    total += log_determinant + _dot(z, alpha) / sets

    # For each parameter, with V the covariance and P its restricted inverse: dV·α, and the trace of P·dV.
    leverage = product(weighted, weight_covariance)
    pulls = [by_nugget[:, None] * alpha, residual - noise[:, None] * alpha]
    pulls += [drift @ (beta * members[:, None]) for members in in_group.T]
    own = np.empty(len(z))
    for block, each in zip(blocks, inversions):
        block.batch.of(own)[:] = each.inverse.diagonal(axis1=1, axis2=2)
    diagonal = own - np.einsum("ij,ij->i", leverage, weighted)
    of_features = (1 - weight_covariance.diagonal() * prior) @ in_group
    rank = signs.sum() - np.count_nonzero(groups < 0)  # The variances' traces add up to the rank of P.
    traces = [by_nugget @ diagonal, rank - noise @ diagonal - of_features.sum(), *of_features]
    pulls += [psill * times(slopes, signs[:, None] * alpha) for slopes in zip(*(block.slopes for block in blocks))]
    traces += [*psill * np.sum([_traces(*each, leverage, weighted) for each in zip(blocks, inversions)], axis=0)]
    pull = np.stack(pulls, axis=2).reshape(len(z), -1)
    pushed = times(inverses, pull) - leverage @ (weighted.T @ pull)
    pull, pushed = pull.reshape(z.size, -1), pushed.reshape(z.size, -1)
    gradient = np.array(traces) - alpha.ravel() @ pull / sets
    information = pull.T @ pushed / sets
    if signs.min() < 0:  # A difference of informations is positive only on average.
        sizes, shapes = np.linalg.eigh(information)
        information = shapes * np.abs(sizes) @ shapes.T

    repeats, scatter = signs @ (data.counts - 1), signs @ data.scatter / lab
    if lab == nugget:
        gradient[0] += repeats - scatter
        information[0, 0] += (repeats + scatter) / 2
    total += repeats * np.log(lab) + scatter
    left_out = np.array([alpha[:, 0], np.ones(len(z))]) / np.maximum(diagonal, 1e-6 * own)
    return Likelihood(sets * total, sets * gradient, sets * information, left_out, inversions)


def _inversion(block: Correlations, psill: float, noise: Array, known: Inversion | None) -> Inversion:
    matrix = with_noise(block.matrices, psill, block.batch.of(noise))
    if known and known.matrix.dtype == matrix.dtype and np.array_equal(known.matrix, matrix):
        return known
    return Inversion(matrix, *invert(matrix))


def _traces(block: Correlations, inversion: Inversion, leverage: Array, weighted: Array) -> Array:
    """Give the batch's part in the trace of P times each of its slopes."""
    left, right = (block.batch.of(each).astype(inversion.inverse.dtype) for each in (leverage, weighted))
    restricted = product(left, right.swapaxes(1, 2))
    np.subtract(inversion.inverse, restricted, out=restricted)
    return block.batch.sign * np.array([_dot(restricted, slope) for slope in block.slopes])


def _dot(a: Array, b: Array) -> float:
    return float(np.einsum("...j,...j->...", a, b).sum(dtype=float))
