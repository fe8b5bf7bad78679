"""Means over 1,000 parcels, beside gstat's block kriging of the same polygons from the same samples."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path

import numpy as np

from jobs import EPSG, EXTENT, NORTH, NUGGET, PSILL, RANGE, STUDY, WEST, write_inputs
from ours import in_processing, in_qgis_process, krige_parameters, median_seconds
from peers.programs import run

COLUMNS, ROWS, SIDE = 40, 25, 240.0


def parcel_centres() -> np.ndarray:
    return (np.indices((COLUMNS, ROWS)).reshape(2, -1).T + 0.5) * EXTENT / (COLUMNS, -ROWS) + (WEST, NORTH)


def write_parcels(centres: np.ndarray, path: Path) -> None:
    corners = SIDE / 2 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])
    shapes = [{"type": "Polygon", "coordinates": [(centre + corners).tolist()]} for centre in centres]
    features = [{"type": "Feature", "properties": {}, "geometry": shape} for shape in shapes]
    crs = {"type": "name", "properties": {"name": f"EPSG:{EPSG}"}}
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))


def main() -> None:
    write_inputs(STUDY)
    folder = STUDY.folder
    centres = parcel_centres()
    np.savetxt(folder / "centres.csv", centres, delimiter=",", header="x,y", comments="")
    write_parcels(centres, folder / "parcels.geojson")

    model, output = str(folder / "given.hkm"), folder / "zonal.csv"
    given = {key: value for key, value in krige_parameters(STUDY).items() if not key.startswith("OUTPUT")}
    fit = given | {"METHOD": "OK", "OUTPUT_MODEL": model}
    zonal = {"MODEL": model, "ZONES": str(folder / "parcels.geojson"), "OUTPUT": str(output)}
    fitting = median_seconds(partial(in_processing, "fit", fit))
    inside = median_seconds(partial(in_processing, "zonal", zonal))
    command = median_seconds(partial(in_qgis_process, "zonal", zonal))

    script, files = Path(__file__).with_name("peers") / "blocks.R", (folder / "centres.csv", folder / "gstat.csv")
    finished = run("Rscript", script, STUDY.csv, *files, SIDE, NUGGET, PSILL, RANGE)
    polygons, rectangles = map(float, finished.output.split()[-2:])
    ours = np.genfromtxt(output, delimiter=",", names=True)
    mean, sd = np.loadtxt(files[1], delimiter=",", skiprows=1).T
    print(f"gstat, polygons: {polygons:.2f} s, or {finished.seconds - rectangles:.2f} s with starting R")
    print(f"gstat, one rectangle of 16 points for all: {rectangles:.2f} s")
    print(f"processing.run: {inside:.2f} s ({polygons / inside:.1f}x), after {fitting:.2f} s to fit the model")
    print(f"qgis_process: {command:.2f} s ({(finished.seconds - rectangles) / command:.1f}x, both with their start)")
    in_mean, in_sd = np.abs([ours["mean"] / mean - 1, ours["mean_sd"] / sd - 1]).max(axis=1)
    print(f"Largest difference from gstat: {in_mean:.2%} in a mean, {in_sd:.2%} in an SD")


if __name__ == "__main__":
    main()
