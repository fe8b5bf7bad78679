"""Scores methods on fixed cases, as ratios to the best peer. Usage: accuracy.py FOLDER [METHOD...]

FOLDER holds, for each case, <survey>-<name>.gpkg with the fields z and fold, and peers.csv with the columns case, peer,
rmse and interval_score. Beside it, <survey>/ holds covariates/*.tif and dataset.json, which lists the "covariates" and
those that are "categorical".

Or FOLDER holds farms without rasters, as LimeSoDa has them. Each <farm>.csv has the columns x, y, fold,
<property>_target and the covariates, and published.csv has the columns farm, property, peer and rmse.
"""

from __future__ import annotations

import csv
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import checkout
import hybrid_kriging as hk
from hybrid_kriging.core.statistics.scores import Scores, score

Result = tuple[str, float, float, float]
"""These are a case's name, its ratios of RMSE and of interval score, and its coverage at 90%."""


def held_out(case: Path, method: str) -> Scores:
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
    return score(observed, predicted, (lower, upper))


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def surveys(folder: Path, method: str) -> Iterator[Result]:
    peers = rows_of(folder / "peers.csv")
    for case in sorted(folder.glob("*.gpkg")):
        best = [min(float(p[key]) for p in peers if p["case"] == case.stem) for key in ("rmse", "interval_score")]
        scores = held_out(case, method)
        yield case.stem, scores.rmse / best[0], scores.interval_score / best[1], scores.picp


def farms(folder: Path, method: str) -> Iterator[Result]:
    """The published peers have no intervals, so that ratio is NaN."""
    peers = rows_of(folder / "published.csv")
    for farm, name in sorted({(p["farm"], p["property"]) for p in peers}):
        best = min(float(p["rmse"]) for p in peers if (p["farm"], p["property"]) == (farm, name))
        rows = rows_of(folder / f"{farm}.csv")
        columns = {key: np.array([float(row[key]) for row in rows]) for key in rows[0]}
        xy, folds = np.column_stack([columns.pop("x"), columns.pop("y")]), columns.pop("fold")
        covariates = {key: each for key, each in columns.items() if not key.endswith("_target")}
        samples = hk.make_samples(xy, columns[f"{name}_target"], covariates)
        scores = hk.validate(samples, hk.Settings(method, outliers="keep"), folds).scores
        yield f"{farm}-{name}", scores.rmse / best, np.nan, scores.picp


def main(folder: Path, methods: list[str]) -> None:
    cases = farms if (folder / "published.csv").exists() else surveys
    for method in methods:
        print(f"\n{method:34}  RMSE ratio  interval ratio  coverage")
        results = []
        for name, *figures in cases(folder.resolve(), method):
            results.append(figures)
            print("{:34}{:12.3f}{:16.3f}{:10.3f}".format(name, *figures), flush=True)
        table = np.array(results)
        print(
            "{:34}{:12.4f}{:16.4f}{:10.3f}".format(
                "mean", *np.exp(np.log(table[:, :2]).mean(axis=0)), table[:, 2].mean()
            )
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["ELM-OK", "Stack"])
