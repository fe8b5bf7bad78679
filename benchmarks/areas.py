"""Counts how often 90% intervals hold the true mean of an area. Usage: areas.py SEEDS [METHOD [CASE ...]]

Each planted field covers 400 ha, and has 150 samples and nine parcels of 44 ha. METHOD is ELM-OK unless given, and may
end in /two-step. Walker Lake comes from gstat, and has 200 samples. The case "dense" compares the SD for 6,000 samples
in one polygon with the exact one.
"""

from __future__ import annotations

import subprocess
import sys
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import linalg, ndimage, signal, stats
from scipy.spatial.distance import cdist

import checkout  # noqa: F401
from hybrid_kriging.core.areas.declustering import Declustered
from hybrid_kriging.core.areas.means import AreaModel, AreaPoints
from hybrid_kriging.core.areas.polygon_points import Shape
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.model import Model
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.samples import Covariate, Samples
from hybrid_kriging.core.variogram.given import Given

CASES = ("normal", "lognormal", "patchy", "zeros", "preferential", "walker", "dense")
SIDE, WIDTH, COUNT = 48, 2000.0, 150
CELLS = (np.indices((SIDE, SIDE)).reshape(2, -1).T + 0.5) * WIDTH / SIDE


@dataclass(frozen=True)
class Planted:
    samples: Samples
    areas: list[AreaPoints]
    """The whole field comes first, and then its parcels."""
    truth: np.ndarray


def field(random: np.random.Generator, reach: float) -> np.ndarray:
    """Draw a field of unit variance with an exponential covariance of this practical range."""
    lags = np.abs(np.fft.fftfreq(4 * SIDE)) * 4 * WIDTH
    spectrum = np.maximum(np.fft.rfft2(np.exp(-3 * np.hypot(lags[:, None], lags) / reach)).real, 0)
    noise = np.fft.rfft2(random.normal(size=(4 * SIDE, 4 * SIDE)))
    return np.fft.irfft2(noise * np.sqrt(spectrum))[:SIDE, :SIDE].ravel()


def samples_of(positions: np.ndarray, values: np.ndarray, covariates: np.ndarray) -> Samples:
    columns = tuple(Covariate(f"x{i}") for i in range(covariates.shape[1]))
    return Samples(positions, values, covariates, columns, np.arange(len(values)))


def parcels_of(cells: np.ndarray) -> list[np.ndarray]:
    """Give the indices of all the cells, and then of each parcel's."""
    parcel = (3 * cells // (cells.max(axis=0) + cells.min(axis=0))) @ (3, 1)
    return [np.arange(len(cells)), *(np.flatnonzero(parcel == each) for each in range(9))]


def with_parcels(samples: Samples, cells: np.ndarray, covariates: np.ndarray, truth: np.ndarray) -> Planted:
    members = parcels_of(cells)
    areas = [AreaPoints(cells[own], covariates[own], np.full(len(own), 1 / len(own))) for own in members]
    return Planted(samples, areas, np.array([truth[own].mean() for own in members]))


def planted(case: str, seed: int) -> Planted:
    every, samples = sampled(case, seed)
    if case != "walker":
        return with_parcels(samples, every.positions, every.covariates, every.values)
    # Blocks of 5 by 5 cells stand for the field.
    _, block = np.unique((every.positions // 5) @ (1000, 1), return_inverse=True)
    *middles, means = (np.bincount(block, each) / np.bincount(block) for each in (*every.positions.T, every.values))
    return with_parcels(samples, np.column_stack(middles), np.empty((len(means), 0)), means)


def sampled(case: str, seed: int) -> tuple[Samples, Samples]:
    """Give every cell of a field, and the samples taken from it."""
    random = np.random.default_rng(seed)
    if case == "walker":
        cells, values = walker_lake()
        every = samples_of(cells, values, cells[:, :0])
        return every, every.take(random.choice(len(values), 200, replace=False))
    covariates = np.column_stack([field(random, reach) for reach in (1200, 600, 600)])
    smooth = 0.7 * np.tanh(2 * covariates[:, 0]) + 0.6 * (np.abs(covariates[:, 1]) - 0.8) + 0.7 * field(random, 600)
    soil, chance = smooth + 0.4 * random.normal(size=len(CELLS)), None
    if case == "patchy":
        rich = ndimage.gaussian_filter(random.normal(size=(SIDE, SIDE)), 2, mode="wrap").ravel()
        values = 20 * np.exp(0.25 * soil) * np.where(rich > np.quantile(rich, 0.93), 6, 1)
    elif case == "zeros":
        values = 10 * np.maximum(soil - np.quantile(soil, 0.6), 0)
    else:
        values = 50 + 8 * soil if case == "normal" else 20 * np.exp(0.8 * soil)
    if case == "preferential":
        chance = np.exp(1.2 * smooth) / np.exp(1.2 * smooth).sum()
    at = random.choice(len(CELLS), COUNT, replace=False, p=chance)
    return samples_of(CELLS, values, covariates), samples_of(CELLS[at], values[at], covariates[at])


@cache
def walker_lake() -> tuple[np.ndarray, np.ndarray]:
    script = "library(gstat); library(sp); data(walker); write.csv(as.data.frame(walker.exh)[c('X', 'Y', 'V')])"
    lines = subprocess.run(["Rscript", "-e", script], capture_output=True, check=True).stdout.splitlines()
    table = np.loadtxt(lines, delimiter=",", skiprows=1, usecols=(1, 2, 3))
    return table[:, :2] - 0.5, table[:, 2]


def scores(survey: Planted, model: Model) -> list[float]:
    mean, _, lower, upper = AreaModel(model).means(survey.areas, 90)
    held, values = (lower <= survey.truth) & (survey.truth <= upper), survey.samples.values
    plain = 2 * stats.t.ppf(0.95, len(values) - 1) * stats.sem(values)
    weighed = Declustered.of(survey.samples, survey.areas[0].positions, survey.areas[0].shares)
    means = np.array([mean[0], weighed.mean, weighed.plain_mean]) / survey.truth[0]
    return [held[0], held[1:].sum(), weighed.is_uneven, (upper[0] - lower[0]) / plain, *means]


def summary(label: str, results: list[list[float]]) -> str:
    (whole, parcels, warned, width, *means), seeds = np.sum(results, axis=0), len(results)
    return (
        f"{label:28} whole {whole:.0f}/{seeds}, parcels {parcels:.0f}/{9 * seeds} ({parcels / 9 / seeds:.0%}), "
        f"uneven samples reported {warned:.0f}/{seeds}, width over the t interval's {width / seeds:.2f}, "
        "mapped, declustered and plain means over the truth {:.2f}, {:.2f}, {:.2f}".format(*np.divide(means, seeds))
    )


def dense(nuggets: tuple[float, ...] = (0.01, 0.3, 3.0), count: int = 6000, fine: int = 1000) -> None:
    """The exact SD is that of ordinary block kriging from all the samples, on a million points."""
    random = np.random.default_rng(0)
    cells = np.column_stack(np.divmod(random.choice(fine**2, count, replace=False), fine))
    positions, lags = (cells + 0.5) * WIDTH / fine, np.arange(1 - fine, fine) * WIDTH / fine
    kernel = np.exp(-3 * np.hypot(lags[:, None], lags) / 400)
    to_block = signal.fftconvolve(kernel, np.full((fine, fine), fine**-2.0), "valid")
    sides = np.column_stack([to_block[tuple(cells.T)], np.ones(count)])
    square = Shape([WIDTH * np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])])
    for nugget in nuggets:
        matrix = np.exp(-3 * cdist(positions, positions) / 400) + nugget * np.eye(count)
        (explained, total), (_, precision) = sides.T @ linalg.cho_solve(linalg.cho_factor(matrix), sides)
        exact = np.sqrt(to_block.mean() - explained + (1 - total) ** 2 / precision)
        settings = Settings("OK", variogram=Given("exponential", nugget, 1.0, 400.0), textbook=True)
        model = AreaModel(fit(samples_of(positions, random.normal(size=count), np.empty((count, 0))), settings))
        nodes = square.points(model.nodes_needed(np.full((1, 2), WIDTH / 2), np.array([WIDTH / 2**0.5]))[0])
        sd = model.means([AreaPoints(nodes, nodes[:, :0], np.full(len(nodes), 1 / len(nodes)))], 90)[1, 0]
        print(f"{count} samples, nugget {nugget:g} of the partial sill: SD over the exact one {sd / exact:.3f}")


def main(seeds: str, method: str = "ELM-OK", *cases: str) -> None:
    for case in cases or CASES:
        if case == "dense":
            dense()
            continue
        surveys = (planted(case, seed) for seed in range(int(seeds)))
        results = [scores(each, fit(each.samples, Settings(*method.split("/")))) for each in surveys]
        print(summary(f"{method} {case}", results), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
