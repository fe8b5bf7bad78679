"""The correlation filter: of two covariates that correlate strongly, keep the one that says more about a field."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Samples
from ..statistics.correlation import correlations
from .design_matrix import DesignMatrix

LIMIT = 0.6
"""No two kept covariates have this |r| or more."""


@dataclass(frozen=True)
class FilterDecision:
    column: int
    relevance: float
    """The largest |r| with any field."""
    rival: int | None = None
    """The kept covariate that displaced this one."""
    r: float = 0.0
    """With that rival."""


def filter_correlated(design: DesignMatrix, fields: Sequence[Samples]) -> tuple[FilterDecision, ...]:
    """A ruling on each numeric covariate, the most relevant first."""
    numbers = design.only("value")
    columns = numbers.columns
    with_fields = [correlations(np.column_stack([f.covariates[:, columns], f.values]))[-1, :-1] for f in fields]
    return decide(columns, correlations(numbers.matrix), np.abs(with_fields).max(axis=0))


def decide(columns: Sequence[int], between: Array, relevance: Array) -> tuple[FilterDecision, ...]:
    kept: list[int] = []
    decisions = []
    # Rounded, so that one covariate in two units is a tie, which the first name wins.
    for i in np.argsort(-relevance.round(6), kind="stable"):
        rival = next((j for j in kept if abs(between[i, j]) >= LIMIT), None)
        if rival is None:
            kept.append(i)
            decisions.append(FilterDecision(columns[i], float(relevance[i])))
        else:
            decisions.append(FilterDecision(columns[i], float(relevance[i]), columns[rival], float(between[i, rival])))
    return tuple(decisions)
