"""Global kriging of a block of cells at a cost per cell that hardly depends on the number of samples.

Inside a box of cells, the correlation with a sample well outside the box is smooth, so a polynomial on
order × order Chebyshev nodes reproduces it. A box therefore needs only a short basis: the exact correlations
with its few near samples, and those polynomials. The block is halved again and again, and each box rewrites its
parent's linear and quadratic forms in its own basis.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..algebra import product
from ..arrays import Array
from ..geometry import distances
from ..lattice import Lattice
from ..progress import Progress
from ..variogram.models import FAMILIES
from . import chebyshev
from .forms import Forms

ORDERS = (10, 12, 16, 20)
TOLERANCE = 1e-4
"""At the checked cells, of the values' SD for the mean and of the sill for the variance. It is a tenth of what is
promised for every cell."""
CHECKED_CELLS = 96
LEAF_SIDE = 128


@dataclass(frozen=True)
class _Box:
    rows: range
    columns: range
    nodes: Array
    """(2 or 3, order, order) the positions of its Chebyshev nodes, in ranges."""
    near: Array
    """The positions of its near samples. The basis is their correlations, then the polynomials."""
    linear: Array
    quadratic: Array | None


def on_lattice(forms: Forms, lattice: Lattice, features: Array, spread: float, progress: Progress) -> Array:
    """Mean and variance, (2, m), of the wanted cells. ``spread`` is the SD against which the mean's error is judged.

    Some cells are checked against the direct formula, and the order is raised until they agree.
    """
    wanted = np.flatnonzero(lattice.wanted)
    if _direct_is_quicker(len(forms.positions), len(wanted), lattice.wanted.size):
        return forms.at_points(lattice.centres(), features)
    checked = np.random.default_rng(0).integers(len(wanted), size=CHECKED_CELLS)
    rows, columns = np.unravel_index(wanted[checked], lattice.wanted.shape)
    exact = forms.at_points(lattice.locate(rows + 0.5, columns + 0.5), features[checked])
    allowed = TOLERANCE * np.array([[spread], [forms.variogram.sill]])
    for order in ORDERS:
        result = _evaluate(forms, lattice, features, order, progress)
        if (np.abs(result[:, checked] - exact) <= allowed).all():
            return result
    return forms.at_points(lattice.centres(), features)


def _direct_is_quicker(samples: int, wanted: int, cells: int) -> bool:
    return samples == 0 or wanted <= max(400, cells // samples)


def _evaluate(forms: Forms, lattice: Lattice, features: Array, order: int, progress: Progress) -> Array:
    height, width = lattice.wanted.shape
    rows, columns = np.meshgrid(height * chebyshev.nodes(order), width * chebyshev.nodes(order), indexing="ij")
    nodes = forms.variogram.reduce(lattice.locate(rows.ravel(), columns.ravel())).T.reshape(-1, order, order)
    everything = _Box(range(height), range(width), nodes, forms.positions, forms.linear, forms.quadratic)
    number = np.cumsum(lattice.wanted).reshape(height, width) - 1
    result = np.empty((2, len(features)))

    def descend(parent: _Box, rows: range, columns: range) -> None:
        cells = np.s_[rows.start : rows.stop, columns.start : columns.stop]
        wanted = lattice.wanted[cells]
        if not wanted.any():
            return
        box = _narrow(forms, parent, rows, columns)
        if not _is_leaf(box):
            progress.check()
            for part in _parts(box):
                descend(box, *part)
            return
        linear, quadratic = _leaf(forms, box)
        if not wanted.all():
            linear, quadratic = linear[:, wanted.ravel()], None if quadratic is None else quadratic[wanted.ravel()]
        numbers = number[cells][wanted]
        result[0, numbers], result[1, numbers] = forms.combine(linear, quadratic, features.take(numbers, axis=0))

    descend(everything, range(height), range(width))
    return result


def _is_leaf(box: _Box) -> bool:
    """Whether splitting the box would cost more than it saves on its near samples."""
    cells, near = len(box.rows) * len(box.columns), len(box.near)
    if max(len(box.rows), len(box.columns)) > LEAF_SIDE:
        return False
    return cells <= 256 or cells * (near * (1 + near / 100) + box.linear.shape[1] / 4) < 200_000


def _sides(nodes: Array) -> tuple[float, float]:
    """A box's height and width in ranges."""
    down, across = nodes[:, -1, 0] - nodes[:, 0, 0], nodes[:, 0, -1] - nodes[:, 0, 0]
    return float(down @ down) ** 0.5, float(across @ across) ** 0.5


def _parts(box: _Box) -> Iterator[tuple[range, range]]:
    """Quarters of a box, or halves of one that is long on the ground."""

    def halve(cells: range, length: float, other: float) -> list[range]:
        keep = len(cells) == 1 or (length < other / 1.5 and len(cells) <= LEAF_SIDE and both_can_split)
        return [cells] if keep else [cells[: len(cells) // 2], cells[len(cells) // 2 :]]

    both_can_split = min(len(box.rows), len(box.columns)) > 1
    height, width = _sides(box.nodes)
    return ((rows, columns) for rows in halve(box.rows, height, width) for columns in halve(box.columns, width, height))


def _narrow(forms: Forms, parent: _Box, rows: range, columns: range) -> _Box:
    """Rewrite the parent's forms for a part of it."""
    order, count = parent.nodes.shape[1], len(parent.near)
    down, across = (
        chebyshev.to_part(order, (part.start - whole.start) / len(whole), (part.stop - whole.start) / len(whole))
        for part, whole in ((rows, parent.rows), (columns, parent.columns))
    )
    nodes = down @ parent.nodes @ across.T
    u = distances(parent.near, nodes.reshape(len(nodes), -1).T)
    side, closest = max(_sides(nodes)), u.min(axis=1)
    is_near = closest < 0.5 * side
    if FAMILIES[forms.variogram.family].kinked:
        is_near |= (closest < 1 + 0.02 * side) & (u.max(axis=1) > 1 - 0.02 * side)
    near = np.flatnonzero(is_near)

    # The parent's far samples and polynomials, in the part's polynomials.
    change = np.empty((len(parent.linear), order * order))
    change[:count] = forms.variogram.correlation(u)
    change[near] = 0.0
    if len(change) > count:
        change[count:] = (down.T[:, None, :, None] * across.T[None, :, None, :]).reshape(order * order, -1)
    linear = np.concatenate([parent.linear[near], product(change.T, parent.linear)])
    quadratic = None
    if parent.quadratic is not None:
        half, kept = product(parent.quadratic, change), len(near)
        quadratic = np.empty((len(linear), len(linear)))
        quadratic[:kept, :kept] = parent.quadratic[near[:, None], near]
        quadratic[:kept, kept:] = half[near]
        quadratic[kept:, :kept] = quadratic[:kept, kept:].T
        quadratic[kept:, kept:] = product(change.T, half)
    return _Box(rows, columns, nodes, parent.near[near], linear, quadratic)


def _leaf(forms: Forms, box: _Box) -> tuple[Array, Array | None]:
    """The linear forms, (forms, cells), and the quadratic one at every cell of the box."""
    order, near, height, width = box.nodes.shape[1], len(box.near), len(box.rows), len(box.columns)
    down, across = chebyshev.to_cells(order, height), chebyshev.to_cells(order, width)

    def at_cells(polynomials: Array) -> Array:
        by_row = product(polynomials.reshape(-1, order, order).swapaxes(1, 2).reshape(-1, order), down.T)
        by_row = by_row.reshape(-1, order, height).swapaxes(1, 2).reshape(-1, order)
        return product(by_row, across.T).reshape(-1, height * width)

    c = forms.variogram.correlation(distances(box.near, np.ascontiguousarray(at_cells(box.nodes).T)))
    linear = at_cells(box.linear[near:].T)
    linear += product(box.linear[:near].T, c)
    if box.quadratic is None:
        return linear, None
    mixed = at_cells(2 * box.quadratic[:near, near:])
    mixed += product(box.quadratic[:near, :near], c)
    far = box.quadratic[near:, near:].reshape((order,) * 4).transpose(0, 2, 1, 3).reshape(order * order, -1)
    smooth = product(product(chebyshev.to_cell_pairs(order, height), far), chebyshev.to_cell_pairs(order, width).T)
    return linear, np.einsum("ij,ij->j", mixed, c) + smooth.ravel()
