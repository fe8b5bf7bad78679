"""This script writes examples/farm: three simulated parcels, a raw yield track and a laboratory sheet.

Run it with ``tools/python tools/example_farm.py``.
"""

from __future__ import annotations

import json
import sys
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
from osgeo import osr

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "support"))

from harvests import Faults, crop, harvest, placed, waves

FOLDER = Path(__file__).resolve().parents[1] / "examples" / "farm"
ORIGIN, UTM = (640_000, 5_760_000), 32632
WIDTH, STEP, SAMPLE_SPACING = 12, 4, 55
# Each parcel has its middle, the heading, count and length of its passes, and what past liming added to its pH.
PARCELS = {
    "Mill": ((0, 0), 0, 20, 320, 0.0),
    "Brook": ((290, 76), 90, 14, 300, -0.5),
    "Long Acre": ((290, -100), 90, 12, 300, 0.4),
}
SOIL, ACIDITY = crop(5), waves(6, 150.0)


def lonlat(xy: np.ndarray) -> np.ndarray:
    source, target = osr.SpatialReference(), osr.SpatialReference()
    source.ImportFromEPSG(UTM)
    target.SetWellKnownGeogCS("CRS84")
    return np.array(osr.CoordinateTransformation(source, target).TransformPoints((xy + ORIGIN).tolist()))[:, :2]


def main() -> None:
    random = np.random.default_rng(0)
    track, sheet, features = ["time,longitude,latitude,yield"], ["sample,parcel,longitude,latitude,pH"], []
    for seed, (name, (middle, heading, count, length, limed)) in enumerate(PARCELS.items()):
        shape = {"heading": heading, "count": count, "length": length, "width": WIDTH, "step": STEP}
        driven = harvest(lambda xy, middle=middle: SOIL(xy + middle), seed, Faults(3, 3, 1), **shape)
        start = datetime(2025, 7, 28, 10 + 2 * seed)
        for seconds, (x, y), value in zip(2 * driven.seconds, lonlat(driven.xy + middle), driven.values):
            track.append(f"{(start + timedelta(seconds=seconds)).isoformat()},{x:.6f},{y:.6f},{value:.2f}")

        sides = np.array([length, count * WIDTH])
        shares = np.meshgrid(*((np.arange(n) + 0.5) / n - 0.5 for n in np.rint(sides / SAMPLE_SPACING)))
        grid = np.reshape(shares, (2, -1)).T * sides
        xy = placed(*(grid + random.uniform(-15, 15, grid.shape)).T, heading) + middle
        ph = 6.1 + limed + 0.25 * (SOIL(xy) - 8) + 0.25 * ACIDITY(xy) + 0.08 * random.normal(size=len(xy))
        for (x, y), value in zip(lonlat(xy), ph):
            sheet.append(f"S{len(sheet):02},{name},{x:.6f},{y:.6f},{value:.1f}")

        corners = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)]) * sides / 2
        ring = lonlat(placed(*corners.T, heading) + middle).round(7).tolist()
        geometry = {"type": "Polygon", "coordinates": [ring]}
        features.append({"type": "Feature", "properties": {"name": name}, "geometry": geometry})
    parcels = [json.dumps({"type": "FeatureCollection", "features": features})]
    for name, lines in (("yield.csv", track), ("lab.csv", sheet), ("parcels.geojson", parcels)):
        (FOLDER / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
