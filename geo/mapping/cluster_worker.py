"""This runs on a cluster's workers, and checks that they have the same package and rasters as this computer."""

from __future__ import annotations

import socket
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from osgeo import gdal

from ...core.common.blas_threads import single_threaded_blas
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..gdal_errors import open_raster, reading
from ..rasters.grid_reader import GridReader
from ..release import version


def version_probe() -> Callable[[], tuple[str, str]]:
    """Make a function that gives a process's version of the package. Being nested, it travels without the package."""
    module = __name__

    def probe() -> tuple[str, str]:
        from importlib import import_module

        try:
            import_module("scipy.linalg")
            return import_module(module).version(), ""
        except ImportError as error:
            return "", str(error)

    return probe


@dataclass(frozen=True)
class Needs:
    version: str
    files: Mapping[str, tuple[Any, ...]]
    """Each path has marks that tell its raster from most others of that name."""

    @classmethod
    def of(cls, reader: GridReader) -> Needs:
        return cls(version(), {path: _marks(path) for path in sorted(set(reader.paths))})

    def check_version(self, name: str, found: str, failure: str = "") -> None:
        if found == self.version:
            return
        if failure:
            cause = tr("The Dask process at {name} cannot load Hybrid Kriging ({reason}).")
        else:
            cause = tr("The Dask process at {name} has Hybrid Kriging {found}, and this computer has {version}.")
        remedy = tr("Install GDAL and the hybrid-kriging {version} wheel on the scheduler and workers. Restart them.")
        raise InputError(
            cause.format(name=name, reason=failure, found=found, version=self.version),
            remedy.format(version=self.version),
        )


def _marks(path: str) -> tuple[Any, ...]:
    dataset = open_raster(path)
    with reading(path):
        status = gdal.VSIStatL(path)
        shape = dataset.RasterCount, dataset.RasterYSize, dataset.RasterXSize
        middle = dataset.GetRasterBand(1).ReadRaster(0, shape[1] // 2, min(shape[2], 4096), 1)
        return status.size if status else 0, shape, dataset.GetGeoTransform(), bytes(middle)


def unreadable(needs: Needs) -> list[tuple[str, bool]]:
    """List the paths that are at fault here, and tell whether there is another raster at each."""
    faults = []
    for path, marks in needs.files.items():
        try:
            if _marks(path) != marks:
                faults.append((path, True))
        except InputError:
            faults.append((path, False))
    return faults


def refuse_unreadable(name: str, faults: Sequence[tuple[str, bool]]) -> None:
    if not faults:
        return
    path, differs = faults[0]
    if differs:
        cause = tr("The worker at {name} has another raster at {path} than this computer has.")
    else:
        cause = tr("The worker at {name} cannot read {path}.")
    raise InputError(
        cause.format(name=name, path=path),
        tr("Put the rasters where every worker sees the same files at the same paths, such as a shared drive."),
    )


@dataclass(frozen=True)
class Job:
    work: Callable[[int], Any]
    needs: Needs

    def __reduce__(self) -> tuple[Any, ...]:
        return Job, (self.work, self.needs)

    @cached_property
    def checked_work(self) -> Callable[[int], Any]:
        """Each worker checks for itself, since some may join after the start."""
        self.needs.check_version(socket.gethostname(), version())
        refuse_unreadable(socket.gethostname(), unreadable(self.needs))
        return self.work


def receive(job: Job) -> Job:
    return job


def run(job: Job, number: int) -> Any:
    with single_threaded_blas():
        return job.checked_work(number)
