"""The caller's arrays are checked here, and arranged as the core takes them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..core.common.arrays import Array
from ..core.common.errors import InputError
from ..core.common.translation import tr
from ..core.model.model import Model


def numbers(name: str, values: Any) -> Array:
    """Convert to floats, with NaN for what is masked."""
    try:
        return np.ma.filled(np.ma.asarray(values, dtype=float), np.nan)
    except (TypeError, ValueError) as error:
        cause = tr("{name} holds something other than numbers ({reason}).").format(name=name, reason=error)
        raise InputError(cause, tr("Give numbers, with NaN for a missing value.")) from error


def unlabelled(labels: Any) -> Array:
    """Mark the labels that are None, NaN or masked."""
    if hasattr(labels, "isna"):
        return np.asarray(labels.isna())
    # Among the texts of a list, numpy would otherwise turn NaN into "nan".
    given = np.asarray(labels, dtype=None if isinstance(labels, np.ndarray) else object)
    return (given != given) | np.isin(given, np.array([None])) | np.ma.getmask(labels)


def require_shape(name: str, values: Any, shape: tuple[int, ...]) -> None:
    if np.shape(values) != shape:
        raise wrong_shape(name, values, shape)


def wrong_shape(name: str, values: Any, wanted: object) -> InputError:
    cause = tr("{name} has the shape {shape}, not {wanted}.")
    return InputError(cause.format(name=name, shape=np.shape(values), wanted=wanted), tr("Give a row for each place."))


def coordinate_pairs(xy: Any) -> Array:
    pairs = numbers("xy", xy)
    if pairs.ndim != 2 or pairs.shape[1] != 2:
        raise wrong_shape("xy", pairs, "(n, 2)")
    return pairs


def stacked(given: Mapping[str, Any], names: list[str], shape: tuple[int, ...]) -> Array:
    """Make a table with a column for each of the named arrays, which must all have this shape."""
    table = np.empty((int(np.prod(shape)), len(names)), order="F")
    for index, name in enumerate(names):
        if name not in given:
            cause = tr("The covariate “{name}” is missing.").format(name=name)
            raise InputError(cause, tr("Add it under that name."))
        require_shape(name, given[name], shape)
        table[:, index] = numbers(name, given[name]).ravel()
    return table


def model_covariates(model: Model, given: Mapping[str, Any] | None, shape: tuple[int, ...]) -> Array:
    """Make the table that the model takes. Covariates that it does not use may be absent."""
    table = np.full((int(np.prod(shape)), len(model.columns)), np.nan, order="F")
    table[:, model.used] = stacked({} if given is None else given, [model.columns[i].name for i in model.used], shape)
    return table


def require_complete(table: Array) -> None:
    if not np.isfinite(table).all():
        raise InputError(tr("Some places lack a coordinate or a covariate."), tr("Leave those rows out."))
