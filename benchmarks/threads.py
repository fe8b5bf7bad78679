"""Times the library as stock Windows QGIS runs it: with PyPI's numpy and scipy, and without threadpoolctl.

Each job runs there with BLAS's default threads and with one, and also in this Python.
Usage: threads.py [PYTHON [SAMPLES...]]
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
import venv
from functools import partial
from pathlib import Path

import numpy as np

import checkout
import hybrid_kriging as hk

SIZES = (100, 500, 3_900, 17_000, 50_000)
SIDE, CELL, COVARIATES = 600, 15.0, 6
JOBS = ("fit", "validate", "map")


def stock_python() -> str:
    folder = checkout.ROOT / "build" / "stock"
    venv.create(folder, with_pip=True)
    python = str(folder / "bin" / "python")
    subprocess.run([python, "-m", "pip", "install", "--quiet", "numpy", "scipy"], check=True, env=_environment())
    return python


def measure(count: int) -> list[tuple[float, float]]:
    """Give each job's wall and processor seconds. Those of a small survey are the least of several runs."""
    random = np.random.default_rng(0)
    axes = np.indices((SIDE, SIDE)).T

    def pattern() -> np.ndarray:
        return sum(np.cos(axes @ random.normal(0, 0.03, 2) + random.uniform(0, 7)) for _ in range(9)) / 2

    grids, residuals = {f"c{number}": pattern() for number in range(COVARIATES)}, pattern()
    places = random.uniform(0, SIDE, (count, 2))
    cells = tuple(places.astype(int).T[::-1])
    sampled = {name: grid[cells] for name, grid in grids.items()}
    values = 20 + np.tanh(sampled["c0"]) + sampled["c1"] * sampled["c2"] + residuals[cells] + random.normal(size=count)
    samples = hk.make_samples(places * (CELL, -CELL), values, sampled)
    models, times = [], []
    for work in (
        lambda: models.append(hk.fit(samples)),
        partial(hk.validate, samples),
        lambda: hk.predict_grid(models.pop(), (0, 0), CELL, (SIDE, SIDE), grids),
    ):
        runs = []
        for _ in range(3 if count < 1_000 else 1):
            wall, processor = time.perf_counter(), time.process_time()
            work()
            runs.append((time.perf_counter() - wall, time.process_time() - processor))
        times.append(min(runs))
    return times


def _environment(**more: str) -> dict[str, str]:
    """Leave out whatever limits threads, or brings in other libraries."""
    return {key: each for key, each in os.environ.items() if not key.endswith(("_NUM_THREADS", "PYTHONPATH"))} | more


def main(python: str = "", *sizes: str) -> None:
    python = python or stock_python()
    print(f"\n{'wall (processor) time':35}{'QGIS libraries':>19}{'PyPI, default':>19}{'PyPI, one thread':>19}")
    for count in map(int, sizes or SIZES):
        command = [python, "-c", f"import json, threads; print(json.dumps(threads.measure({count})))"]
        default, single = (
            json.loads(subprocess.check_output(command, cwd=Path(__file__).parent, env=_environment(**setting)))
            for setting in ({}, {"OPENBLAS_NUM_THREADS": "1"})
        )
        for job, *all_three in zip(JOBS, measure(count), default, single):
            times = "".join(f"{wall:9.2f} s ({processor:5.2f})" for wall, processor in all_three)
            print(f"  {job:10}{count:15,} samples{times}{all_three[1][0] / all_three[2][0]:7.2f}x", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
