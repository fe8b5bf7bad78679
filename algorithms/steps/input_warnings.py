"""This module warns of inputs that can be used as they are, but are probably not what was meant."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.fitting.checks import check
from ...core.fitting.value_limits import limits
from ...core.model.settings import Settings
from ...core.samples.samples import Samples
from .surveying import StudyArea

_FEWEST = 10  # Fewer samples show such patterns by chance.
_COPY = 0.995
_SILL_FACTOR = 20


def check_inputs(study_area: StudyArea, samples: Samples, settings: Settings, progress: Progress) -> None:
    """Refuse what cannot be fitted, and say what is doubtful."""
    check(samples, settings)
    if len(study_area.survey.fields) > 1 and (beyond := _beyond_limits(samples, settings)):
        cause = tr("The limits serve all the properties, but {count} samples of {field} are beyond them.")
        remedy = tr("Run that property on its own, or leave the limits empty.")
        raise InputError(cause.format(count=beyond, field=samples.field), remedy)
    if samples.classes:
        for note in _about_covariates(study_area, samples):
            progress.say(note)
    elif len(samples) >= _FEWEST:
        rasters = _about_trend(samples) if samples.trend_columns else _about_covariates(study_area, samples)
        for note in (*_about_field(study_area, samples), *_about_numbers(samples, settings), *rasters):
            progress.say(note)


def _beyond_limits(samples: Samples, settings: Settings) -> int:
    (low, high), (least, most) = limits(samples, settings), samples.all_bounds.T
    return int(((most < low) | (least > high)).sum())


def _copies(values: Array, other: Array) -> bool:
    return bool(np.ptp(other) > 0 and abs(np.corrcoef(values, other)[0, 1]) > _COPY)


def _about_field(study_area: StudyArea, samples: Samples) -> Iterator[str]:
    field, values = samples.field, samples.values
    if np.median(np.diff(np.sort(values))) == 1 and len(np.unique(values)) == len(values):
        yield tr("{field} counts up in ones, like an id. Check that it is the measured property.").format(field=field)
    if any(_copies(values, axis) for axis in study_area.survey.points.xy[samples.rows].T):
        yield tr("{field} follows a coordinate. Check that it is the measured property.").format(field=field)


def _about_covariates(study_area: StudyArea, samples: Samples) -> Iterator[str]:
    for column, values in zip(samples.columns, samples.covariates.T):
        if column.kind == "numeric" and _copies(samples.values, values):
            note = tr(
                "Covariate “{name}” is nearly a copy of {field}. If it was made from that property, leave it out."
            )
        elif column.kind == "categorical" and not column.labels and len(np.unique(values)) > len(values) / 3:
            note = tr(
                "Categorical covariate “{name}” has {count} different values at the samples. "
                "If they are quantities and not class codes, give it under Covariates."
            )
        elif column.kind == "angle" and 0 < np.abs((values + 180) % 360 - 180).max() < 6.3:
            note = tr(
                "The angles of “{name}” are all within 6.3° of north. If they are radians, convert them to degrees."
            )
        else:
            continue
        yield note.format(name=column.name, field=samples.field, count=len(np.unique(values)))
    if names := study_area.covariates_made_from(study_area.survey.fingerprint(samples.field)):
        note = tr("These samples were used to make the covariates {names}, so the uncertainty may be too small.")
        yield note.format(names=", ".join(names))


def _about_trend(samples: Samples) -> Iterator[str]:
    trend = samples.given_trend(samples.covariates)
    if abs(trend.mean() - samples.values.mean()) > samples.values.std():
        note = tr(
            "The trend averages {trend:.4g} and {field} {mean:.4g}. Check that it is of this property, in its units."
        )
        yield note.format(trend=trend.mean(), field=samples.field, mean=samples.values.mean())


def _about_numbers(samples: Samples, settings: Settings) -> Iterator[str]:
    given, field, values = settings.variogram, samples.field, samples.values
    span = float(np.linalg.norm(np.ptp(samples.positions, axis=0)))
    if given.range and given.range < span / 500:
        note = tr(
            "The range is only {range:g} m, and the samples span {span:.0f} m. Give it in metres, not km or degrees."
        )
        yield note.format(range=given.range, span=span)
    if given.nugget is not None and given.psill is not None and settings.transform in ("auto", "none"):
        sill = given.nugget + given.psill
        if sill * _SILL_FACTOR < values.var() and not samples.columns:
            note = tr(
                "The total sill is {sill:.4g}, but the variance of {field} is {variance:.4g}. If the sill is of "
                "ln({field}) or √({field}), choose that transform."
            )
            yield note.format(sill=sill, field=field, variance=values.var())
    if beyond := _beyond_limits(samples, settings):
        note = tr(
            "Samples of {field} beyond the limits: {count} of {total}. Check that the limits are in the property's "
            "units."
        )
        yield note.format(field=field, count=beyond, total=len(values))
