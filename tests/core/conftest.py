import numpy as np
import pytest


@pytest.fixture
def double_precision(monkeypatch):
    """Finite differences of the likelihood need more digits than its search does."""
    monkeypatch.setattr("hybrid_kriging.core.variogram.reml.SINGLE_FROM", np.inf)
