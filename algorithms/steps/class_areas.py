"""This step gives the hectares of each class in polygons."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.model.model import Model
from ...geo.mapping.class_maps import class_legend
from ...report.digits import number
from ..layers.categories import Categories
from ..layers.parcels import Parcels
from ..layers.tables import FeatureTable
from ..parameters.outputs import TableOut
from ..run import Run
from .polygon_results import joined


def write_class_areas(run: Run, output: TableOut, parcels: Parcels, model: Model, results: Array) -> None:
    """Write a row for each class and polygon, and colour the polygons by their main class."""
    legend = class_legend(model.samples)
    run.table(output, joined(parcels.table, _columns(model, results, parcels.hectares), len(legend)))
    run.categories[output.key] = Categories("main_class", tuple((name, name, colour) for _, name, colour in legend))


def class_totals(run: Run, model: Model, results: Array, hectares: Array) -> FeatureTable:
    """Give and log a row for each class, from the results of all the polygons as one."""
    columns = _columns(model, results, hectares)
    line = tr("{name}, all areas together: {hectares} ha expected, and the likeliest class on {likeliest} ha.")
    for name, expected, likeliest in zip(columns["class"], columns["hectares"], columns["likeliest_ha"]):
        run.log(line.format(name=name, hectares=number(expected), likeliest=number(likeliest)))
    return FeatureTable(columns)


def _columns(model: Model, results: Array, hectares: Array) -> dict[str, Array]:
    """Turn the results of ``ClassShares``, and the share that is mapped, into a row for each class and polygon."""
    names, mapped = np.array(model.samples.classes, dtype=object), results[-1, 0]
    shares, likeliest = results[:-1, 0].reshape(2, len(names), -1)
    columns: dict[str, Array | str] = {
        "field": model.field,
        "class": names[:, None],
        "share": shares,
        "hectares": shares * hectares * mapped,
        "likeliest_ha": likeliest * hectares * mapped,
        "main_class": np.where(mapped > 0, names[np.nan_to_num(shares).argmax(axis=0)], np.array(None)),
        "area_ha": hectares,
        "mapped": mapped,
    }
    return {name: np.broadcast_to(values, shares.shape).ravel() for name, values in columns.items()}
