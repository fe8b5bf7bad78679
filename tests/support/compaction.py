"""Soils are planted as thin slices, which are pressed together and then sampled again at fixed depths."""

import numpy as np

DEPTH = np.arange(0.01, 150, 0.02)
CARBON = {
    "arable": 5 + 15 / (1 + np.exp((DEPTH - 27) / 2)),
    "forest": 4 + 110 * np.exp(-DEPTH / 9),
    "peaty top": np.where(DEPTH < 14, 400, 5 + 30 * np.exp(-(DEPTH - 14) / 20)),
    "deep peat": 450 - DEPTH / 2,
}


def sampled(soil, limits, denser=0.0, loss=0.0):
    """Give rows of top, bottom, carbon, bulk density and stones, and the t C/ha of what began as the upper 30 cm.

    The upper 30 cm become ``denser`` by this share, and a share ``loss`` of their organic matter decays.
    """
    matter, upper = CARBON[soil] * 1.724 / 1000, DEPTH < 30
    weight = 2 / (matter / 0.224 + (1 - matter) / 1.64) * 0.9
    carbon = weight * matter / 1.724 * (1 - loss * upper)
    weight = weight * (1 - loss * upper * matter)
    edges = np.r_[0, np.cumsum(0.02 / (1 + denser * upper))]
    carbons, weights, stones = (
        np.diff(np.interp(limits, edges, np.r_[0, np.cumsum(each)])) for each in (carbon, weight, 0 * DEPTH + 0.002)
    )
    thickness = np.diff(limits)
    rows = zip(limits, limits[1:], 1000 * carbons / weights, weights / 100 / (thickness - stones), stones / thickness)
    return [tuple(map(float, row)) for row in rows], carbon[upper].sum()
