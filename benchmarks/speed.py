"""Times Hybrid Kriging beside its peers. Usage: speed.py [PART...], of those at the end of this file."""

from __future__ import annotations

import sys
from functools import partial

import cokriging
import jobs
import ours
import scale
import threads
import vecchia
import wide
import zonal
from peers.kriging import RUNS, gstat
from peers.workflow import r_workflow


def kriging(job: jobs.Job) -> None:
    jobs.write_inputs(job)
    print(f"\n{job.name}: {job.samples:,} samples, {job.side:,}² cells, with variance")
    fastest: dict[str, float] = {}
    for peer, neighbours in RUNS[job.name]:
        kind, seconds = f"{neighbours} neighbours" if neighbours else "global", peer(job, neighbours)
        fastest[kind] = min(seconds, fastest.get(kind, seconds))
        show(f"{peer.__name__}, {kind}", seconds, {})
    parameters = ours.krige_parameters(job)
    show("ours, core", ours.median_seconds(partial(ours.in_core, job)), fastest)
    interfaces("krige", parameters, fastest)
    for name, change in (("spherical", {"VARIOGRAM_MODEL": "spherical"}), ("32 neighbours", {"NEIGHBOURS": 32})):
        variant = partial(ours.in_qgis_process, "krige", parameters | change)
        show(f"ours, qgis_process, {name}", ours.median_seconds(variant, 1), fastest)
    if job is jobs.SENSOR:
        scale.closeness(job)


def whole() -> None:
    job = jobs.WHOLE
    jobs.write_inputs(job)
    print(
        f"\nwhole job: {job.samples} samples, {job.covariates} covariates, ten folds, map and SD; ours with its report"
    )
    seconds = r_workflow(job)
    show("R: terra, ranger, gstat", seconds, {})
    interfaces("map", ours.map_parameters(job), {"R": seconds})
    for fitting in ("joint", "two-step"):
        comparison = partial(ours.in_qgis_process, "compare", ours.compare_parameters(job, fitting))
        show(f"ours, compare 8 methods, {fitting}", ours.median_seconds(comparison, 1), {"R's one": seconds})


def simulation(job: jobs.Job = jobs.STUDY, count: int = 100) -> None:
    jobs.write_inputs(job)
    print(f"\nsimulation: {count} realisations of {job.side}² cells from {job.samples} samples")
    peers = {"gstat": gstat(job, 32, count)}
    show("gstat, sequential, 32 neighbours", peers["gstat"], {})
    show("ours, core", ours.median_seconds(partial(ours.simulate_in_core, job, count)), peers)
    parameters, model = ours.krige_parameters(job), str(job.folder / "model.hkm")
    ours.in_processing("krige", parameters | {"OUTPUT_MODEL": model})
    interfaces("simulate", {"MODEL": model, "COUNT": count, "OUTPUT": parameters["OUTPUT"]}, peers)


def training() -> None:
    elm, perceptron = (ours.median_seconds(ours.trainer(jobs.WHOLE, code, 23), 7) for code in ("ELM", "MLP"))
    print(f"\ntraining 23 nodes: ELM {elm * 1e3:.2f} ms, perceptron {perceptron * 1e3:.0f} ms: {perceptron / elm:.0f}x")


def interfaces(algorithm: str, parameters: dict[str, object], peers: dict[str, float]) -> None:
    for name, call in (("processing.run", ours.in_processing), ("qgis_process", ours.in_qgis_process)):
        show(f"ours, {name}", ours.median_seconds(partial(call, algorithm, parameters)), peers)


def show(name: str, seconds: float, peers: dict[str, float]) -> None:
    ratios = "".join(f"  {theirs / seconds:7.1f}x {kind}" for kind, theirs in peers.items())
    print(f"  {name:36}{seconds:9.2f} s{ratios}", flush=True)


PARTS = {
    "study": partial(kriging, jobs.STUDY),
    "region": partial(kriging, jobs.REGION),
    "sensor": partial(kriging, jobs.SENSOR),
    "helpers": cokriging.main,
    "simulation": simulation,
    "whole": whole,
    "large": scale.large,
    "samples": scale.samples,
    "steps": scale.steps,
    "vecchia": vecchia.main,
    "import": scale.importing,
    "training": training,
    "threads": threads.main,
    "zonal": zonal.main,
    "wide": wide.main,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
