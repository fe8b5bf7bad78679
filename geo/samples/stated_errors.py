"""This module reads a column that states each sample's own measurement error."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_DISPROPORTION
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..tables.numbers import few_ids, to_numbers
from .points import Points


def read_errors(points: Points, column: str, values: Array, progress: Progress) -> Array:
    """Give the SD of each of these values. A blank is an unknown error and not a zero, so it takes the median."""
    errors = to_numbers(points.column(column), progress)
    measured, blank = ~np.isnan(values), np.isnan(errors)
    wrong = measured & ((errors < 0) | (errors > MOST_DISPROPORTION * (np.abs(values[measured]).max() or 1)))
    if wrong.any():
        cause = tr("Column “{column}” holds {value:g}, which cannot be a measurement error (features {ids}).")
        raise InputError(
            cause.format(column=column, value=errors[wrong][0], ids=few_ids(points.ids[wrong])),
            tr("Give a standard deviation in the property's units, and leave an unknown one empty."),
        )
    if blank[measured].all():
        cause = tr("Column “{column}” of layer “{layer}” states no error for any measured sample.")
        remedy = tr("Choose a column of standard deviations, or leave ERROR_FIELD empty.")
        raise InputError(cause.format(column=column, layer=points.name), remedy)
    usual = float(np.median(errors[measured & ~blank]))
    if (unknown := measured & blank).any():
        note = tr("Column “{column}”, samples with no error, given the median of {value:g}: {count} (features {ids}).")
        progress.say(note.format(column=column, value=usual, count=unknown.sum(), ids=few_ids(points.ids[unknown])))
    return np.where(blank, usual, errors)
