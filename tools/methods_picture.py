"""This script draws docs/images/hybrid.png: the trend, the kriged residual and their sum, for the Meuse survey.

Run it with ``tools/python tools/methods_picture.py``.
"""

from __future__ import annotations

import importlib
import sys
import tempfile
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from osgeo import gdal, ogr

ROOT = Path(__file__).resolve().parents[1]
MEUSE = ROOT / "examples" / "meuse"
CLASSES = ("ffreq", "soil")


def main() -> None:
    hk = importlib.import_module("hybrid_kriging")
    gdal.UseExceptions()
    rasters = {name: gdal.Open(str(MEUSE / f"{name}.tif")) for name in ("dist", *CLASSES)}
    grids = {
        name: np.where(raster.GetRasterBand(1).GetMaskBand().ReadAsArray(), raster.ReadAsArray(), np.nan)
        for name, raster in rasters.items()
    }
    left, cell, _, top, _, _ = rasters["dist"].GetGeoTransform()
    source = ogr.Open(str(MEUSE / "samples.gpkg"))
    table = np.array([(*each.geometry().GetPoint_2D(), each["om"]) for each in source.GetLayer()], dtype=float)
    at_samples = ((top - table[:, 1]) // cell).astype(int), ((table[:, 0] - left) // cell).astype(int)
    covariates = {name: grid[at_samples] for name, grid in grids.items()}
    model = hk.fit(hk.make_samples(table[:, :2], table[:, 2], covariates, categorical=CLASSES))

    prediction, _ = hk.predict_grid(model, (left, top), cell, grids["dist"].shape, grids)
    rows, columns = mapped = np.nonzero(np.isfinite(prediction))
    centres = np.column_stack([left + (columns + 0.5) * cell, top - (rows + 0.5) * cell])
    trend = np.full_like(prediction, np.nan)
    trend[mapped] = model.trend(centres, np.column_stack([grid[mapped] for grid in grids.values()]))

    residual = prediction - trend
    matter = {"cmap": "YlOrBr", "vmin": 0, "vmax": np.nanmax(prediction)}
    reach = np.nanmax(np.abs(residual))
    panels = {
        "Trend": (trend, matter),
        "+  Kriged residual": (residual, {"cmap": "RdBu_r", "vmin": -reach, "vmax": reach}),
        "=  Prediction": (prediction, matter),
    }
    figure = Figure(figsize=(9, 4.6), constrained_layout=True)
    for axes, (title, (values, colours)) in zip(figure.subplots(1, 3), panels.items()):
        image = axes.imshow(values, **colours)
        axes.plot(at_samples[1], at_samples[0], ".", color="black", markersize=2)
        axes.set_title(title, fontsize=14)
        axes.set_axis_off()
        figure.colorbar(image, ax=axes, location="bottom", shrink=0.8, label="Organic matter (%)")
    figure.savefig(ROOT / "docs" / "images" / "hybrid.png", dpi=100)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:  # The checkout is the package, whatever its folder is called.
        Path(folder, "hybrid_kriging").symlink_to(ROOT)
        sys.path.insert(0, folder)
        main()
