"""This module writes a methods paragraph, ready for a paper, from what a study did."""

from __future__ import annotations

import math

from ..core.common.translation import tr
from ..core.covariates.selection import SELECTIONS
from ..core.model.hybrid import Hybrid
from ..core.model.methods import METHODS
from ..core.model.model import Model
from ..core.trend.learner import Learner
from ..core.uncertainty.transforms import Logarithm, SquareRoot, Transform
from ..core.validation.study import Study
from .digits import number, percent
from .helpers import helper_sentences
from .measurements import measurement_sentences
from .page import Paragraph
from .variogram_section import fitting_sentence


def modelled_quantity(field: str, part: Hybrid) -> str:
    """Name what the variogram is of, such as "ln(zinc)"."""
    return scale_name(field, part.transform)


def scale_name(field: str, transform: Transform) -> str:
    if isinstance(transform, Logarithm):
        return f"ln({field} + {number(transform.shift)})" if transform.shift else f"ln({field})"
    return f"√({field})" if isinstance(transform, SquareRoot) else field


def opening_sentences(study: Study, label: str) -> list[str]:
    """Name the method, the samples and the covariates."""
    model, settings = study.model, study.model.settings
    method = METHODS[settings.method]
    opening = tr("We predicted {field} from {count} samples with the method {code} ({method}).")
    sentences = [opening.format(field=label, count=len(study.samples), code=method.code, method=method.label)]
    sentences += measurement_sentences(study.samples)
    if method.learner:
        names = ", ".join(model.columns[index].name for index in model.used)
        sentences.append(tr("The trend used these covariates: {names}.").format(names=names))
        if any(model.columns[index].is_parcel for index in model.used) and _shrinks_levels(model):
            sentences.append(tr("Each parcel had its own level, as a random effect whose variance was estimated."))
        if settings.selection != "none":
            sentences.append(
                tr("Selection of covariates: {selection}.").format(selection=SELECTIONS[settings.selection])
            )
    return sentences


def validation_sentences(study: Study) -> list[str]:
    if study.splits is None:
        return []
    honest = tr("Everything learnt from the data was learnt without the held-out samples.")
    return [study.splits.description, *([] if study.splits.tests_on_training else [honest])]


def methods_paragraph(study: Study, label: str) -> Paragraph:
    """Write the paragraph. ``label`` is the property's name with its unit."""
    model, method, sentences = study.model, METHODS[study.model.settings.method], opening_sentences(study, label)
    if model.samples.trend_columns:
        sentences.append(tr("A trend raster was taken off the measured values, and added to their kriged residuals."))
    if method.partners:
        sentences.append(tr("Whole hybrids were fitted and averaged, with weights from their left-out errors."))
        for learner, part, weight in zip(method.learners, model.parts, model.weights):
            share = tr("{code} had a weight of {weight}.").format(code=f"{learner.code}-OK", weight=percent(weight))
            sentences += [share, *_hybrid(model, learner, part)]
    else:
        sentences += _hybrid(model, method.learner, model.hybrid)
    sentences += helper_sentences(model.helpers, study.splits)
    sentences += _neighbourhood(model.hybrid) if method.kriges else []
    sentences += [*_intervals(model), *_limits(study), *validation_sentences(study)]
    if study.held_out and study.held_out.side.any():
        sentences.append(tr("A censored sample's error was 0 on its side of the limit, or else the distance to it."))
    return Paragraph(" ".join(sentences))


def _shrinks_levels(model: Model) -> bool:
    return model.settings.fitting == "joint" and bool(model.hybrid.basis.scales)


def _limits(study: Study) -> list[str]:
    model, (low, high) = study.model, study.model.limits
    sentences = [tr("Nothing below {limit:g} was predicted.").format(limit=low)] if math.isfinite(low) else []
    if math.isfinite(high):
        sentences.append(tr("Nothing above {limit:g} was predicted.").format(limit=high))
    learners = METHODS[model.settings.method].learners
    takes_limits = model.settings.fitting == "joint" and all(each.has_features for each in learners)
    if model.samples.is_censored.any() and not takes_limits:
        sentences.append(tr("Steps that cannot take limits used each censored sample's expected value."))
    if piled := int(model.samples.is_censored.sum() - study.samples.is_censored.sum()):
        sentences.append(tr("The {count} samples at a limit were fitted as censored there.").format(count=piled))
    return sentences


def _hybrid(model: Model, learner: Learner | None, part: Hybrid) -> list[str]:
    settings = model.settings
    sentences = _trend(model, learner, part) if learner else []
    if part.transform.name != "none":
        if settings.transform == "auto":
            scale = tr("Values were modelled as {quantity}, a scale chosen by leave-one-out error.")
        else:
            scale = tr("Values were modelled as {quantity}.")
        sentences.append(scale.format(quantity=modelled_quantity(model.field, part)))
        sentences.append(tr("Predictions were transformed back to means in the property's units."))
    if METHODS[settings.method].kriges:
        sentences.append(fitting_sentence(part.kriging.variogram, settings.fitting, settings.variogram))
    return sentences


def _trend(model: Model, learner: Learner, part: Hybrid) -> list[str]:
    sentences = []
    if part.nodes:
        sentences.append(tr("The network's inputs, hidden nodes and outputs were {shape}.").format(shape=model.shape))
    if learner.sees_positions:
        sentences.append(tr("The forest also saw the coordinates, along oblique directions."))
    if not METHODS[model.settings.method].kriges:
        return [*sentences, tr("The residuals were not kriged.")]
    if model.settings.fitting != "joint":
        return [*sentences, tr("The trend was fitted first, and its residuals were kriged and added to it.")]
    if learner.has_features:
        return [*sentences, tr("The trend was fitted jointly with the covariance of its residuals, which were kriged.")]
    return [*sentences, tr("The kriged residuals came from versions of the trend that had not seen the sample.")]


def _neighbourhood(part: Hybrid) -> list[str]:
    if count := part.kriging.neighbours:
        return [tr("Each place was kriged from its {count} nearest samples.").format(count=count)]
    if part.kriging.in_subdomains:
        return [
            tr("Kriging was done in overlapping subdomains of nearby samples, blended so that the map has no jumps.")
        ]
    return [tr("Each place was kriged from all the samples.")]


def _intervals(model: Model) -> list[str]:
    settings = model.settings
    if settings.textbook or (settings.variogram.nugget is not None and settings.variogram.psill is not None):
        return [tr("Intervals assume normal errors with the kriging variance.")]
    if settings.fitting == "two-step":
        sentences = [tr("Intervals come from the model's variance and standardised errors of five inner folds.")]
    else:
        sentences = [tr("Intervals come from the model's variance and the standardised leave-one-out errors.")]
    if model.samples.errors is not None:
        sentences.append(tr("On the map, they are for a new sample with the median stated error."))
    if any(part.variance_model for part in model.parts):
        sentences.append(
            tr("The SD was scaled to follow the size of those errors, by the covariates and the predicted level.")
            if len(model.predictors)
            else tr("The SD was scaled to follow the size of those errors, by the predicted level.")
        )
    return sentences
