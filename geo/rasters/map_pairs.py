"""This module matches the bands of two maps and their SDs, and catches rasters given in the wrong place."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..addresses import bare_path
from ..gdal_errors import open_raster
from ..space.crs import reproject
from ..space.grid import Grid, Window
from .sd_sketch import Sketch, read_sketch
from .sources import RasterSource

Rasters = Mapping[str, Sequence[RasterSource]]
"""These are the bands of BEFORE, AFTER, BEFORE_SD and AFTER_SD."""
_MAPS = ("BEFORE", "AFTER")


@dataclass(frozen=True)
class Pair:
    field: str
    bands: tuple[RasterSource, ...]
    """These are the bands before and after, and then their SDs if these are given and the difference can be tested."""
    untested: str = ""
    """This says why the difference cannot be tested."""
    sketches: tuple[Sketch | None, ...] = (None, None)
    """These turn the last two bands into SDs of the surface. None leaves a band as it is."""

    def surface_sds(self, layers: Array, grid: Grid, window: Window) -> list[Array]:
        """Give both maps' SDs from the values of the bands in a window, with NaN if the pair is not tested."""
        if self.untested:
            return [np.full(window.shape, np.nan)] * 2
        sds = []
        for band, sketch, values in zip(self.bands[-2:], self.sketches, layers[-2:]):
            if sketch is None:
                sds.append(values)
            else:
                xy = reproject(grid.centres(window), grid.crs, band.crs)
                sds.append(sketch.sd(xy, values.ravel()).reshape(window.shape))
        return sds

    @property
    def unit(self) -> str:
        """The unit is blank unless the maps that record one agree."""
        units = {band.unit for band in self.bands[:2]} - {""}
        return units.pop() if len(units) == 1 else ""


def pair_maps(rasters: Rasters, progress: Progress) -> list[Pair]:
    if bool(rasters["BEFORE_SD"]) != bool(rasters["AFTER_SD"]):
        raise InputError(
            tr("Only one of BEFORE_SD and AFTER_SD is given."),
            tr("Give both, or neither."),
        )
    for key in _MAPS:
        _check_map(key, rasters[key])
        if rasters[f"{key}_SD"]:
            _check_sd(f"{key}_SD", rasters, progress)
    before, after = rasters["BEFORE"], rasters["AFTER"]
    found = [(band, other) for band in before if (other := _partner(band, before, after))]
    if not found:
        cause = tr("No band of BEFORE ({before}) has the name of a band of AFTER ({after}).")
        raise InputError(
            cause.format(before=_names(before), after=_names(after)),
            tr("Map properties of the same names in both surveys, or give rasters of one band each."),
        )
    if left := [band for band in (*before, *after) if not any(band in maps for maps in found)]:
        progress.say(tr("Left out, as only one of the maps has them: {names}.").format(names=_names(left)))
    for first, second in found:
        names = first.column.name, second.column.name
        if names[0].casefold() != names[1].casefold() and (len(before) > 1 or first.fingerprint.hashes):
            progress.say(tr("{before} was compared with {after}.").format(before=names[0], after=names[1]))
        if first.unit and second.unit and first.unit != second.unit:
            text = tr("The earlier map of {field} is in {before} and the later in {after}. Nothing was converted.")
            progress.say(text.format(field=names[1], before=first.unit, after=second.unit))
    pairs = [_pair(first, second, rasters) for first, second in found]
    for reason in filter(None, (pair.untested for pair in pairs)):
        progress.say(reason)
    return pairs


def _pair(before: RasterSource, after: RasterSource, rasters: Rasters) -> Pair:
    field = after.column.name
    if before.fingerprint.saw(after.fingerprint):
        reason = tr(
            "Both maps of {field} were made from the same samples. They are not two surveys, so "
            "their difference is given without a significance test."
        )
    elif rasters["BEFORE_SD"]:
        sds = _sd_of(before, "BEFORE", rasters), _sd_of(after, "AFTER", rasters)
        return Pair(field, (before, after, *sds), sketches=tuple(map(read_sketch, sds)))
    elif all(sketches := (read_sketch(before), read_sketch(after))):
        return Pair(field, (before, after), sketches=sketches)
    else:
        reason = tr(
            "A map of {field} does not record its uncertainty, so the difference is given without a significance "
            "test. Give BEFORE_SD and AFTER_SD, or make the maps again with this plugin."
        )
    return Pair(field, (before, after), reason.format(field=field))


def _sd_of(band: RasterSource, key: str, rasters: Rasters) -> RasterSource:
    sd = _partner(band, rasters[key], rasters[f"{key}_SD"])
    remedy = tr("Give the standard deviation that was made together with {key}.").format(key=key)
    if sd is None:
        cause = tr("{key}_SD has no band for {field}. It has: {names}.")
        raise InputError(cause.format(key=key, field=band.column.name, names=_names(rasters[f"{key}_SD"])), remedy)
    if band.fingerprint.hashes and sd.fingerprint.hashes and not band.fingerprint.saw(sd.fingerprint):
        raise InputError(tr("{key}_SD was made from other samples than {key}.").format(key=key), remedy)
    return sd


def _partner(band: RasterSource, own: Sequence[RasterSource], others: Sequence[RasterSource]) -> RasterSource | None:
    """Find the band of the same name. A raster's only band, and bands that have no names, go by their order."""
    named = [other for other in others if other.column.name.casefold() == band.column.name.casefold()]
    if len(named) == 1:
        return named[0]
    in_order = len(own) == len(others) and (len(own) == 1 or _unnamed(own) or _unnamed(others))
    return others[own.index(band)] if in_order else None


def _unnamed(bands: Sequence[RasterSource]) -> bool:
    dataset = open_raster(bands[0].path)
    return not any(dataset.GetRasterBand(band.band).GetDescription() for band in bands)


def _check_map(key: str, bands: Sequence[RasterSource]) -> None:
    if "UNCERTAINTY" in _metadata(bands[0]):
        cause = tr("{key} ({name}) holds a standard deviation, an interval or a probability, not a prediction.")
    elif any(band.column.kind != "numeric" for band in bands):
        cause = tr("{key} ({name}) holds classes or angles, which cannot be subtracted.")
    else:
        return
    raise InputError(cause.format(key=key, name=bare_path(bands[0].path).name), tr("Give the map of predicted values."))


def _check_sd(key: str, rasters: Rasters, progress: Progress) -> None:
    band = rasters[key][0]
    metadata = _metadata(band)
    kind = metadata.get("UNCERTAINTY", "")
    is_a_map = any(band.path == rasters[each][0].path for each in _MAPS) or (band.fingerprint.hashes and not kind)
    if is_a_map or (kind and {"LEVEL", "THRESHOLD"} & set(metadata)):
        cause = tr("{key} ({name}) is not a standard deviation.").format(key=key, name=bare_path(band.path).name)
        raise InputError(cause, tr("Give the “Standard deviation” output of the run that made the map."))
    if "residual" in kind:
        text = tr(
            "{key} is the standard deviation of the residual alone. It leaves out the trend's error, so chance "
            "differences can pass as change. Map both surveys with covariates and UNCERTAINTY=surface."
        )
        progress.say(text.format(key=key))
    elif kind == "sample" and read_sketch(band) is None:
        text = tr(
            "{key} is the standard deviation of a new sample. It includes the nugget, so real change can be missed. "
            "Map both surveys with UNCERTAINTY=surface."
        )
        progress.say(text.format(key=key))


def _metadata(band: RasterSource) -> dict[str, str]:
    return dict(open_raster(band.path).GetMetadata())


def _names(bands: Sequence[RasterSource]) -> str:
    return ", ".join(band.column.name for band in bands)
