"""A planted farm where clay is known at few places, and properties that follow it are known at many."""

import numpy as np

WEST, NORTH = 500_000.0, 5_600_000.0


def clay(xy):
    """It varies over shorter distances than 40 samples in a square km can follow."""
    east, south = (xy[..., 0] - WEST) / 1000, (NORTH - xy[..., 1]) / 1000
    return 30 + 5 * np.sin(19 * east + 7 * south) + 5 * np.cos(17 * south - 5 * east)


def places(count, seed):
    return np.array([WEST, NORTH]) + np.random.default_rng(seed).random((count, 2)) * [1000, -1000]


def measured(xy, seed, scale=1.0, noise=0.5):
    return np.round(scale * (clay(xy) + noise * np.random.default_rng(seed).normal(size=len(xy))), 3)


def rmse(predicted, truth):
    return float(np.sqrt(np.mean((predicted - truth) ** 2)))
