"""Of two covariates that correlate strongly, this filter keeps the one that says more about a property."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Samples
from ..statistics.correlation import correlations
from .design_matrix import DesignMatrix

LIMIT = 0.6
"""No two kept covariates have this |r| or more. A lower limit removes more repetition, and more information."""


@dataclass(frozen=True)
class FilterDecision:
    column: int
    relevance: float  # This is its largest |r| with any property.
    rival: int | None = None  # This kept covariate displaced it, if any did.
    r: float = 0.0  # This is its correlation with that rival.


def filter_correlated(design: DesignMatrix, properties: Sequence[Samples]) -> tuple[FilterDecision, ...]:
    """Decide whether to keep each numeric covariate, starting with the most relevant."""
    numbers = design.only("value")
    columns = numbers.columns
    relevance = [correlations(np.column_stack([p.covariates[:, columns], p.values]))[-1, :-1] for p in properties]
    return decide(columns, correlations(numbers.matrix), np.abs(relevance).max(axis=0))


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
