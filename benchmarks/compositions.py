"""Measures ways to map clay, silt and sand, and the probability of the texture class. Usage: compositions.py FOLDER

FOLDER holds the surveys as for accuracy.py. Each draw trains on some of Ebergötzen's samples and tests on the rest.
Log-ratios are two isometric ones, each mapped by the default method, with the mean taken over their errors.
"""

from __future__ import annotations

import sys
import warnings
from dataclasses import replace
from functools import reduce
from pathlib import Path

import numpy as np

import checkout  # noqa: F401
import hybrid_kriging as hk
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.compositions import composed
from hybrid_kriging.core.samples.composition import find_compositions
from hybrid_kriging.core.samples.samples import Samples
from hybrid_kriging.core.texture.model import TextureModel
from hybrid_kriging.core.texture.systems import SYSTEMS

DRAWS, TRAINED = 10, 400
AXES = np.array([[1, -1, 0], [1, 1, -2]]) / np.sqrt([[2], [6]])


def by_log_ratios(train: list[Samples], test: Samples) -> np.ndarray:
    ratios = AXES @ np.log(np.maximum([each.values for each in train], 0.5))
    models = [fit(replace(train[0], values=each), hk.Settings(transform="none")) for each in ratios]
    parts = [each.predict(test.positions, test.covariates) for each in models]
    centre, sd = np.array([each.mean() for each in parts]), np.array([each.sd() for each in parts])
    scores = np.random.default_rng(0).normal(size=(50, 2, 1))
    amounts = np.exp(AXES.T @ (centre + sd * np.vstack([scores, -scores])))
    return 100 * np.mean(amounts / amounts.sum(axis=1, keepdims=True), axis=0)


def draw(parts: list[Samples], seed: int) -> dict[str, np.ndarray]:
    order, usda = np.random.default_rng(seed).permutation(len(parts[0])), SYSTEMS["usda"]
    train, test = [each.take(order[:TRAINED]) for each in parts], parts[0].take(order[TRAINED:])
    truth = np.array([each.values[order[TRAINED:]] for each in parts])
    models = [fit(each, hk.Settings()) for each in train]
    (composition,) = find_compositions(train)
    alone, closed = (
        [model.predict(test.positions, test.covariates) for model in each]
        for each in (models, composed(models, composition))
    )
    means = [[p.mean() for p in alone], [p.mean() for p in closed], by_log_ratios(train, test)]
    rmse = np.sqrt(np.mean((np.array(means) - truth) ** 2, axis=2))
    lower, upper = np.swapaxes([each.interval(90) for each in closed], 0, 1)
    found = TextureModel.of(models, usda).classified(alone)
    thirds = np.array_split(np.argsort(found.probability), 3)
    return {
        "closed, RMSE over that of separate maps": rmse[1] / rmse[0],
        "log-ratios, the same": rmse[2] / rmse[0],
        "closed, coverage of 90% intervals": np.mean((lower <= truth) & (truth <= upper), axis=1),
        "largest miss of 100: separate, closed": np.abs(np.sum(means[:2], axis=1) - 100).max(axis=1),
        "stated probability of the class, by thirds": np.array([found.probability[each].mean() for each in thirds]),
        "share right": np.array([np.mean((found.codes == usda.classify(truth))[each]) for each in thirds]),
    }


def main(folder: Path) -> None:
    warnings.simplefilter("ignore")
    numbers = [folder / "covariates" / f"{name}.tif" for name in ("DEMSRT6", "TWISRT6", "TIRAST6")]
    classes = [folder / "covariates" / f"{name}.tif" for name in ("PRMGEO6", "LNCCOR6")]
    for depth in "AC":
        names = [f"{part}MHT_{depth}" for part in ("CLY", "SLT", "SND")]
        parts = [hk.read_samples(folder / "samples.gpkg", name, numbers, classes) for name in names]
        rows = reduce(np.intersect1d, (each.rows for each in parts))
        draws = [draw([each.take(np.isin(each.rows, rows)) for each in parts], seed) for seed in range(DRAWS)]
        print(*names)
        for figure in draws[0]:
            print(f"  {figure}:", *(f"{each:.3f}" for each in np.mean([found[figure] for found in draws], axis=0)))


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "eberg")
