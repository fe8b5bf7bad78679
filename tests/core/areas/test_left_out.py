import numpy as np
import pytest

from hybrid_kriging.core.areas.left_out import left_out
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.variogram.given import Given
from planted import survey


def test_a_left_out_prediction_is_that_of_a_fit_without_the_sample():
    samples, settings = (
        survey(40),
        Settings("OK", transform="none", variogram=Given("exponential", 0.2, 1.0, 300.0), textbook=True),
    )
    samples, found = left_out(fit(samples, settings))
    for index in (0, 17):
        others = fit(samples.take(np.arange(40) != index), settings)
        wanted = others.predict(samples.positions[[index]], samples.covariates[[index]])
        assert (found.mean()[index], found.sd()[index]) == pytest.approx((wanted.mean()[0], wanted.sd()[0]), rel=1e-4)


@pytest.mark.parametrize("method", ["ELM-OK", "RF-OK"])
def test_left_out_errors_are_as_large_as_those_at_new_places(method):
    samples = survey(400)
    model, new = fit(samples.take(np.arange(120)), Settings(method)), samples.take(np.arange(120, 400))
    own, found = left_out(model)
    fresh = model.predict(new.positions, new.covariates)
    assert np.std(found.mean() - own.values) == pytest.approx(np.std(fresh.mean() - new.values), rel=0.25)
    assert found.sd().mean() == pytest.approx(fresh.sd().mean(), rel=0.1)
