"""Times maps with helpers: a second property beside gstat's cokriging, and a sensor beside a map without it."""

from __future__ import annotations

from functools import partial

import numpy as np

import jobs
import ours
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.helpers import with_helpers
from hybrid_kriging.core.samples.samples import Samples
from peers.kriging import gstat_cokriging

_GRID_AND_FILES = ("INPUT", "FIELD", "EXTENT", "CELL_SIZE", "VALIDATION", "OUTPUT", "OUTPUT_SD")


def main() -> None:
    second_property(jobs.COKRIGING)
    sensor(jobs.FARM)


def second_property(job: jobs.Job) -> None:
    jobs.write_inputs(job)
    print(f"\ncokriging: {job.samples} samples, a helper at {job.helpers:,} places, {job.side}² cells, with variance")
    theirs = gstat_cokriging(job)
    own, helper = (_samples(np.loadtxt(path, delimiter=",", skiprows=1)) for path in (job.csv, job.helper_csv))
    model = fit(with_helpers([own], [helper])[0], Settings("OK"))
    grid = {key: value for key, value in ours.krige_parameters(job).items() if key in _GRID_AND_FILES}
    works = {
        "ours, core, from the fitted model": partial(ours.map_grid, model, job),
        "ours, processing.run, with the fit": partial(ours.in_processing, "map", grid | _helper_parameters(job)),
    }
    print(f"  {'gstat, global, from a given model':36}{theirs:9.2f} s")
    for name, work in works.items():
        seconds = ours.median_seconds(work)
        print(f"  {name:36}{seconds:9.2f} s  {theirs / seconds:7.1f}x", flush=True)


def sensor(job: jobs.Job) -> None:
    jobs.write_inputs(job)
    print(f"\nfarm: {job.samples} samples, ten folds, map, SD and report")
    for name, more in (("alone", {}), (f"with {job.helpers:,} readings", _helper_parameters(job))):
        seconds = ours.median_seconds(partial(ours.in_processing, "map", ours.map_parameters(job) | more))
        print(f"  {name:36}{seconds:9.2f} s", flush=True)


def _helper_parameters(job: jobs.Job) -> dict[str, object]:
    return {"HELPER_POINTS": str(job.helper_geopackage), "HELPER_POINT_FIELDS": "value"}


def _samples(table: np.ndarray) -> Samples:
    return Samples(table[:, :2], table[:, 2], table[:, :0], (), np.arange(len(table)))
