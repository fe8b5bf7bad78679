"""Left-out errors in the property's own units show how far a model's errors over areas can be trusted.

A model is calibrated on its transformed scale, where a few very rich samples count for little. In a total they count in
full.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.optional import special
from ..common.progress import Progress
from ..model.model import Model
from ..samples.bounds import truncated_draws
from ..samples.samples import Samples
from ..uncertainty.closed_prediction import ClosedPrediction
from ..uncertainty.limited_prediction import LimitedPrediction
from ..uncertainty.prediction import Prediction
from ..uncertainty.transforms import Logarithm, SquareRoot, transformed_bounds
from .left_out import left_out

_MOST_SAMPLES = 50_000
"""Only all the errors show a bias as small as the SD of a survey's mean. Each of them takes time."""
_CHANCE = 2.0
"""Where only some errors are seen, their sum counts beyond so many SDs of that choice. Fewer would widen intervals."""


@dataclass(frozen=True)
class Calibration:
    variance_ratio: float
    """The errors' variance is this many times what the slope of the back-transform leads one to expect."""
    bias: float
    """The transformed surface would have to rise this much for the errors to add up to 0."""
    skewness: float
    """This is the skewness of the sum of the errors."""

    @classmethod
    def of(cls, model: Model, progress: Progress) -> Calibration:
        """Learn from a model of one jointly fitted hybrid, by leaving each place out in closed form."""
        samples, prediction = left_out(model, progress, _MOST_SAMPLES)
        (points,), kept = prediction.parts, _have_a_say(model, samples)
        errors, rise = _errors(model, samples, prediction)[kept], slope(prediction)[kept]
        expected = np.sum((rise * points.error_scale[kept]) ** 2) * points.distribution.moment(2)
        if not (errors.any() and expected > 0):
            return cls(1.0, 0.0, 0.0)
        squares = errors**2
        # A variance that rests on a few large errors is itself uncertain. This is Student's t, to first order.
        allowance = 1 + np.sum((squares - squares.mean()) ** 2) / squares.sum() ** 2
        ratio, skewness = max(squares.sum() / expected, 1.0) * allowance, np.sum(errors**3) / squares.sum() ** 1.5
        chance = _CHANCE * np.sqrt(squares.sum() * (1 - len(samples) / len(model.samples)))
        bias = (errors.sum() - np.clip(errors.sum(), -chance, chance)) / rise.sum()
        return cls(float(ratio), float(bias), float(skewness))

    def lengthening(self, level: float) -> Array:
        """Give the SDs to add to the lower and to the upper bound.

        A survey that missed its share of rich spots has both a low mean and a small SD. Johnson's correction of the t
        interval allows for that, and here it only ever moves a bound outwards.
        """
        shift = self.skewness * (2 * special.ndtri(0.5 + level / 200) ** 2 + 1) / 6
        return np.array([[min(shift, 0.0)], [max(shift, 0.0)]])


def slope(prediction: Prediction) -> Array:
    """Return the slope of one hybrid's mean against its transformed surface."""
    if isinstance(prediction, ClosedPrediction):
        return np.maximum(prediction.factor * slope(prediction.alone), 1e-100)
    (points,) = prediction.parts
    if isinstance(prediction, LimitedPrediction):
        step = np.maximum(points.error_scale / 2, 1e-100)
        above, below = (
            replace(prediction, parts=[replace(points, centre=points.centre + each)]).mean() for each in (step, -step)
        )
        return np.maximum((above - below) / (2 * step), 1e-100)
    if isinstance(points.transform, Logarithm):
        return np.maximum(points.mean() + points.transform.shift, 1e-100)
    if isinstance(points.transform, SquareRoot):  # This includes its second-order term.
        return 2 * np.sqrt(np.maximum(points.mean(), 1e-100))
    return np.ones(len(points.centre))


def _errors(model: Model, samples: Samples, prediction: Prediction) -> Array:
    """A sample beyond a detection limit takes a value that is drawn from its prediction, within its bounds."""
    (points,), measured, censored = prediction.parts, samples.values.copy(), samples.is_censored
    if censored.any():
        centre, scale = points.centre[censored], points.error_scale[censored]
        bounds = (transformed_bounds(points.transform, samples.all_bounds[censored]).T - centre) / scale
        measured[censored] = np.clip(points.transform.back(centre + scale * truncated_draws(bounds.T)), *model.limits)
    return np.asarray(measured - prediction.mean())


def _have_a_say(model: Model, samples: Samples) -> Array:
    """Gross outliers that were kept have no say in the errors, as they have none in the trend."""
    kriging = model.hybrid.kriging
    if kriging.excess is None:
        return np.ones(len(samples), dtype=bool)
    return np.asarray(kriging.excess[kriging.nearest(samples.positions, 1)[:, 0]] == 0)
