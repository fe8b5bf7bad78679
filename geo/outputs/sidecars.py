"""This module finds the files that make up a dataset, besides the one that names it."""

from __future__ import annotations

import os
from pathlib import Path

from osgeo import gdal

from ..gdal_errors import looking

# Added to a file's whole name. They describe the older file, and GDAL would believe them of the new one.
_DESCRIPTIONS = (".aux.xml", ".ovr", ".ovr.aux.xml", ".msk", ".msk.ovr", ".vat.dbf", ".vat.cpg", "-wal", "-shm")
# In place of a file's ending: what each format writes, and what it reads if it is there.
_ENDINGS = {
    ".asc": (".prj",),
    ".bil": (".hdr", ".prj", ".stx", ".clr"),
    ".bt": (".prj",),
    ".dbf": (".cpg",),
    ".ers": ("",),
    ".gml": (".xsd", ".gfs"),
    ".hdr": (".r00", ".b00", ".i00"),
    ".mif": (".mid",),
    ".mpr": (".grf", ".csy", ".mp#"),
    ".mrf": (".idx", ".ppg"),
    ".rst": (".rdc", ".ref"),
    ".sdat": (".sgrd", ".prj"),
    ".shp": (".shx", ".dbf", ".prj", ".cpg", ".qpj", ".qix", ".sbn", ".sbx"),
    ".tab": (".dat", ".map", ".id", ".ind"),
    ".xml": (".img", ".dat", ".csv", ".vrt"),
}
# These drivers open any file that has a header beside it, a report or a style too.
_HEADER_DRIVERS = ("EHdr", "ENVI")
_RAW_ENDINGS = ("", ".bil", ".bip", ".bsq", ".flt", ".dat", ".img", ".raw", ".bin", ".envi")
_ANY: int = gdal.OF_RASTER | gdal.OF_VECTOR


def footprint(path: Path) -> list[Path]:
    """List this file, and then every other that writing it may make, replace or remove."""
    return [path, *map(path.with_suffix, _ENDINGS.get(path.suffix.lower(), ())), *_descriptions(path)]


def stale_sidecars(path: Path) -> list[Path]:
    """List the files that must not outlive the file that they describe."""
    return footprint(path)[1:] if path.exists() and path.suffix.lower() != ".xml" else _descriptions(path)


def _descriptions(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in _DESCRIPTIONS]


def files_read(source: str) -> set[Path]:
    """Return all that GDAL reads for an input, through virtual datasets of any depth."""
    found: set[Path] = set()
    waiting = [source]
    while waiting:
        name = waiting.pop()
        if (path := Path(os.path.abspath(name))) not in found:
            found.add(path)
            # Asking about a file on a server would be slow, and no output can replace it.
            waiting += [] if "://" in name or name.startswith("/vsicurl") else _listed(name, _ANY)
    return {*found, *(file for path in found if os.path.isfile(path) for file in footprint(path))}


def namesakes(path: Path, kind: int = _ANY) -> dict[Path, set[Path]]:
    """Return the other datasets in the folder whose names begin like this one's, each with its files."""
    own = footprint(path) if path.exists() else [path, *_descriptions(path)]
    beside = path.parent.iterdir() if path.parent.is_dir() else ()
    stem = path.stem.lower()
    # A virtual dataset does not own its sources.
    others = [
        other
        for other in beside
        if other.stem.lower() == stem and other not in own and other.is_file() and other.suffix.lower() != ".vrt"
    ]
    lists = {other: _listed(str(other), kind) for other in others}
    return {other: {*map(Path, files), *footprint(other)} for other, files in lists.items() if files}


def _listed(name: str, kind: int) -> list[str]:
    files: list[str] = []
    with looking():
        dataset = gdal.OpenEx(name, kind)
        if dataset and (
            dataset.GetDriver().ShortName not in _HEADER_DRIVERS or Path(name).suffix.lower() in _RAW_ENDINGS
        ):
            files = list(dataset.GetFileList() or ())
        del dataset
    return files
