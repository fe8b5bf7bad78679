"""This counts the cells whose covariates or predictions are unlike any sample's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.model.model import Model
from ...core.samples.samples import Covariate
from ...core.validation.grading import LARGE_SHARE
from ...core.validation.untested import is_unsampled

_LISTED = 10


@dataclass(frozen=True)
class Extrapolation:
    """These are counts of one model's cells. The counts of separate tiles add up."""

    cells: int
    beyond: int
    """In so many cells, a numeric covariate is outside its sampled range."""
    counts: Counter[str]
    """Each covariate has so many cells outside its sampled range or classes."""
    codes: Mapping[Covariate, Sequence[float]]
    """These are each covariate's lowest unsampled codes: one more than is listed, to show that there are others."""
    outside: float = 0.0
    """So many cells are outside the area of applicability. It is an estimate, unless that was mapped."""
    negative: int = 0
    """So many cells are predicted to be negative, although no sample is."""
    clamped: int = 0
    """So many cells are held at a limit that the user gave."""

    @classmethod
    def of(cls, model: Model, covariates: Array, outside: float = 0.0) -> Extrapolation:
        """Count among cells with these (m, k) covariates."""
        beyond = np.zeros(len(covariates), dtype=bool)
        counts: Counter[str] = Counter()
        codes = {}
        for index in model.predictors:
            column, cells = model.columns[index], covariates[:, index]
            past = is_unsampled(model.samples, index, cells)
            counts[column.name] = int(np.count_nonzero(past))
            if column.kind == "categorical":
                codes[column] = np.unique(cells[past])[: _LISTED + 1].tolist()
            else:
                beyond |= past
        return cls(len(covariates), int(np.count_nonzero(beyond)), +counts, codes, outside)

    def with_means(self, model: Model, means: Array) -> Extrapolation:
        """Count also among the cells' predicted means."""
        limits = [limit for limit in (model.settings.lower_limit, model.settings.upper_limit) if limit is not None]
        negative = int(np.count_nonzero(means < 0)) if model.samples.values.min() >= 0 else 0
        return replace(self, negative=negative, clamped=sum(int(np.count_nonzero(means == each)) for each in limits))

    def __add__(self, other: Extrapolation) -> Extrapolation:
        codes = {each: sorted({*ours, *other.codes[each]})[: _LISTED + 1] for each, ours in self.codes.items()}
        counts, outside = self.counts + other.counts, self.outside + other.outside
        means = self.negative + other.negative, self.clamped + other.clamped
        return Extrapolation(self.cells + other.cells, self.beyond + other.beyond, counts, codes, outside, *means)

    def notes(self, field: str) -> list[str]:
        """Say what deserves a warning. Nearly every map has a few cells beyond the sampled range."""
        return self._classes(field) + (self._ranges(field) if self.beyond > LARGE_SHARE * self.cells else [])

    def findings(self, field: str, on_ground: bool) -> list[tuple[str, bool]]:
        """Give every sentence about a map, and tell whether each deserves a warning."""
        if not self.cells:
            return []
        if on_ground:
            text = tr(
                "{share} of the map of {field} is extrapolation: further from a sample than held-out samples usually "
                "are. Expect larger errors in those cells."
            )
        else:
            text = tr(
                "{share} of the map of {field} is extrapolation: its covariates are less like any sample's than those "
                "of held-out samples usually are. Expect larger errors in those cells."
            )
        share = f"{self.outside / self.cells:.0%}" if 100 * self.outside >= self.cells else "<1%"
        warnings = self.notes(field)
        return [
            (text.format(share=share, field=field), self.outside > LARGE_SHARE * self.cells),
            *((line, line in warnings) for line in self._classes(field) + self._ranges(field)),
            *((line, True) for line in self._means(field)),
        ]

    def _means(self, field: str) -> list[str]:
        negative = tr(
            "{count:,} cells of {field} ({share}) are negative, although no sample is. Set the lower limit to 0, or "
            "use “Map a soil property”."
        )
        clamped = tr("{count:,} cells of {field} ({share}) were predicted beyond a limit, and were set to it.")
        found = (negative, self.negative), (clamped, self.clamped)
        return [text.format(count=count, field=field, share=self._share(count)) for text, count in found if count]

    def _classes(self, field: str) -> list[str]:
        text = tr(
            "{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample "
            "(codes {codes}). They get the average effect."
        )
        named = tr(
            "{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample "
            "({codes}). They get the average effect."
        )
        texts = {column.name: named if column.labels else text for column in self.codes}
        codes = {column.name: _listed(list(map(column.label, each))) for column, each in self.codes.items()}
        return [
            texts[name].format(count=count, share=self._share(count), field=field, name=name, codes=codes[name])
            for name, count in self._ranked()
            if name in codes
        ]

    def _ranges(self, field: str) -> list[str]:
        text = tr(
            "For {share} of the predictions of {field}, a covariate is outside the range of the samples: {names}. "
            "The trend does not extrapolate beyond that range."
        )
        classes = {column.name for column in self.codes}
        names = [f"{name} {self._share(count)}" for name, count in self._ranked() if name not in classes]
        return [text.format(share=self._share(self.beyond), field=field, names=_listed(names))] if names else []

    def _ranked(self) -> list[tuple[str, int]]:
        return sorted(self.counts.items(), key=lambda item: (-item[1], item[0]))

    def _share(self, count: int) -> str:
        return f"{count / self.cells:.1%}" if 1000 * count >= self.cells else "<0.1%"


def _listed(items: Sequence[str]) -> str:
    return ", ".join(items[:_LISTED]) + (", …" if len(items) > _LISTED else "")
