"""This module tells a raw track from other samples."""

from __future__ import annotations

import numpy as np

from ..common.errors import InputError
from ..samples.samples import Samples
from .cleaning import Options, Track, clean

_FEWEST, _TRIED = 300, 10_000
"""Only so many readings are tried, since a raw track has faults all along it."""
_LONGEST_STEP = 15.0
"""Points that are more metres apart are taken for soil samples, even if they lie in rows."""
_FAULTY = 0.01
"""A track is raw if more than this share of its values are faulty. A cleaned one has a few more to find."""


def looks_raw(samples: Samples) -> bool:
    """Tell whether the samples follow passes in the order of their table, and have a delay or faulty values."""
    rows = np.argsort(samples.rows)[:_TRIED]
    positions = samples.positions[rows]
    if len(rows) < _FEWEST or np.median(np.linalg.norm(np.diff(positions, axis=0), axis=1)) > _LONGEST_STEP:
        return False
    try:
        cleaned = clean(Track(positions, samples.values[rows]), Options(levels=False))
    except InputError:
        return False
    is_faulty = np.isin(cleaned.reason, ["start", "end", "zero", "spike"])
    return bool(
        cleaned.spacing and cleaned.spacing > 1.1 * cleaned.step and (cleaned.delay or is_faulty.mean() > _FAULTY)
    )
