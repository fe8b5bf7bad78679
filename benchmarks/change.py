"""Plants changes between two surveys, and counts how often they are found and how often intervals hold the truth.

Run it as ``python benchmarks/change.py SEEDS [METHOD] [CASE ...]``.
"""

from __future__ import annotations

import sys

import numpy as np
from scipy import stats

import checkout  # noqa: F401
from hybrid_kriging.core.areas.change import Difference
from hybrid_kriging.core.areas.means import AreaPoints
from hybrid_kriging.core.change.areas import AreaChange
from hybrid_kriging.core.change.model import fit_change
from hybrid_kriging.core.common.blas_threads import single_threaded_blas
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.bounds import stand_ins
from hybrid_kriging.core.samples.samples import Covariate, Samples

SITES, SIDE, LEVEL = 100, 1000.0, 90
DETECTION_LIMIT = 24.0
"""About 30% of the skewed soil is below this. A new laboratory's limit is a quarter of it."""
CELLS = (np.mgrid[:20, :20].reshape(2, -1).T + 0.5) * SIDE / 20
DESIGNS = {"revisited": (100, 0), "partly": (50, 50), "fewer": (40, 0), "new": (0, 100)}
"""Each has so many revisited and new sites in the later survey."""
CASES = [
    *(f"{design}-normal-{change}" for design in DESIGNS for change in ("loss", "none")),
    *(f"{design}-skewed-{change}" for design in ("revisited", "partly", "new") for change in ("loss", "none")),
    "revisited-ph-limed",
    *(f"{design}-censored-{change}" for design in ("revisited", "partly", "new") for change in ("loss", "none")),
    *(f"{design}-newlab-none" for design in ("revisited", "partly", "new")),
    "revisited-ph-zone",
]
"""In the last case five strips are given as zones, and the interval is that of the limed one."""


def smooth_field(rng, reach):
    """Gives a function of position with an SD of 1 and an exponential covariance."""
    waves = rng.normal(size=(2, 200)) / np.abs(rng.normal(size=200)) * 3 / reach
    phases = rng.uniform(0, 2 * np.pi, 200)
    return lambda xy: np.cos(xy @ waves + phases).sum(axis=1) / 10


def planted(case, seed):
    """Gives both surveys, the covariates at the cells, and the true mean change."""
    design, soil, change = case.split("-")
    rng, (again, new) = np.random.default_rng([seed, CASES.index(case)]), DESIGNS[design]
    covariate, residual = smooth_field(rng, 600), smooth_field(rng, 400)
    everywhere = rng.uniform(0, SIDE, (3000, 2))
    xy = np.vstack([rng.uniform(0, SIDE, (SITES + new, 2)), everywhere])
    score = 0.5 * covariate(xy) + 0.75 * residual(xy) + 0.43 * rng.normal(size=len(xy))
    before = {"normal": 50 + 11 * score, "ph": 5.8 + 0.4 * score}.get(soil, 36 * np.exp(0.8 * score))
    after = before + {"loss": -0.1 * before, "none": 0}.get(change, 0.6 * (xy[:, 0] < SIDE / 5))
    columns = (Covariate("terrain"), Covariate("zone", "categorical"))[: 1 + (change == "zone")]

    def covariates(at):
        return np.column_stack([covariate(at), (at[:, 0] // (SIDE / 5)).clip(0, 4)])[:, : len(columns)]

    def survey(truth, rows):
        error = rng.normal(size=len(rows)) * {"normal": 2, "ph": 0.1}.get(soil, 0.05 * truth[rows])
        values, read = np.round(truth[rows] + error, 1), xy[rows] + rng.normal(0, 2, (len(rows), 2))
        bounds = None
        if soil in ("censored", "newlab"):
            limit = DETECTION_LIMIT / (4 if soil == "newlab" and truth is after else 1)
            bounds = np.where((values < limit)[:, None], [-np.inf, limit], values[:, None])
            values = stand_ins(bounds)
        return Samples(read, values, covariates(read), columns, rows, bounds=bounds)

    later = survey(after, np.r_[:again, SITES : SITES + new])
    truth = {"limed": 0.12, "zone": 0.6}.get(change, (after - before)[-len(everywhere) :].mean())
    return survey(before, np.arange(SITES)), later, covariates(CELLS), truth


def trial(case, seed, method):
    """Tells if the interval holds the truth, if it and a t-test exclude 0, and gives the share of cells flagged."""
    earlier, later, covariates, truth = planted(case, seed)
    change = fit_change(earlier, later, Settings(method=method))
    changed = CELLS[:, 0] < (SIDE / 5 if "-ph-" in case else SIDE)
    inside = changed | (not case.endswith("zone"))
    area = AreaPoints(CELLS[inside], covariates[inside], np.full(inside.sum(), 1 / inside.sum()))
    _, _, low, high = AreaChange(change).means([area], LEVEL)[:, 0]
    flagged = Difference(*change.predict(CELLS, covariates), LEVEL).classes != 0
    again = DESIGNS[case.split("-")[0]][0]
    test = (
        stats.ttest_rel(earlier.values[:again], later.values[:again])
        if again
        else stats.ttest_ind(earlier.values, later.values)
    )
    return low <= truth <= high, low * high > 0, test.pvalue < 1 - LEVEL / 100, flagged[changed].mean()


def main():
    seeds, method = int(sys.argv[1]), (sys.argv[2:] or [Settings().method])[0]
    print(f"{method}, {seeds} seeds: interval holds the truth | change found | found by a t-test | cells flagged")
    with single_threaded_blas():
        for case in sys.argv[3:] or CASES:
            holds, found, tested, flagged = np.sum([trial(case, seed, method) for seed in range(seeds)], axis=0)
            print(f"{case:24} {holds:4.0f} {found:4.0f} {tested:4.0f} {flagged / seeds:5.0%}", flush=True)


if __name__ == "__main__":
    main()
