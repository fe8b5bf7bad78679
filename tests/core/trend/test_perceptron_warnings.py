import warnings

import numpy as np
import sklearn.neural_network  # noqa: F401  Importing it adds filters of its own.

from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.core.trend import perceptron
from hybrid_kriging.core.trend.learner import TrainingData


def test_stopping_early_is_silent_and_leaves_the_warning_filters_alone(monkeypatch, recwarn):
    monkeypatch.setattr(perceptron, "ITERATIONS", 2)
    inputs, before = np.random.default_rng(0).normal(size=(40, 2)), list(warnings.filters)
    perceptron.PERCEPTRON.train(TrainingData(inputs, np.sin(inputs[:, 0]), np.arange(40), 3, 1, SILENT))
    assert warnings.filters == before
    assert [each for each in recwarn if "converge" in str(each.message)] == []
