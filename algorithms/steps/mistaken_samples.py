"""This step finds samples that are not amounts at one depth: class codes, and horizons that look like replicates."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

import numpy as np
from qgis.core import QgsProcessingFeatureSource

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.samples.patterns import are_scattered, unlike_duplicates
from ...core.samples.samples import Samples, places
from ...geo.samples.points import Points, with_companions
from ..layers.features import read_points
from ..run import Run

_DEPTH_WORDS = re.compile(
    r"\b(depth\w*|top|bottom|upper|lower|hori[sz]on\w*|hz\w*|layer|prof|profundi\w+|camada|capa|\w*tiefe)\b|深度|土层"
)
_CODE_WORDS = re.compile(r"\b(\w*code|c[oó]digo|\w*type|tipo|tax\w*|series|land ?use|lulc|litho\w*|wrb)\b|类型|代码")
_AMOUNT_MARKS = re.compile(r"[%％/]|\b(pct|percent|ppm|cm|score|rank|grade|count|index)\b")
_MOST_CLASSES, _SAMPLES_PER_CLASS = 20, 4
_FEWEST_SHARED = 5


def read_with_depths(
    source: QgsProcessingFeatureSource, measured: Sequence[str], others: Sequence[str], progress: Progress
) -> tuple[Points, list[str]]:
    """Read these columns, and also those whose names say that they tell a sample's depth. List the latter."""
    names = source.fields().names()
    own = with_companions(measured, names)
    depths = [name for name in names if _DEPTH_WORDS.search(_words(name)) and name not in own]
    return read_points(source, with_companions([*measured, *others, *depths], names), progress), depths


def check_kind(run: Run, points: Points, samples: Samples, depths: Iterable[str]) -> None:
    """Refuse class codes and mixed depths where they are plain, and caution where they are likely."""
    remedy = tr(
        "If they are class codes, their average means nothing: use “Map soil classes” (hybridkriging:mapclasses). If "
        "they are amounts or ordered scores, say so by giving a unit, such as “score”, in UNITS."
    )
    if samples.classes:
        _check_amounts(run, samples.field, samples.classes)
    else:
        _check_codes(run, samples, remedy)
    _check_depths(run, points, samples, depths)


def check_helper_kind(run: Run, points: Points, samples: Samples, depths: Sequence[str]) -> None:
    """Do the same for a helper. A sensor that stood still has many readings at one place, and those are no horizons."""
    remedy = tr(
        "A helper must be an amount or an ordered score. Give class codes as a categorical raster, or make a column "
        "of 0 and 1 for each class."
    )
    _check_codes(run, samples, remedy)
    if depths:
        _check_depths(run, points, samples, depths)


def _check_depths(run: Run, points: Points, samples: Samples, depths: Iterable[str]) -> None:
    place = places(samples.positions) if len(samples) else samples.rows
    counts = np.bincount(place)
    shared = np.count_nonzero(counts > 1)
    if shared < _FEWEST_SHARED:
        return
    for column in depths:
        labels = [points.columns[column][row] for row in samples.rows]
        pairs = {(at, str(label)) for at, label in zip(place.tolist(), labels) if label not in (None, "")}
        mixed = np.count_nonzero(np.bincount([at for at, _ in pairs], minlength=1) > 1)
        if mixed > max(shared / 2, len(counts) / 10) and len({label for _, label in pairs}) <= len(samples) / 2:
            cause = tr("{field} has samples of several depths at {count} places: they differ in column “{column}”.")
            remedy = tr(
                "Give each depth its own column with “Horizons to standard depths” (hybridkriging:depths), or filter "
                "the layer to one depth."
            )
            raise InputError(cause.format(field=samples.field, count=mixed, column=column), remedy)
    if not samples.classes and (np.median(counts) > 2 or unlike_duplicates(samples.values, place)):
        note = tr(
            "{count} places have several samples of {field}, which were taken as replicates. If these are horizons, "
            "the result mixes all depths: use “Horizons to standard depths”, or filter the layer to one depth."
        )
        run.caution(samples.field, note.format(count=shared, field=samples.field))


def _check_codes(run: Run, samples: Samples, remedy: str) -> None:
    (codes, counts), name = np.unique(samples.values, return_counts=True), _words(samples.field)
    is_amount = samples.unit or samples.bounds is not None or _AMOUNT_MARKS.search(name)
    is_few = np.count_nonzero(counts > 1) > 2 and len(codes) <= min(_MOST_CLASSES, len(samples) / _SAMPLES_PER_CLASS)
    if is_amount or not is_few or (codes % 1).any() or np.abs(codes).max() > 2**31:
        return
    about = {"field": samples.field, "count": len(codes), "low": codes[0], "high": codes[-1]}
    cause = tr("{field} takes only {count} whole values, from {low:g} to {high:g}.").format(**about)
    if _CODE_WORDS.search(name) or (counts.min() > 2 and are_scattered(codes.astype(np.int64))):
        raise InputError(cause, remedy)
    run.caution(samples.field, f"{cause} {remedy}")


def _check_amounts(run: Run, field: str, names: Sequence[str]) -> None:
    if len(names) > _MOST_CLASSES and all(map(str.isdecimal, names)) and not _CODE_WORDS.search(_words(field)):
        note = tr(
            "{field} has {count} different numbers. If they are amounts and not codes, use “Map a soil property”."
        )
        run.caution(field, note.format(field=field, count=len(names)))


def _words(name: str) -> str:
    return re.sub(r"[_\d]+|(?<=[a-z])(?=[A-Z])", " ", name).casefold()
