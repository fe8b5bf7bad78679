"""This module reads the horizons of a run, and sorts them into profiles that have a position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.samples.depth_columns import CENTIMETRES
from ...geo.samples.horizons import Profiles, find_profiles, read_depths, without_litter
from ...geo.samples.points import Points, with_companions
from ...geo.samples.sites import at_own_positions, at_sites
from ..layers.features import find_fields
from ..layers.rows import read_located_rows, read_rows
from ..parameters.depths import BOTTOM_FIELD, DEPTH_UNIT, DEPTHS, ID_FIELD, INPUT, SITE_ID_FIELD, SITES, TOP_FIELD
from ..run import Run


@dataclass(frozen=True)
class HorizonRows:
    points: Points
    label: str
    """This is the name of the column of profile ids."""
    profiles: Profiles
    depths: Array
    """These are the (2, rows) tops and bottoms in cm, with NaN for a row that is not used."""


def read_horizons(run: Run, fields: Sequence[str], reading: Progress) -> HorizonRows:
    """Read the horizons with these measured columns, and with the columns that keep them as written."""
    progress = run.progress
    label, top, bottom = (run.columns(each)[0] for each in (ID_FIELD, TOP_FIELD, BOTTOM_FIELD))
    names = dict.fromkeys([label, *with_companions([top, bottom, *fields], run[INPUT].fields().names())])
    points = _placed(run, label, list(names), reading)
    profiles = find_profiles(points, label, progress)
    depths = read_depths(points, (top, bottom), CENTIMETRES[run[DEPTH_UNIT]], profiles.number, progress)
    if run[DEPTHS][0] >= 0:
        depths = without_litter(depths, points, progress)
    return HorizonRows(points, label, profiles, depths)


def _placed(run: Run, label: str, fields: list[str], progress: Progress) -> Points:
    source, sites = run[INPUT], run[SITES]
    remedy = tr("Make points from its file with “Import samples from a table” (hybridkriging:importsamples).")
    if sites is None:
        if run[SITE_ID_FIELD]:
            raise SITES.missing(tr("Choose a layer."))
        remedy = tr("If the positions are in another table, give that as SITES.") + " " + remedy
        return at_own_positions(read_located_rows(source, fields, remedy, progress), label, progress)
    if not run[SITE_ID_FIELD] and sites.fields().lookupField(label) < 0:
        cause = tr("SITES has no column “{field}”.").format(field=label)
        remedy = tr("Give its profile ids as SITE_ID_FIELD. Its columns are: {fields}.")
        raise InputError(cause, remedy.format(fields=", ".join(sites.fields().names())))
    site_label = find_fields(run[SITE_ID_FIELD] or [label], sites.fields())[0]
    places = read_located_rows(sites, [site_label], remedy, progress.quiet()).with_positions(progress)
    return at_sites(read_rows(source, fields, progress), label, places, site_label, progress)
