"""How near automatic and random folds come to a simulated map's true RMSE. Usage: clustering.py [fields] [method]"""

from __future__ import annotations

import sys

import numpy as np

import checkout

sys.path.append(str(checkout.ROOT / "tests" / "support"))

from clustered import errors, in_clusters

DESIGNS = {
    "uniform": lambda random: 1000 * random.random((150, 2)),
    "30 loose clusters": lambda random: in_clusters(random, clusters=30, spread=25.0),
    "15 tight clusters": in_clusters,
}


def main(fields: str = "20", method: str = "ELM-OK") -> None:
    print(f"{method}, 150 samples, {fields} fields. Reported over true RMSE: mean (mean absolute departure from 1)")
    for name, design in DESIGNS.items():
        draws = map(np.random.default_rng, range(int(fields)))
        found = np.array([errors(random, design(random), method) for random in draws])
        ratios = found[:, 1:] / found[:, :1]
        means, off = ratios.mean(axis=0), np.abs(ratios - 1)
        print(
            f"{name:18} auto {means[0]:.2f} ({off[:, 0].mean():.2f})  random {means[1]:.2f} ({off[:, 1].mean():.2f})  "
            f"auto nearer in {np.sum(off[:, 0] < off[:, 1])}, farther in {np.sum(off[:, 0] > off[:, 1])}",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
