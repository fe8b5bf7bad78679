"""This module keeps each profile's measured layers as text beside its means, since a stock needs the layers."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ..tables.numbers import Column, to_numbers
from .points import Points

FIELD = "hk_layers"
_SHAPEFILE_TEXT_BYTES = 254


@dataclass(frozen=True)
class Record:
    profile: Array
    """This is the number of each layer's profile."""
    depths: Array
    """These are the (2, layers) tops and bottoms in cm, with NaN for a row that is no layer."""
    values: dict[str, Array]
    coverage: float
    """This is the least share of an interval that a profile must span."""


def written(record: Record, means: Mapping[str, Array], shapefile: bool) -> list[str]:
    """Write a text for each profile: its coverage, the sums of its means, which show later edits, and its layers.

    It is a JSON list without its outer brackets, with which GDAL would not read it back from GeoJSON as text.
    """
    sums = np.column_stack([np.nansum(means[field], axis=1) for field in record.values])
    layers: list[list[list[float | None]]] = [[] for _ in sums]
    usable = np.isfinite(record.depths[0])
    table = np.column_stack([*record.depths, *record.values.values()])
    for profile, row in zip(record.profile[usable].tolist(), table[usable].tolist()):
        layers[profile].append(_short(row))
    texts = (
        json.dumps([record.coverage, dict(zip(record.values, _short(each))), rows], separators=(",", ":"))[1:-1]
        for each, rows in zip(sums.tolist(), layers)
    )
    return ["" if shapefile and len(text) > _SHAPEFILE_TEXT_BYTES else text for text in texts]


def _short(values: Sequence[float]) -> list[float | None]:
    return [None if math.isnan(each) else int(each) if each.is_integer() else float(f"{each:.7g}") for each in values]


def read(points: Points, fields: Mapping[str, str], means: Mapping[str, Sequence[str]]) -> Record | None:
    """Read the layers of the properties whose means are unedited, or return None if a record is damaged.

    ``fields`` gives the measured field for each key of the result, and ``means`` the columns made from each field.
    """
    texts = next(raw for name, raw in points.columns.items() if name.lower() == FIELD)
    try:
        coverages, sums, layers = zip(*(json.loads(f"[{text}]") for text in texts))
        columns = {}
        for key, field in fields.items():
            if all(field in each for each in sums):
                now = [to_numbers(Column(name, points.columns[name], points.ids)) for name in means[field]]
                if np.allclose(np.nansum(now, axis=0), [float(each[field]) for each in sums], rtol=1e-5, atol=0):
                    columns[key] = [2 + list(each).index(field) for each in sums]
        table = np.array(
            [
                [profile, row[0], row[1], *(row[each[profile]] for each in columns.values())]
                for profile, rows in enumerate(layers)
                for row in rows
            ],
            dtype=float,
        ).T
        record = Record(table[0].astype(int), table[1:3], dict(zip(columns, table[3:])), float(min(coverages)))
    except InputError:
        raise
    except (ValueError, TypeError, LookupError):
        return None
    return record if (record.depths[0] < record.depths[1]).all() else None
