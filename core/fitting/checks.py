"""These checks refuse samples from which no model can be fitted, and settings that do not suit the samples."""

from __future__ import annotations

import numpy as np

from ..common.errors import InputError, require_choice
from ..common.limits import MOST_CLASS_CODES, MOST_DISPROPORTION, MOST_MAPPED_CLASSES
from ..common.translation import tr
from ..model.classifier import CLASS_METHODS
from ..model.methods import METHODS, require_method
from ..model.settings import Settings
from ..samples.samples import Samples, holds_copy
from .value_limits import limits

FEWEST_PLACES = 8
FEWEST_PLACES_WITH_GIVEN_VARIOGRAM = 3
_MOST_FRACTIONAL_CODES = 20


def check(samples: Samples, settings: Settings) -> None:
    require_method(settings.method)
    if not (samples.columns or METHODS[settings.method].kriges):
        cause = tr("The method {code} is a trend alone, and there are no covariates.").format(code=settings.method)
        raise InputError(cause, tr("Add covariates, or choose a method that kriges."))
    field, count, distinct = samples.field, len(samples), samples.place_count
    fewest = FEWEST_PLACES_WITH_GIVEN_VARIOGRAM if settings.variogram.is_complete else FEWEST_PLACES
    if distinct == 1 and count > 1:
        raise InputError(
            tr("All {count} samples of {field} are at one place.").format(count=count, field=field),
            tr("Check the coordinates: the wrong columns may have been read, or they were rounded."),
        )
    if distinct < fewest:
        raise InputError(
            tr("Too few samples: {field} has usable values at {count} places.").format(field=field, count=distinct),
            tr("At least {fewest} are needed. Check the selection, the filter and the missing values.").format(
                fewest=fewest
            ),
        )
    if samples.classes:
        _check_class_samples(samples, samples.classes, settings)
        return
    if np.ptp(samples.values) == 0:
        raise InputError(
            tr("All values of {field} are equal ({value:g}), so there is nothing to map.").format(
                field=field, value=samples.values[0]
            ),
            tr("Choose another property."),
        )
    if samples.trend_columns and settings.transform in ("sqrt", "log"):
        raise InputError(tr("Residuals from a trend raster cannot be transformed."), tr("Set the transform to none."))
    _check_classes(samples)
    _check_helpers(samples, settings)
    _check_magnitudes(samples, settings)
    low, high = limits(samples, settings)
    if not low < high or low > samples.values.max() or high < samples.values.min():
        raise InputError(
            tr(
                "The limits {low:g} and {high:g} leave no room for {field}, which runs from {least:g} to {most:g}."
            ).format(low=low, high=high, field=field, least=samples.values.min(), most=samples.values.max()),
            tr("Give the lower and upper limit in the property's units, or leave them empty."),
        )


def _check_class_samples(samples: Samples, names: tuple[str, ...], settings: Settings) -> None:
    require_choice("method", settings.method, CLASS_METHODS)
    if np.ptp(samples.values) == 0:
        cause = tr("All samples of {field} are of one class ({name}), so there is nothing to map.")
        remedy = tr("Add samples of other classes. To map presence, mark the places where it is absent too.")
        raise InputError(cause.format(field=samples.field, name=names[int(samples.values[0])]), remedy)
    if len(names) > len(samples) / 2:
        raise too_many_classes(samples.field, len(names))
    _check_classes(samples)


def too_many_classes(field: str, count: int) -> InputError:
    cause = tr("{field} has {count:,} different values, which are too many to be mapped as classes.")
    remedy = tr(
        "If they are amounts, use “Map a soil property”. Otherwise join them into at most {limit} classes, with "
        "several samples in each."
    )
    return InputError(cause.format(field=field, count=count), remedy.format(limit=MOST_MAPPED_CLASSES))


def check_fold(train: Samples, name: str) -> None:
    count = train.place_count
    if count < FEWEST_PLACES_WITH_GIVEN_VARIOGRAM - 1:
        cause = tr("Without fold {fold}, {field} has values at too few places ({count}).")
        raise InputError(
            cause.format(fold=name, field=train.field, count=count), tr("Hold out fewer samples at a time.")
        )


def _check_magnitudes(samples: Samples, settings: Settings) -> None:
    """Refuse given numbers so out of proportion to the samples that the arithmetic would overflow."""
    given, most = settings.variogram, MOST_DISPROPORTION
    variance, largest = float(samples.values.var()), float(np.abs(samples.values).max())
    extent = float(np.ptp(samples.positions, axis=0).max())
    # One part of the sill may be as good as 0, where the other is of some size.
    is_small = max(given.nugget or 0, given.psill or 0) < variance / most
    allowed = {
        "NUGGET": (given.nugget or None, variance / most if is_small and given.psill == 0 else 0.0, variance * most),
        "PSILL": (given.psill or None, variance / (most if is_small else most**3), variance * most),
        "RANGE": (given.range, extent / most, extent * most),
        "ANISOTROPY_ANGLE": (given.angle, -most, most),
        "ANISOTROPY_RATIO": (given.ratio, 1 / most, 1.0),
        "MEAN": (settings.mean, -largest * most, largest * most),
    }
    for key, (value, low, high) in allowed.items():
        if value is not None and not low <= value <= high:
            remedy = tr("For {field}, give a value from {low:.3g} to {high:.3g}, or leave it empty. Check its units.")
            raise InputError.of_value(key, f"{value:g}", remedy.format(field=samples.field, low=low, high=high))


def _check_helpers(samples: Samples, settings: Settings) -> None:
    named = [each for each in samples.helpers if each.is_asked_for]
    if named and not settings.takes_helpers:
        raise InputError(
            tr("Helpers need the joint fit, so they cannot be used with two steps or with textbook kriging."),
            tr("Choose the joint fit, or give no helpers."),
        )
    for helper in named:
        if holds_copy(helper.samples, samples):
            cause = tr("The helper {name} holds the samples of {field} themselves.")
            remedy = tr("Choose another property or survey as the helper. If it has more samples, map those instead.")
            raise InputError(cause.format(name=helper.name, field=samples.field), remedy)


def _check_classes(samples: Samples) -> None:
    for column, values in zip(samples.columns, samples.covariates.T):
        if column.kind != "categorical":
            continue
        codes = np.unique(values)
        # Codes such as 3.1 exist, but few samples then have one to themselves.
        fractions = np.count_nonzero(codes != np.round(codes))
        if len(codes) > MOST_CLASS_CODES or fractions > max(len(values) / 2, _MOST_FRACTIONAL_CODES):
            cause = tr(
                "The categorical covariate “{name}” takes {count:,} different values at {samples:,} samples, so it "
                "seems to be continuous. Classes need codes, and at most {limit:,} of them."
            )
            raise InputError(
                cause.format(name=column.name, count=len(codes), samples=len(values), limit=MOST_CLASS_CODES),
                tr("Give it as an ordinary covariate, or group its values into classes."),
            )
