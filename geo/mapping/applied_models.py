"""Fitted models are brought together here with covariate rasters and a grid."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ...core.formats.model_file import ModelFile, damaged, load_models
from ...core.model.model import Model
from ...core.samples.projection import Projection
from ...core.samples.samples import Samples
from ...core.validation.applicability import Applicability, applicability
from ..fingerprint import Fingerprint
from ..rasters.grid_choice import GridRequest, choose_grid
from ..rasters.grid_reader import GridReader
from ..rasters.mask import Mask
from ..rasters.model_covariates import check_scales, pair_covariates
from ..rasters.model_inputs import in_folder, note_inputs, own_covariates, own_mask, with_own_parcels
from ..rasters.polygon_sources import rasters_among
from ..rasters.sources import RasterSource, layout_of
from ..rasters.surveyed_area import as_mask, surveyed_area
from ..space.crs import crs_name, same_crs, spatial_reference
from ..space.grid import Grid
from ..space.metric_projection import MetricProjection

_PLAINLY_ON = 0.9
"""This share of samples must lie on a raster before its CRS is taken as theirs. A few may lie past its edge."""


@dataclass(frozen=True)
class AppliedModels:
    """These are models with the covariates and the cells to predict on."""

    content: ModelFile
    reader: GridReader

    @property
    def models(self) -> Sequence[Model]:
        return self.content.models

    @property
    def projection(self) -> MetricProjection:
        return MetricProjection.of(self.models[0].samples.projection)

    @cached_property
    def applicability(self) -> Sequence[Applicability]:
        """Give each model's area of applicability. Where none was saved, ten random folds set its threshold."""
        return self.content.applicability or [applicability(model) for model in self.models]

    @property
    def fingerprints(self) -> list[Fingerprint]:
        return [_fingerprint(model.samples) for model in self.models]

    def to_save(self, path: str | Path) -> ModelFile:
        """Give the content for a model file at this path, with the way back to the covariates and the mask."""
        xy, folder = _coordinates(self.models[0].samples), Path(path).resolve().parent
        return replace(self.content, inputs=note_inputs(self.models, self.reader, xy, folder))


def open_models(path: str | Path, progress: Progress = SILENT) -> ModelFile:
    """Load a model file, and check its CRS too, which the core cannot do."""
    content = load_models(path, progress)
    for crs in filter(None, {model.samples.projection.crs for model in content.models}):
        try:
            spatial_reference(crs)
        except InputError as error:  # Its remedy would send the user to a layer's CRS.
            raise damaged(Path(path).name, "projection.crs") from error
    return replace(content, inputs=content.inputs and in_folder(content.inputs, Path(path).resolve().parent))


def apply_models(
    content: ModelFile,
    sources: Sequence[RasterSource],
    request: GridRequest,
    renames: Mapping[str, str],
    resampling: str = "auto",
    progress: Progress = SILENT,
    log: Callable[[str], object] = bool,
) -> AppliedModels:
    """Find the models' covariates among the sources, or else where they were, and choose the grid.

    With no sources and no area, the cells are those of the models' own map. ``log`` is told how all was paired.
    """
    if content.inputs and not (sources or request.sets_area) and (fitted := _fitted_grid(content.models[0].samples)):
        request = replace(request, extent=(fitted.bounds, fitted.crs), mask=own_mask(content.inputs))
    elif content.inputs and content.inputs.parcels and not request.sets_area:
        request = replace(request, mask=own_mask(content.inputs))
    are_given = bool(rasters_among(sources))
    sources = with_own_parcels(content, [*sources, *own_covariates(content, sources, renames, progress)], renames)
    pairs = pair_covariates(content.models, sources, renames)
    for _, pairing in pairs:
        log(pairing)
    rasters = [
        *rasters_among(sources),
        *filter(None, [request.template, request.mask.raster if request.mask else None]),
    ]
    models = [_with_names(_located(model, rasters, progress), pairs) for model in content.models]
    _check_alike([model.samples.projection for model in models])
    if not are_given and not request.template:
        request = replace(request, like=_fitted_grid(models[0].samples))
    grid = _grid_for(models[0].samples, sources, request, bool(rasters_among([each for each, _ in pairs])), progress)
    if resampling == "auto" and (extraction := models[0].samples.extraction):
        resampling = extraction.resampling
    mask = request.mask if sources or request.sets_area else _surveyed(models)
    reader = GridReader(grid, [source for source, _ in pairs], mask, resampling)
    check_scales(models, reader, progress)
    return AppliedModels(replace(content, models=models), reader)


def _located(model: Model, rasters: Sequence[RasterSource], progress: Progress) -> Model:
    """Give a model that was fitted on bare coordinates the CRS of the rasters on which its samples plainly lie."""
    samples, known = model.samples, [raster for raster in rasters if raster.crs]
    if samples.projection.crs or samples.extraction or not known:
        return model
    under = [raster for raster in known if _share_on(raster, samples.positions) >= _PLAINLY_ON]
    if not under or not all(same_crs(raster.crs, under[0].crs) for raster in under):
        raise InputError(
            tr("The model of {field} has no CRS, and the rasters do not show where its samples lie.").format(
                field=model.field
            ),
            tr("Give rasters that cover the samples, in the CRS of their coordinates. Or fit it again with a CRS."),
        )
    note = tr("The model of {field} has no CRS. Its samples lie on “{name}”, so their coordinates are taken as {crs}.")
    progress.say(note.format(field=model.field, name=under[0].column.name, crs=crs_name(under[0].crs)))
    return replace(model, samples=replace(samples, projection=Projection(under[0].crs)))


def _with_names(model: Model, pairs: Sequence[tuple[RasterSource, str]]) -> Model:
    """Let the model name the classes that only the polygons at hand have."""
    found = {source.column: source.column for source, _ in pairs if source.column.labels}
    columns = tuple(found.get(column, column) for column in model.columns)
    return replace(model, samples=replace(model.samples, columns=columns)) if found else model


def _share_on(raster: RasterSource, xy: Array) -> float:
    layout = replace(layout_of(raster), crs="")  # Otherwise eastings could pass for longitudes, after many turns.
    rows, columns = layout.indices(xy)
    return float(np.mean((rows >= 0) & (rows <= layout.rows) & (columns >= 0) & (columns <= layout.columns)))


def _check_alike(projections: Sequence[Projection]) -> None:
    first = projections[0]
    measures = {(bool(each.crs), each.metres_per_unit, each.origin) for each in projections}
    if len(measures) > 1 or not all(same_crs(each.crs, first.crs) for each in projections):
        cause = tr("The models measure their samples' positions in different ways.")
        raise InputError(cause, tr("Save and map each model by itself."))


def _grid_for(
    samples: Samples, sources: Sequence[RasterSource], request: GridRequest, has_covariates: bool, progress: Progress
) -> Grid:
    """Choose the grid that was asked for, or else the one on which the model was fitted, or one around its samples."""
    crs, extraction = samples.projection.crs, samples.extraction
    keeps_cells = extraction and extraction.grid_was_chosen and not (request.cell_size or request.crs)
    if keeps_cells and not request.template:
        request = replace(request, like=_fitted_grid(samples))
    xy = None if extraction or sources or request.template else _coordinates(samples)
    grid = choose_grid(request, sources, xy, crs, progress)
    if bool(grid.crs) != bool(crs):
        cause = tr("The model is in {old} and the map in {new}, so they cannot be laid over each other.")
        raise InputError(
            cause.format(old=crs_name(crs), new=crs_name(grid.crs)), tr("Set the CRS of both, or of neither.")
        )
    old, new = extraction.cell[0] if extraction else grid.cell_width, grid.cell_width
    if has_covariates and same_crs(grid.crs, crs) and abs(new / old - 1) > 0.01:
        note = tr(
            "The model was fitted on cells of {old:g}, and these are {new:g}. Slopes and the like depend on that."
        )
        progress.say(note.format(old=old, new=new))
    return grid


def _fitted_grid(samples: Samples) -> Grid | None:
    cells = samples.extraction
    return Grid(samples.projection.crs, *cells.corner, *cells.cell, *cells.shape[::-1]) if cells else None


def _surveyed(models: Sequence[Model]) -> Mask | None:
    """Give the surveyed area that the models were fitted for. Those from bare arrays get the one that they would."""
    crs, outlines = models[0].samples.projection.crs, list[Array]()
    for model in models:
        if extraction := model.samples.extraction:
            own = extraction.outlines
        elif model.settings.textbook:
            own = None
        else:
            own = surveyed_area(_coordinates(model.samples), _box(model.samples))
        if own is None:
            return None
        outlines += own
    return as_mask(outlines, crs)


def _box(samples: Samples) -> Grid:
    return choose_grid(GridRequest(), [], _coordinates(samples), samples.projection.crs)


def _fingerprint(samples: Samples) -> Fingerprint:
    if samples.extraction and samples.extraction.digests:
        return Fingerprint(samples.extraction.digests)
    return Fingerprint.of(_coordinates(samples), samples.projection.crs, samples.values)


def _coordinates(samples: Samples) -> Array:
    """Turn the samples' positions back into coordinates in their CRS."""
    return MetricProjection.of(samples.projection).coordinates(samples.positions)
