"""Stepwise regression chooses covariates by partial F tests. A covariate's terms enter and leave together."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import special
from ..statistics.correlation import correlations
from .design_matrix import DesignMatrix

ENTER, REMOVE = 0.05, 0.10  # Higher p-values admit weaker covariates, and more that fit only by chance.
TOLERANCE = 1e-9
"""A share of variance below this is rounding error."""


@dataclass(frozen=True)
class Step:
    column: int
    entered: bool
    f: float
    p: float
    r2: float  # This is R² after the step.


@dataclass(frozen=True)
class StepwiseResult:
    kept: tuple[int, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class _Fit:
    unexplained: float  # This is 1 - R².
    rank: int


def stepwise(design: DesignMatrix, values: Array) -> StepwiseResult:
    """Start empty, then drop the weakest covariate if its p is over ``REMOVE``, or add the best if under ``ENTER``."""
    if not np.ptp(values):
        return StepwiseResult((), ())
    matrix, n = correlations(np.column_stack([design.matrix, values])), len(values)
    groups = {c: [i for i, term in enumerate(design.terms) if term.column == c] for c in design.columns}
    kept: list[int] = []
    steps: list[Step] = []
    seen: set[frozenset[int]] = set()
    while frozenset(kept) not in seen:  # Groups of unequal size could otherwise go round in a circle.
        seen.add(frozenset(kept))
        step = _next_step(matrix, groups, kept, n)
        if step:
            steps.append(step)
            kept = [*kept, step.column] if step.entered else [c for c in kept if c != step.column]
    return StepwiseResult(tuple(kept), tuple(steps))


def _next_step(matrix: Array, groups: dict[int, list[int]], kept: list[int], n: int) -> Step | None:
    inside = [i for c in kept for i in groups[c]]
    explained = _whitener(matrix[inside][:, inside]).T @ matrix[inside]
    partial = matrix - explained.T @ explained
    now = _Fit(float(partial[-1, -1]), len(explained))
    removals = []
    for c in kept:
        smaller = _fit(matrix, [i for i in inside if i not in groups[c]])
        removals.append(Step(c, False, *_partial_f(smaller, now, n), 1 - smaller.unexplained))
    weakest = max(removals, key=_weakness, default=None)
    if weakest and weakest.p > REMOVE:
        return weakest
    entries = []
    for c in (c for c in groups if c not in kept):
        added = _fit(partial, groups[c])
        larger = _Fit(added.unexplained, now.rank + added.rank)
        entries.append(Step(c, True, *_partial_f(now, larger, n), 1 - larger.unexplained))
    best = min(entries, key=_weakness, default=None)
    return best if best and best.p < ENTER else None


def _whitener(matrix: Array) -> Array:
    """Return W such that W Wᵀ is the pseudo-inverse. It has a column for each independent term."""
    variances, axes = np.linalg.eigh(matrix)
    real = variances > TOLERANCE
    return axes[:, real] / np.sqrt(variances[real])


def _fit(matrix: Array, terms: list[int]) -> _Fit:
    explained = matrix[-1, terms] @ _whitener(matrix[terms][:, terms])
    return _Fit(max(float(matrix[-1, -1] - explained @ explained), 0.0), len(explained))


def _partial_f(smaller: _Fit, larger: _Fit, n: int) -> tuple[float, float]:
    added, left = larger.rank - smaller.rank, n - 1 - larger.rank
    gain = smaller.unexplained - larger.unexplained
    if added < 1 or left < 1 or gain < TOLERANCE:
        return 0.0, 1.0
    f = gain / added / (larger.unexplained / left) if larger.unexplained > TOLERANCE else math.inf
    return f, float(special.fdtrc(added, left, f))


def _weakness(step: Step) -> tuple[float, float]:
    """Rank by p, or by F where p underflows. Both are rounded, so that one covariate in two units is a tie."""
    return float(f"{step.p:.3e}"), -float(f"{step.f:.3e}")
