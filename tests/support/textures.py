"""Surveys of clay, silt and sand, whose truth is known."""

import numpy as np

from planted import waves


def fractions(random, xy, noise=0.25):
    """(3, n) percentages of clay, silt and sand. Each is skewed, and in a fifth of the area there is no clay at all."""
    scores = np.array([waves(random, xy, 0.6, 500.0) + noise * random.normal(size=len(xy)) for _ in range(3)])
    amounts = np.exp(scores + np.array([[-0.4], [0.0], [0.3]]))
    amounts[0] = np.maximum(amounts[0] - np.quantile(amounts[0], 0.2), 0)
    return 100 * amounts / amounts.sum(axis=0)


# Each class as the corners (sand, clay) of its outline in the triangle. The plugin has inequalities instead.
OUTLINES = {
    "usda": {
        "Sand": [(100, 0), (90, 10), (85, 0)],
        "Loamy sand": [(85, 0), (90, 10), (85, 15), (70, 0)],
        "Sandy loam": [(70, 0), (85, 15), (80, 20), (52, 20), (52, 7), (43, 7), (50, 0)],
        "Loam": [(52, 7), (52, 20), (45, 27), (23, 27), (43, 7)],
        "Silt loam": [(50, 0), (23, 27), (0, 27), (0, 12), (8, 12), (20, 0)],
        "Silt": [(20, 0), (8, 12), (0, 12), (0, 0)],
        "Sandy clay loam": [(80, 20), (65, 35), (45, 35), (45, 27), (52, 20)],
        "Clay loam": [(45, 27), (45, 40), (20, 40), (20, 27)],
        "Silty clay loam": [(20, 27), (20, 40), (0, 40), (0, 27)],
        "Sandy clay": [(65, 35), (45, 55), (45, 35)],
        "Silty clay": [(20, 40), (0, 60), (0, 40)],
        "Clay": [(45, 40), (45, 55), (0, 100), (0, 60), (20, 40)],
    },
    "hypres": {
        "Coarse": [(100, 0), (82, 18), (65, 18), (65, 0)],
        "Medium": [(65, 0), (65, 18), (82, 18), (65, 35), (15, 35), (15, 0)],
        "Medium fine": [(15, 0), (15, 35), (0, 35), (0, 0)],
        "Fine": [(65, 35), (40, 60), (0, 60), (0, 35)],
        "Very fine": [(40, 60), (0, 100), (0, 60)],
    },
}


def class_by_outline(system, clay, sand):
    """The name of the outline around each point, which a ray from the point crosses an odd number of times."""
    found = np.full(np.shape(clay), "", dtype=object)
    for name, corners in OUTLINES[system].items():
        crossings = sum(
            ((y0 > clay) != (y1 > clay)) & (sand < x0 + (clay - y0) * (x1 - x0) / (y1 - y0))
            for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]])
            if y0 != y1
        )
        found[crossings % 2 == 1] = name
    return found
