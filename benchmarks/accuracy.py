"""Scores methods on fixed cases, as ratios to the best peer. Usage: accuracy.py FOLDER [METHOD...]

FOLDER holds, for each case, <survey>-<name>.gpkg with the fields z and fold, and peers.csv with the columns case, peer,
rmse and interval_score. Beside it, <survey>/ holds covariates/*.tif and dataset.json, which lists the "covariates" and
those that are "categorical".
"""

from __future__ import annotations

import csv
import json
import sys
from pathlib import Path

import numpy as np

import checkout
from hybrid_kriging.core.statistics.scores import score


def held_out(case: Path, method: str) -> tuple[float, float, float]:
    """RMSE, interval score and coverage at 90%."""
    survey = case.parents[1] / case.stem.split("-")[0]
    listed = json.loads((survey / "dataset.json").read_text(encoding="utf-8"))
    parameters: dict[str, object] = {"INPUT": str(case), "FIELD": "z", "FOLD_FIELD": "fold", "METHOD": method}
    for key, is_class in (("COVARIATES", False), ("CATEGORICAL", True)):
        names = [name for name in listed["covariates"] if (name in listed["categorical"]) == is_class]
        parameters[key] = [str(survey / "covariates" / f"{name}.tif") for name in names]
    outputs = {"OUTPUT_MODEL": "TEMPORARY_OUTPUT", "OUTPUT_POINTS": "memory:"}
    points = checkout.processing().run("hybridkriging:fit", parameters | outputs)["OUTPUT_POINTS"]
    rows = [[each[name] for name in ("observed", "predicted", "lower", "upper")] for each in points.getFeatures()]
    observed, predicted, lower, upper = np.array(rows).T
    scores = score(observed, predicted, (lower, upper))
    return scores.rmse, scores.interval_score, scores.picp


def main(folder: Path, methods: list[str]) -> None:
    with (folder / "peers.csv").open(encoding="utf-8") as file:
        peers = list(csv.DictReader(file))
    for method in methods:
        print(f"\n{method:34}  RMSE ratio  interval ratio  coverage")
        results = []
        for case in sorted(folder.resolve().glob("*.gpkg")):
            best = [min(float(p[key]) for p in peers if p["case"] == case.stem) for key in ("rmse", "interval_score")]
            results.append(np.array(held_out(case, method)) / [*best, 1])
            print("{:34}{:12.3f}{:16.3f}{:10.3f}".format(case.stem, *results[-1]), flush=True)
        table = np.array(results)
        print(
            "{:34}{:12.4f}{:16.4f}{:10.3f}".format(
                "mean", *np.exp(np.log(table[:, :2]).mean(axis=0)), table[:, 2].mean()
            )
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["ELM-OK", "Stack"])
