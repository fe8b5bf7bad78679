"""The perceptron has one sigmoid hidden layer. scikit-learn trains it; its weights then need only numpy."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..common.optional import require
from ..common.shared_setting import SharedSetting
from ..common.translation import tr
from .learner import Learner, TrainingData
from .network import Network, SigmoidLayer, best_network

SIZES = (3, 6, 12, 24)
"""These numbers of hidden nodes are tried. Each doubles the last, as finer steps cost time and differ little."""
WEIGHT_DECAY = 0.3
"""A larger penalty on the weights gives a smoother trend, and a smaller one follows noise."""
ITERATIONS = 150
"""More iterations fit the samples more closely, and take longer."""
MOST_SAMPLES = 20_000
"""Training takes time in proportion to the samples, and so small a network learns little from more."""


@contextmanager
def _no_convergence_warning() -> Iterator[None]:
    """Training stops early by design, which scikit-learn would warn of."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "(?s).*lbfgs failed to converge", module="sklearn.neural_network")
        yield


_QUIET = SharedSetting(_no_convergence_warning)


def grow(training: TrainingData, sizes: Sequence[int]) -> Iterator[Network]:
    training = training.take(training.random().permutation(len(training.values))[:MOST_SAMPLES])
    centre, scale = float(training.values.mean()), float(training.values.std()) or 1.0
    for size in sizes:
        training.progress.check()
        trained = require("sklearn.neural_network").MLPRegressor(
            hidden_layer_sizes=(size,),
            activation="logistic",
            solver="lbfgs",
            alpha=WEIGHT_DECAY,
            max_iter=ITERATIONS,
            random_state=training.seed,
        )
        with _QUIET:
            trained.fit(training.inputs.astype(float), (training.values - centre) / scale)
        (hidden, output), (hidden_bias, output_bias) = trained.coefs_, trained.intercepts_
        yield Network(SigmoidLayer(hidden, hidden_bias), output[:, 0] * scale, float(output_bias[0]) * scale + centre)


def _train(training: TrainingData) -> Network:
    return best_network(training, grow, SIZES, splits=1)


PERCEPTRON = Learner("MLP", tr("Multilayer perceptron"), _train, needs="sklearn.neural_network")
