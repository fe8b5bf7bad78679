"""A fitted model can predict each of its samples from the others, with no new fit."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from ..fitting.helper_features import HelperFeatures
from ..model.hybrid import PredictOptions
from ..model.model import Model
from ..samples.samples import Samples
from ..trend.basis import Expanded
from ..uncertainty.prediction import Prediction

_MOST_SAMPLES = 5000
"""More would hardly sharpen what is learnt from the errors, and each takes time."""


def left_out(model: Model, progress: Progress = SILENT, most: int = _MOST_SAMPLES) -> tuple[Samples, Prediction]:
    """Give the samples, or some of very many, and the prediction of each without its own place."""
    samples = model.samples
    if len(samples) > most:
        samples = samples.take(np.random.default_rng(0).permutation(samples.by_value)[:most])
    positions, inputs, parts = samples.positions, model.inputs(samples.covariates), []
    whole = model.alone.predict(positions, samples.covariates, PredictOptions(errors=samples.errors), progress)
    for hybrid, part in zip(model.parts, whole.parts):
        kriging = hybrid.kriging
        place = spatial.cKDTree(kriging.data.positions).query(positions)[1]
        places, back = np.unique(place, return_inverse=True)
        kriged, variance = kriging.leave_one_out(places, progress)[:, back]
        with_own, least = kriging.predict(positions, Expanded(hybrid.basis, inputs), True, progress)
        rest = part.centre - with_own
        if hybrid.regressor:
            # A forest remembers its samples. What was kriged is the residual of a trend that had not seen them.
            unseen = hybrid.transform.forward(samples.values) - kriging.data.values[place]
            rest = np.where(samples.is_censored | (kriging.data.counts[place] > 1), rest, unseen)
        factor = hybrid.variance_model.factor(rest + kriged, inputs) if hybrid.variance_model else 1.0
        scale = factor * np.sqrt(np.maximum((part.error_scale / part.factor) ** 2 - least, 0) + variance)
        parts.append(replace(part, centre=rest + kriged, error_scale=scale, factor=factor))
    return samples, _without_helpers(model, samples, replace(whole, parts=parts), progress)


def _without_helpers(model: Model, samples: Samples, prediction: Prediction, progress: Progress) -> Prediction:
    """Also leave out what helpers measured at each sample's site, because a cell of the map has no such luck."""
    selected, helpers = model.selection.apply(samples.covariates), {each.name: each for each in samples.helpers}
    parts, used = list(prediction.parts), [(helpers[each.name], each.surface) for each in model.helpers if each.surface]
    for number, (helper, surface) in enumerate(used):
        if helper.is_dense:
            continue
        known = surface.at(samples.positions, selected, True, progress)
        unknown = HelperFeatures.of(helper, replace(surface, deviations=None), samples.positions, selected, progress)
        for index, (hybrid, part) in enumerate(zip(model.parts, parts)):
            weights = hybrid.helper_weights[number]
            shift, *variances = weights.added(unknown.left_out) - weights.added(known)
            scale = np.sqrt(part.error_scale**2 + part.factor**2 * np.maximum(sum(variances), 0))
            parts[index] = replace(part, centre=part.centre + shift, error_scale=scale)
    return replace(prediction, parts=parts)
