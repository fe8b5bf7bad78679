"""An array, a DataFrame or a GeoDataFrame is taken apart here into places and columns, without importing pandas."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np

from ..core.common.arrays import Array
from ..core.common.errors import InputError
from ..core.common.translation import tr
from .arrays import numbers, unlabelled, wrong_shape

XY = ("x", "y")
_DEGREE_NAMES = {"lon", "long", "lng", "longitude", "lat", "latitude"}


@dataclass(frozen=True)
class Table:
    columns: dict[str, Any]
    """These are in the table's order. Columns that have no names are called x0, x1 and so on."""
    has_names: bool = False
    points: Any = None
    """This is the geometry of a GeoDataFrame, which is not among the columns."""

    @classmethod
    def of(cls, data: Any) -> Table:
        if not hasattr(data, "columns"):
            if np.ndim(data) != 2:
                raise wrong_shape("X", data, "(n, k)")
            return cls({f"x{index}": column for index, column in enumerate(np.asarray(data).T)})
        labels = list(data.columns)
        if len(set(map(str, labels))) < len(labels):
            raise InputError(tr("Two columns have the same name."), tr("Rename one of them."))
        points = data.geometry if hasattr(data, "crs") and hasattr(data, "geometry") else None
        labels = [label for label in labels if points is None or label != points.name]
        has_names = points is not None or any(isinstance(label, str) for label in labels)
        columns = {str(label) if has_names else f"x{index}": data[label] for index, label in enumerate(labels)}
        return cls(columns, has_names, points)

    def names(self, wanted: Sequence[str | int]) -> list[str]:
        """Find the columns that are named, or numbered from 0."""
        found, known = [], list(self.columns)
        for each in [wanted] if isinstance(wanted, str) else wanted:
            name = known[int(each)] if isinstance(each, Integral) and -len(known) <= int(each) < len(known) else each
            if name not in known:
                cause = tr("The table has no column “{name}”.").format(name=each)
                raise InputError(cause, tr("Choose from: {codes}.").format(codes=", ".join(known)))
            found.append(str(name))
        return found

    def coordinate_names(self, coordinates: Sequence[str | int]) -> list[str]:
        """Find the columns of coordinates. Beside a geometry they are only copies, and need not be there."""
        if np.shape(coordinates) != (2,) or coordinates[0] == coordinates[1]:
            raise InputError.of_value("coordinates", coordinates, tr("Name or number two different columns."))
        if self.points is not None:
            return [str(name) for name in coordinates if name in self.columns]
        return self.names((0, 1) if not self.has_names and tuple(coordinates) == XY else coordinates)

    def places(self, coordinates: Sequence[str | int], crs: Any) -> tuple[Array, Any]:
        """Give the (n, 2) coordinates and their CRS. A geometry is converted to ``crs`` if both are known."""
        if self.points is None:
            names = self.coordinate_names(coordinates)
            return np.column_stack([numbers(name, self.columns[name]) for name in names]), crs
        points = self.points
        if not (points.geom_type == "Point").all() or points.is_empty.any():
            raise InputError(
                tr("Some rows have no geometry, or one that is not a single point."),
                tr("Leave those rows out, or use their centroids."),
            )
        if crs is not None and points.crs is not None:
            points = points.to_crs(crs)
        return np.column_stack([points.x, points.y]), points.crs if crs is None else crs

    def require_metres(self, coordinates: Sequence[str | int], crs: Any) -> None:
        """Refuse columns that are named as longitude and latitude but have no CRS, since they would pass for metres."""
        names = self.coordinate_names(coordinates) if self.points is None and crs is None else []
        if _DEGREE_NAMES.intersection(name.lower() for name in names):
            raise InputError(
                tr("The coordinates seem to be degrees, but they have no CRS."),
                tr("Give their CRS, such as crs=4326 for GPS positions."),
            )


def holds_classes(column: Any) -> bool:
    """Tell whether a column is categorical or holds text."""
    if str(column.dtype).lower().startswith("categor"):
        return True
    values = np.asarray(column)
    return values.dtype.kind in "OU" and any(isinstance(value, str) for value in values)


def missing_values(name: str) -> InputError:
    cause = tr("The column “{name}” has missing or infinite values (NaN or inf).").format(name=name)
    return InputError(cause, tr("Fill them in, or leave those rows out."))


def class_labels(name: str, column: Any) -> list[str]:
    """Write each row's class as text, so that 1, 1.0 and "1" are one class."""
    if unlabelled(column).any():
        raise missing_values(name)
    values = np.asarray(column, dtype=object)
    return [f"{each:.15g}" if isinstance(each, float) else str(each).strip() for each in values]


def class_codes(labels: Sequence[str]) -> dict[str, float]:
    """Give each class a code. Numbers stay as they are, to agree with a raster, and names count from 1 in order."""
    classes = sorted(set(labels))
    try:
        codes = [float(label) for label in classes]
    except ValueError:
        codes = []
    if len(set(codes)) < len(classes) or not np.isfinite(codes).all():
        codes = [float(index + 1) for index in range(len(classes))]
    return dict(zip(classes, codes))
