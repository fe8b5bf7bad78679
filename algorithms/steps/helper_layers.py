"""This step reads the points and columns that the helper parameters name."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsProcessingFeatureSource

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.samples.helpers import HelperLayer
from ..parameters.helpers import HELPER_FIELDS, HELPER_POINT_FIELDS, HELPER_POINTS
from ..parameters.samples import INPUT
from ..run import Run
from .mistaken_samples import read_with_depths


def read_helper_layers(run: Run, fields: Sequence[str], progress: Progress) -> list[HelperLayer]:
    """Read the helpers, apart from any that are among the mapped ``fields`` too."""
    columns = run.columns(HELPER_FIELDS)
    if len(fields) == 1 and fields[0] in columns:
        cause = tr("{field} is both the measured property and a helper.").format(field=fields[0])
        raise InputError(cause, tr("Choose the measurements as FIELD, and other columns as HELPER_FIELDS."))
    wanted = [
        (run[INPUT], [column for column in columns if column not in fields]),
        (run.get(HELPER_POINTS, None), _point_columns(run)),
    ]
    return [_read(source, columns, progress) for source, columns in wanted if columns]


def _point_columns(run: Run) -> list[str]:
    source, names = run.get(HELPER_POINTS, None), run.get(HELPER_POINT_FIELDS, [])
    if source is None:
        if names:
            cause = tr("HELPER_POINT_FIELDS names columns, but there is no layer in HELPER_POINTS.")
            raise InputError(cause, tr("Choose that layer. For columns of the samples, use HELPER_FIELDS."))
        return []
    if not names:
        cause = tr("The helper layer “{layer}” is given without a column.").format(layer=source.sourceName())
        remedy = tr("Choose HELPER_POINT_FIELDS from: {fields}.").format(fields=", ".join(source.fields().names()))
        raise InputError(cause, remedy)
    return run.columns(HELPER_POINT_FIELDS)


def _read(source: QgsProcessingFeatureSource, columns: Sequence[str], progress: Progress) -> HelperLayer:
    points, depths = read_with_depths(source, columns, [], progress)
    return HelperLayer.of(points, columns, progress, depths)
