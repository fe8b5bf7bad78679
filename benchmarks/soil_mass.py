"""Compacts planted soils, and prints the error in % of their stock at a fixed depth and on an equivalent soil mass.

Run it as ``python benchmarks/soil_mass.py``.
"""

from __future__ import annotations

import sys

import numpy as np

import checkout
from hybrid_kriging.core.profiles.equivalent_mass import on_equivalent_mass
from hybrid_kriging.core.profiles.layers import Layers
from hybrid_kriging.core.profiles.stock import Horizons, ProfileStocks, horizon_stocks

sys.path.append(str(checkout.ROOT / "tests" / "support"))
from compaction import CARBON, sampled

SAMPLINGS = ([0, 10, 20, 30, 40], [0, 5, 15, 30, 60], [0, 30, 60])
CASES = {"10% denser": (0.1, 0), "20% denser": (0.2, 0), "10% looser": (-0.1, 0), "15% denser, 10% lost": (0.15, 0.1)}


def surveyed(soil: str, limits: list[int], denser: float = 0, loss: float = 0) -> tuple[ProfileStocks, float]:
    rows, truth = sampled(soil, limits, denser, loss)
    top, bottom, carbon, density, coarse = np.array(rows).T
    horizons = Horizons(Layers(np.zeros(len(top), dtype=int), top, bottom, carbon), density, coarse)
    return horizon_stocks(horizons, [0, 30], np.zeros(1, dtype=bool), 0.9), truth


def errors(soil: str, limits: list[int], denser: float, loss: float) -> str:
    (earlier, _), (later, truth) = surveyed(soil, limits), surveyed(soil, limits, denser, loss)
    held = on_equivalent_mass(later.columns, np.array([0, 30]), later.held, later.mass, earlier.mass)
    return " → ".join(f"{100 * (each.item() / truth - 1):+.1f}" for each in (later.held, held))


if __name__ == "__main__":
    print("| Layers (cm) | Soil |", " | ".join(CASES), "|\n" + "|---" * (2 + len(CASES)) + "|")
    for limits in SAMPLINGS:
        for soil in CARBON:
            cells = ["–".join(map(str, limits)), soil, *(errors(soil, limits, *case) for case in CASES.values())]
            print("|", " | ".join(cells), "|")
