"""Counts how often 90% intervals hold the true area over a limit. Usage: hectares.py SEEDS [METHOD [CASE ...]]

The fields are those of areas.py, each with its nine parcels. METHOD is ELM-OK unless given, and may end in /two-step.
"""

from __future__ import annotations

import sys

import numpy as np
from areas import parcels_of, sampled

import checkout  # noqa: F401
from hybrid_kriging.core.areas.exceedance import Area, Cells, Limit, turns
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.simulation.area_intervals import AreaIntervals

LIMITS = {"normal": 56.0, "lognormal": 60.0, "patchy": 60.0, "zeros": 5.0, "walker": 500.0}


def scores(case: str, seed: int, settings: Settings) -> list[float]:
    (every, samples), limit = sampled(case, seed), Limit(LIMITS[case], above=True)
    model, side = fit(samples, settings), np.diff(np.unique(every.positions[:, 0]))[0]
    prediction = model.predict(every.positions, every.covariates)
    order, hectares = turns(*(every.positions // side).T), np.full(len(every), side**2 / 10_000)
    cells = Cells(
        order, every.positions, every.covariates, hectares, limit.probability(prediction), np.ones(len(every))
    )
    members = parcels_of(every.positions)
    areas = [Area(hectares[own].sum(), hectares[own] @ cells.probability[own], cells.take(own)) for own in members]
    truth = np.array([hectares[own] @ limit.is_passed(every.values[own]) for own in members])
    low, high = AreaIntervals(model, limit, "sample", areas[0]).bounds(areas, 90)
    # A parcel's area is a whole number of cells, so a bound is read to the nearest cell.
    held = (low - hectares[0] / 2 <= truth) & (truth <= high + hectares[0] / 2)
    counted = hectares @ limit.is_passed(prediction.mean())
    return [held[0], held[1:].mean(), *np.divide([truth[0], areas[0].past, counted, high[0] - low[0]], areas[0].mapped)]


def main(seeds: str, method: str = "ELM-OK", *cases: str) -> None:
    for case in cases or LIMITS:
        results = [scores(case, seed, Settings(*method.split("/"))) for seed in range(int(seeds))]
        line = (
            "whole {:.0%}, parcels {:.0%}; share past the limit: true {:.1%}, estimated {:.1%}, "
            "by counting cells {:.1%}; interval {:.1%} wide"
        )
        print(f"{method} {case:10}", line.format(*np.mean(results, axis=0)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
