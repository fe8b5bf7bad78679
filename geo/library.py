"""These functions of the Python library do what the algorithms do with files, using GDAL and not QGIS."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Union

import numpy as np

from ..core.common.allowed_range import AllowedRange
from ..core.common.errors import InputError, require_choice
from ..core.common.progress import Progress
from ..core.common.translation import tr
from ..core.formats.model_file import ModelFile
from ..core.model.model import Model
from ..core.samples.helpers import with_helpers
from ..core.samples.samples import Kind, Samples
from .mapping import model_maps
from .mapping.applied_models import apply_models, open_models
from .outputs.containers import merge_layers
from .outputs.destinations import Destination, check_destinations
from .outputs.files import staged
from .outputs.writer import check_format
from .rasters.grid_choice import GridRequest, choose_grid
from .rasters.grid_reader import GridReader
from .rasters.mask import Mask
from .rasters.sources import RasterSource, describe, distinct_names
from .rasters.surveyed_area import surveyed_area
from .samples.helpers import HelperLayer, as_helper, helpers_ground
from .samples.survey import build_survey
from .samples.vector_file import read_mask, read_points

File = Union[str, Path]
Rasters = Union[File, Iterable[File], Mapping[str, File]]
"""Rasters are given as one path, as several, or as a dictionary from covariates' names to paths."""
_WARNING = Progress(say=warnings.warn)


def read_samples(
    points: File,
    column: str,
    rasters: Rasters = (),
    categorical: Rasters = (),
    angles: Rasters = (),
    *,
    unit: str = "",
    error_column: str = "",
    helper_columns: str | Sequence[str] = (),
    helper_points: File | None = None,
    template: File | None = None,
    cell_size: float | None = None,
    resampling: str = "auto",
) -> Samples:
    """Read one column of a point file, with the covariates at each point, exactly as the algorithm ``map`` does.

    ``rasters`` hold numbers, ``categorical`` class codes and ``angles`` degrees. They are read on the cells of the map:
    those of the finest raster, unless you give a ``template`` raster or a ``cell_size``. ``error_column`` holds each
    sample's measurement SD. Copies and gross errors are still among the samples: fitting sets them aside.
    ``helper_columns`` hold related properties, in the file ``helper_points`` or else beside the samples.
    """
    request = _request(template, cell_size, resampling)
    bands = [*_sources(rasters), *_sources(categorical, "categorical"), *_sources(angles, "angle")]
    sources = distinct_names(list({(each.path, each.band): each for each in bands}.values()))
    found = read_points(str(points), [column, *filter(None, [error_column])], _WARNING)
    name, *others = found.columns
    if error_column.casefold() == column.casefold():
        raise InputError.of_value("error_column", error_column, tr("Choose a column of standard deviations."))
    layers = [_helper_layer(helper_points or points, helper_columns)] if helper_columns or helper_points else []
    is_open = not (sources or request.sets_area)
    ground = helpers_ground(layers if is_open else [], found)
    grid = choose_grid(request, sources, np.vstack([found.xy, ground]), found.crs, _WARNING)
    with GridReader(grid, sources, None, resampling) as reader:
        survey = replace(build_survey(found, [name], reader, _WARNING), units={name: unit})
        if is_open:
            survey = replace(survey, outlines=surveyed_area(survey.measured_xy(ground, grid), grid))
        survey = survey.with_errors({name: others[0]} if error_column else {}, _WARNING)
        samples = survey.samples_to_map(survey.unscreened(name), reader, bool(template or cell_size))
        named = [
            as_helper(source.unscreened(field), source, [samples], reader, _WARNING, [name])
            for source in (layer.beside(survey, grid, _WARNING) for layer in layers)
            for field in source.fields
        ]
    return with_helpers([samples], named)[0]


def map_rasters(
    model: Model | Sequence[Model] | File,
    rasters: Rasters,
    output: File,
    *,
    sd: File | None = None,
    interval: File | None = None,
    applicability: File | None = None,
    level: float = 90,
    uncertainty: str = "sample",
    residuals: bool = True,
    mask: File | None = None,
    mask_raster: File | None = None,
    all_touched: bool = False,
    template: File | None = None,
    cell_size: float | None = None,
    resampling: str = "auto",
    scheduler: str = "",
) -> None:
    """Write the predicted mean to ``output``, tile by tile, exactly as the algorithm ``predict`` does.

    ``model`` is a model, several of them, or the path of a model file. Its covariates are found by name among all the
    ``rasters``, and a file from QGIS finds the others itself. ``sd``, ``interval`` and ``applicability`` are paths for
    further rasters. No file is replaced until all are complete. docs/library-rasters.md explains the other arguments.
    """
    require_choice("uncertainty", uncertainty, ["sample", "surface"])
    AllowedRange(1, 99.9).require("level", level)
    if not output:
        raise InputError.of_value("output", output, tr("End the output's name in .tif."))
    area = replace(read_mask(str(mask)) if mask else Mask(), raster=_first_band(mask_raster), all_touched=all_touched)
    request = replace(_request(template, cell_size, resampling), mask=area if mask or mask_raster else None)
    sources, content = distinct_names(_sources(rasters)), _content(model)
    wanted = [
        (output, model_maps.MEAN),
        (sd, model_maps.sd(uncertainty)),
        (interval, model_maps.interval(level, uncertainty)),
        (applicability, model_maps.APPLICABILITY),
    ]
    targets = [(os.path.abspath(path), quantity) for path, quantity in wanted if path]
    inputs = [str(each) for each in (model, mask, mask_raster, template) if isinstance(each, (str, Path))]
    check_destinations([Destination(Path(path)) for path, _ in targets], inputs + [each.path for each in sources])
    for path, quantity in targets:
        check_format(quantity.raster(path, [each.field for each in content.models]))
    applied = apply_models(content, sources, request, {}, resampling, _WARNING)
    check_destinations([Destination(Path(path)) for path, _ in targets], applied.reader.paths)
    with staged(path for path, _ in targets) as drafts:
        drafts.merges.update({path: merge_layers for path in drafts if Destination(Path(path)).joins})
        drafted = [(drafts[path], quantity) for path, quantity in targets]
        model_maps.write_model_maps(applied, drafted, residuals, _WARNING, scheduler)


def _helper_layer(path: File, columns: str | Sequence[str]) -> HelperLayer:
    names = [columns] if isinstance(columns, str) else list(columns)
    if not (names and all(names)):
        raise InputError.of_value("helper_columns", columns, tr("Choose a column of measured numbers."))
    points = read_points(str(path), names, _WARNING)
    wanted = [each for each in points.columns if each.casefold() in map(str.casefold, names)]
    return HelperLayer.of(points, wanted, _WARNING)


def _content(model: Model | Sequence[Model] | File) -> ModelFile:
    if isinstance(model, (str, Path)):
        return open_models(model)
    models: list[Any] = list(model) if isinstance(model, Sequence) else [model]
    if not models or not all(isinstance(each, Model) for each in models):
        remedy = tr("Give a model from hk.fit or hk.load, or the path of a model file.")
        raise InputError.of_value("model", type(model).__name__, remedy)
    return ModelFile(models)


def _request(template: File | None, cell_size: float | None, resampling: str) -> GridRequest:
    require_choice("resampling", resampling, ["auto", "nearest", "bilinear"])
    if cell_size is not None:
        AllowedRange(0, above=True).require("cell_size", cell_size)
    return GridRequest(_first_band(template), cell_size=cell_size)


def _first_band(path: File | None) -> RasterSource | None:
    return _sources(path)[0] if path else None


def _sources(rasters: Rasters, kind: Kind = "numeric") -> list[RasterSource]:
    """Describe every band. Paths become absolute, because a cluster's workers start in other folders."""
    if isinstance(rasters, (str, Path)):
        return describe(os.path.abspath(rasters) if os.path.exists(rasters) else str(rasters), kind)
    if not isinstance(rasters, Mapping):
        return [source for path in rasters for source in _sources(path, kind)]
    named = []
    for name, path in rasters.items():
        bands = _sources(path, kind)
        names = [f"{name}_{each.band}" for each in bands] if len(bands) > 1 else [name]
        named += [replace(each, column=replace(each.column, name=own)) for each, own in zip(bands, names)]
    return named
