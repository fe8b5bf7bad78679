"""A methods paragraph, ready for a paper, from what a study did."""

from __future__ import annotations

from ...core.covariates.selection import SELECTIONS
from ...core.methods import METHODS
from ...core.model import Model
from ...core.study import Study
from ...core.text import tr
from ...core.transforms import Logarithm, SquareRoot
from .digits import number, percent
from .page import Paragraph
from .structure import fitting_sentence


def modelled_quantity(model: Model) -> str:
    """What the variogram is of, such as "ln(zinc)"."""
    transform = model.hybrid.transform
    if isinstance(transform, Logarithm):
        return f"ln({model.field} + {number(transform.shift)})" if transform.shift else f"ln({model.field})"
    return f"√({model.field})" if isinstance(transform, SquareRoot) else model.field


def methods_paragraph(study: Study) -> Paragraph:
    model, settings = study.model, study.model.settings
    method = METHODS[settings.method]
    opening = tr("We predicted {field} from {count} samples with the method {code} ({method}).")
    sentences = [opening.format(field=model.field, count=len(study.samples), code=method.code, method=method.label)]
    if method.learner:
        names = ", ".join(model.columns[index].name for index in model.used)
        sentences.append(tr("The trend used these covariates: {names}.").format(names=names))
        if settings.selection != "none":
            sentences.append(tr("They were selected by: {selection}.").format(selection=SELECTIONS[settings.selection]))
        if model.shape:
            sentences.append(
                tr("The network's inputs, hidden nodes and outputs were {shape}.").format(shape=model.shape)
            )
        if settings.fitting == "joint" and not method.learner.has_features:
            sentences.append(tr("Its residuals were taken from predictions by trends that had not seen the sample."))
        elif method.kriges and settings.fitting == "joint":
            sentences.append(tr("It was fitted jointly with the covariance of its residuals, which were kriged."))
        elif method.kriges:
            sentences.append(tr("It was fitted first, and its residuals were kriged and added to it."))
    if method.partners:
        names = ", ".join(f"{each.code}-OK {percent(share)}" for each, share in zip(method.learners, model.weights))
        sentences.append(
            tr("Whole hybrids were averaged, with weights from left-out errors: {names}.").format(names=names)
        )
    if any(learner.sees_positions for learner in method.learners):
        sentences.append(tr("The forest also saw the coordinates, along oblique directions."))
    if settings.given_trend:
        sentences.append(tr("A trend raster was taken off the measured values, and added to their kriged residuals."))
    if model.transform != "none":
        if settings.transform == "auto":
            scale = tr("Values were modelled as {quantity}, a scale chosen by leave-one-out error.")
        else:
            scale = tr("Values were modelled as {quantity}.")
        sentences.append(scale.format(quantity=modelled_quantity(model)))
        sentences.append(tr("Predictions were transformed back to means in the field's units."))
    if method.kriges:
        sentences.append(fitting_sentence(model.variogram, settings.fitting, settings.variogram))
    if settings.textbook or (settings.variogram.nugget is not None and settings.variogram.psill is not None):
        sentences.append(tr("Intervals assume normal errors with the kriging variance."))
    elif settings.fitting == "two-step":
        sentences.append(tr("Intervals come from the kriging variance and standardised errors of five inner folds."))
    else:
        sentences.append(tr("Intervals come from the kriging variance and the standardised leave-one-out errors."))
    if study.plan:
        sentences.append(study.plan.description)
        sentences.append(tr("Everything learnt from the data was learnt again without the held-out samples."))
    return Paragraph(" ".join(sentences))
