"""The parts of a composition are fitted one by one. This module ties their models together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..common.arrays import Array
from ..common.lattice import Lattice
from ..common.progress import Progress
from ..samples.composition import Composition
from ..uncertainty.closed_prediction import close
from ..uncertainty.prediction import Prediction
from .hybrid import PredictOptions
from .model import Model
from .settings import Settings


def can_close(composition: Composition, settings: Settings) -> bool:
    """Textbook kriging is left as it is, and scaling could carry a prediction past a limit that the user set."""
    low, high = settings.lower_limit, settings.upper_limit
    return not settings.textbook and (low is None or low <= 0) and (high is None or high >= composition.total)


def composed(parts: Sequence[Model], composition: Composition) -> list[Model]:
    """Give each part's model the others. They come in the order of the composition's properties."""
    alone = [each.alone for each in parts]
    return [
        replace(each, composition=composition, other_parts=(*alone[:i], *alone[i + 1 :]))
        for i, each in enumerate(alone)
    ]


def with_other_parts(models: Sequence[Model]) -> list[Model]:
    """Add at the end the parts that these models need. A record holds each once, and ``linked`` ties them again."""
    every = list(models)
    for model in models:
        for part in model.other_parts:
            if not any(each.field == part.field and each.composition == model.composition for each in every):
                every.append(replace(part, composition=model.composition))
    return every


def linked(models: Sequence[Model]) -> tuple[Model, ...]:
    """Tie together the models that name one composition. A part that is missing raises ``ValueError``."""
    every, keys = list(models), [(each.field, each.composition) for each in models]
    for composition in {each.composition for each in models if each.composition}:
        numbers = [keys.index((field, composition)) for field in composition.fields]
        if len(numbers) != sum(key[1] == composition for key in keys):
            raise ValueError("composition")
        for number, model in zip(numbers, composed([models[number] for number in numbers], composition)):
            every[number] = model
    return tuple(every)


class SharedPredictions:
    """All the parts of a composition are predicted at the same places, so the first to be asked does it for all."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._waiting: dict[tuple[int, bool], Prediction] = {}

    def predict(self, model: Model, where: Array | Lattice, covariates: Array, options: PredictOptions) -> Prediction:
        if not model.composition:
            return model.predict(where, covariates, options, self._progress)
        if (id(model.parts), options.residuals) not in self._waiting:
            parts = [model.alone, *model.other_parts]
            alone = [each.predict(where, covariates, options, self._progress) for each in parts]
            for each, prediction in zip(parts, close(alone, model.composition.total)):
                self._waiting[id(each.parts), options.residuals] = prediction
        return self._waiting.pop((id(model.parts), options.residuals))
