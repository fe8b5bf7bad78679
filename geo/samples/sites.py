"""This module gives each horizon the position of its profile, from its own table or from a table of sites."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..tables.numbers import few_ids
from .horizons import are_apart, scatter
from .points import Points

_WHOLE = re.compile(r"0*(\d+?)(?:[.,]0+)?")


def at_own_positions(rows: Points, field: str, progress: Progress) -> Points:
    """A row with no position takes that of the last row above it with the same id, or else of the first below."""
    placed = np.isfinite(rows.xy).all(axis=1)
    source = np.arange(len(rows))
    if not placed.all():
        check_readable(rows, field)
        ids = rows.texts(field)
        keys = list(map(_loose, ids))
        exact = {ids[row]: row for row in np.flatnonzero(placed)[::-1]}
        loose = {keys[row]: row for row in np.flatnonzero(placed)[::-1]}
        for row, (text, key) in enumerate(zip(ids, keys)):
            if placed[row]:
                exact[text] = loose[key] = row
            elif text:
                source[row] = exact.get(text, loose.get(key, row))
    if count := (source != np.arange(len(rows))).sum():
        progress.say(tr("Rows with no position, which took that of their profile: {count}.").format(count=count))
    return _one_spelling(replace(rows, xy=rows.xy[source]).with_positions(progress), field, progress)


def at_sites(rows: Points, field: str, sites: Points, site_field: str, progress: Progress) -> Points:
    """Match the ids as they are written, or else without regard to type, letter case and spaces."""
    check_readable(rows, field)
    check_readable(sites, site_field)
    ids, site_ids = rows.texts(field), sites.texts(site_field)
    exact: dict[str, list[int]] = {}
    loose: dict[str, list[int]] = {}
    for row, text in enumerate(site_ids):
        if text:
            exact.setdefault(text, []).append(row)
            loose.setdefault(_loose(text), []).append(row)
    matches = {text: exact.get(text) or loose.get(_loose(text), []) for text in dict.fromkeys(ids) if text}
    found = {text: each for text, each in matches.items() if each}
    if not found:
        cause = tr("No profile id of the horizons ({ids}) is among those of SITES ({sites}).")
        cause = cause.format(ids=few_ids(list(matches)), sites=few_ids(list(exact)))
        raise InputError(cause, tr("Check ID_FIELD and SITE_ID_FIELD."))
    used = np.concatenate(list(found.values()))
    _refuse_several_places(found, sites.xy[used], sites.crs)
    taken = set(used.tolist())
    for which, note in (
        (
            [text for text in matches if text not in found],
            tr("Profiles with no position in SITES, left out: {count} ({ids})."),
        ),
        (
            [text for text, each in exact.items() if each[0] not in taken],
            tr("Sites with no horizons, left out: {count} ({ids})."),
        ),
    ):
        if which:
            progress.say(note.format(count=len(which), ids=few_ids(which)))
    # Rows with no id stay, at any site, so that they are counted with the others that cannot be used.
    site = np.array([found.get(text, [-1])[0] if text else used[0] for text in ids])
    return _one_spelling(replace(rows, crs=sites.crs, xy=sites.xy[site]).take(site >= 0), field, progress)


def _refuse_several_places(found: dict[str, list[int]], xy: Array, crs: str) -> None:
    profile = np.repeat(np.arange(len(found)), [len(each) for each in found.values()])
    apart = are_apart(scatter(xy, crs, profile), crs)
    if apart.any():
        cause = tr("In SITES, the same id is at places far apart: {ids}.")
        ids = few_ids(np.array(list(found), dtype=object)[apart])
        raise InputError(cause.format(ids=ids), tr("Give each site an id of its own, in both tables."))


def _one_spelling(rows: Points, field: str, progress: Progress) -> Points:
    """Take ids such as "P1" and "p 1" for one profile where they share a position."""
    ids, first = rows.texts(field), dict[tuple[Any, ...], int]()
    keys = {text: _loose(text) for text in set(ids)}
    if len(set(keys.values())) == len(keys):
        return rows
    spelling: dict[str, int] = {}
    for row, (text, (x, y)) in enumerate(zip(ids, rows.xy.tolist())):
        earlier = first.setdefault((keys[text], x, y), row)
        spelling.setdefault(text, spelling.get(ids[earlier], row))
    if respelled := [text for text, row in spelling.items() if ids[row] != text]:
        note = tr("Ids written in more than one way, taken as one profile: {count} ({ids}).")
        progress.say(note.format(count=len(respelled), ids=few_ids(respelled)))
    return replace(rows, columns={**rows.columns, field: [rows.columns[field][spelling[text]] for text in ids]})


def check_readable(rows: Points, field: str) -> None:
    """Refuse letters that could not be decoded, which would make different ids look alike."""
    if any("\N{REPLACEMENT CHARACTER}" in text for text in rows.texts(field)):
        cause = tr("Column “{field}” of layer “{layer}” has letters that could not be read.")
        remedy = tr("Save the table as UTF-8, or set its encoding in the layer's properties.")
        raise InputError(cause.format(field=field, layer=rows.name), remedy)


def _loose(text: str) -> str:
    text = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    return match[1] if (match := _WHOLE.fullmatch(text)) else text
