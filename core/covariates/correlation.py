"""The correlation filter: of two covariates that correlate strongly, keep the one that says more about a field."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..samples import Samples
from .design import Design, correlations

LIMIT = 0.6
"""No two kept covariates have this |r| or more."""


@dataclass(frozen=True)
class Ruling:
    column: int
    relevance: float
    """The largest |r| with any field."""
    rival: int | None = None
    """The kept covariate that displaced this one."""
    r: float = 0.0
    """With that rival."""


def filter_correlated(design: Design, fields: Sequence[Samples]) -> tuple[Ruling, ...]:
    """A ruling on each numeric covariate, the most relevant first."""
    numbers = design.only("value")
    columns = numbers.columns
    with_fields = [correlations(np.column_stack([f.covariates[:, columns], f.values]))[-1, :-1] for f in fields]
    return rule(columns, correlations(numbers.matrix), np.abs(with_fields).max(axis=0))


def rule(columns: Sequence[int], between: Array, relevance: Array) -> tuple[Ruling, ...]:
    kept: list[int] = []
    rulings = []
    # Rounded, so that one covariate in two units is a tie, which the first name wins.
    for i in np.argsort(-relevance.round(6), kind="stable"):
        rival = next((j for j in kept if abs(between[i, j]) >= LIMIT), None)
        if rival is None:
            kept.append(i)
            rulings.append(Ruling(columns[i], float(relevance[i])))
        else:
            rulings.append(Ruling(columns[i], float(relevance[i]), columns[rival], float(between[i, rival])))
    return tuple(rulings)
