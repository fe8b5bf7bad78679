"""The perceptron with one sigmoid hidden layer. scikit-learn trains it; its weights then need only numpy."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence

from ..libraries import require
from ..text import tr
from .learner import Learner, Lesson
from .network import Network, SigmoidLayer, best_network

SIZES = (3, 6, 12, 24)
WEIGHT_DECAY = 0.3
ITERATIONS = 150
MOST_SAMPLES = 20_000


def grow(lesson: Lesson, sizes: Sequence[int]) -> Iterator[Network]:
    # Training stops early by design.
    warnings.filterwarnings("ignore", "(?s).*lbfgs failed to converge", module="sklearn.neural_network")
    lesson = lesson.take(lesson.random().permutation(len(lesson.values))[:MOST_SAMPLES])
    centre, scale = float(lesson.values.mean()), float(lesson.values.std()) or 1.0
    for size in sizes:
        lesson.progress.check()
        trained = require("sklearn.neural_network").MLPRegressor(
            hidden_layer_sizes=(size,),
            activation="logistic",
            solver="lbfgs",
            alpha=WEIGHT_DECAY,
            max_iter=ITERATIONS,
            random_state=lesson.seed,
        )
        trained.fit(lesson.inputs.astype(float), (lesson.values - centre) / scale)
        (hidden, output), (hidden_bias, output_bias) = trained.coefs_, trained.intercepts_
        yield Network(SigmoidLayer(hidden, hidden_bias), output[:, 0] * scale, float(output_bias[0]) * scale + centre)


def _train(lesson: Lesson) -> Network:
    return best_network(lesson, grow, SIZES, splits=1)


PERCEPTRON = Learner("MLP", tr("Multilayer perceptron"), _train, needs="sklearn.neural_network")
