"""This module reads coordinates as people write them, and checks that they fit their CRS."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..space.crs import area_of_use, crs_name, full_turn, in_area_of_use, lonlat_crs, reproject, spatial_reference
from .header_words import O_IS_EAST, O_IS_WEST, hemisphere, words
from .notation import non_numbers
from .numbers import Column, to_numbers

_PART = r"(\d+(?:[.,]\d+)?)"
_ANGLE = re.compile(
    rf"([NSEWOL]?) *([-+\u2212]?){_PART}(?:[°º˚D: ]+{_PART}(?:['\u2032\u2019\u00b4: ]+{_PART})?)?"
    r"[°º˚'\"\u2032\u2033\u2019\u201d\u00b4 ]*([NSEWOL]?)"
)
_MARGIN = 10
"""This margin is in degrees. Whole countries are mapped in one UTM zone, well outside its official area."""


def read_positions(columns: Sequence[Column], axes: tuple[int, ...], crs: str, progress: Progress) -> Array:
    y = _read_axis(columns, axes[1], "NS", crs, progress)
    return np.column_stack([_read_axis(columns, axes[0], "EW", crs, progress, south=not (y > 0).any()), y])


def _read_axis(
    columns: Sequence[Column], at: int, letters: str, crs: str, progress: Progress, south: bool = False
) -> Array:
    """Read one coordinate of every row. ``letters`` are those of the positive and the negative hemisphere."""
    column = columns[at]
    if not full_turn(crs):
        return to_numbers(column, progress)
    texts = list(column.raw)
    beside = columns[at + 1].raw if at + 1 < len(columns) else []
    if not set(beside) <= {"", *letters, *("OL" if letters == "EW" else "")}:
        beside = []
    angles = non_numbers(texts)
    # Degrees have no thousands, so either mark is a decimal one.
    decimals = replace(column, raw=["" if text in angles else text for text in texts], table_marks=frozenset(".,"))
    values = to_numbers(decimals, progress)
    used = {hemisphere(column.field), *beside, *(letter for text in angles for letter in text.upper())}
    sides = dict(zip(letters, letters))
    if letters == "EW":
        sides.update(L="E", O=_side_of_o(column, used, south, progress) if "O" in used and _are_angles(angles) else "")
    for row, text in enumerate(texts):
        if text in angles:
            values[row] = _degrees(column, row, letters, sides)
    negative = np.full(len(values), sides.get(hemisphere(column.field)) == letters[1])
    if beside:
        negative |= np.array([sides.get(letter) == letters[1] for letter in beside])
    negative &= values > 0
    if negative.any():
        note = tr("Column “{field}”, values marked {letter} by the header or next column, made negative: {count}.")
        progress.say(note.format(field=column.field, count=negative.sum(), letter=letters[1]))
    return np.where(negative, -values, values)


def _are_angles(texts: set[str]) -> bool:
    return all(_ANGLE.fullmatch(text.upper()) for text in texts)


def _side_of_o(column: Column, used: set[str], south: bool, progress: Progress) -> str:
    """O is west in the Romance languages (oeste, ouest), and east in German and Dutch (Ost, oost)."""
    east = "W" in used or not O_IS_EAST.isdisjoint(words(column.field))
    west = bool(used & {"E", "L"} or O_IS_WEST.intersection(words(column.field))) or (south and not east)
    if east == west:
        cause = tr("Column “{field}” marks longitudes with O, which may mean west (oeste) or east (Ost).")
        raise InputError(cause.format(field=column.field), tr("Replace O with W for west, or with E for east."))
    side = "E" if east else "W"
    progress.say(tr("Column “{field}”: O was read as {letter}.").format(field=column.field, letter=side))
    return side


def _degrees(column: Column, row: int, letters: str, sides: dict[str, str]) -> float:
    if match := _ANGLE.fullmatch(column.raw[row].upper()):
        before, sign, *texts, after = match.groups()
        parts = [float(text.replace(",", ".")) for text in texts if text]
        letter, minus = sides.get(before + after, before + after), sign not in ("", "+")
        sexagesimal = all(part.is_integer() for part in parts[:-1]) and all(part < 60 for part in parts[1:])
        if sexagesimal and letter in ("", *letters) and not (minus and letter == letters[0]):
            size = sum(part / 60**place for place, part in enumerate(parts))
            return -size if minus or letter == letters[1] else size
    cause = tr("Column “{field}” holds “{value}” ({place}), which is not an angle {positive} or {negative}.").format(
        field=column.field,
        value=column.raw[row][:60],
        place=column.place(row),
        positive=letters[0],
        negative=letters[1],
    )
    remedy = tr("Write it like -29.651 or 29°39'04\"{letter}, and check that X_FIELD and Y_FIELD are not swapped.")
    raise InputError(cause, remedy.format(letter=letters[1]))


def settle_crs(xy: Array, crs: str, progress: Progress) -> str:
    """Return the CRS of the points, which is empty for distances from a corner of the plot."""
    low, high = xy.min(axis=0), xy.max(axis=0)
    reach = (high - low).max() / 2
    from_corner = reach > 0 and (low <= reach).all() and (high >= -reach).all()
    if crs:
        if full_turn(crs) or not from_corner or _fits(xy, crs).any():
            return crs
        note = tr("The coordinates start near 0, 0 and do not fit {crs}, so that CRS was not used.")
        progress.say(note.format(crs=crs_name(crs)))
    elif _may_be_degrees(xy).all() and not from_corner and (xy.round(1 if reach > 2 else 0) != xy).any():
        raise degrees_without_crs()
    note = tr(
        "The points have no CRS, which suits distances within a plot. If they are degrees or map coordinates, "
        "set CRS, so that they line up with other layers."
    )
    progress.say(note)
    return ""


def degrees_without_crs() -> InputError:
    remedy = tr("They look like degrees: set CRS to EPSG:4326, or the datum that was used.")
    return InputError(tr("CRS is missing, and the headers of the coordinates do not tell which it is."), remedy)


def check_fit(xy: Array, column: Column, crs: str, progress: Progress) -> None:
    """Refuse points that cannot be in this CRS. ``column`` gives their lines."""
    fits = _fits(xy, crs)
    if fits.all():
        return
    row = int(np.argmin(fits))
    where = {"x": xy[row, 0], "y": xy[row, 1], "place": column.place(row), "crs": crs_name(crs)}
    if fits.mean() > 0.5 and not (full_turn(crs) and not _may_be_degrees(xy).all()):
        note = tr("Points far outside the area of {crs}: {count} ({places}). Check their coordinates.")
        progress.say(note.format(count=(~fits).sum(), crs=where["crs"], places=column.places(~fits)))
        return
    if fits.mean() > 0.5:
        remedy = tr("Correct that row, or delete it.")
    elif _fits(xy[:, ::-1], crs).mean() > 0.5:
        remedy = tr("They fit when swapped: exchange X_FIELD and Y_FIELD.")
    elif not full_turn(crs) and _may_be_degrees(xy).all():
        remedy = tr("They look like degrees: set CRS to EPSG:4326, or the datum that was used.")
    else:
        remedy = tr("Set CRS to the one that they were recorded in, such as their UTM zone.")
    raise InputError(tr("X {x:.10g} and Y {y:.10g} ({place}) do not fit CRS {crs}.").format(**where), remedy)


def _may_be_degrees(xy: Array) -> Array:
    return (np.abs(xy[:, 0]) <= 360) & (np.abs(xy[:, 1]) <= 90)


def _fits(xy: Array, crs: str) -> Array:
    fits = _may_be_degrees(xy) if full_turn(crs) else np.ones(len(xy), dtype=bool)
    if area_of_use(crs) is None:
        return fits
    if spatial_reference(crs).IsProjected() and _may_be_degrees(xy).all():
        return ~fits
    return fits & in_area_of_use(reproject(xy, crs, lonlat_crs(crs)), crs, _MARGIN)
