"""This module measures a finished sampling design against random ones."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.optional import spatial
from .frame import SamplingDesign


@dataclass(frozen=True)
class Outcome:
    strategy: str
    design: SamplingDesign
    chance: Array
    """These are the scores of random designs."""
    area: Array
    """These are the positions of all the candidates."""
    among_sites: bool
    """The candidates are the sites of an earlier survey, and not cells of the area."""

    @computed_once
    def score(self) -> float:
        return self.design.score(self.design.chosen)

    @property
    def beaten(self) -> int:
        """This many random designs do worse, by more than rounding."""
        return int((self.chance > self.score * (1 + 1e-9)).sum())

    @property
    def least_spacing(self) -> float:
        """This is the shortest distance from a new point to any other point, new or existing."""
        frame, chosen = self.design.frame, self.design.chosen
        new = frame.candidates.positions[chosen]
        return float(min(spatial.cKDTree(new).query(new, 2)[0][:, 1].min(), frame.to_existing[chosen].min()))

    def strata(self) -> list[tuple[int, int, float, float, float]]:
        """List each stratum's number, count of points and weight, and the lowest and highest value at its points."""
        design = self.design
        if "stratum" not in design.attributes or design.shade is None:
            return []
        strata, weights, values = design.attributes["stratum"], design.attributes["weight"], design.shade[design.chosen]
        members = {stratum: strata == stratum for stratum in np.unique(strata)}
        return [(n, int(at.sum()), weights[at].sum(), values[at].min(), values[at].max()) for n, at in members.items()]
