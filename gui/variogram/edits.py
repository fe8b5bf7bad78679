"""These are the changes that a user can make to a variogram by hand. Each gives a variogram that is still valid."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

from ...core.variogram.models import Structure, Variogram

LEAST_RATIO = 0.05
_LEAST_SHARE = 1e-3
"""A structure keeps this share of the sill, so that its handle can still bring it back."""


def with_structure(variogram: Variogram, index: int, **changes: Any) -> Variogram:
    """Change one structure, counted from the shortest."""
    structures = variogram.structures
    changed = replace(structures[index], **changes)
    structures[index] = replace(changed, psill=max(changed.psill, _LEAST_SHARE * variogram.sill))
    return Variogram.of(variogram.nugget, structures, variogram.angle, variogram.ratio)


def with_nugget(variogram: Variogram, nugget: float) -> Variogram:
    """Move the foot of the curve. The total sill stays, so the shortest structure makes up the difference."""
    top = variogram.nugget + variogram.structures[0].psill
    nugget = max(min(nugget, top - _LEAST_SHARE * variogram.sill), 0.0)
    return replace(with_structure(variogram, 0, psill=top - nugget), nugget=nugget)


def with_shoulder(variogram: Variogram, index: int, reach: float, rise: float) -> Variogram:
    """Give a structure another range, and raise the level that it reaches. Two do not pass each other."""
    structures, is_short = variogram.structures, bool(variogram.short) and index == 0
    if is_short:
        reach = min(reach, 0.99 * variogram.range)
        rise = max(min(rise, structures[1].psill), -structures[0].psill)
        variogram = with_structure(variogram, 1, psill=structures[1].psill - rise)
    elif variogram.short:
        reach = max(reach, 1.01 * variogram.short.range)
    return with_structure(variogram, index, range=reach, psill=structures[index].psill + rise)


def with_axis(variogram: Variogram, east: float, north: float) -> Variogram:
    """Point the major axis towards this place. The angle runs full circle, so that its handle never jumps."""
    return replace(variogram, angle=math.degrees(math.atan2(east, north)) % 360)


def with_ratio(variogram: Variogram, ratio: float) -> Variogram:
    return replace(variogram, ratio=min(max(ratio, LEAST_RATIO), 1.0))


def with_structures(variogram: Variogram, count: int) -> Variogram:
    """Split a short structure off, or merge it again. The total sill stays."""
    short = Structure(variogram.family, variogram.psill / 3, variogram.range / 4)
    return replace(variogram, short=(variogram.short or short) if count == 2 and variogram.psill else None)
