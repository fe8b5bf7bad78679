"""Global kriging of a block of cells at a cost per cell that hardly depends on the number of samples.

Inside a box of cells, the correlation with a sample well outside the box is smooth, so a polynomial on
order × order Chebyshev nodes reproduces it. A box therefore needs only a short basis: the exact correlations
with its few near samples, and those polynomials. The block is halved again and again, and each box rewrites its
parent's linear and quadratic forms in its own basis.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array, Rows
from ..common.geometry import distances
from ..common.lattice import Lattice
from ..common.linear_algebra import gram, product
from ..common.progress import Progress
from ..variogram.models import FAMILIES
from . import chebyshev
from .forms import KrigingForms

ORDERS = (10, 12, 16, 20)
TOLERANCE = 1e-4
"""At the checked cells, of the values' SD for the mean and of the sill for the variance. It is a tenth of what is
promised for every cell."""
CHECKED_CELLS = 96
LEAF_SIDE = 128
_POINTS_AT_ONCE = 2048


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


@dataclass(frozen=True)
class _Sweep:
    forms: KrigingForms
    quadratic: Array | None
    order: int
    smooth_below: float
    """In boxes smaller than this, in ranges, a kink in the correlation is passed over."""


class Quadtree:
    """``value_sd`` is the SD against which the mean's error is judged."""

    def __init__(self, forms: KrigingForms, value_sd: float) -> None:
        self.forms, self._value_sd = forms, value_sd
        self._quadratic: Array | None = None
        self._lock = threading.Lock()

    def at_points(self, positions: Array, features: Rows, progress: Progress) -> Array:
        """Mean and variance, (2, m), by the direct formula."""
        reduced, parts = self.forms.variogram.reduce(positions), []
        for start in range(0, max(len(positions), 1), _POINTS_AT_ONCE):
            progress.check()
            part = slice(start, start + _POINTS_AT_ONCE)
            parts.append(self.forms.at_points(reduced[part], features[part]))
        return np.hstack(parts)

    def on_lattice(self, lattice: Lattice, features: Rows, progress: Progress) -> Array:
        """The same at the wanted cells. Some are checked against the direct formula, and the order raised to agree."""
        forms, wanted = self.forms, np.flatnonzero(lattice.wanted)
        if len(wanted) > max(400, lattice.wanted.size // len(forms.positions)):
            checked = np.random.default_rng(0).integers(len(wanted), size=CHECKED_CELLS)
            rows, columns = np.unravel_index(wanted[checked], lattice.wanted.shape)
            exact = self.at_points(lattice.locate(rows + 0.5, columns + 0.5), features[checked], progress)
            allowed = TOLERANCE * np.array([[self._value_sd], [forms.variogram.sill]])
            for order in ORDERS[FAMILIES[forms.variogram.family].smooth :]:
                result = self._at_order(lattice, features, order, progress)
                if (np.abs(result[:, checked] - exact) <= allowed).all():
                    return result
        return self.at_points(lattice.centres(), features, progress)

    def _at_order(self, lattice: Lattice, features: Rows, order: int, progress: Progress) -> Array:
        forms, quadratic = self.forms, self._quadratic_form()
        if quadratic is None or not FAMILIES[forms.variogram.family].kinked:
            return _evaluate(_Sweep(forms, quadratic, order, 0.0), lattice, features, progress)
        # Samples one range away have large weights in the mean but not in the variance, where they would cost most.
        kriged = KrigingForms(forms.variogram, forms.positions, forms.linear[:, :1], np.zeros((0, 1)), None)
        rest = replace(forms, linear=forms.linear * (np.arange(forms.linear.shape[1]) > 0))
        mean = _evaluate(_Sweep(kriged, None, order, 0.0), lattice, np.empty((len(features), 0)), progress)
        return mean + _evaluate(_Sweep(rest, quadratic, order, (5 / order) ** 2), lattice, features, progress)

    def _quadratic_form(self) -> Array | None:
        with self._lock:
            if self._quadratic is None and self.forms.whitener is not None:
                self._quadratic = gram(self.forms.variogram.psill * self.forms.whitener)
        return self._quadratic


def _evaluate(sweep: _Sweep, lattice: Lattice, features: Rows, progress: Progress) -> Array:
    forms, order = sweep.forms, sweep.order
    height, width = lattice.wanted.shape
    rows, columns = np.meshgrid(height * chebyshev.nodes(order), width * chebyshev.nodes(order), indexing="ij")
    nodes = forms.variogram.reduce(lattice.locate(rows.ravel(), columns.ravel())).T.reshape(-1, order, order)
    everything = _Box(range(height), range(width), nodes, forms.positions, forms.linear, sweep.quadratic)
    number = np.cumsum(lattice.wanted).reshape(height, width) - 1
    result = np.empty((2, len(features)))

    pending = [(everything, everything.rows, everything.columns)]
    while pending:
        parent, down, across = pending.pop()
        cells = np.s_[down.start : down.stop, across.start : across.stop]
        wanted = lattice.wanted[cells]
        if not wanted.any():
            continue
        box = _narrow(sweep, parent, down, across)
        if not _is_leaf(box):
            progress.check()
            pending += [(box, *part) for part in _parts(box)]
            continue
        (first, others, explained), numbers = _leaf(forms, box), number[cells][wanted]
        if not wanted.all():
            kept = wanted.ravel()
            first, others = first[kept], others[..., kept]
            explained = None if explained is None else explained[kept]
        result[0, numbers], result[1, numbers] = forms.combine(first, others, explained, features[numbers])
    return result


def _is_leaf(box: _Box) -> bool:
    """Whether splitting the box would cost more than it saves on its near samples."""
    cells, near = len(box.rows) * len(box.columns), len(box.near)
    if max(len(box.rows), len(box.columns)) > LEAF_SIDE:
        return False
    per_sample = 0.5 if box.quadratic is None else 1 + near / 100
    return cells <= 256 or cells * (near * per_sample + box.linear.shape[1] / 8) < 200_000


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


def _narrow(sweep: _Sweep, parent: _Box, rows: range, columns: range) -> _Box:
    """Rewrite the parent's forms for a part of it."""
    forms, order, count = sweep.forms, sweep.order, len(parent.near)
    down, across = (
        chebyshev.to_part(order, (part.start - whole.start) / len(whole), (part.stop - whole.start) / len(whole))
        for part, whole in ((rows, parent.rows), (columns, parent.columns))
    )
    nodes = down @ parent.nodes @ across.T
    u = distances(parent.near, nodes.reshape(len(nodes), -1).T)
    side, closest = max(_sides(nodes)), u.min(axis=1)
    is_near = closest < 0.5 * side
    if FAMILIES[forms.variogram.family].kinked and side > sweep.smooth_below:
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


def _leaf(forms: KrigingForms, box: _Box) -> tuple[Array, Array, Array | None]:
    """At every cell of the box: the first linear form, the others, and the quadratic one."""
    order, near, height, width = box.nodes.shape[1], len(box.near), len(box.rows), len(box.columns)
    down, across = chebyshev.to_cells(order, height), chebyshev.to_cells(order, width)

    def at_cells(polynomials: Array, dtype: type = float) -> Array:
        by_row = product(polynomials.reshape(-1, order, order).swapaxes(1, 2).reshape(-1, order), down.T)
        by_row = by_row.reshape(-1, order, height).swapaxes(1, 2).reshape(-1, order)
        return product(by_row.astype(dtype), across.T.astype(dtype)).reshape(-1, height * width)

    c = forms.variogram.correlation(distances(box.near, np.ascontiguousarray(at_cells(box.nodes).T)))
    first = at_cells(box.linear[near:, 0])[0] + np.einsum("i,ij->j", box.linear[:near, 0], c)
    # These only add up to the trend's small share of the variance, for which single precision will do.
    others = at_cells(box.linear[near:, 1:].T, np.float32)
    if box.quadratic is None:
        return first, others, None
    others += product(box.linear[:near, 1:].T.astype(np.float32), c.astype(np.float32))
    mixed = at_cells(2 * box.quadratic[:near, near:])
    mixed += product(box.quadratic[:near, :near], c)
    far = box.quadratic[near:, near:].reshape((order,) * 4).transpose(0, 2, 1, 3).reshape(order * order, -1)
    smooth = product(product(chebyshev.to_cell_pairs(order, height), far), chebyshev.to_cell_pairs(order, width).T)
    return first, others, np.einsum("ij,ij->j", mixed, c) + smooth.ravel()
