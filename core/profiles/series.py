"""A series is one property at several depths. This module finds series by names such as clay_0_30."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

_NUMBER = r"(\d+(?:[p.]\d+)?)"
_NAME = re.compile(rf"(.*?[^\W_].*?)[_ .]?(?<!\d){_NUMBER}(?:[_-]|to){_NUMBER}[_ ]?(?:cm)?", re.IGNORECASE)
_DEEPEST = 1000
"""Larger numbers in a name are more likely years than centimetres."""


@dataclass(frozen=True)
class DepthSeries:
    name: str
    members: tuple[int, ...]
    """These are the numbers of the properties, from the top down."""
    depths: tuple[tuple[float, float], ...]
    """Each has a top and a bottom, in cm."""


def depth_series(names: Sequence[str], units: Sequence[str]) -> list[DepthSeries]:
    """Find the properties that share a stem and a unit. Intervals that overlap, such as running totals, make none."""
    stems: dict[tuple[str, str], list[tuple[float, float, int]]] = {}
    for number, (name, unit) in enumerate(zip(names, units)):
        if match := _NAME.fullmatch(name):
            top, bottom = (float(each.lower().replace("p", ".")) for each in match.groups()[1:])
            if top < bottom <= _DEEPEST:
                stems.setdefault((match[1], unit), []).append((top, bottom, number))
    ordered = {key: sorted(layers) for key, layers in stems.items() if len(layers) > 1}
    return [
        DepthSeries(stem, tuple(each[2] for each in layers), tuple(each[:2] for each in layers))
        for (stem, _), layers in ordered.items()
        if all(above[1] <= below[0] for above, below in zip(layers, layers[1:]))
    ]
