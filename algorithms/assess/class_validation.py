"""This module scores a finished map of classes, or of their probabilities, against samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_MAPPED_CLASSES
from ...core.common.translation import tr
from ...core.fitting.checks import too_many_classes
from ...core.samples.samples import Samples
from ...core.validation.folds import Fold
from ...core.validation.held_out import HeldOut
from ...geo.gdal_errors import open_raster
from ...geo.mapping.class_maps import CONTENT, PROBABILITIES
from ...geo.outputs.legend import read_legend
from ...geo.outputs.map_facts import read_facts
from ...geo.rasters.sources import RasterSource
from ...geo.tables.class_names import class_name, class_names
from ...geo.tables.numbers import few_ids
from ..run import Run

_ROUNDING = 0.05
"""Probabilities may miss their total by this share, as those stored in whole percent do."""


def are_probabilities(sources: Sequence[RasterSource]) -> bool:
    return read_facts(sources[0].path, sources[0].band).items.get(CONTENT) == PROBABILITIES


def legend_names(source: RasterSource) -> dict[int, str]:
    return read_legend(open_raster(source.path), source.band)


def known_classes(band: RasterSource | None, probabilities: Sequence[RasterSource]) -> list[str]:
    """List the classes that the rasters name, those with probabilities first."""
    names = [read_facts(each.path, each.band).name or each.column.name for each in probabilities]
    if len(set(names)) < len(names):
        cause = tr("Several bands of probabilities have the same name.")
        raise InputError(cause, tr("Give a raster with a band for every class."))
    return list(dict.fromkeys([*names, *(legend_names(band).values() if band else ())]))


def compared_classes(
    run: Run, tested: Samples, band: RasterSource | None, probabilities: Sequence[RasterSource]
) -> tuple[HeldOut, tuple[str, ...]]:
    """Pair the samples' classes with the map's. Their covariates are the ``band``, and then the ``probabilities``."""
    names, shares = tested.classes or (), None
    found = {names[int(number)] for number in np.unique(tested.values)}
    if probabilities:
        on_map = set(names[: len(probabilities)])
        _require_shared(tested.field, found, on_map)
        shares = _shares(tested.covariates[:, -len(probabilities) :])
        mapped = [names[number] for number in shares.argmax(axis=1)]
    if band:
        legend, codes = legend_names(band), tested.covariates[:, 0].tolist()
        if not found & set(legend.values()):  # The samples may have the map's codes, and not its names.
            legend = {}
        mapped = [legend.get(code, class_name(code)) for code in codes]
        on_map = {*mapped, *legend.values()}
        _require_shared(tested.field, found, on_map)
        if len(set(mapped)) > MOST_MAPPED_CLASSES:
            raise too_many_classes(band.column.name, len(set(mapped)))
    if absent := found - on_map:
        note = tr("Classes of {field} that the map does not have, and that count as errors: {classes}.")
        run.progress.say(note.format(field=tested.field, classes=", ".join(class_names(absent))))
    names = (*names, *class_names(set(mapped).difference(names)))
    numbers = {name: number for number, name in enumerate(names)}
    predicted, fold = np.array([numbers[name] for name in mapped]), Fold("1", np.arange(len(tested)))
    return HeldOut.of_classes(replace(tested, classes=names), fold, predicted, shares), names


def _shares(values: Array) -> Array:
    totals = values.sum(axis=1, keepdims=True)
    if values.min() < 0 or not any(np.allclose(totals, whole, rtol=_ROUNDING) for whole in (1, 100)):
        cause = tr("The bands of probabilities do not add up to 1 or to 100 at the samples.")
        raise InputError(cause, tr("Give a raster with a band for every class."))
    return np.asarray(values / totals)


def _require_shared(field: str, found: set[str], on_map: set[str]) -> None:
    if not found & on_map:
        cause = tr("No class of {field} ({found}) is on the map ({mapped}).")
        raise InputError(
            cause.format(field=field, found=few_ids(class_names(found)), mapped=few_ids(class_names(on_map))),
            tr("Give the samples the map's names or codes. Bands of probabilities must be named after their classes."),
        )
