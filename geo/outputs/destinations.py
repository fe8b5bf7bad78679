"""This module refuses, before any work, outputs that cannot be written or that would destroy something else."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...core.common.errors import InputError
from ...core.common.translation import tr
from .containers import DATABASES, raster_names, row_counts
from .drafts import draft_name
from .files import saving
from .sidecars import files_read, footprint, namesakes

_WORKBOOKS = (".xlsx", ".ods")
_ONE_LAYER = (".csv", ".shp", ".dbf", ".geojson", ".json", ".fgb", ".html", ".hkm")


@dataclass(frozen=True)
class Destination:
    """This is a file to write. A table also has a layer and a driver."""

    path: Path
    layer: str = ""
    driver: str = ""
    named: bool = False
    """This says whether the user chose the layer's name."""

    @property
    def joins(self) -> bool:
        """Tell whether it becomes one layer of its file, and leaves the others."""
        return self.driver in DATABASES if self.layer else self.path.suffix.lower() == ".gpkg"


def check_destinations(destinations: Sequence[Destination], inputs: Iterable[str] = ()) -> None:
    """Refuse unsafe outputs. A table with a layer of its own may share a database with ``inputs``."""
    sources = [source.split("|") for source in inputs if source]
    # Only a file that exists can be lost. One that is yet to come is the concern of its namesakes.
    replaces = any(os.path.exists(file) for each in destinations for file in footprint(each.path))
    parts = {source: files_read(source) if replaces else set() for source, *_ in sources}
    for destination in destinations:
        _check_inputs(destination, sources, parts)
    for number, destination in enumerate(destinations):
        for other in destinations[:number]:
            _check_apart(destination, other)
    for destination in destinations:
        _check_writable(destination)
        _check_namesakes(destination.path, [each.path for each in destinations])
        _check_other_layers(destination)


def _clash(cause: str, **values: object) -> InputError:
    return InputError(cause.format(**values), tr("Choose another name for the output."))


def _check_inputs(destination: Destination, sources: Sequence[Sequence[str]], parts: Mapping[str, set[Path]]) -> None:
    path = destination.path
    for source, *options in sources:
        if _identity(Path(source)) == _identity(path):
            if not (destination.joins and destination.named) or _reads_layer(destination, options):
                raise _clash(tr("The output {path} is also an input."), path=path)
        else:
            _check_shared(path, Path(source), parts[source])


def _reads_layer(destination: Destination, options: Sequence[str]) -> bool:
    named = {option.removeprefix("layername=") for option in options if option.startswith("layername=")}
    # An SQL query may read any of the file's layers.
    if any(re.match(r"subset=\s*select\b", option, re.IGNORECASE) for option in options):
        named = set()
    return destination.layer.lower() in {name.lower() for name in named or row_counts(destination.path)}


def _check_apart(one: Destination, other: Destination) -> None:
    if _identity(one.path) != _identity(other.path):
        _check_shared(one.path, other.path, footprint(other.path))
    elif not all(each.joins and each.named for each in (one, other)):
        raise _clash(tr("Two outputs have the path {path}."), path=one.path)
    elif one.layer.lower() == other.layer.lower():
        raise _clash(tr("Two outputs are the layer {layer} of {path}."), layer=one.layer, path=one.path)


def _check_namesakes(path: Path, outputs: Sequence[Path]) -> None:
    with saving(str(path)):
        others = namesakes(path)
    for other, files in others.items():
        if other not in outputs:
            _check_shared(path, other, files)


def _check_shared(path: Path, owner: Path, files: Iterable[Path]) -> None:
    # GDAL counts soil.prj as a part of soil.csv, even where it was written for soil.shp.
    borrowed = owner.suffix.lower() == ".csv" and path.exists()
    theirs = {_identity(file) for file in files if not (borrowed and file.suffix == ".prj")}
    for file in footprint(path):
        if _identity(file) in theirs:
            cause = tr("The output {path} would write {file}, which is a part of {owner}.")
            raise _clash(cause, path=path, file=file.name, owner=owner.name)


def _check_other_layers(destination: Destination) -> None:
    path, suffix = destination.path, destination.path.suffix.lower()
    if not path.is_file() or suffix in _ONE_LAYER:
        return
    own, rasters = (destination.layer or path.stem).lower(), raster_names(path)
    if destination.joins:
        lost = [name for name in rasters if name.lower() == destination.layer.lower()]
    elif not destination.layer:
        lost = [*row_counts(path), *rasters]
    elif destination.named or suffix in _WORKBOOKS:
        lost = [name for name in row_counts(path) if name.lower() != own]
    else:  # These formats name their layers as they please.
        filled = [name for name, rows in row_counts(path).items() if rows]
        lost = filled if len(filled) > 1 else []
    if lost:
        cause = tr("{path} holds other layers or sheets ({names}), which this output cannot keep.")
        raise InputError(cause.format(path=path, names=", ".join(lost[:5])), tr("Give the output a file of its own."))


def _check_writable(destination: Destination) -> None:
    path = destination.path
    if os.path.exists(path) and not (os.path.isfile(path) and os.access(path, os.W_OK)):
        raise _clash(tr("The output {path} is a folder, or is read-only."), path=path)
    folder = next(parent for parent in Path(os.path.realpath(path)).parents if os.path.exists(parent))
    with saving(str(path)):
        # On Windows, tempfile would try a folder that denies writing two billion times.
        (trial := folder / draft_name()).mkdir()
        trial.rmdir()
    for file in [] if destination.joins else filter(Path.is_file, footprint(path)):
        try:
            os.rename(file, file)  # This changes nothing, but Windows refuses it for an open file.
        except PermissionError:
            raise InputError(
                tr("{path} is open, so it cannot be replaced.").format(path=file),
                tr("Remove its layers from the project and close it in other programs, or choose another name."),
            ) from None


def _identity(path: Path) -> object:
    """Return a key that is the same for every spelling of one file's path."""
    with suppress(OSError):
        status = os.stat(path)
        if status.st_ino:
            return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(path))
