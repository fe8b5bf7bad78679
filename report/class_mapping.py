"""This module writes the parts of a map's report that only classes have."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.common.arrays import Array
from ..core.common.ramps import MAGMA
from ..core.common.translation import tr
from ..core.model.methods import METHODS
from ..core.validation.study import Study
from .accuracy import thinning_note
from .digits import percent
from .figures.classes import named_class_map
from .figures.maps import Ground, MapPicture, raster_map
from .methods import opening_sentences, validation_sentences
from .page import Element, Figure, Heading, Paragraph, Row
from .variogram_section import fitting_sentence


def class_maps_section(
    likeliest: MapPicture, entropy: MapPicture | None, legend: Sequence[tuple[int, str, str]], xy: Array, ground: Ground
) -> list[Element]:
    caption = tr("The likeliest class. North is up. The legend has the classes that are the likeliest somewhere.")
    figures = [Figure(named_class_map(likeliest, ground, legend), caption, tr("Likeliest class"))]
    if entropy:
        caption = tr("The uncertainty, with samples as dots: 0 where one class is certain, 1 where all are as likely.")
        figures.append(Figure(raster_map(entropy, ground, tr("Entropy"), xy, MAGMA), caption, tr("Entropy")))
        return [Heading(tr("Maps")), Row(figures), *thinning_note(len(xy))]
    return [Heading(tr("Maps")), *figures]


def class_methods_paragraph(study: Study) -> Paragraph:
    model, method = study.model, METHODS[study.model.settings.method]
    sentences = opening_sentences(study, model.field)
    sentences.append(
        tr("Each of the {count} classes was coded as an indicator, which is 1 in that class and 0 elsewhere.").format(
            count=len(model.samples.classes or ())
        )
    )
    parts = zip(model.classifier.parts, model.classifier.weights) if model.classifier else ()
    for number, (part, weight) in enumerate(parts):
        if method.partners:
            code = f"{method.learners[number].code}-OK"
            sentences.append(tr("{code} had a weight of {weight}.").format(code=code, weight=percent(weight)))
        if part.forest:
            sentences.append(tr("The forest also saw the coordinates, along oblique directions."))
        if method.kriges:
            sentences.append(tr("The residuals of all the indicators were kriged with one variogram."))
            sentences.append(fitting_sentence(part.sets.kriging.variogram, "joint", model.settings.variogram))
    sentences.append(
        tr(
            "A multinomial logistic model, fitted to leave-one-out predictions, turned the indicators into "
            "probabilities."
        )
    )
    return Paragraph(" ".join([*sentences, *validation_sentences(study)]))
