"""A gross outlier that the user keeps shapes the map around it, and nothing else."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.progress import Progress
from ..model.hybrid import Hybrid, PredictOptions
from ..model.model import Model
from ..samples.observations import Observations
from ..samples.samples import Samples, places


def with_outliers(model: Model, outliers: Samples, progress: Progress) -> Model:
    """Add samples to the kriging of a model whose trend, transform and uncertainty were learnt without them."""
    return replace(model, parts=tuple(_added(model, part, outliers, progress) for part in model.parts))


def _added(model: Model, part: Hybrid, outliers: Samples, progress: Progress) -> Hybrid:
    kriging, inputs = part.kriging, model.inputs(outliers.covariates)
    features = part.basis.expand(inputs)
    values = part.transform.forward(outliers.values - outliers.given_trend(outliers.covariates))
    uncapped = replace(part, ceiling=np.inf)
    helpers = model.helper_values(outliers.positions, outliers.covariates, progress=progress)
    excess = values - uncapped.predict(outliers.positions, inputs, PredictOptions(None), progress, helpers).centre
    expected, place = kriging.predict(outliers.positions, features, False, progress)[0], places(outliers.positions)
    added = Observations.merge(place, outliers.positions, expected + excess, features)
    extended = replace(
        kriging,
        data=kriging.data.joined(added),
        noise=np.r_[kriging.noise, added.noise(kriging.variogram.nugget)],
        excess=np.r_[np.zeros(len(kriging.noise)), np.bincount(place, excess) / added.counts],
    )
    return replace(part, kriging=extended, ceiling=max(part.ceiling, float(values.max())))
