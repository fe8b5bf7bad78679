"""The core as a library: fit, validate and predict on arrays. ``import hybrid_kriging`` offers these names."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from .core.common.arrays import Array
from .core.common.errors import InputError, require_choice
from .core.common.lattice import Lattice
from .core.common.progress import SILENT
from .core.common.thread_pool import run_each
from .core.common.translation import tr
from .core.formats.model_file import ModelFile, load_models, save_models
from .core.model.hybrid import PredictOptions
from .core.model.model import Model
from .core.model.settings import Settings
from .core.samples.samples import Covariate, Kind, Samples
from .core.uncertainty.prediction import Prediction
from .core.validation.folds import given_folds, random_folds
from .core.validation.held_out import HeldOut
from .core.validation.study import Validation, run_study
from .core.variogram.given import Given as Given

_DEFAULTS = Settings()
_TILE = 512


def make_samples(
    xy: Any,
    values: Any,
    covariates: Mapping[str, Any] | None = None,
    categorical: Collection[str] = (),
    angles: Collection[str] = (),
) -> Samples:
    """``xy`` is (n, 2) in metres, and each named covariate is (n,). Rows with a NaN are left out."""
    covariates = {} if covariates is None else dict(covariates)
    positions = _positions(xy)
    (measured,) = _table({"values": values}, ["values"], (len(positions),)).T
    kinds: dict[str, Kind] = {**dict.fromkeys(categorical, "categorical"), **dict.fromkeys(angles, "angle")}
    names = list({**covariates, **kinds})
    table = _table(covariates, names, (len(positions),))
    columns = tuple(Covariate(name, kinds.get(name, "numeric")) for name in names)
    whole = np.isfinite(np.column_stack([positions, measured, table])).all(axis=1)
    return Samples(positions, measured, table, columns, np.arange(len(positions))).take(whole)


def fit(samples: Samples, settings: Settings = _DEFAULTS) -> Model:
    return run_study(samples, settings).model


def validate(samples: Samples, settings: Settings = _DEFAULTS, folds: Any = 10, level: float = 90) -> HeldOut:
    """Cross-validate on a number of random folds, or on your own: a label for each row given to ``make_samples``."""
    if np.ndim(folds):
        splits = given_folds(np.asarray(folds)[samples.rows], "folds")
    else:
        splits = random_folds(samples.positions, max(folds, 2), 1, settings.seed)
    (held_out,) = filter(None, [run_study(samples, settings, Validation(splits, level)).held_out])
    return held_out


def predict(
    model: Model, xy: Any, covariates: Mapping[str, Any] | None = None, uncertainty: str = "sample"
) -> Prediction:
    """At (m, 2) places. ``uncertainty`` is ``sample`` or ``surface``."""
    positions = _positions(xy, model)
    table = _covariates(model, covariates, (len(positions),))
    if not np.isfinite(np.column_stack([positions, table[:, model.used]])).all():
        raise InputError(tr("Some places lack a coordinate or a covariate."), tr("Leave those rows out."))
    return model.predict(positions, table, _predict_options(uncertainty))


def predict_grid(
    model: Model,
    corner: tuple[float, float],
    cell: float,
    shape: tuple[int, int],
    covariates: Mapping[str, Any] | None = None,
    uncertainty: str = "sample",
) -> tuple[Array, Array]:
    """The mean and SD on a north-up grid, from its north-west corner. They are NaN where a covariate is."""
    (left, top), (rows, columns) = _positions([corner], model)[0], shape
    table = _covariates(model, covariates, (rows, columns)).reshape(rows, columns, len(model.columns))
    result = np.full((2, rows, columns), np.nan)

    def tile(start: tuple[int, int]) -> None:
        window = tuple(slice(first, first + _TILE) for first in start)
        wanted = np.isfinite(table[window][:, :, model.used]).all(axis=2)
        locate = Lattice.regular(wanted.shape, left + start[1] * cell, top - start[0] * cell, cell).locate
        prediction = model.predict(Lattice(wanted, locate), table[window][wanted], _predict_options(uncertainty))
        result[0][window][wanted], result[1][window][wanted] = prediction.mean(), prediction.sd()

    starts = [(row, column) for row in range(0, rows, _TILE) for column in range(0, columns, _TILE)]
    list(run_each(tile, starts, SILENT))
    return result[0], result[1]


def save(path: str | Path, *models: Model) -> None:
    save_models(path, ModelFile(models))


def load(path: str | Path) -> list[Model]:
    """The file's models, one for each field."""
    return list(load_models(path, with_georeference=False).models)


def _positions(xy: Any, model: Model | None = None) -> Array:
    if model and model.samples.positions.shape[1] != 2:
        cause = tr("The model measures distances through the globe, not on a plane.")
        raise InputError(cause, tr("Apply it in QGIS, or fit it on projected coordinates."))
    positions = np.asarray(xy, dtype=float)
    if positions.ndim != 2 or positions.shape[1] != 2:
        cause = tr("{name} has the shape {shape}, not {wanted}.").format(
            name="xy", shape=positions.shape, wanted="(n, 2)"
        )
        raise InputError(cause, tr("Give a row for each place."))
    return positions


def _covariates(model: Model, given: Mapping[str, Any] | None, shape: tuple[int, ...]) -> Array:
    table = np.full((int(np.prod(shape)), len(model.columns)), np.nan)
    table[:, model.used] = _table({} if given is None else given, [model.columns[i].name for i in model.used], shape)
    return table


def _table(given: Mapping[str, Any], names: list[str], shape: tuple[int, ...]) -> Array:
    table = np.empty((int(np.prod(shape)), len(names)))
    for index, name in enumerate(names):
        if name not in given:
            cause = tr("The covariate “{name}” is missing.").format(name=name)
            raise InputError(cause, tr("Add it under that name."))
        if np.shape(given[name]) != shape:
            cause = tr("{name} has the shape {shape}, not {wanted}.")
            raise InputError(
                cause.format(name=name, shape=np.shape(given[name]), wanted=shape), tr("Give a row for each place.")
            )
        table[:, index] = np.ma.filled(np.ma.asarray(given[name], dtype=float), np.nan).ravel()
    return table


def _predict_options(uncertainty: str) -> PredictOptions:
    require_choice("uncertainty", uncertainty, ["sample", "surface"])
    return PredictOptions(uncertainty)
