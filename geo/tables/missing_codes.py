"""This module finds the runs of nines, such as -999.25 and 9999, that stand for a missing value."""

from __future__ import annotations

import re

import numpy as np

from ...core.common.arrays import Array

_NINES = re.compile(r"-?(?:9{2,}\.9*|9{3,}\.25)")
_FEWEST_OTHERS = 5
"""With fewer other values than this, nothing shows that a positive value is far from the rest."""


def missing_codes(values: Array) -> list[float]:
    """Return the runs of nines that lie too far outside the other values to be measurements."""
    values = values[np.isfinite(values)]
    large = values[np.abs(values) >= 99]
    near = np.unique(large[np.log10(np.abs(large)) % 1 > np.log10(9.89)])
    runs = [value for value in near.tolist() if _NINES.fullmatch(_digits(value))]
    others = values[~np.isin(values, runs)]
    codes = []
    for run in sorted(runs, key=abs):
        if _is_far(run, others):
            codes.append(run)
        else:
            others = np.append(others, run)
    return codes


def _digits(value: float) -> str:
    """Write the value as it was typed, even if it was then stored in single precision."""
    single = np.float32(value)
    return np.format_float_positional(single if float(single) == value else value)


def _is_far(run: float, others: Array) -> bool:
    """Tell whether the run is a code. The fewer nines it has, the likelier it is real, and the further it must be."""
    if not len(others):
        return run <= -999
    low, high = float(others.min()), float(others.max())
    if run <= -999:
        return low > run / 5
    if run < 0:
        return low > run / 100 or (len(others) >= _FEWEST_OTHERS and low > run / 3 and low - run > 2 * (high - low))
    if len(others) < _FEWEST_OTHERS:
        return False
    if run >= 999:
        return high < run / (3 if run >= 9999 else 5)
    # A percentage or a hot spot may really be 99, so the gap must also be wider than the rest on a log scale.
    return low > 0 and run / high > max(5, high / low)
