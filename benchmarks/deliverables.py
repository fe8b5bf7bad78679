"""Times the writing of a large raster and the drawing of reports, in CPU seconds.

Copy it into another checkout's `benchmarks` to compare the two: python benchmarks/deliverables.py [raster|report]
"""

from __future__ import annotations

import resource
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import checkout


def raster(folder: Path, side: int = 5000, tile: int = 512) -> None:
    from hybrid_kriging.core.common.progress import SILENT
    from hybrid_kriging.geo.outputs.summary import Statistics
    from hybrid_kriging.geo.outputs.writer import RasterOutput, RasterWriter
    from hybrid_kriging.geo.space.grid import Grid, Window

    values = (20 + 0.1 * np.random.default_rng(0).normal(size=(1, tile, tile)).cumsum(axis=2)).astype("f4")
    statistics, times = [Statistics.of(values[0])], []
    for run in range(3):
        start = time.process_time()
        writer = RasterWriter(
            RasterOutput(str(folder / f"{run}.tif"), ["v"]), Grid("", 0, 0, 1, 1, side, side), tile, 2, 1
        )
        writer.open()
        for row in range(0, side, tile):
            for column in range(0, side, tile):
                part = values[:, : side - row, : side - column]
                writer.write(Window(row, column, *part.shape[1:]), part, statistics)
        writer.finish(SILENT)
        times.append(time.process_time() - start)
    print(f"{side**2:,} cells: {min(times):.2f} s, {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


def report(_folder: Path) -> None:
    from hybrid_kriging.report.figures.agreement import histogram, one_to_one
    from hybrid_kriging.report.figures.maps import Ground, MapPicture, raster_map, signed_dots_map
    from hybrid_kriging.report.page import Figure, Page

    random = np.random.default_rng(0)
    for count, side in ((150, 100), (3000, 700)):
        xy, values, times = random.random((count, 2)), random.normal(size=count), []
        picture = MapPicture(random.normal(size=(side, side)).cumsum(axis=0).cumsum(axis=1), (0, 0, 1, 1))
        for _ in range(4):
            start = time.process_time()
            images = [raster_map(picture, Ground(), "x", xy), signed_dots_map(xy, values, Ground(), "x")]
            images += [one_to_one(values, xy[:, 0], "x"), histogram(values, "x")]
            html = Page("a", "b", [Figure(image, "c", "d") for image in images]).html()
            times.append(time.process_time() - start)
        print(f"Four figures of {count} samples and {side} × {side} cells: {min(times):.3f} s, {len(html) >> 10} kB")


if __name__ == "__main__":
    print(checkout.ROOT)
    with tempfile.TemporaryDirectory() as name:
        for job in sys.argv[1:] or ["raster", "report"]:
            {"raster": raster, "report": report}[job](Path(name))
