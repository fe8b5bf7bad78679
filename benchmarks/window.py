"""Times the variogram window: how soon the curve, and then the scores and the small map, follow the mouse.

tools/python benchmarks/window.py [SAMPLES ...]
"""

from __future__ import annotations

import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from checkout import ROOT, processing

sys.path.append(str(ROOT / "tests" / "support"))
MOVES = 20


def latencies(window) -> tuple[list[float], list[float], list[float]]:
    """Give the seconds until the curve is painted, the same in a drag that never pauses, and until the scores are."""
    from qgis.PyQt.QtTest import QTest
    from qgis.PyQt.QtWidgets import QApplication

    from windows import LEFT, NO_KEY, move, point, settle, until

    plot, curve, scores, busy = window.plots.lags, [], [], []
    handle = plot.handle_pixels()[-1]
    QTest.mousePress(plot, LEFT, NO_KEY, point(handle))
    for step in range(1, MOVES + 1):
        start = time.perf_counter()
        move(plot, handle - step)
        plot.repaint()
        curve.append(time.perf_counter() - start)
        until(lambda: window.session.is_current)
        window.outcome.repaint()
        scores.append(time.perf_counter() - start)
    for step in range(5 * MOVES):
        start = time.perf_counter()
        move(plot, handle - step / 2)
        QApplication.processEvents()
        plot.repaint()
        busy.append(time.perf_counter() - start)
        time.sleep(0.008)  # A mouse reports about 125 times a second.
    QTest.mouseRelease(plot, LEFT, NO_KEY, point(handle))
    settle(window)
    return curve, busy, scores


def main(counts: list[int]) -> None:
    processing(desktop=True)
    from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer

    from hybrid_kriging.gui.variogram.window import VariogramWindow
    from surveys import make_farm
    from windows import choose, settle, tick

    print("Milliseconds, as the median and the longest.\n")
    print("| Samples | Covariates | First fit | Curve | Curve in a fast drag | Scores and map |")
    print("|---" * 6 + "|")
    for count in counts:
        with tempfile.TemporaryDirectory() as folder:
            farm, names = make_farm(Path(folder), count), ("wet", "height", "noise", "soil")
            layers = [QgsVectorLayer(farm.samples, "samples"), *(QgsRasterLayer(farm.raster(n), n) for n in names)]
            QgsProject.instance().addMapLayers(layers)
            window = VariogramWindow()
            window.inputs.pause.setInterval(0)
            window.show()
            for ticked in ((), names):
                start = time.perf_counter()
                choose(window.inputs.column, "carbon")
                for name in ticked:
                    tick(window, name, int(name == "soil"))
                settle(window)
                first = 1000 * (time.perf_counter() - start)
                times = [f"{1000 * np.median(each):.0f}, {1000 * max(each):.0f}" for each in latencies(window)]
                print(f"| {count} | {len(ticked)} | {first:.0f} | {' | '.join(times)} |", flush=True)
            window.dispose()
            QgsProject.instance().removeAllMapLayers()


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or [500])
