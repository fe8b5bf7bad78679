"""Realisations of a model are drawn here at points that are given as arrays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..core.common.allowed_range import AllowedRange
from ..core.common.arrays import Array
from ..core.common.optional import spatial
from ..core.model import settings
from ..core.model.model import Model
from ..core.simulation.realisations import Realisations
from .modelling import complete_points, predict_options

_COUNTS = AllowedRange(1, whole=True)


def simulate(
    model: Model,
    xy: Any,
    covariates: Mapping[str, Any] | None = None,
    count: int = 100,
    seed: int = settings.SEED,
    uncertainty: str = "sample",
) -> Array:
    """Give (count, m) realisations at (m, 2) coordinates in the samples' CRS.

    Each is a possible map that agrees with the samples. Ask for all the points in one call, because the detail that
    is simulated follows their spacing. ``uncertainty`` is ``sample`` or ``surface``.
    """
    _COUNTS.require("count", count)
    settings.ALLOWED["seed"].require("seed", seed)
    predict_options(uncertainty)
    positions, table = complete_points(model, xy, covariates)
    gaps = spatial.cKDTree(positions).query(positions[:: 1 + len(positions) // 1000], 2)[0][:, 1]
    spacing = float(np.median(gaps[gaps > 0])) if (gaps > 0).any() else np.inf
    return Realisations(model, range(count), spacing, seed, uncertainty).at(positions, table).T
