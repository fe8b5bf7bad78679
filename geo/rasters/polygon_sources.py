"""A column of a polygon layer is a covariate, which is read like a band of a raster but has no cells of its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Covariate
from ..space.crs import unwrapped
from ..space.extents import Extent
from ..tables.class_names import class_name, class_names
from ..tables.numbers import Column, to_numbers
from .polygon_layer import PolygonLayer
from .sources import RasterSource, layout_of

_NO_LAYER = PolygonLayer((), "")


@dataclass(frozen=True)
class PolygonSource(RasterSource):
    """Its ``path`` is only the layer's name, and its ``band`` the column's number."""

    layer: PolygonLayer = field(default=_NO_LAYER, repr=False)
    cells: tuple[Any, ...] = field(default=(), repr=False)
    """This is what the column holds for each feature."""
    elsewhere: float = np.nan
    """This is the value outside all the polygons."""

    @cached_property
    def values(self) -> Array:
        """Give each feature's number or class code, and last the value elsewhere."""
        if self.column.labels is None:
            own = to_numbers(Column(self.column.name, self.cells, np.arange(1, len(self.cells) + 1)))
        else:
            codes = {name: code for code, name in enumerate(self.column.labels, start=1)}
            own = np.array([codes.get(class_name(cell), np.nan) for cell in self.cells])
        return np.r_[own, self.elsewhere].astype(float if self.column.labels is None and self.is_coded else np.float32)

    @property
    def is_coded(self) -> bool:
        return self.column.kind == "categorical"

    def read_as(self, column: Covariate) -> PolygonSource:
        """Read this as a model's covariate. Classes are matched by name, and new ones get codes after the model's."""
        if column.labels is None:
            return replace(self, column=column)
        names = class_names(self.cells)
        if not set(names) & set(column.labels):
            cause = tr("Column “{field}” has none of the model's classes, such as “{name}”.")
            raise InputError(
                cause.format(field=self.column.name, name=column.labels[0]),
                tr("Choose the column that the model was fitted on."),
            )
        column = replace(column, labels=tuple(dict.fromkeys([*column.labels, *names])))
        return replace(self, column=column, elsewhere=0.0 if column.is_parcel else self.elsewhere)


def covariate_of(name: str, cells: Sequence[Any]) -> Covariate:
    """Take text as the names of classes, whole numbers as their codes, and other numbers as amounts."""
    known = [cell for cell in cells if class_name(cell)]
    if not all(type(cell) in (int, float) for cell in known):
        return Covariate(name, "categorical", labels=class_names(known))
    return Covariate(name, "numeric" if any(cell % 1 for cell in known) else "categorical")


def named_polygons(name: str, layer: PolygonLayer, names: Sequence[str]) -> PolygonSource:
    """Make a class of each of the features' names. The ground between the polygons is the class 0."""
    column = Covariate(name, "categorical", labels=class_names(names))
    return PolygonSource(name, 1, column, layer.crs, layer=layer, cells=tuple(names), elsewhere=0.0)


def parcels_among(sources: Sequence[RasterSource]) -> PolygonSource | None:
    return next((each for each in sources if isinstance(each, PolygonSource) and each.column.is_parcel), None)


def rasters_among(sources: Sequence[RasterSource]) -> list[RasterSource]:
    return [source for source in sources if not isinstance(source, PolygonSource)]


def source_extent(source: RasterSource, name: str) -> Extent:
    if isinstance(source, PolygonSource):
        return Extent.around(name, unwrapped(source.layer.corners, source.crs), source.crs)
    return Extent.around(name, layout_of(source).corners(), source.crs)
