"""Measures maps of planted surfaces with steep trends or several spatial scales. Usage: scales.py [SEEDS [CASE...]]

plane       150 samples, measured to 0.1, of a plane that rises 67 units
gaps        250² cells of 10 m with three scales, of which a quarter lie in gaps about 300 m wide
covariates  the same gaps in 260² cells, with the coordinates or noise as covariates
"""

from __future__ import annotations

import sys
import time

import numpy as np

import checkout  # noqa: F401
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.samples import Covariate, Samples
from hybrid_kriging.core.variogram.given import Given

CELL, TESTED = 10.0, 2000


def field(random: np.random.Generator, side: int, reach: float, power: int) -> np.ndarray:
    """Draw a grid with the correlation exp(-3 (h / reach)^power), on a torus twice as wide."""
    steps = CELL * np.minimum(np.arange(2 * side), np.arange(2 * side, 0, -1))
    spectrum = np.fft.fft2(np.exp(-3 * (np.hypot(*np.meshgrid(steps, steps)) / reach) ** power)).real
    drawn = np.fft.ifft2(np.sqrt(np.maximum(spectrum, 0)) * np.fft.fft2(random.normal(size=spectrum.shape)))
    return drawn.real[:side, :side].ravel()


def with_gaps(seed: int, side: int) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return the positions and values of all cells, the sampled cells, and some of those in the gaps."""
    random = np.random.default_rng(seed)
    values = field(random, side, 60, 2) + 2 * field(random, side, 900, 2) + 0.4 * field(random, side, 150, 1)
    cover = field(random, side, 400, 2)
    is_gap = cover > np.quantile(cover, 0.75)
    positions = CELL * np.indices((side, side)).reshape(2, -1).T
    return positions, values, np.flatnonzero(~is_gap), random.choice(np.flatnonzero(is_gap), TESTED, replace=False)


def score(name: str, xy, values, sampled, tested, covariates=None, given: Given | None = None) -> None:
    covariates = np.empty((len(xy), 0)) if covariates is None else covariates
    columns = tuple(Covariate(f"x{i}") for i in range(covariates.shape[1]))
    samples = Samples(xy, values, covariates, columns, np.arange(len(xy))).take(sampled)
    start = time.process_time()
    model = fit(samples, Settings(variogram=given or Given()))
    seconds, prediction = time.process_time() - start, model.predict(xy[tested], covariates[tested])
    (low, high), truth = prediction.interval(90), values[tested]
    rmse, covered = np.sqrt(np.mean((prediction.mean() - truth) ** 2)), np.mean((low <= truth) & (truth <= high))
    shape = " + ".join(f"{each.family} {each.psill:.3g} ({each.range:.0f} m)" for each in model.variogram.structures)
    print(f"  {name:14} RMSE {rmse:.3f}  90% covers {covered:.0%}  {seconds:4.1f} s", end="  ")
    print(f"{model.variogram.nugget:.2g} + {shape}", flush=True)


def plane(seed: int) -> None:
    random = np.random.default_rng(seed)
    xy = random.random((150 + TESTED, 2)) * 1000
    values = xy @ [0.045, 0.022] + np.r_[0.1 * random.normal(size=150), np.zeros(TESTED)]
    score("default", xy, values, np.arange(150), np.arange(150, len(xy)))


def gaps(seed: int) -> None:
    survey = with_gaps(seed, 250)
    score("default", *survey)
    score("one structure", *survey, given=Given(structures=1))
    score("exponential", *survey, given=Given("exponential"))


def covariates(seed: int) -> None:
    survey = with_gaps(seed, 260)
    score("none", *survey)
    score("coordinates", *survey, survey[0])
    score("noise", *survey, np.random.default_rng(seed).normal(size=(260**2, 1)))
    score("smooth noise", *survey, field(np.random.default_rng(seed + 1000), 260, 600, 2)[:, None])


CASES = {each.__name__: each for each in (plane, gaps, covariates)}

if __name__ == "__main__":
    for case in sys.argv[2:] or CASES:
        for seed in range(int(sys.argv[1]) if sys.argv[1:] else 3):
            print(case, seed)
            CASES[case](seed)
