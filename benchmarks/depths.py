"""Measures what a deep layer loses by having fewer samples than those above it. Usage: depths.py FOLDER

FOLDER holds the surveys as for accuracy.py. In each of six rounds a sixth of the Edgeroi sites is held out at all
depths. The layer from 60 to 100 cm is known at all the other sites, or at a third of them. Errors are taken at the
held-out sites, and at the sites whose profiles were cut short.
"""

from __future__ import annotations

import sys
import warnings
from pathlib import Path

import numpy as np

import checkout  # noqa: F401
import hybrid_kriging as hk
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.samples.helpers import with_helpers
from hybrid_kriging.core.samples.samples import Samples

ROUNDS, DRAWS = 6, 2


def errors(layers: list[Samples], seed: int) -> np.ndarray:
    """Give mean squared errors: with all samples, with a third alone, with a third in one run; then at short sites."""
    deep, squares = layers[-1], [[] for _ in range(5)]
    turn = np.random.default_rng(seed).permutation(max(each.rows.max() for each in layers) + 1)
    for held in range(ROUNDS):
        *above, every = (each.take(turn[each.rows] % ROUNDS != held) for each in layers)
        is_deep = turn[every.rows] // ROUNDS % 3 == 0
        few, short, tested = every.take(is_deep), every.take(~is_deep), deep.take(turn[deep.rows] % ROUNDS == held)
        models = [fit(each, hk.Settings()) for each in (every, few, with_helpers([*above, few])[-1])]
        for found, model, at in zip(squares, [*models, *models[1:]], [tested] * 3 + [short] * 2):
            found.extend((model.predict(at.positions, at.covariates).mean() - at.values) ** 2)
    return np.array([np.mean(each) for each in squares])


def main(folder: Path) -> None:
    warnings.simplefilter("ignore")
    rasters = sorted((folder / "covariates").glob("*.tif"))
    print(
        "property | all samples | a third, alone | a third, in one run | short sites, alone | short sites, in one run"
    )
    for name in ("CLYPPT", "PHIHO5", "ORCDRC"):
        depths = ("0_30", "30_60", "60_100")
        layers = [hk.read_samples(folder / "samples.gpkg", f"{name}_{each}", rasters) for each in depths]
        rmse = np.sqrt(np.mean([errors(layers, seed) for seed in range(DRAWS)], axis=0))
        print(name, *(f"{each:.3g}" for each in rmse), sep=" | ")


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "edgeroi_horizons")
