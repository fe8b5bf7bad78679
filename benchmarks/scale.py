"""Large rasters and many samples, through qgis_process."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial

import numpy as np
from osgeo import gdal

import checkout
import jobs
import ours
from hybrid_kriging.core.common.lattice import Lattice
from hybrid_kriging.geo.outputs.writer import creation_options
from peers.programs import run


def gdal_alone(job: jobs.Job) -> float:
    """Seconds to read the covariates and to write our own outputs again, in the same format, on one thread."""
    spent = 0.0
    for path in job.rasters:
        dataset, start = gdal.Open(str(path)), time.perf_counter()
        for row in range(0, job.side, ours.TILE):
            dataset.ReadAsArray(0, row, job.side, min(ours.TILE, job.side - row))
        spent += time.perf_counter() - start
    for name in ("output.tif", "output_sd.tif"):
        held = gdal.Translate("", str(job.folder / name), format="MEM")
        start = time.perf_counter()
        gdal.Translate(str(job.folder / "copy.tif"), held, creationOptions=creation_options("Float32", 1)).FlushCache()
        spent += time.perf_counter() - start
    return spent


def large() -> None:
    idle = run(checkout.ROOT / "tools" / "qgis-process", "plugins").megabytes
    for job in (jobs.TEN_MILLION, jobs.HUNDRED_MILLION):
        jobs.write_inputs(job)
        parameters = {**ours.map_parameters(job), "VALIDATION": "none"}
        del parameters["OUTPUT_REPORT"]
        finished, floor = ours.in_qgis_process("map", parameters), gdal_alone(job)
        print(f"\nELM-OK with SD on {job.side**2:,} cells of {job.covariates} compressed covariates")
        print(f"  {finished.seconds:.1f} s: {finished.seconds / floor:.1f}x the {floor:.1f} s of GDAL alone")
        print(f"  {finished.megabytes - idle:.0f} MB above idle QGIS", flush=True)
    alone = ours.in_qgis_process("map", parameters, prefix=("taskset", "--cpu-list", "0")).seconds
    print(f"  on one core {alone:.1f} s: two give {alone / finished.seconds:.2f}x")


def samples() -> None:
    print("\nmap with defaults, validation and report included")
    before = None
    for count in (500, 5_000, 50_000):
        job = replace(jobs.WHOLE, name=f"samples{count}", samples=count)
        jobs.write_inputs(job)
        seconds = ours.in_qgis_process("map", ours.map_parameters(job)).seconds
        print(f"  {count:9,} samples {seconds:7.1f} s" + (f": {seconds / before:.1f}x" if before else ""), flush=True)
        before = seconds
    job = jobs.MILLION
    jobs.write_inputs(job)
    fitted = {
        key: value for key, value in ours.krige_parameters(job).items() if key not in ("NUGGET", "PSILL", "RANGE")
    }
    finished = ours.in_qgis_process("krige", fitted)
    print(f"krige with REML, a million samples and cells: {finished.seconds:.0f} s, {finished.megabytes:.0f} MB in all")


def steps() -> None:
    """The way of fitting or kriging changes between these sizes, and no survey should take longer than a larger one."""
    checkout.processing()
    print("\nmap with defaults through processing.run: the median of three surveys")
    for count in (300, 590, 610, 660, 680, 1_000, 1_500, 1_990, 2_020, 2_500, 2_990, 3_020, 3_900, 6_000, 10_000):
        times = []
        for more in range(3):
            job = replace(jobs.WHOLE, name=f"samples{count + more}", samples=count + more)
            jobs.write_inputs(job)
            times.append(ours.median_seconds(partial(ours.in_processing, "map", ours.map_parameters(job)), 1))
        print(f"  {count:9,} samples {np.median(times):7.1f} s", flush=True)


def importing() -> None:
    jobs.write_inputs(jobs.MILLION)
    checkout.processing()
    print("\nimportsamples of a million rows, through processing.run")
    geopackage = jobs.MILLION.folder / "imported.gpkg"
    geopackage.unlink(missing_ok=True)
    for name, output in {"to a temporary layer": "TEMPORARY_OUTPUT", "to a GeoPackage": str(geopackage)}.items():
        parameters = {"INPUT": str(jobs.MILLION.csv), "CRS": f"EPSG:{jobs.EPSG}", "OUTPUT": output}
        print(f"  {name:20}{ours.timed('importsamples', parameters)}", flush=True)


def closeness(job: jobs.Job) -> None:
    """In the middle square kilometre, against global kriging from the 3,000 samples nearest to it."""
    positions, values = jobs.read_samples(job)
    middle = np.array([jobs.WEST + jobs.EXTENT / 2, jobs.NORTH - jobs.EXTENT / 2])
    nearest = np.argsort(np.hypot(*(positions - middle).T))[:3000]
    square, line = (
        Lattice.regular(shape, middle[0] - 500, middle[1] + 500, cell)
        for shape, cell in (((100, 100), 10), ((1, 20_000), 0.05))
    )
    whole = ours.given_model(positions[nearest], values[nearest])
    # gstat's nmax gives the same as our moving neighbourhood, which the tests hold to 1e-8.
    for name, neighbours in (("subdomains", 0), ("32 neighbours", 32)):
        model = ours.given_model(positions, values, neighbours)
        error, along = (
            np.subtract(*(each.predict(cells, np.empty((cells.wanted.size, 0))).mean() for each in (model, whole)))
            for cells in (square, line)
        )
        rms, step = np.sqrt(np.mean(error**2)), np.abs(np.diff(along)).max()
        print(f"  {name}: {rms / values.std():.4f} SD from global; largest step in 5 cm {step / values.std():.5f} SD")
