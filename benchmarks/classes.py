"""Measures maps of soil classes. Usage: classes.py planted, classes.py speed, or classes.py FOLDER [DRAWS]

FOLDER holds the surveys that are named in CASES, laid out as accuracy.py describes, each with its samples.gpkg.
"""

from __future__ import annotations

import json
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.ensemble import RandomForestClassifier

import checkout
import jobs
import ours
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.formats.model_file import load_models
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.samples import Samples
from hybrid_kriging.core.statistics.class_scores import ClassScores
from hybrid_kriging.core.validation.folds import random_folds
from peers.programs import run

sys.path.append(str(checkout.ROOT / "tests" / "support"))
from soil_classes import class_survey

CASES = {"eberg": "TAXGRSC", "edgeroi_mixed": "TAXGAUC", "cookfarm": "TAXSUSDA", "meuse": "lime"}
MOST_SAMPLES, FEWEST_IN_CLASS, FOLDS = 500, 10, 5
METHODS = ("ELM-OK", "RF", "Stack")


def read_case(survey: Path, column: str) -> Samples:
    """Let the plugin read the samples, and take them from its model file."""
    listed = json.loads((survey / "dataset.json").read_text(encoding="utf-8"))
    parameters: dict[str, object] = {"INPUT": str(survey / "samples.gpkg"), "FIELD": column, "VALIDATION": "none"}
    for key, is_class in (("COVARIATES", False), ("CATEGORICAL", True)):
        names = [name for name in listed["covariates"] if (name in listed["categorical"]) == is_class]
        parameters[key] = [str(survey / "covariates" / f"{name}.tif") for name in names]
    outputs = dict.fromkeys(["OUTPUT", "OUTPUT_MODEL"], "TEMPORARY_OUTPUT")
    saved = checkout.processing().run("hybridkriging:mapclasses", parameters | outputs)["OUTPUT_MODEL"]
    samples = load_models(saved).models[0].samples
    return samples.take(np.argsort(samples.rows))


def drawn(samples: Samples, seed: int) -> Samples:
    """Thin a large survey, and leave out the rare classes."""
    samples = samples.take(np.random.default_rng(seed).permutation(len(samples))[:MOST_SAMPLES])
    common = np.flatnonzero(samples.class_counts >= FEWEST_IN_CLASS)
    samples = samples.take(np.isin(samples.values, common))
    names = tuple(samples.classes[number] for number in common)
    return replace(samples, values=np.searchsorted(common, samples.values).astype(float), classes=names)


def predicted(method: str, train: Samples, test: Samples) -> np.ndarray:
    if method != "forest":
        return fit(train, Settings(method)).probabilities(test.positions, test.covariates)
    known, unknown = (np.hstack([each.covariates, each.positions]) for each in (train, test))
    forest = RandomForestClassifier(300, random_state=1).fit(known, train.values)
    return forest.predict_proba(unknown) @ np.equal.outer(forest.classes_, np.arange(len(train.classes)))


def held_out(method: str, samples: Samples, seed: int) -> ClassScores:
    stated = np.empty((len(samples), len(samples.classes)))
    for fold in random_folds(samples.positions, FOLDS, 1, seed).folds:
        stated[fold.test] = predicted(method, *samples.split(fold.test))
    return ClassScores.of(samples.values, stated)


def surveys(folder: Path, draws: int) -> None:
    print(f"{'Brier score':16}{'forest':>8}" + "".join(f"{method:>16}" for method in METHODS))
    ratios, scores = [], {method: [] for method in ("forest", *METHODS)}
    for survey, column in CASES.items():
        samples = read_case(folder / survey, column)
        for method, found in scores.items():
            found.append([held_out(method, drawn(samples, seed), seed) for seed in range(draws)])
        forest, *others = (np.mean([each.brier for each in found[-1]]) for found in scores.values())
        ratios.append(np.array(others) / forest)
        print(
            f"{survey:16}{forest:8.3f}" + "".join(f"{each:8.3f} ({each / forest:.3f})" for each in others), flush=True
        )
    print(f"{'geometric mean':24}" + "".join(f"{each:16.3f}" for each in np.exp(np.log(ratios).mean(axis=0))))
    for method, found in scores.items():
        calibration(method, [each for case in found for each in case])


def calibration(name: str, scores: list[ClassScores]) -> None:
    """Right probabilities leave the bars of the report's reliability plot in about one group of twenty."""
    groups = [each.reliability for each in scores]
    outside = np.concatenate([np.abs(each.observed - each.stated) > 2 * each.errors for each in groups])
    promised, right = np.mean([(each.confidence, each.accuracy) for each in scores], axis=0)
    print(
        f"{name:24} promised {promised:.3f}, right {right:.3f}; groups beyond chance: {outside.sum()} of {len(outside)}"
    )


def planted(seeds: int = 40) -> None:
    """Test on 500 new places, after samples that are few, many, or taken in twelve clusters."""
    for name, count, clusters in (("60 samples", 60, 0), ("300 samples", 300, 0), ("300 in clusters", 300, 12)):
        scores = []
        for seed in range(seeds):
            every = class_survey(6000, seed)[0]
            rest, test = every.split(np.arange(500))
            gaps = np.linalg.norm(rest.positions[:, None] - rest.positions[:clusters], axis=2).min(axis=1, initial=1e9)
            train = rest.take(np.argsort(gaps, kind="stable")[:count])
            scores.append(ClassScores.of(test.values, predicted("ELM-OK", train, test)))
        promised, right = np.mean([(each.confidence, each.accuracy) for each in scores], axis=0)
        print(f"{name:24} promised {promised:.3f}, right {right:.3f}")


def timed(work: Callable[[], object]) -> np.ndarray:
    """Give the seconds on the clock, and those of all processors, with any child process's."""

    def now() -> np.ndarray:
        return np.array(
            [time.perf_counter(), time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])]
        )

    start = now()
    work()
    return now() - start


def speed(job: jobs.Job = jobs.WHOLE, count: int = 8) -> None:
    jobs.write_inputs(job)
    positions, values = jobs.read_samples(job)
    codes, layer = values.argsort().argsort() * count // len(values) + 1, job.folder / "classes.gpkg"
    jobs.write_points(np.column_stack([positions, codes]), job.folder / "classes.csv", layer)
    amounts = ours.map_parameters(job)
    classes = {key: value for key, value in amounts.items() if key != "OUTPUT_SD"} | {"INPUT": str(layer)}
    classes |= {f"OUTPUT_{key}": str(job.folder / f"{key.lower()}.tif") for key in ("PROBABILITY", "ENTROPY")}
    print(f"{job.samples} samples, {job.covariates} covariates, {job.side}² cells, {count} classes, ten folds, report")
    works = {
        "map": partial(ours.in_processing, "map", amounts),
        "mapclasses": partial(ours.in_processing, "mapclasses", classes),
        "mapclasses, qgis_process": partial(ours.in_qgis_process, "mapclasses", classes),
    }
    times = dict(zip(works, np.median([[timed(work) for work in works.values()] for _ in range(3)], axis=0)))
    script = Path(__file__).parent / "peers" / "classes.R"
    times["R: ranger, terra"] = timed(partial(run, "Rscript", script, job.folder, layer, *job.rasters))
    for name, (clock, processors) in times.items():
        print(f"  {name:28}{clock:7.2f} s{processors:7.2f} s of processors")


if __name__ == "__main__":
    if part := {"planted": planted, "speed": speed}.get(sys.argv[1]):
        part()
    else:
        surveys(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 4)
