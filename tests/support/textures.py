"""Surveys of clay, silt and sand, whose truth is known."""

import numpy as np

from planted import waves


def fractions(random, xy, noise=0.25):
    """(3, n) percentages of clay, silt and sand. Each is skewed, and in a fifth of the area there is no clay at all."""
    scores = np.array([waves(random, xy, 0.6, 500.0) + noise * random.normal(size=len(xy)) for _ in range(3)])
    amounts = np.exp(scores + np.array([[-0.4], [0.0], [0.3]]))
    amounts[0] = np.maximum(amounts[0] - np.quantile(amounts[0], 0.2), 0)
    return 100 * amounts / amounts.sum(axis=0)
