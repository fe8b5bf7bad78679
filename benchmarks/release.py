"""Times whole jobs through qgis_process, beside an earlier release. Usage: release.py COMMIT [JOB...]"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from osgeo import ogr

import checkout
import jobs
import ours

NATIONAL, DENSE = jobs.Job("national", 3_900, 582, 14), jobs.Job("dense", 17_000, 582, 14)
MANY, LARGE = jobs.Job("twelve", 472, 582, 14), jobs.Job("five-thousand", 5_000, 582, 14)


def mapping(job: jobs.Job, **more: object) -> dict[str, object]:
    jobs.write_inputs(job)
    return ours.map_parameters(job) | more


def assessing(job: jobs.Job) -> dict[str, object]:
    return {
        key: value for key, value in mapping(job, OUTPUT=str(job.folder / "table.csv")).items() if key != "OUTPUT_SD"
    }


def twelve() -> dict[str, object]:
    parameters, names = mapping(MANY), [f"value{number}" for number in range(12)]
    source, random = ogr.Open(str(MANY.geopackage), 1), np.random.default_rng(0)
    layer = source.GetLayer()
    if layer.FindFieldIndex(names[0], True) < 0:
        layer.CreateFields([ogr.FieldDefn(name, ogr.OFTReal) for name in names])
        layer.StartTransaction()
        for feature in layer:
            for number, name in enumerate(names):
                feature[name] = feature["value"] + random.normal(0, 0.2 * number)
            layer.SetFeature(feature)
        layer.CommitTransaction()
    return parameters | {"FIELD": ",".join(names)}


JOBS = {
    "study": lambda: ("map", mapping(jobs.WHOLE)),
    "stack": lambda: ("map", mapping(jobs.WHOLE, METHOD="Stack")),
    "twelve": lambda: ("map", twelve()),
    "3900": lambda: ("map", mapping(NATIONAL)),
    "17000": lambda: ("map", mapping(DENSE)),
    "compare": lambda: ("compare", assessing(LARGE)),
    "importance": lambda: ("importance", assessing(LARGE)),
}


def timed(root: Path, algorithm: str, parameters: dict[str, object]) -> str:
    before = os.times()
    seconds = ours.in_qgis_process(algorithm, parameters, root=root).seconds
    return f"{seconds:7.1f} s ({sum(os.times()[2:4]) - sum(before[2:4]):5.1f} s of processor)"


def main(commit: str, names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as earlier:
        archive = subprocess.check_output(["git", "-C", checkout.ROOT, "archive", commit])
        subprocess.run(["tar", "-x", "-C", earlier], input=archive, check=True)
        Path(earlier, "tools").mkdir(exist_ok=True)
        Path(earlier, "tools", "qgis-process").write_bytes((checkout.ROOT / "tools" / "qgis-process").read_bytes())
        Path(earlier, "tools", "qgis-process").chmod(0o755)
        subprocess.run([sys.executable, "-m", "compileall", "-q", earlier], check=True)
        print(f"{'':12}{commit:>9}{'':25}{'now':>8}")
        for name in names or JOBS:
            job = JOBS[name]()
            print(f"{name:12}{timed(Path(earlier), *job)}  {timed(checkout.ROOT, *job)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
