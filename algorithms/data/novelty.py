"""Counting the cells whose covariates are unlike any sample's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Array
from ...core.model import Model
from ...core.text import tr

_LISTED = 10


@dataclass(frozen=True)
class Novelty:
    """Of one model's cells. Those of separate tiles add up."""

    cells: int
    beyond: int
    """The cells where any number is outside its sampled range."""
    counts: Counter[str]
    """By covariate, the cells outside its sampled range or classes."""
    codes: Mapping[str, Sequence[float]]
    """By covariate, its lowest unsampled codes: one more than is listed, to show that there are others."""

    @classmethod
    def of(cls, model: Model, covariates: Array) -> Novelty:
        """Of cells with these (m, k) covariates."""
        beyond = np.zeros(len(covariates), dtype=bool)
        counts: Counter[str] = Counter()
        codes = {}
        for index in () if model.settings.given_trend else model.used:
            column, cells, sampled = model.columns[index], covariates[:, index], model.samples.covariates[:, index]
            if column.kind == "numeric":
                low, high = np.array([sampled.min(), sampled.max()], dtype=cells.dtype)
                outside = (cells < low) | (cells > high)
                counts[column.name] = int(np.count_nonzero(outside))
                beyond |= outside
            elif column.kind == "categorical":
                unseen = cells[~np.isin(cells, np.unique(sampled).astype(cells.dtype))]
                counts[column.name] = len(unseen)
                codes[column.name] = np.unique(unseen)[: _LISTED + 1].tolist()
        return cls(len(covariates), int(np.count_nonzero(beyond)), +counts, codes)

    def __add__(self, other: Novelty) -> Novelty:
        codes = {name: sorted({*ours, *other.codes[name]})[: _LISTED + 1] for name, ours in self.codes.items()}
        return Novelty(self.cells + other.cells, self.beyond + other.beyond, self.counts + other.counts, codes)

    def notes(self, field: str) -> list[str]:
        unsampled = tr(
            "{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample "
            "(codes {codes}). They get the average effect."
        )
        clipped = tr(
            "For {share} of the predictions of {field}, a covariate is outside the range of the samples: {names}. "
            "The trend does not extrapolate beyond that range."
        )
        notes, numbers = [], []
        for name, count in sorted(self.counts.items(), key=lambda item: (-item[1], item[0])):
            if name in self.codes:
                codes = _listed([f"{code:.12g}" for code in self.codes[name]])
                notes.append(
                    unsampled.format(count=count, share=self._share(count), field=field, name=name, codes=codes)
                )
            else:
                numbers.append(f"{name} {self._share(count)}")
        if numbers:
            notes.append(clipped.format(share=self._share(self.beyond), field=field, names=_listed(numbers)))
        return notes

    def _share(self, count: int) -> str:
        return f"{count / self.cells:.1%}" if 1000 * count >= self.cells else "<0.1%"


def _listed(items: Sequence[str]) -> str:
    return ", ".join(items[:_LISTED]) + (", …" if len(items) > _LISTED else "")
