"""A system divides the texture triangle into classes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.translation import tr

STEPS = 500
"""The table of classes has so many steps along a side. More follow the slanted limits better, and leave the cache."""


@dataclass(frozen=True)
class TextureClass:
    code: int
    name: str
    colour: str
    holds: Callable[[Array, Array, Array], Array]
    """This tests percentages of clay, silt and sand that no earlier class of the system took."""


@dataclass(frozen=True)
class System:
    label: str
    classes: tuple[TextureClass, ...]
    """They are in the order of their tests. The codes count from 1, and from coarse to fine."""

    @property
    def legend(self) -> tuple[tuple[int, str, str], ...]:
        return tuple(sorted((each.code, each.name, each.colour) for each in self.classes))

    def classify(self, parts: Array) -> Array:
        """Give the codes for (3, …) amounts of clay, silt and sand, in any one unit."""
        clay, silt, sand = np.round(percentages(parts), 9)  # A measured value may lie exactly on a limit.
        tests = [each.holds(clay, silt, sand) for each in self.classes]
        return np.select(tests, [each.code for each in self.classes]).astype(np.uint8)

    @computed_once
    def table(self) -> Array:
        """Give the code in the middle of each step of clay (rows) and of sand (columns)."""
        clay, sand = np.mgrid[: STEPS + 1, : STEPS + 1] + np.array([0.49, 0.49])[:, None, None]
        return self.classify(np.array([clay, np.maximum(STEPS - clay - sand, 0), sand]))


def percentages(parts: Array) -> Array:
    amounts = np.maximum(parts, 1e-30)
    return np.asarray(100 * amounts / amounts.sum(axis=0))


# The limits are those of the Soil Survey Manual (USDA Handbook 18, 2017, chapter 3).
_USDA = (
    TextureClass(1, tr("Sand"), "#fdf0c2", lambda clay, silt, _: silt + 1.5 * clay < 15),
    TextureClass(2, tr("Loamy sand"), "#f5d76e", lambda clay, silt, _: silt + 2 * clay < 30),
    TextureClass(10, tr("Sandy clay"), "#d9604c", lambda clay, _, sand: (clay >= 35) & (sand > 45)),
    TextureClass(11, tr("Silty clay"), "#6a5aa8", lambda clay, silt, _: (clay >= 40) & (silt >= 40)),
    TextureClass(12, tr("Clay"), "#7d3450", lambda clay, _, __: clay >= 40),
    TextureClass(
        7, tr("Sandy clay loam"), "#f2b3a0", lambda clay, silt, sand: (clay >= 20) & (silt < 28) & (sand > 45)
    ),
    TextureClass(9, tr("Silty clay loam"), "#6f9fd0", lambda clay, _, sand: (clay >= 27) & (sand <= 20)),
    TextureClass(8, tr("Clay loam"), "#b888b4", lambda clay, _, __: clay >= 27),
    TextureClass(6, tr("Silt"), "#2c7d6e", lambda clay, silt, _: (silt >= 80) & (clay < 12)),
    TextureClass(5, tr("Silt loam"), "#8ccdb4", lambda _, silt, __: silt >= 50),
    TextureClass(4, tr("Loam"), "#9aa54e", lambda clay, _, sand: (clay >= 7) & (sand <= 52)),
    TextureClass(3, tr("Sandy loam"), "#e3a33c", lambda clay, _, __: clay >= 0),
)
# The limits are those of the European Soil Database and of HYPRES (Wösten and others, 1999).
_EUROPEAN = (
    TextureClass(5, tr("Very fine"), "#7d3450", lambda clay, _, __: clay >= 60),
    TextureClass(4, tr("Fine"), "#b888b4", lambda clay, _, __: clay >= 35),
    TextureClass(3, tr("Medium fine"), "#8ccdb4", lambda _, __, sand: sand < 15),
    TextureClass(1, tr("Coarse"), "#f5d76e", lambda clay, _, sand: (clay < 18) & (sand > 65)),
    TextureClass(2, tr("Medium"), "#9aa54e", lambda clay, _, __: clay >= 0),
)
SYSTEMS = {
    "usda": System(tr("USDA, 12 classes"), _USDA),
    "hypres": System(tr("European Soil Database (HYPRES), 5 classes"), _EUROPEAN),
}
