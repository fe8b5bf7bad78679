"""How well simulated yield tracks are cleaned, and how fast. Usage: tracks.py [seeds] [SD of the drift]"""

from __future__ import annotations

import sys
import time
from dataclasses import replace

import numpy as np

import checkout

sys.path.append(str(checkout.ROOT / "tests" / "support"))

from harvests import NO_FAULTS, POOR_PATCH, POOR_RADIUS, Faults, crop, harvest, placed

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.tracks.cleaning import Track, clean
from planted import as_samples

CASES = {
    "north to south": (Faults(), {}),
    "heading 37°": (Faults(), {"heading": 37}),
    "heading 90°, no turns logged": (Faults(turns=False), {"heading": 90}),
    "curved, heading 120°": (Faults(), {"heading": 120, "curve": 25}),
    "long delay and ramps": (Faults(delay=12, start=8, end=4), {"heading": 160}),
}


def mapped(xy, values, cells):
    return fit(as_samples(xy, values), Settings("OK")).predict(cells, np.empty((len(cells), 0))).mean()


def measure(seed, faults, shape):
    truth = crop(seed)
    raw, ideal = (harvest(truth, seed, each, **shape) for each in (faults, NO_FAULTS))
    cells = placed(*np.random.default_rng(seed).uniform([-150, -108], [150, 108], (3000, 2)).T, **shape)
    cleaned = clean(Track(raw.xy, raw.values))
    kept, true = cleaned.kept, truth(cells)
    tracks = (raw.xy[cleaned.place[kept]], cleaned.values[kept]), (ideal.xy, ideal.values)
    maps = [mapped(*each, cells) for each in tracks]
    errors = [np.sqrt(np.mean((each - true) ** 2)) for each in maps]
    is_good, is_poor = raw.fault == "", np.linalg.norm(cells - POOR_PATCH, axis=1) < 0.8 * POOR_RADIUS
    depth = (true.mean() - maps[0][is_poor].mean()) / (true.mean() - true[is_poor].mean())
    return *errors, errors[0] / errors[1], 1 - kept[is_good].mean(), depth, cleaned.delay == faults.delay


def main(seeds: str = "5", drift: str = "0.3") -> None:
    print(f"Means over {seeds} seeds. RMSE of the map from the cleaned and the fault-free track")
    text = "{:30} {:.3f} {:.3f}, ratio {:.2f}; good lost {:.1%}; patch's depth {:.0%}; delay right {:.0%}"
    for name, (faults, shape) in CASES.items():
        found = np.array([measure(seed, replace(faults, drift=float(drift)), shape) for seed in range(int(seeds))])
        print(text.format(name, *found.mean(axis=0)), f"; worst ratio {found[:, 2].max():.2f}", sep="", flush=True)
    large = harvest(lambda xy: 8 + np.sin(xy / 40).sum(axis=1), 0, count=200, length=2000)
    start = time.process_time()
    clean(Track(large.xy, large.values))
    print(f"{len(large.values):,} readings: {time.process_time() - start:.1f} CPU seconds")


if __name__ == "__main__":
    main(*sys.argv[1:])
