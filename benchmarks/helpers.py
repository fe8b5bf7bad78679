"""Measures what a helper gives, beside gstat's cokriging. Usage: helpers.py FOLDER

FOLDER holds the surveys as for accuracy.py. In each of six rounds a sixth of the sites is held out. The helper is known
at all other sites, and the property at a third of them. Errors are taken at the held-out sites, which stand for the
cells of a map, and at the sites where only the helper is known. Walker Lake comes from gstat.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

import checkout
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.helpers import with_helpers
from hybrid_kriging.core.samples.samples import Covariate, Samples

PAIRS = [
    ("meuse", "om", "zinc"),
    ("meuse", "cadmium", "lead"),
    ("libertad", "CO30", "CO10"),
    ("cookfarm", "PHIHOX_30_60", "PHIHOX_0_30"),
    ("edgeroi_mixed", "CLYPPT_30_60", "CLYPPT_0_30"),
    ("edgeroi_mixed", "ORCDRC_30_60", "ORCDRC_0_30"),
    ("edgeroi_mixed", "PHIHO5_60_100", "PHIHO5_30_60"),
    ("eberg", "CLYMHT_A", "SNDMHT_A"),
]
ROUNDS, MOST_SITES = 6, 600


def survey(folder: Path, name: str, helper: str) -> tuple[Samples, Samples]:
    """Read the sites that have both properties and every covariate, in the first raster's CRS."""
    listed = json.loads((folder / "dataset.json").read_text(encoding="utf-8"))
    rasters = [gdal.Open(str(folder / "covariates" / f"{each}.tif")) for each in listed["covariates"]]
    source, rows = ogr.Open(str(folder / "samples.gpkg")), []
    cells = [each.ReadAsArray(buf_type=gdal.GDT_Float64) for each in rasters]
    for feature in source.GetLayer():
        row = []
        for raster, values in zip(rasters, cells):
            point = feature.GetGeometryRef().Clone()
            point.TransformTo(raster.GetSpatialRef())
            i, j = map(
                int, gdal.ApplyGeoTransform(gdal.InvGeoTransform(raster.GetGeoTransform()), *point.GetPoint_2D())
            )
            value = values[j, i] if 0 <= j < values.shape[0] and 0 <= i < values.shape[1] else np.nan
            row.append(np.nan if value == raster.GetRasterBand(1).GetNoDataValue() else value)
        rows.append([*point.GetPoint_2D(), feature[name], feature[helper], *row])
    table = np.array(rows, dtype=float)
    table = table[np.isfinite(table).all(axis=1)]
    table = np.random.default_rng(0).permutation(table[np.unique(table[:, :2], axis=0, return_index=True)[1]])
    table, classes = table[:MOST_SITES], listed["categorical"]
    columns = tuple(Covariate(each, "categorical" if each in classes else "numeric") for each in listed["covariates"])
    first = Samples(table[:, :2], table[:, 2], table[:, 4:], columns, np.arange(len(table)), name)
    return first, replace(first, values=table[:, 3], field=helper)


def ours(own: Samples, helper: Samples | None, wanted: Samples) -> np.ndarray:
    """Give the mean and the bounds of the 90% interval."""
    model = fit(with_helpers([own], [helper] if helper else [])[0], Settings())
    prediction = model.predict(wanted.positions, wanted.covariates)
    return np.array([prediction.mean(), *prediction.interval(90)])


def gstat(jobs: list[tuple[Samples, Samples, Samples]]) -> list[np.ndarray]:
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{folder}/{i}.csv" for i in range(len(jobs))]
        for file, job in zip(files, jobs):
            blocks = [np.column_stack([each.positions, np.full((len(each), 3), np.nan)]) for each in job]
            blocks[0][:, 2], blocks[1][:, 3] = job[0].values, job[1].values
            blocks[0][:, 4], blocks[1][:, 4], blocks[2][:, 4] = 0, 0, 1
            np.savetxt(file, np.vstack(blocks), delimiter=",", header="x,y,z,helper,wanted", comments="")
        subprocess.run(["Rscript", str(checkout.ROOT / "benchmarks/peers/cokriging.R"), *files], check=True)
        return [np.loadtxt(f"{file}.out") for file in files]


def rmse(errors: np.ndarray) -> float:
    return float(np.sqrt(np.mean(errors**2)))


def pair(first: Samples, second: Samples) -> list[float]:
    every, jobs, is_cell = np.arange(len(first)), [], []
    for turn in range(ROUNDS):
        held, rest = every[every % ROUNDS == turn], every[every % ROUNDS != turn]
        kept = np.random.default_rng(turn).permutation(rest)[: len(rest) // 3]
        wanted = np.setdiff1d(every, kept)
        jobs.append((first.take(kept), second.take(rest), first.take(wanted)))
        is_cell += list(np.isin(wanted, held))
    truth, is_cell = np.concatenate([job[2].values for job in jobs]), np.array(is_cell)
    random = np.random.default_rng(1)
    alone = np.hstack([ours(own, None, wanted) for own, _, wanted in jobs])[0] - truth
    mean, lower, upper = np.hstack([ours(*job) for job in jobs])
    noise = np.hstack([ours(a, replace(b, values=random.normal(size=len(b))), c) for a, b, c in jobs])[0] - truth
    peer, covered = np.concatenate(gstat(jobs)) - truth, (lower <= truth) & (truth <= upper)
    return [
        *(
            figure
            for at in (is_cell, ~is_cell)
            for figure in (*(rmse((mean - truth)[at]) / rmse(other[at]) for other in (alone, peer)), covered[at].mean())
        ),
        rmse(noise) / rmse(alone),
    ]


def walker_lake() -> None:
    script = "library(gstat); library(sp); data(walker); write.csv(as.data.frame({})[c('X', 'Y', 'U', 'V')], na='nan')"
    sampled, whole = (
        np.loadtxt(
            subprocess.run(["Rscript", "-e", script.format(name)], capture_output=True, check=True).stdout.splitlines(),
            delimiter=",",
            skiprows=1,
            usecols=(1, 2, 3, 4),
        )
        for name in ("walker", "walker.exh")
    )
    u, v, truth = (
        Samples(table[:, :2], table[:, column], table[:, :0], (), np.arange(len(table)), "UV"[column - 2])
        for table, column in ((sampled[np.isfinite(sampled[:, 2])], 2), (sampled, 3), (whole, 2))
    )
    for label, helper in (("alone", None), ("with V", v)):
        mean, lower, upper = ours(u, helper, truth)
        covered = np.mean((lower <= truth.values) & (truth.values <= upper))
        print(
            f"Walker Lake U {label}: RMSE {rmse(mean - truth.values):.0f}, mean {mean.mean():.0f}, covers {covered:.2f}"
        )


def main(folder: Path) -> None:
    walker_lake()
    print(f"{'':44}{'in cells':27}{'at the helper':27}noise")
    print(f"{'RMSE over that':40}" + "    alone    gstat   covers" * 2 + "    alone")
    results = []
    for name, first, second in PAIRS:
        results.append(pair(*survey(folder / name, first, second)))
        print(f"{f'{first} | {second}':40}" + "".join(f"{each:9.3f}" for each in results[-1]), flush=True)
    print(f"{'mean':40}" + "".join(f"{each:9.3f}" for each in np.exp(np.log(results).mean(axis=0))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
