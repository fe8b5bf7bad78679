"""The quadtree kriges a block of cells from all samples, at a cost per cell that hardly depends on their number.

Inside a box of cells, the correlation with a sample well outside the box is smooth, so a polynomial on
order × order Chebyshev nodes reproduces it. A box therefore needs only a short basis: the exact correlations
with its few near samples, and those polynomials. The block is halved again and again, and each box rewrites its
parent's linear and quadratic forms in its own basis.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import DTypeLike

from ..common.arrays import Array, Rows
from ..common.caching import computed_once
from ..common.geometry import distances
from ..common.lattice import Lattice, centres
from ..common.linear_algebra import column_squares, gram, product
from ..common.progress import Progress
from ..variogram.covariance import RadialCovariance
from . import chebyshev
from .forms import KrigingForms, error_variances

ORDERS = (10, 12, 16, 20)
"""These numbers of nodes along a side are tried in turn. Higher ones are more exact, at a cost of order⁴ a box."""
TOLERANCE = 1e-4
"""The checked cells may be this far off, as a share of the values' SD for the mean and of the sill for the variance.
It is a tenth of what is promised for every cell, which leaves room for those that are not checked."""
CHECKED_CELLS = 96
"""More would catch rarer errors, but each costs n²."""
LEAF_SIDE = 128
"""Longer boxes are always split. Larger leaves need fewer steps, but their arrays outgrow the processor's cache."""
_SINGLE_UP_TO, _PROBES = 150.0, 16
"""The variance is first tried in single precision, which is twice as quick, if the diagonal terms of its quadratic form
add up to less than this at so many samples. They cancel to under 1, and more would leave too large rounding errors."""
_TINY = 1e-12
"""Adding this changes nothing that matters, and keeps slow subnormal numbers out of single precision."""
_FEWEST_CELLS = 400
"""For fewer cells, the direct formula is quicker than building and checking the tree."""
_POINTS_AT_ONCE = 2048
"""Fewer at once would answer a cancel sooner, and need more calls."""


@dataclass(frozen=True)
class _Box:
    rows: range
    columns: range
    nodes: Array
    """These are the (2 or 3, order, order) reduced positions of its Chebyshev nodes."""
    near: Array
    """These are the positions of its near samples. The basis is their correlations, then the polynomials."""
    linear: Array
    quadratic: Array | None


@dataclass(frozen=True)
class _Sweep:
    forms: KrigingForms
    covariance: RadialCovariance
    quadratic: Array | None
    order: int
    smooth_below: float
    """In boxes smaller than this share of its distance, a kink in the correlation is passed over."""


class Quadtree:
    """``value_sd`` is the SD against which the mean's error is judged."""

    def __init__(self, forms: KrigingForms, value_sd: float) -> None:
        self.forms, self._value_sd = forms, value_sd

    def at_points(self, positions: Array, features: Rows, progress: Progress) -> Array:
        """Return the (2, m) mean and variance by the direct formula."""
        reduced, result = self.forms.covariance.reduce(positions), np.empty((2, len(positions)))
        for part in progress.slices(len(positions), _POINTS_AT_ONCE):
            result[:, part] = self.forms.at_points(reduced[part], features[part])
        return result

    def on_lattice(self, lattice: Lattice, features: Rows, progress: Progress) -> Array:
        """Return the same at the wanted cells, raising the order until checked cells agree with the direct formula."""
        covariance, wanted = self.forms.covariance, np.flatnonzero(lattice.wanted)
        if self._is_worthwhile(lattice) and isinstance(covariance, RadialCovariance):
            checked = np.random.default_rng(0).integers(len(wanted), size=CHECKED_CELLS)
            rows, columns = np.unravel_index(wanted[checked], lattice.wanted.shape)
            exact = self.at_points(lattice.locate(rows + 0.5, columns + 0.5), features[checked], progress)
            allowed = TOLERANCE * np.array([[self._value_sd], [covariance.sill]])
            for attempt, order in enumerate(ORDERS[covariance.smooth :]):
                quadratic = self._quadratic if attempt else self._quick_quadratic
                result = self._swept(_Sweep(self.forms, covariance, quadratic, order, 0.0), lattice, features, progress)
                if (np.abs(result[:, checked] - exact) <= allowed).all():
                    return result
        return self.at_points(lattice.centres(), features, progress)

    def columns(self, where: Array | Lattice, progress: Progress) -> Array:
        """Return every linear form, without the drift, as (m, forms) in single precision."""
        covariance, positions = self.forms.covariance, centres(where)
        if isinstance(where, Lattice) and self._is_worthwhile(where) and isinstance(covariance, RadialCovariance):
            checked = np.random.default_rng(0).integers(len(positions), size=CHECKED_CELLS)
            exact = self.columns(positions[checked], progress)
            result = np.empty((len(positions), exact.shape[1]), dtype=np.float32)
            for order in ORDERS[covariance.smooth :]:
                for box, wanted, numbers in _leaves(_Sweep(self.forms, covariance, None, order, 0.0), where, progress):
                    values = _leaf_columns(covariance, box)
                    result[numbers] = values if wanted.all() else values[wanted]
                if np.abs(result[checked] - exact).max() <= TOLERANCE * self._value_sd:
                    return result
        reduced, result = (
            covariance.reduce(positions),
            np.empty((len(positions), self.forms.linear.shape[1]), np.float32),
        )
        for part in progress.slices(len(positions), _POINTS_AT_ONCE // 4):
            result[part] = product(
                covariance.correlation_matrix(reduced[part], self.forms.positions), self.forms.linear
            )
        return result

    def _is_worthwhile(self, lattice: Lattice) -> bool:
        return np.count_nonzero(lattice.wanted) > max(_FEWEST_CELLS, lattice.wanted.size // len(self.forms.positions))

    @staticmethod
    def _swept(sweep: _Sweep, lattice: Lattice, features: Rows, progress: Progress) -> Array:
        forms = sweep.forms
        if sweep.quadratic is None or not sweep.covariance.kinks:
            return _evaluate(sweep, lattice, features, progress)
        # Samples one range away have large weights in the mean but not in the variance, where they would cost most.
        kriged = KrigingForms(forms.covariance, forms.positions, forms.linear[:, :1], np.zeros((0, 1)), None)
        rest = replace(forms, linear=forms.linear * (np.arange(forms.linear.shape[1]) > 0))
        mean = _evaluate(replace(sweep, forms=kriged, quadratic=None), lattice, np.empty((len(features), 0)), progress)
        smoothed = replace(sweep, forms=rest, smooth_below=(5 / sweep.order) ** 2)
        return mean + _evaluate(smoothed, lattice, features, progress)

    @computed_once
    def _quadratic(self) -> Array | None:
        """Give psill·K⁻¹, whose quadratic form in the correlations is the explained share of the partial sill."""
        white = self.forms.whitener
        return None if white is None else gram(np.multiply(white, math.sqrt(self.forms.covariance.psill), dtype=float))

    @computed_once
    def _quick_quadratic(self) -> Array | None:
        """Give the same, in single precision where that will do."""
        covariance, positions, white = self.forms.covariance, self.forms.positions, self.forms.whitener
        if white is None:
            return None
        probed = covariance.correlation_matrix(positions[:: 1 + len(positions) // _PROBES], positions)
        if covariance.psill * (probed**2 @ column_squares(white)).max() > _SINGLE_UP_TO:
            return self._quadratic
        white = (math.sqrt(covariance.psill) * white).astype(np.float32)
        white[np.abs(white) < _TINY] = 0
        return gram(white)


def _evaluate(sweep: _Sweep, lattice: Lattice, features: Rows, progress: Progress) -> Array:
    forms, result = sweep.forms, np.zeros((2, len(features)))
    for box, wanted, numbers in _leaves(sweep, lattice, progress):
        first, others, explained = _leaf(sweep.covariance, box)
        if not wanted.all():
            first, others = first[wanted], others[..., wanted]
            explained = None if explained is None else explained[wanted]
        result[0, numbers], drift = forms.with_drift(first, others, features[numbers])
        if explained is not None:
            result[1, numbers] = error_variances(forms.covariance.psill, forms.covariance.psill * explained, drift)
    return result


def _leaves(sweep: _Sweep, lattice: Lattice, progress: Progress) -> Iterator[tuple[_Box, Array, Array]]:
    """Yield each smallest box, which of its cells are wanted, and their numbers among all the wanted cells."""
    forms, order = sweep.forms, sweep.order
    height, width = lattice.wanted.shape
    rows, columns = np.meshgrid(height * chebyshev.nodes(order), width * chebyshev.nodes(order), indexing="ij")
    nodes = forms.covariance.reduce(lattice.locate(rows.ravel(), columns.ravel())).T.reshape(-1, order, order)
    everything = _Box(range(height), range(width), nodes, forms.positions, forms.linear, sweep.quadratic)
    number = np.cumsum(lattice.wanted).reshape(height, width) - 1
    pending = [(everything, everything.rows, everything.columns)]
    while pending:
        parent, down, across = pending.pop()
        cells = np.s_[down.start : down.stop, across.start : across.stop]
        wanted = lattice.wanted[cells]
        if not wanted.any():
            continue
        box = _narrow(sweep, parent, down, across)
        if _is_leaf(box):
            yield box, wanted.ravel(), number[cells][wanted]
        else:
            progress.check()
            pending += [(box, *part) for part in _parts(box)]


def _leaf_columns(covariance: RadialCovariance, box: _Box) -> Array:
    """Return all the linear forms at every cell of the box, as (cells, forms) in single precision."""
    order, near = box.nodes.shape[1], len(box.near)
    down, across = chebyshev.to_cells(order, len(box.rows)), chebyshev.to_cells(order, len(box.columns))
    by_row = product(down, box.linear[near:].reshape(order, -1)).reshape(len(down), order, -1)
    values = np.matmul(across.astype(np.float32), by_row.astype(np.float32)).reshape(len(down) * len(across), -1)
    c = covariance.correlation(distances((down @ box.nodes @ across.T).reshape(len(box.nodes), -1).T, box.near))
    values += product(c.astype(np.float32), box.linear[:near].astype(np.float32))
    return values


def _is_leaf(box: _Box) -> bool:
    """Tell whether splitting the box would cost more than it saves on its near samples."""
    cells, near = len(box.rows) * len(box.columns), len(box.near)
    if max(len(box.rows), len(box.columns)) > LEAF_SIDE:
        return False
    per_sample = 0.5 if box.quadratic is None else 1 + near / 100
    return cells <= 256 or cells * (near * per_sample + box.linear.shape[1] / 8) < 200_000


def _sides(nodes: Array) -> tuple[float, float]:
    """Return a box's height and width in ranges."""
    down, across = nodes[:, -1, 0] - nodes[:, 0, 0], nodes[:, 0, -1] - nodes[:, 0, 0]
    return float(down @ down) ** 0.5, float(across @ across) ** 0.5


def _parts(box: _Box) -> Iterator[tuple[range, range]]:
    """Return quarters of a box, or halves of one that is long on the ground."""

    def halve(cells: range, length: float, other: float) -> list[range]:
        keep = len(cells) == 1 or (length < other / 1.5 and len(cells) <= LEAF_SIDE and both_can_split)
        return [cells] if keep else [cells[: len(cells) // 2], cells[len(cells) // 2 :]]

    both_can_split = min(len(box.rows), len(box.columns)) > 1
    height, width = _sides(box.nodes)
    return ((rows, columns) for rows in halve(box.rows, height, width) for columns in halve(box.columns, width, height))


def _narrow(sweep: _Sweep, parent: _Box, rows: range, columns: range) -> _Box:
    """Rewrite the parent's forms for a part of it."""
    covariance, order, count = sweep.covariance, sweep.order, len(parent.near)
    down, across = (
        chebyshev.to_part(order, (part.start - whole.start) / len(whole), (part.stop - whole.start) / len(whole))
        for part, whole in ((rows, parent.rows), (columns, parent.columns))
    )
    nodes = down @ parent.nodes @ across.T
    u = distances(parent.near, nodes.reshape(len(nodes), -1).T)
    side, closest = max(_sides(nodes)), u.min(axis=1)
    is_near = closest < 0.5 * side
    for kink in covariance.kinks:
        if side > sweep.smooth_below * kink:
            is_near |= (closest < kink + 0.02 * side) & (u.max(axis=1) > kink - 0.02 * side)
    near = np.flatnonzero(is_near)

    # The parent's far samples and polynomials, in the part's polynomials.
    change = np.empty((len(parent.linear), order * order))
    change[:count] = covariance.correlation(u)
    change[near] = 0.0
    if len(change) > count:
        change[count:] = (down.T[:, None, :, None] * across.T[None, :, None, :]).reshape(order * order, -1)
    linear = np.concatenate([parent.linear[near], product(change.T, parent.linear)])
    quadratic = None
    if parent.quadratic is not None:
        if parent.quadratic.dtype == np.float32:
            change = change.astype(np.float32) + _TINY
        half, kept = product(parent.quadratic, change), len(near)
        quadratic = np.empty((len(linear), len(linear)), half.dtype)
        quadratic[:kept, :kept] = parent.quadratic[near[:, None], near]
        quadratic[:kept, kept:] = half[near]
        quadratic[kept:, :kept] = quadratic[:kept, kept:].T
        quadratic[kept:, kept:] = product(change.T, half)
    return _Box(rows, columns, nodes, parent.near[near], linear, quadratic)


def _leaf(covariance: RadialCovariance, box: _Box) -> tuple[Array, Array, Array | None]:
    """Return the first linear form, the others and the quadratic form, at every cell of the box."""
    order, near, height, width = box.nodes.shape[1], len(box.near), len(box.rows), len(box.columns)
    down, across = chebyshev.to_cells(order, height), chebyshev.to_cells(order, width)

    def at_cells(polynomials: Array, dtype: DTypeLike = float) -> Array:
        by_row = product(polynomials.reshape(-1, order, order).swapaxes(1, 2).reshape(-1, order), down.T)
        by_row = by_row.reshape(-1, order, height).swapaxes(1, 2).reshape(-1, order)
        return product(by_row.astype(dtype), across.T.astype(dtype)).reshape(-1, height * width)

    c = covariance.correlation(distances(box.near, np.ascontiguousarray(at_cells(box.nodes).T)))
    first = at_cells(box.linear[near:, 0])[0] + np.einsum("i,ij->j", box.linear[:near, 0], c)
    # These only add up to the trend's small share of the variance, for which single precision will do.
    others = at_cells(box.linear[near:, 1:].T, np.float32)
    if box.quadratic is None:
        return first, others, None
    rough = c.astype(np.float32)
    if len(others):
        others += product(box.linear[:near, 1:].T.astype(np.float32), rough)
    c = rough if box.quadratic.dtype == np.float32 else c
    mixed = at_cells(2 * box.quadratic[:near, near:], c.dtype)
    mixed += product(box.quadratic[:near, :near], c)
    far = box.quadratic[near:, near:].reshape((order,) * 4).transpose(0, 2, 1, 3).reshape(order * order, -1)
    smooth = product(product(chebyshev.to_cell_pairs(order, height), far), chebyshev.to_cell_pairs(order, width).T)
    return first, others, np.einsum("ij,ij->j", mixed, c) + smooth.ravel()
