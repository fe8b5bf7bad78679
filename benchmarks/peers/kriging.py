"""Seconds that each peer takes to krige a job's grid, with variance, from the given variogram.

``neighbours=0`` is global kriging. Reading, writing and start-up are left out wherever the peer allows it.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from pykrige.ok import OrdinaryKriging

from jobs import EXTENT, NORTH, NUGGET, PSILL, RANGE, WEST, Job, read_samples

from .programs import run


def gstat(job: Job, neighbours: int = 0, realisations: int = 0) -> float:
    def strip(x: np.ndarray, y: np.ndarray) -> float:
        script = Path(__file__).with_name("gstat.R")
        grid = (x[0], y[0], job.cell, len(x), len(y))
        return float(run("Rscript", script, job.csv, *grid, NUGGET, PSILL, RANGE, neighbours, realisations).output)

    return _whole_grid(job, strip)


def gstat_cokriging(job: Job) -> float:
    def strip(x: np.ndarray, y: np.ndarray) -> float:
        script, grid = Path(__file__).with_name("cokriging_grid.R"), (x[0], y[0], job.cell, len(x), len(y))
        return float(run("Rscript", script, job.csv, job.helper_csv, *grid, NUGGET, PSILL, RANGE).output)

    return _whole_grid(job, strip)


def saga(job: Job, neighbours: int = 0) -> float:
    """Includes the start of saga_cmd and its reading and writing, which cannot be timed apart."""

    def strip(x: np.ndarray, y: np.ndarray) -> float:
        options = {
            "POINTS": job.geopackage,
            "FIELD": "value",
            "TARGET_USER_SIZE": job.cell,
            "TARGET_USER_XMIN": x[0],
            "TARGET_USER_XMAX": x[-1],
            "TARGET_USER_YMIN": y[0],
            "TARGET_USER_YMAX": y[-1],
            "PREDICTION": job.folder / "saga_prediction.sgrd",
            "VARIANCE": job.folder / "saga_variance.sgrd",
            "VAR_MODEL": f"{NUGGET} + {PSILL} * (1 - exp(-3 * x / {RANGE}))",
            # SAGA always makes an empirical variogram. The job needs none, so keep it small.
            "VAR_NSKIP": max(1, job.samples // 200),
        }
        if neighbours:
            options |= {"SEARCH_POINTS_ALL": 0, "SEARCH_POINTS_MAX": neighbours}
        arguments = (f"-{name}={value}" for name, value in options.items())
        return run("saga_cmd", "--flags=q", "statistics_kriging", 0, *arguments).seconds

    return _whole_grid(job, strip)


def pykrige(job: Job, neighbours: int = 0) -> float:
    positions, values = read_samples(job)
    variogram = {"nugget": NUGGET, "psill": PSILL, "range": RANGE}
    model = OrdinaryKriging(*positions.T, values, variogram_model="exponential", variogram_parameters=variogram)
    # Its fastest backend for each case: the vectorised one has no moving neighbourhood.
    options = {"backend": "C", "n_closest_points": neighbours} if neighbours else {"backend": "vectorized"}

    def strip(x: np.ndarray, y: np.ndarray) -> float:
        start = time.perf_counter()
        model.execute("grid", x, y, **options)
        return time.perf_counter() - start

    return _whole_grid(job, strip)


# The runs that are practical for each job, as (peer, neighbours). SAGA's global set-up is too slow for the region, and
# PyKrige builds the matrix of all samples even for a moving neighbourhood: 20 GB for the sensor.
RUNS = {
    "study": [(gstat, 0), (saga, 0), (pykrige, 0), (gstat, 32), (saga, 32), (pykrige, 32)],
    "region": [(gstat, 0), (pykrige, 0), (gstat, 32), (saga, 32), (pykrige, 32)],
    "sensor": [(gstat, 32), (saga, 32)],
}


def _whole_grid(job: Job, strip: Callable[[np.ndarray, np.ndarray], float], enough: float = 2.0) -> float:
    """Extend the line through the times of a thin and a wide strip of rows, so that set-up counts once.

    The wide strip grows until it takes ``enough`` seconds more than the thin one, or is the whole grid.
    """
    x = WEST + (np.arange(job.side) + 0.5) * job.cell
    y = NORTH - EXTENT + (np.arange(job.side) + 0.5) * job.cell

    def middle(rows: int) -> float:
        first = (job.side - rows) // 2
        return strip(x, y[first : first + rows])

    thin = rows = 2
    base, extra = middle(thin), 0.0
    while extra < enough and rows < job.side:
        growth = np.clip(1.5 * enough / max(extra, 1e-3), 2, 8) if base < 2 * enough else 2
        rows = min(job.side, round(rows * growth))
        extra = middle(rows) - base
    return base + extra * (job.side - thin) / (rows - thin)
