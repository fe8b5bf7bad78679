from collections import Counter

import pytest

from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.kriging import moving_neighbourhood
from hybrid_kriging.core.kriging.moving_neighbourhood import Neighbourhoods
from hybrid_kriging.core.model.settings import Settings
from planted import survey


@pytest.mark.parametrize("fitting", ["joint", "two-step"])
def test_a_fit_listens_for_cancelling_before_each_batch_of_neighbourhoods(fitting, monkeypatch):
    checks, batches, weights = [], Counter(), Neighbourhoods.weights

    def counted(*arguments):
        batches[len(checks)] += 1
        return weights(*arguments)

    monkeypatch.setattr(moving_neighbourhood, "ENTRIES_AT_ONCE", 4 * 20**2)
    monkeypatch.setattr(Neighbourhoods, "weights", counted)
    fit(survey(60), Settings("OK", fitting, neighbours=20), Progress(cancelled=lambda: checks.append(None)))
    assert set(batches.values()) == {1}
