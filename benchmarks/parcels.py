"""Plants farms of 20 parcels with 8 samples each, and compares one run with a pooled map and with separate maps.

Run it as ``python benchmarks/parcels.py SEEDS [METHOD] [CASE ...]``.
"""

from __future__ import annotations

import sys

import numpy as np

import checkout
from hybrid_kriging.core.common.thread_pool import single_threaded_blas
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings

sys.path.append(str(checkout.ROOT / "tests" / "support"))
from parcelled import planted_farm

CASES = {
    "steps": {},
    "steps-sensor": {"sensor": True},
    "skewed-sensor": {"sensor": True, "skewed": True},
    "small-steps-sensor": {"sensor": True, "step": 0.3},
    "no-steps": {"step": 0.0},
    "no-steps-sensor": {"sensor": True, "step": 0.0},
}


def without_parcels(samples):
    return samples.keep(list(range(len(samples.columns) - 1)))


def misses(train, test, settings):
    return fit(train, settings).predict(test.positions, test.covariates).mean() - test.values


def trial(case, seed, settings):
    """Gives the RMSE of one run, of a pooled map and of separate maps, and the coverage of the one run."""
    train, test = planted_farm(seed, **CASES[case])
    together = fit(train, settings).predict(test.positions, test.covariates)
    pooled = misses(without_parcels(train), without_parcels(test), settings)
    separate = [
        misses(*(without_parcels(each.take(each.covariates[:, -1] == code)) for each in (train, test)), settings)
        for code in np.unique(train.covariates[:, -1])
    ]
    low, high = together.interval(90)
    errors = together.mean() - test.values, pooled, np.concatenate(separate)
    return [*(np.sqrt(np.mean(each**2)) for each in errors), np.mean((test.values >= low) & (test.values <= high))]


def main():
    seeds, method = int(sys.argv[1]), (sys.argv[2:] or [Settings().method])[0]
    print(f"{method}, {seeds} seeds: RMSE of one run | pooled (one run wins) | separate (wins) | 90% coverage")
    with single_threaded_blas():
        for case in sys.argv[3:] or CASES:
            one, *others, covered = np.array([trial(case, seed, Settings(method)) for seed in range(seeds)]).T
            rivals = "".join(f" {each.mean():7.3f} ({np.sum(one < each):3})" for each in others)
            print(f"{case:20} {one.mean():7.3f}{rivals} {covered.mean():6.1%}", flush=True)


if __name__ == "__main__":
    main()
