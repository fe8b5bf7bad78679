"""These functions fit, validate and predict on arrays."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, overload

import numpy as np

from ..core.common.allowed_range import AllowedRange
from ..core.common.arrays import Array
from ..core.common.errors import InputError, require_choice
from ..core.common.lattice import Lattice
from ..core.common.progress import SILENT
from ..core.common.thread_pool import run_each
from ..core.common.translation import tr
from ..core.fitting.checks import check
from ..core.model.hybrid import PredictOptions
from ..core.model.model import Model
from ..core.model.settings import Settings
from ..core.samples.bounds import stand_ins
from ..core.samples.samples import Covariate, Kind, Samples
from ..core.samples.screening import screen
from ..core.uncertainty.prediction import Prediction
from ..core.validation.folds import Splits, given_folds, random_folds
from ..core.validation.held_out import HeldOut
from ..core.validation.study import Validation
from .arrays import coordinate_pairs, model_covariates, require_complete, stacked, unlabelled, wrong_shape
from .coordinates import choose_projection, positions_of
from .helpers import Helpers, listed_rows, with_named_helpers
from .properties import as_properties, study_together
from .splitters import MatchedFolds, Splitter
from .tables import missing_values

LEVELS = AllowedRange(1, 99.9)
_DEFAULTS = Settings()
_TILE = 512


def make_samples(
    xy: Any,
    values: Any,
    covariates: Mapping[str, Any] | None = None,
    categorical: Collection[str] = (),
    angles: Collection[str] = (),
    *,
    crs: Any = None,
    name: str = "value",
    unit: str = "",
    below: Any = None,
    above: Any = None,
    errors: Any = None,
) -> Samples:
    """Gather (n, 2) coordinates, n values and named covariates of n values each. Rows with a NaN are left out.

    The coordinates are in ``crs``, with the easting or longitude first. Without a CRS they are taken as metres.
    ``name`` and ``unit`` describe the property. Where ``below`` or ``above`` is true, the value is a limit that the
    sample lies beyond. ``errors`` are the samples' own measurement SDs.
    """
    covariates = {} if covariates is None else dict(covariates)
    pairs = coordinate_pairs(xy)
    (measured,) = stacked({"values": values}, ["values"], (len(pairs),)).T
    categorical, angles = ([each] if isinstance(each, str) and each else each for each in (categorical, angles))
    kinds: dict[str, Kind] = {**dict.fromkeys(categorical, "categorical"), **dict.fromkeys(angles, "angle")}
    names = list({**covariates, **kinds})
    table = stacked(covariates, names, (len(pairs),))
    columns = tuple(Covariate(each, kinds.get(each, "numeric")) for each in names)
    rows = np.flatnonzero(np.isfinite(np.column_stack([pairs, measured, table])).all(axis=1))
    projection = choose_projection(crs, pairs[rows])
    positions = positions_of(pairs[rows], projection)
    samples = Samples(positions, measured[rows], table[rows], columns, rows, name, unit, projection)
    given = {key: each for key, each in (("below", below), ("above", above), ("errors", errors)) if each is not None}
    return _as_measured(samples, dict(zip(given, stacked(given, list(given), (len(pairs),))[rows].T)))


def _as_measured(samples: Samples, given: Mapping[str, Array]) -> Samples:
    errors, bounds = given.get("errors"), samples.all_bounds
    if errors is not None and not (np.isfinite(errors) & (errors >= 0)).all():
        raise InputError.of_value("errors", errors.min(), tr("Give each sample an SD of 0 or more."))
    for side, key, beyond in ((0, "below", -np.inf), (1, "above", np.inf)):
        flags = given.get(key, np.zeros(len(samples)))
        if not np.isin(flags, (0, 1)).all() or np.isinf(bounds[flags == 1]).any():
            raise InputError.of_value(key, flags.max(), tr("Give true or false for each sample, and one side at most."))
        bounds[flags == 1, side] = beyond
    return replace(samples, values=stand_ins(bounds), bounds=bounds if np.isinf(bounds).any() else None, errors=errors)


@overload
def fit(samples: Samples, settings: Settings = ..., *, helpers: Helpers = ...) -> Model: ...
@overload
def fit(samples: Sequence[Samples], settings: Settings = ..., *, helpers: Helpers = ...) -> list[Model]: ...
def fit(samples: Samples | Sequence[Samples], settings: Settings = _DEFAULTS, *, helpers: Helpers = ()) -> Any:
    """Fit a model. Exact copies of a sample count once, and gross errors are named in a warning and in the notes.

    ``helpers`` are the samples of related properties. Each is cokriged if it lowers the errors, and the model's
    ``helpers`` say what it gave. A list of properties from one table gives a list of models. Where they add up to a
    constant, as clay, silt and sand do, so do their predictions.
    """
    every, notes = zip(*map(partial(_screened, settings=settings, helpers=helpers), as_properties(samples)))
    fitted = (study.model for study in study_together(every, settings, None))
    models = [replace(model, notes=(*own, *model.notes)) for model, own in zip(fitted, notes)]
    return models[0] if isinstance(samples, Samples) else models


@overload
def validate(
    samples: Samples, settings: Settings = ..., folds: Any = ..., level: float = ..., *, helpers: Helpers = ...
) -> HeldOut: ...
@overload
def validate(
    samples: Sequence[Samples],
    settings: Settings = ...,
    folds: Any = ...,
    level: float = ...,
    *,
    helpers: Helpers = ...,
) -> list[HeldOut]: ...
def validate(
    samples: Samples | Sequence[Samples],
    settings: Settings = _DEFAULTS,
    folds: Any = None,
    level: float = 90,
    *,
    helpers: Helpers = (),
) -> Any:
    """Fit the model again without each fold, and predict that fold with intervals that hold ``level`` percent.

    ``folds`` is a ``MatchedFolds`` (the default), a ``BlockFolds``, a count of random folds, or a label for each row
    that was given to ``make_samples``. ``helpers``, and a list of properties, are as in ``fit``.
    """
    LEVELS.require("level", level)
    every, _ = zip(*map(partial(_screened, settings=settings, helpers=helpers), as_properties(samples)))
    for each in every:
        check(each, settings)
    studies = study_together(every, settings, lambda each: Validation(_splits(each, folds, settings.seed), level))
    return studies[0].held_out if isinstance(samples, Samples) else [study.held_out for study in studies]


def predict(
    model: Model, xy: Any, covariates: Mapping[str, Any] | None = None, uncertainty: str = "sample"
) -> Prediction:
    """Predict at (m, 2) coordinates in the samples' CRS. ``uncertainty`` is ``sample`` or ``surface``."""
    return model.predict(*complete_points(model, xy, covariates), predict_options(uncertainty))


def predict_grid(
    model: Model,
    corner: tuple[float, float],
    cell: float,
    shape: tuple[int, int],
    covariates: Mapping[str, Any] | None = None,
    uncertainty: str = "sample",
) -> tuple[Array, Array]:
    """Give the mean and SD on a north-up grid in the samples' CRS. They are NaN where a covariate is.

    The grid starts at its north-west ``corner``, and ``shape`` counts its rows and columns.
    """
    AllowedRange(0, above=True).require("cell", cell)
    (left, top), (rows, columns) = coordinate_pairs([corner])[0], shape
    require_complete(np.array([left, top]))
    table = model_covariates(model, covariates, (rows, columns)).T.reshape(len(model.columns), rows, columns)
    result, options = np.full((2, rows, columns), np.nan), predict_options(uncertainty)

    def tile(start: tuple[int, int]) -> None:
        window = tuple(slice(first, first + _TILE) for first in start)
        own = table[:, window[0], window[1]]
        wanted = np.isfinite(own).take(model.used, axis=0).all(axis=0)
        xy = Lattice.regular(wanted.shape, left + start[1] * cell, top - start[0] * cell, cell).locate
        cells = Lattice(wanted, lambda row, column: positions_of(xy(row, column), model.samples.projection))
        prediction = model.predict(
            cells, own.reshape(len(own), wanted.size).compress(wanted.ravel(), axis=1).T, options, SILENT.quiet()
        )
        result[0][window][wanted], result[1][window][wanted] = prediction.mean(), prediction.sd()

    starts = [(row, column) for row in range(0, rows, _TILE) for column in range(0, columns, _TILE)]
    list(run_each(tile, starts, SILENT))
    return result[0], result[1]


def complete_points(model: Model, xy: Any, covariates: Mapping[str, Any] | None) -> tuple[Array, Array]:
    """Give the positions and the covariates as the model takes them, and refuse a point that lacks any."""
    positions = positions_of(xy, model.samples.projection)
    table = model_covariates(model, covariates, (len(positions),))
    require_complete(np.column_stack([positions, table[:, model.used]]))
    return positions, table


def predict_options(uncertainty: str) -> PredictOptions:
    require_choice("uncertainty", uncertainty, ["sample", "surface"])
    return PredictOptions(uncertainty)


def _screened(samples: Samples, settings: Settings, helpers: Helpers) -> tuple[Samples, list[str]]:
    screening, notes = screen(samples, settings.outliers), []
    if len(screening.copies):
        notes.append(tr("Rows that repeat another exactly, counted once: {count}.").format(count=len(screening.copies)))
    if len(screening.gross):
        if settings.outliers == "keep":
            note = tr("Rows far beyond all the others, which shape only the map around them: {rows}.")
        else:
            note = tr("Rows far beyond all the others, set aside as gross errors: {rows}. outliers='keep' keeps them.")
        notes.append(note.format(rows=listed_rows(screening.gross)))
        warnings.warn(notes[-1], stacklevel=3)
    helped, about_helpers = with_named_helpers(screening.kept, helpers)
    for note in about_helpers:
        warnings.warn(note, stacklevel=3)
    return helped, [*notes, *about_helpers]


def _splits(samples: Samples, folds: Any, seed: int) -> Splits:
    folds = MatchedFolds(seed=seed) if folds is None else folds
    if isinstance(folds, Splitter):
        return folds.splits(samples.positions, samples.projection, samples.values)
    if not np.ndim(folds):
        AllowedRange(2, whole=True).require("folds", folds)
        return random_folds(samples.positions, folds, 1, seed)
    if np.ndim(folds) > 1 or len(folds) <= samples.rows.max():
        raise wrong_shape("folds", folds, (int(samples.rows.max()) + 1,))
    if unlabelled(folds)[samples.rows].any():
        raise missing_values("folds")
    labels = np.asarray(folds)[samples.rows]
    return given_folds(labels.astype(str) if labels.dtype.kind in "Of" else labels, "folds")
