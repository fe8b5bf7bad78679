"""Seconds for every algorithm through each interface, at the usual size and at ten times its samples and cells.

Usage: wide.py [ALGORITHM...], where "library" stands for the functions of the Python library. Algorithms that take a
model or a map need one earlier run of them all.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from osgeo import gdal

import checkout
import hybrid_kriging as hk
import jobs
import ours
import zonal

sys.path.append(str(checkout.ROOT / "tests" / "support"))

from harvests import harvest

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


def surveys(job: jobs.Job) -> dict[str, str]:
    """Layers that grow with the job: more properties, a later survey, horizons, a raw yield track and parcels."""
    (positions, values), random = jobs.read_samples(job), np.random.default_rng(1)
    count, z = len(values), (values - values.mean()) / values.std()
    parts = np.exp(np.outer(z, [0.5, 0, -0.5]) + random.normal(0, 0.15, (count, 3)))
    classes = np.digitize(z, [-1, -0.3, 0.3, 1])
    later = values + (positions[:, 0] - jobs.WEST) / jobs.EXTENT + random.normal(0, 0.4, count)
    site, depths = np.repeat(np.arange(count), 5), (random.integers(21, 35, (count, 5))).cumsum(axis=1)
    top = np.pad(depths[:, :-1], ((0, 0), (1, 0))).ravel()
    carbon = values[site] * np.exp(-top / 50 + random.normal(0, 0.1, len(top)))
    side = np.sqrt(count / SIZES[0].samples)
    track = harvest(lambda xy: 8 + np.sin(xy / 40).sum(axis=1), 0, count=round(50 * side), length=round(600 * side))
    tables = {
        "properties": ("clay,silt,sand,class,later", positions, 100 * parts / parts.sum(1)[:, None], classes, later),
        "horizons": ("site,top,bottom,carbon", positions[site], site, top, depths.ravel(), carbon),
        "track": ("value", track.xy + np.array([jobs.WEST, jobs.NORTH]), track.values),
    }
    made = {name: str(job.folder / f"{name}.gpkg") for name in tables}
    for name, (header, *columns) in tables.items():
        jobs.write_points(np.column_stack(columns), job.folder / f"{name}.csv", made[name], header)
    centres = zonal.parcel_centres()
    zonal.write_parcels(random.permutation(centres)[: round(100 * side**2)], job.folder / "parcels.geojson")
    return made | {"parcels": str(job.folder / "parcels.geojson")}


def runs(job: jobs.Job) -> dict[str, tuple[str, dict[str, object]]]:
    made, folder = variants(job) | surveys(job), job.folder
    own = {"INPUT": str(job.geopackage), "FIELD": "value"}
    rasters = {"COVARIATES": list(map(str, job.rasters))}
    both, model = own | rasters, {"MODEL": str(folder / "model.hkm"), **rasters}
    maps = {"OUTPUT": str(folder / "output.tif"), "OUTPUT_SD": str(folder / "output_sd.tif"), "VALIDATION": "none"}
    table = {"OUTPUT": NOWHERE, "OUTPUT_REPORT": NOWHERE}
    kriged = own | maps | {"CELL_SIZE": job.cell}
    several, parts = rasters | {"INPUT": made["properties"]}, str(folder / "parts.hkm")
    horizons = {"INPUT": made["horizons"], "ID_FIELD": "site", "TOP_FIELD": "top", "BOTTOM_FIELD": "bottom"}
    horizons |= {"FIELD": "carbon", "OUTPUT": NOWHERE}
    later = {"LATER_INPUT": made["properties"], "LATER_FIELD": "later", "ZONES": made["parcels"]}
    rates = {"INPUT": [maps["OUTPUT"]], "MASK": made["parcels"], "WIDTH": 24, "FORMULA": "10 * value"}
    sheet = {"INPUT": maps["OUTPUT"], "INPUT_SD": maps["OUTPUT_SD"], "SAMPLES": own["INPUT"]}
    points = {"COUNT": round(200 * job.samples / SIZES[0].samples)}
    return {
        "importsamples": ("importsamples", {"INPUT": str(job.csv), "CRS": f"EPSG:{jobs.EPSG}", "OUTPUT": NOWHERE}),
        "cleansensor": ("cleansensor", table | {"INPUT": made["track"], "FIELD": "value"}),
        "depths": ("depths", horizons | table),
        "stock": ("stock", horizons | {"CARBON_UNIT": "carbon-gkg", "BULK_DENSITY": "1.3"}),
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
        "fit, three parts": (
            "fit",
            several | {"FIELD": "clay;silt;sand", "VALIDATION": "none", "OUTPUT_MODEL": parts},
        ),
        "mapclasses": (
            "mapclasses",
            several | {"FIELD": "class", "VALIDATION": "none", "OUTPUT": NOWHERE, "OUTPUT_PROBABILITY": NOWHERE},
        ),
        "predict": ("predict", model | {"OUTPUT": NOWHERE, "OUTPUT_SD": NOWHERE, "OUTPUT_APPLICABILITY": NOWHERE}),
        "predictpoints": ("predictpoints", model | {"INPUT": own["INPUT"], "OUTPUT": NOWHERE}),
        "simulate, 10 maps": ("simulate", model | {"COUNT": 10, "OUTPUT": NOWHERE}),
        "validate": ("validate", own | {"PREDICTION": maps["OUTPUT"], "OUTPUT_REPORT": NOWHERE}),
        "compare": ("compare", both | table),
        "importance": ("importance", both | table),
        "exceedance": ("exceedance", model | {"THRESHOLD": 20, "OUTPUT": NOWHERE}),
        "change": ("change", table | {"BEFORE": str(job.rasters[0]), "AFTER": maps["OUTPUT"]}),
        "mapchange": ("mapchange", both | later | table | {"OUTPUT_SD": NOWHERE, "OUTPUT_AREAS": NOWHERE}),
        "texture": ("texture", rasters | table | {"MODEL": parts, "OUTPUT_PROBABILITY": NOWHERE}),
        "zonal": ("zonal", model | {"ZONES": made["parcels"], "OUTPUT": NOWHERE}),
        "prescription": ("prescription", rates | {"OUTPUT": NOWHERE}),
        "mapsheet": ("mapsheet", sheet | {"OUTPUT": str(folder / "sheet.pdf")}),
        "zones": ("zones", table | {"INPUT": rasters["COVARIATES"][:3]}),
        "design, hypercube": ("design", rasters | table | points | {"STRATEGY": "hypercube"}),
        "design, infill": ("design", model | table | points | {"STRATEGY": "infill"}),
    }


def library(job: jobs.Job) -> dict[str, Callable[[], object]]:
    read = partial(hk.read_samples, job.geopackage, "value", job.rasters)
    samples, grids = read(), {path.stem: gdal.Open(str(path)).ReadAsArray() for path in job.rasters}
    model, corner = hk.fit(samples), (jobs.WEST, jobs.NORTH)
    rows, columns = np.indices((job.side, job.side))[:, ::4, ::4].reshape(2, -1)
    xy = corner + job.cell * np.column_stack([columns + 0.5, -rows - 0.5])
    points = model, xy, {name: grid[rows, columns] for name, grid in grids.items()}
    return {
        "read_samples": read,
        "fit": partial(hk.fit, samples),
        "validate": partial(hk.validate, samples),
        "predict": lambda: hk.predict(*points).sd(),
        "predict_grid": partial(hk.predict_grid, model, corner, job.cell, (job.side, job.side), grids),
        "map_rasters": partial(hk.map_rasters, model, job.rasters, job.folder / "hk.tif", sd=job.folder / "sd.tif"),
        "simulate": partial(hk.simulate, *points, count=10),
        "area_means": partial(hk.area_means, *points, areas=rows // 60 * job.side + columns // 60),
    }


def row(name: str, *interfaces: list[Callable[[], object]]) -> None:
    """Print each interface's seconds at both sizes, and how many times longer the larger job takes."""
    times = [[ours.median_seconds(work, 1) for work in sizes] for sizes in interfaces]
    print(f"  {name:20}" + "".join(f"{a:9.2f}{b:8.2f} s{b / a:6.1f}x" for a, b in times), flush=True)


def main(*wanted: str) -> None:
    sizes = [runs(job) for job in SIZES]
    print("\nseconds at " + " and ".join(f"{job.samples:,}" for job in SIZES) + " samples")
    if not wanted or "library" in wanted:
        small, large = map(library, SIZES)
        for name in small:
            row(f"hk.{name}", [small[name], large[name]])
    checkout.processing()
    print(f"{'processing.run':>48}{'qgis_process':>26}")
    for name, (algorithm, _) in sizes[0].items():
        if not wanted or algorithm in wanted:
            interfaces = ours.in_processing, ours.in_qgis_process
            row(name, *([partial(call, *each[name]) for each in sizes] for call in interfaces))


if __name__ == "__main__":
    main(*sys.argv[1:])
