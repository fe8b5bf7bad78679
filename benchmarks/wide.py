"""Seconds for every algorithm through processing.run, at the usual size and at ten times its samples and cells."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np
from osgeo import gdal

import jobs
import ours

SIZES = (jobs.WHOLE, replace(jobs.WHOLE, name="tenfold", samples=4720, side=1840))
NOWHERE = "TEMPORARY_OUTPUT"


def variants(job: jobs.Job) -> dict[str, str]:
    """The job's inputs as lon/lat, as clusters, as classes and on another grid."""
    jobs.write_inputs(job)
    made = {
        name: str(job.folder / name)
        for name in ("lonlat.gpkg", "clusters.csv", "clusters.gpkg", "classes.tif", "shifted.tif")
    }
    gdal.VectorTranslate(made["lonlat.gpkg"], str(job.geopackage), dstSRS="EPSG:4326")
    gdal.Translate(made["classes.tif"], str(job.rasters[4]), outputType=gdal.GDT_Byte, scaleParams=[[-3, 3, 0, 12]])
    gdal.Warp(made["shifted.tif"], str(job.rasters[5]), dstSRS="EPSG:4326", width=job.side // 2, dstNodata=-9999)
    positions, values = jobs.read_samples(job)
    centres = positions[np.argmin(np.hypot(*(positions[:, None] - positions[:15]).T), axis=0)]
    jobs.write_points(
        np.column_stack([centres + (positions - centres) / 5, values]), made["clusters.csv"], made["clusters.gpkg"]
    )
    return made


def runs(job: jobs.Job) -> dict[str, tuple[str, dict[str, object]]]:
    made, folder = variants(job), job.folder
    own = {"INPUT": str(job.geopackage), "FIELD": "value"}
    rasters = {"COVARIATES": list(map(str, job.rasters))}
    both, model = own | rasters, {"MODEL": str(folder / "model.hkm"), **rasters}
    maps = {"OUTPUT": str(folder / "output.tif"), "OUTPUT_SD": str(folder / "output_sd.tif"), "VALIDATION": "none"}
    table = {"OUTPUT": NOWHERE, "OUTPUT_REPORT": NOWHERE}
    kriged = own | maps | {"CELL_SIZE": job.cell}
    return {
        "importsamples": ("importsamples", {"INPUT": str(job.csv), "CRS": f"EPSG:{jobs.EPSG}", "OUTPUT": NOWHERE}),
        "derive": ("derive", {"DEM": str(job.rasters[0]), "OUTPUT": NOWHERE}),
        "split": ("split", {"INPUT": own["INPUT"], "OUTPUT_TRAIN": NOWHERE, "OUTPUT_TEST": NOWHERE}),
        "describe": ("describe", both | table),
        "select": ("select", both | table | {"SELECTION": "stepwise-pca"}),
        "variogram": ("variogram", own | table),
        **{
            f"krige, {name}": ("krige", kriged | {"VARIOGRAM_MODEL": name})
            for name in ("exponential", "spherical", "gaussian", "matern")
        },
        "krige, lon/lat": ("krige", kriged | {"INPUT": made["lonlat.gpkg"], "CELL_SIZE": job.cell / 88_000}),
        "krige, clusters": ("krige", kriged | {"INPUT": made["clusters.gpkg"]}),
        "map, classes": ("map", both | maps | {"CATEGORICAL": [made["classes.tif"]]}),
        "map, misaligned": ("map", both | maps | {"COVARIATES": [*rasters["COVARIATES"][:5], made["shifted.tif"]]}),
        **{f"map, {name}": ("map", both | maps | {"METHOD": name}) for name in ("Stack", "MLP-OK", "RBF-OK", "ELM-OK")},
        "fit, ten folds": ("fit", both | {"OUTPUT_MODEL": model["MODEL"], "OUTPUT_REPORT": NOWHERE}),
        "predict": ("predict", model | {"OUTPUT": NOWHERE, "OUTPUT_SD": NOWHERE, "OUTPUT_APPLICABILITY": NOWHERE}),
        "predictpoints": ("predictpoints", model | {"INPUT": own["INPUT"], "OUTPUT": NOWHERE}),
        "validate": ("validate", own | {"PREDICTION": maps["OUTPUT"], "OUTPUT_REPORT": NOWHERE}),
        "compare": ("compare", both | table),
        "importance": ("importance", both | table),
        "exceedance": ("exceedance", model | {"THRESHOLD": 20, "OUTPUT": NOWHERE}),
        "change": ("change", table | {"BEFORE": str(job.rasters[0]), "AFTER": maps["OUTPUT"]}),
        "zones": ("zones", table | {"INPUT": rasters["COVARIATES"][:3]}),
        "design, hypercube": ("design", rasters | table | {"COUNT": 100, "STRATEGY": "hypercube"}),
        "design, infill": ("design", model | table | {"COUNT": 100, "STRATEGY": "infill"}),
    }


def main(*wanted: str) -> None:
    sizes = [runs(job) for job in SIZES]
    ours.checkout.processing()
    print("\nthrough processing.run" + "".join(f"{job.samples:>9,} samples" for job in SIZES))
    for name, (algorithm, _) in sizes[0].items():
        if not wanted or algorithm in wanted:
            row = [ours.median_seconds(partial(ours.in_processing, *each[name]), 1) for each in sizes]
            print(f"  {name:20}" + "".join(f"{each:15.2f} s" for each in row), flush=True)
