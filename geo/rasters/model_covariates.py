"""A model's covariates are found by name among the rasters at hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.model import Model
from ...core.samples.samples import Covariate
from ..addresses import bare_path
from .grid_reader import GridReader
from .polygon_sources import PolygonSource
from .sources import RasterSource

_FEWEST_ON_SCALE = 0.02
_PROBES = 40
"""So many cells along each side of the grid are compared with the samples."""


def parse_renames(text: str) -> dict[str, str]:
    """Read pairs of names that are written as "old=new,…"."""
    renames = {}
    for pair in filter(str.strip, text.split(",")):
        old, equals, new = (part.strip() for part in pair.partition("="))
        if not (old and equals and new) or old in renames:
            cause = tr("COVARIATE_MAP cannot be read at “{pair}”.").format(pair=pair.strip())
            raise InputError(cause, tr("Write the model's name, = and the raster's name, once each: ndvi=ndvi_2024."))
        renames[old] = new
    return renames


def needed_columns(models: Sequence[Model]) -> list[Covariate]:
    return list(dict.fromkeys(model.columns[index] for model in models for index in model.used))


def pair_covariates(
    models: Sequence[Model], sources: Sequence[RasterSource], renames: Mapping[str, str]
) -> list[tuple[RasterSource, str]]:
    """Give a source for each covariate in use, under the model's name and kind for it, and say how it was found."""
    known = list(dict.fromkeys(column.name for model in models for column in model.columns))
    if unknown := [name for name in renames if name not in known]:
        cause = tr("COVARIATE_MAP names “{name}”, which the model does not have.").format(name=unknown[0])
        raise InputError(cause, tr("Choose from: {fields}.").format(fields=", ".join(known)))
    pairs = [
        (column, _find(column, renames.get(column.name, column.name), sources)) for column in needed_columns(models)
    ]
    for column, source in pairs:
        if sum(other is source for _, other in pairs) > 1:
            cause = tr("The raster “{name}” is paired with two of the model's covariates.")
            raise InputError(cause.format(name=source.column.name), tr("Give each its own raster in COVARIATE_MAP."))
        if column.signature != source.column.signature and column.signature:
            raise InputError(
                tr("“{name}” is not the component that the model was fitted to: its loadings differ.").format(
                    name=column.name
                ),
                tr("Use the same selection raster, or fit on the original covariates with SELECTION set."),
            )
    return [_paired(column, source) for column, source in pairs]


def _paired(column: Covariate, source: RasterSource) -> tuple[RasterSource, str]:
    if isinstance(source, PolygonSource):
        return source.read_as(column), f"{column.name} ← {source.path}, {source.column.name}"
    if column.labels:
        raise _needs_polygons(column)
    return replace(source, column=column), f"{column.name} ← {bare_path(source.path).name}, {source.band}"


def _needs_polygons(column: Covariate) -> InputError:
    return InputError(
        tr("The model needs the covariate “{name}”, which is a column of a polygon layer.").format(name=column.name),
        tr("Give that layer as POLYGON_COVARIATE. Pair a column of another name in COVARIATE_MAP ({name}=…).").format(
            name=column.name
        ),
    )


def _find(column: Covariate, name: str, sources: Sequence[RasterSource]) -> RasterSource:
    found = [source for source in sources if source.column.name == name]
    found = found or [source for source in sources if source.column.name.casefold() == name.casefold()]
    if len(found) == 1:
        return found[0]
    if column.labels and not found:
        raise _needs_polygons(column)
    if found:
        cause = tr("The model's covariate “{name}” matches several rasters. The rasters given are: {names}.")
    else:
        cause = tr("The model needs the covariate “{name}”, which is missing. The rasters given are: {names}.")
    raise InputError(
        cause.format(name=name, names=", ".join(source.column.name for source in sources) or tr("none")),
        tr("Add it, or pair it with a raster of another name in COVARIATE_MAP ({name}=…).").format(name=column.name),
    )


def check_scales(models: Sequence[Model], reader: GridReader, progress: Progress) -> None:
    """Refuse covariates in other units or codes than the samples', on which any map would be wrong."""
    values = reader.at(reader.grid.probes(_PROBES), progress)
    for column, cells in zip(reader.columns, values.T):
        new = cells[~np.isnan(cells)]
        old = np.concatenate([m.samples.covariates[:, m.columns.index(column)] for m in models if column in m.columns])
        if not len(new) or column.kind == "angle" or column.labels:
            continue
        width = np.ptp(old)
        inside = np.isin(new, old) if column.kind == "categorical" else (new >= old.min()) & (new <= old.max())
        # A small area may lie just outside what was sampled. Other units put it far off, or shrink it to a point.
        nearby = np.mean((new >= old.min() - width) & (new <= old.max() + width)) > 0.5 and np.ptp(new) > width / 50
        if inside.mean() >= _FEWEST_ON_SCALE:
            continue
        cause = tr(
            "“{name}” runs from {low:g} to {high:g} here, and from {least:g} to {most:g} at the model's samples."
        )
        cause = cause.format(name=column.name, low=new.min(), high=new.max(), least=old.min(), most=old.max())
        if column.kind == "categorical" or not nearby:
            raise InputError(cause, tr("Check that it is the same quantity, in the same units or class codes."))
        progress.say(cause)
