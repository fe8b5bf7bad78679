"""This module lays points over polygons, and averages a model over those of them that are mapped."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from ..model.model import Model
from .means import FEWEST_NODES, AreaPoints
from .polygon_points import Shape

RESULTS = ("mean", "mean_sd", "lower", "upper", "mapped")
POINTS_A_CELL, MOST_POINTS = 8, 75_025
"""Covariates and masks can change at every cell, so the mean takes more points than its error does."""


class Averaged(Protocol):
    """This is what can be averaged over areas: a property, as an ``AreaModel``, or its change."""

    model: Model

    def nodes_needed(self, centres: Array, radii: Array) -> Array: ...

    def means(self, areas: Sequence[AreaPoints], level: float, progress: Progress) -> Array: ...


def points_wanted(shape: Shape) -> float:
    """Give the number of points for the mean of a shape whose coordinates are columns and rows."""
    return float(min(POINTS_A_CELL * (shape.area + 2 * shape.area**0.5), MOST_POINTS))


def lay_nodes(shapes: Sequence[Shape], models: Sequence[Averaged], locate: Callable[[Array], Array]) -> list[Array]:
    """Lay the points that give each mean's error. ``locate`` turns columns and rows into positions in metres."""
    first = [shape.points(FEWEST_NODES) for shape in shapes]
    positions = np.nan_to_num(locate(np.concatenate(first))).reshape(len(shapes), FEWEST_NODES, -1)
    centres = positions.mean(axis=1)
    radii = np.linalg.norm(positions - centres[:, None], axis=2).max(axis=1)
    needed = np.max([each.nodes_needed(centres, radii) for each in models], axis=0)
    return [shape.points(count) if count > len(few) else few for shape, few, count in zip(shapes, first, needed)]


class Quadrature:
    """This holds all the polygons' nodes end to end in ``cells``, and then more points for those that want them."""

    def __init__(self, shapes: Sequence[Shape], nodes: list[Array], wanted: list[float], progress: Progress) -> None:
        sets, own = [(each, np.ones(len(each))) for each in nodes], list(range(len(shapes)))
        for index, shape in enumerate(shapes):
            progress.check()
            if wanted[index] > len(nodes[index]):
                own[index] = len(sets)
                sets.append(_merged(shape.points(wanted[index]), shape.area / len(nodes[index])))
        self.cells, self._sizes = (np.concatenate(each) for each in zip(*sets))
        self._starts = np.cumsum([0, *(len(each) for each, _ in sets)])
        slices = list(map(slice, self._starts[:-1], self._starts[1:]))
        self._slices = [(slices[index], slices[points]) for index, points in enumerate(own)]

    def shares(self, cell_areas: Array | float) -> Array:
        """Return the share of its polygon that each point stands for."""
        sizes = self._sizes * cell_areas
        return np.asarray(sizes / np.repeat(np.add.reduceat(sizes, self._starts[:-1]), np.diff(self._starts)))

    def mapped_parts(self, points: AreaPoints, known: Array) -> tuple[dict[int, AreaPoints], Array]:
        """Return the known points of each polygon that has any, and the share of every polygon that they cover."""
        areas, mapped = {}, np.zeros(len(self._slices))
        for index, (coarse, fine) in enumerate(self._slices):
            kept, nodes = np.flatnonzero(known[fine]) + fine.start, points.positions[coarse][known[coarse]]
            if len(kept):
                mapped[index] = points.shares[kept].sum()
                # Where little is mapped, the few nodes that are left would overstate the error.
                serve = fine != coarse and (len(kept) > coarse.stop - coarse.start or len(nodes) > len(kept))
                if serve and len(nodes) < FEWEST_NODES / 2:
                    nodes = points.positions[kept[:: 1 + len(kept) // (4 * FEWEST_NODES)]]
                positions, shares = points.positions[kept], points.shares[kept] / mapped[index]
                areas[index] = AreaPoints(positions, points.covariates[kept], shares, nodes if serve else None)
        return areas, mapped


def _merged(points: Array, cells_a_node: float) -> tuple[Array, Array]:
    """Return the middle and the count of the points in each cell, or keep all where nodes are denser than cells."""
    if cells_a_node < 1:
        return points, np.ones(len(points))
    whole = points.astype(np.int64)
    _, cell, counts = np.unique(whole[:, 0] << 32 | whole[:, 1], return_inverse=True, return_counts=True)
    return np.column_stack([np.bincount(cell, axis) / counts for axis in points.T]), counts.astype(float)
