"""The caller's helpers are screened here, and put in the positions and covariates of the samples that they inform."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Union

import numpy as np

from ..core.common.errors import InputError
from ..core.common.translation import tr
from ..core.samples.helpers import with_helpers
from ..core.samples.samples import Samples
from ..core.samples.screening import screen
from .coordinates import converted

Helpers = Union[Samples, Sequence[Samples]]
"""Helpers are given as the samples of one property, or of several."""


def with_named_helpers(samples: Samples, helpers: Helpers) -> tuple[Samples, list[str]]:
    """Add these helpers to those that the samples were read with. The notes name the helpers' gross errors."""
    given = list(helpers) if isinstance(helpers, Sequence) else [helpers]
    if wrong := [each for each in given if not isinstance(each, Samples)]:
        remedy = tr("Give samples from hk.make_samples or hk.read_samples.")
        raise InputError.of_value("helpers", type(wrong[0]).__name__, remedy)
    named = [*(each.samples for each in samples.helpers), *(_beside(each, samples) for each in given)]
    screenings, notes = [screen(each) for each in named], []
    for gross in (each.gross for each in screenings if len(each.gross)):
        note = tr("Rows of the helper {field}, set aside as gross errors: {rows}.")
        notes.append(note.format(field=gross.field, rows=listed_rows(gross)))
    return with_helpers([samples], [each.kept for each in screenings])[0], notes


def listed_rows(samples: Samples) -> str:
    return ", ".join(f"{row} ({value:g})" for row, value in zip(samples.rows, samples.values))


def _beside(helper: Samples, samples: Samples) -> Samples:
    """Give a helper the samples' projection, and their covariates if it has them all."""
    positions = converted(helper.positions, helper.projection, samples.projection)
    helper = replace(helper, positions=positions, projection=samples.projection, extraction=None, helpers=())
    helper = helper.take(np.isfinite(positions).all(axis=1))
    if len(samples) and not _is_near(helper, samples):
        cause = tr("The helper {name} has no values near the samples of {field}.")
        remedy = tr("Check the CRS, and give the longitude or easting first.")
        raise InputError(cause.format(name=helper.field, field=samples.field), remedy)
    has_all = set(samples.columns) <= set(helper.columns)
    return helper.keep([helper.columns.index(column) for column in samples.columns] if has_all else [])


def _is_near(helper: Samples, samples: Samples) -> bool:
    """Tell whether any of the helper's points is nearer to the samples' box than that is wide."""
    low, high = samples.positions.min(axis=0), samples.positions.max(axis=0)
    gaps = np.linalg.norm(helper.positions - helper.positions.clip(low, high), axis=1)
    return bool((gaps <= np.linalg.norm(high - low)).any())
