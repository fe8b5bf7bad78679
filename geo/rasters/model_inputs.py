"""A saved model notes its covariates and its mask here, and gets back those that a later run does not give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.formats.model_file import ModelFile
from ...core.formats.model_inputs import MOST_CHECKED_CELLS, ModelInputs, StoredColumn, StoredShapes
from ...core.model.model import Model
from ...core.samples.samples import Covariate
from .grid_reader import GridReader
from .mask import Mask
from .model_covariates import needed_columns
from .polygon_layer import PolygonLayer
from .polygon_sources import PolygonSource, parcels_among, rasters_among
from .sources import RasterSource
from .stored_bands import BandFinder, seen_from

_BANDS_CHECKED_IN_FULL = 16
"""More bands than this share the cells that so many would get, so that checking a deep stack stays quick."""
_WHOLE_LAYER_BYTES = 1 << 23
"""Of a larger polygon layer only the polygons at the map are kept, or a national soil map would swell every model."""


def note_inputs(models: Sequence[Model], reader: GridReader, xy: Array, folder: Path) -> ModelInputs:
    """Note what the models need of this reader, for a file in ``folder``. ``xy`` are samples in the grid's CRS."""
    needed, finder, crs = needed_columns(models), BandFinder(), reader.grid.crs
    sources, mask = [source for source in reader.sources if source.column in needed], reader.mask or Mask()
    cells = MOST_CHECKED_CELLS * _BANDS_CHECKED_IN_FULL // max(len(sources), _BANDS_CHECKED_IN_FULL)
    bands = tuple(filter(None, (finder.note(source, folder, xy, crs, cells) for source in rasters_among(sources))))
    inputs = ModelInputs(bands, all_touched=mask.all_touched)
    if parcels := parcels_among(sources):
        codes = StoredColumn(parcels.column, parcels.values[parcels.layer.features[:-1]])
        inputs = replace(inputs, mask=StoredShapes.of(parcels.layer.parts, parcels.crs), parcels=codes)
    elif mask.polygons:
        inputs = replace(inputs, mask=StoredShapes.of(mask.polygons, mask.crs))
    if mask.raster:
        inputs = replace(inputs, mask_band=finder.note(mask.raster, folder, xy, crs, cells))
    if not (columns := [source for source in sources if isinstance(source, PolygonSource) and source is not parcels]):
        return inputs
    layer = columns[0].layer
    parts = np.arange(len(layer.parts))
    if sum(map(len, layer.parts)) > _WHOLE_LAYER_BYTES:
        rows, across = np.meshgrid(*(np.linspace(-0.1, 1.1, 9) * n for n in (reader.grid.rows, reader.grid.columns)))
        parts = layer.near(np.vstack([xy, reader.grid.coordinates(rows.ravel(), across.ravel())]), crs)
    stored = [StoredColumn(each.column, each.values[layer.features[parts]]) for each in columns]
    shapes = StoredShapes.of([layer.parts[part] for part in parts], layer.crs)
    return replace(inputs, polygons=shapes, columns=tuple(stored))


def in_folder(inputs: ModelInputs, folder: Path) -> ModelInputs:
    """Make all paths absolute, for a model file that is now in this folder."""
    bands = tuple(seen_from(band, folder) for band in inputs.bands)
    return replace(inputs, bands=bands, mask_band=inputs.mask_band and seen_from(inputs.mask_band, folder))


def own_covariates(
    content: ModelFile, given: Sequence[RasterSource], renames: Mapping[str, str], progress: Progress
) -> list[RasterSource]:
    """Find the covariates that the models need and that were not given.

    None is found while a given raster is a stranger to the models. It is then likely meant to replace one of them.
    """
    inputs, names = content.inputs, {str(source.column.name).casefold() for source in given}
    known = {str(renames.get(c.name, c.name)).casefold() for model in content.models for c in model.columns}
    if inputs is None or names - known:
        return []
    wanted = {c.name for c in needed_columns(content.models) if c.name not in renames}
    wanted = {name for name in wanted if str(name).casefold() not in names}
    finder, remedy = BandFinder(), tr("Give that raster under COVARIATES, or fit the model again.")
    found = [finder.find(band, remedy) for band in inputs.bands if band.name in wanted]
    columns = [each for each in inputs.columns if each.column.name in wanted]
    if columns and (shapes := inputs.polygons):
        layer = PolygonLayer(shapes.shapes(), shapes.crs)
        found += [
            PolygonSource(
                tr("Model"), number, each.column, shapes.crs, layer=layer, cells=_cells(each.column, each.values)
            )
            for number, each in enumerate(columns, start=1)
        ]
    if given and found:
        note = tr("These covariates were not given, so the model's own are used: {names}.")
        progress.say(note.format(names=", ".join(source.column.name for source in found)))
    return found


def with_own_parcels(
    content: ModelFile, given: Sequence[RasterSource], renames: Mapping[str, str]
) -> list[RasterSource]:
    """Add the parcels that the models were fitted with, unless the user has paired them with a column of polygons."""
    inputs = content.inputs
    if not (inputs and inputs.parcels and inputs.mask) or inputs.parcels.column.name in renames:
        return list(given)
    column, layer = inputs.parcels.column, PolygonLayer(inputs.mask.shapes(), inputs.mask.crs)
    own = PolygonSource(tr("Model"), 1, column, layer.crs, layer=layer, cells=_cells(column, inputs.parcels.values))
    # A soil map may well have a column that is called the same, such as "name".
    return [*(source for source in given if source.column.name != column.name), own]


def own_mask(inputs: ModelInputs) -> Mask | None:
    """Give the mask of the map that the model was fitted for, if that had one."""
    shapes, band = inputs.mask, inputs.mask_band
    if not (shapes or band):
        return None
    remedy = tr("It is the model's mask. Give it under MASK_RASTER, or give MASK.")
    raster = BandFinder().find(band, remedy) if band else None
    return Mask(tuple(shapes.shapes()) if shapes else (), shapes.crs if shapes else "", raster, inputs.all_touched)


def _cells(column: Covariate, values: Array) -> tuple[str | float | None, ...]:
    return tuple(None if np.isnan(v) else column.label(v) if column.labels else v for v in values.tolist())
