"""Seconds that Hybrid Kriging takes for a job, through each of its interfaces."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import checkout
from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.core.common.thread_pool import run_each
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.methods import METHODS
from hybrid_kriging.core.model.model import Model
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.samples import Samples
from hybrid_kriging.core.simulation.realisations import Realisations
from hybrid_kriging.core.trend.learner import TrainingData
from hybrid_kriging.core.variogram.given import Given
from jobs import EPSG, EXTENT, NORTH, NUGGET, PSILL, RANGE, WEST, Job, read_samples
from peers.programs import Finished, run

TILE = 512


def median_seconds(work: Callable[[], object], repeats: int = 3) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return float(np.median(times))


def given_model(positions: np.ndarray, values: np.ndarray, neighbours: int = 0) -> Model:
    samples = Samples(positions, values, np.empty((len(values), 0)), (), np.arange(len(values)))
    given = Given("exponential", NUGGET, PSILL, RANGE)
    return fit(samples, Settings("OK", variogram=given, neighbours=neighbours, textbook=True))


def in_core(job: Job) -> None:
    """Arrays in, arrays out, as the peers are timed."""
    map_grid(given_model(*read_samples(job)), job)


def simulate_in_core(job: Job, count: int) -> None:
    _each_tile(job, TILE // 2, Realisations(given_model(*read_samples(job)), range(count), job.cell).at)


def map_grid(model: Model, job: Job) -> None:
    def predict(lattice: Lattice, covariates: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        prediction = model.predict(lattice, covariates)
        return prediction.mean(), prediction.sd()

    _each_tile(job, TILE, predict)


def _each_tile(job: Job, side: int, work: Callable[[Lattice, np.ndarray], object]) -> None:
    def tile(corner: tuple[int, int]) -> object:
        row, column = corner
        shape = min(side, job.side - row), min(side, job.side - column)
        lattice = Lattice.regular(shape, WEST + column * job.cell, NORTH - row * job.cell, job.cell)
        return work(lattice, np.empty((lattice.wanted.size, 0)))

    starts = range(0, job.side, side)
    list(run_each(tile, [(row, column) for row in starts for column in starts], SILENT))


def krige_parameters(job: Job, family: str = "exponential") -> dict[str, object]:
    return {
        **_common(job),
        "EXTENT": f"{WEST},{WEST + EXTENT},{NORTH - EXTENT},{NORTH} [EPSG:{EPSG}]",
        "CELL_SIZE": job.cell,
        "VARIOGRAM_MODEL": family,
        "NUGGET": NUGGET,
        "PSILL": PSILL,
        "RANGE": RANGE,
        "VALIDATION": "none",
    }


def map_parameters(job: Job) -> dict[str, object]:
    return {**_common(job), "COVARIATES": list(map(str, job.rasters)), "OUTPUT_REPORT": str(job.folder / "report.html")}


def compare_parameters(job: Job, fitting: str) -> dict[str, object]:
    parameters = {**map_parameters(job), "OUTPUT": str(job.folder / "scores.csv"), "FITTING": fitting}
    del parameters["OUTPUT_SD"]
    return {**parameters, "METHODS": "SK,OK,MLR,MLP,ELM,MLR-OK,MLP-OK,ELM-OK"}


def trainer(job: Job, code: str, nodes: int) -> Callable[[], object]:
    inputs = np.random.default_rng(0).normal(size=(job.samples, job.covariates)).astype(np.float32)
    values = np.tanh(inputs[:, 0]) + inputs[:, 1] * inputs[:, 2] + np.random.default_rng(1).normal(size=job.samples)
    return partial(METHODS[code].learner.train, TrainingData(inputs, values, np.arange(job.samples), nodes, 1, SILENT))


def _common(job: Job) -> dict[str, object]:
    outputs = {key: str(job.folder / f"{key.lower()}.tif") for key in ("OUTPUT", "OUTPUT_SD")}
    return {"INPUT": str(job.geopackage), "FIELD": "value", **outputs}


def in_processing(algorithm: str, parameters: dict[str, object]) -> None:
    checkout.processing().run(f"hybridkriging:{algorithm}", dict(parameters))


def timed(algorithm: str, parameters: dict[str, object]) -> str:
    """Give the wall seconds of a run through processing.run, with its processor seconds in brackets."""
    wall, processor = time.perf_counter(), time.process_time()
    in_processing(algorithm, parameters)
    return f"{time.perf_counter() - wall:9.2f} s ({time.process_time() - processor:6.2f})"


def in_qgis_process(
    algorithm: str, parameters: dict[str, object], prefix: tuple[str, ...] = (), root: Path = checkout.ROOT
) -> Finished:
    arguments = [
        f"{key}={item}" for key, value in parameters.items() for item in (value if isinstance(value, list) else [value])
    ]
    return run(*prefix, root / "tools" / "qgis-process", "run", f"hybridkriging:{algorithm}", "--", *arguments)
