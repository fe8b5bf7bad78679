from dataclasses import replace

import numpy as np
import pytest

import hybrid_kriging as hk
from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.variogram.given import Given
from planted import survey

SAMPLES = survey(40, covariates=2)
VARIANCE, EXTENT = SAMPLES.values.var(), np.ptp(SAMPLES.positions, axis=0).max()
WHOLE = Given("exponential", 0.1, 1.0, 300.0)


def mapped(settings):
    covariates = {column.name: np.zeros((40, 40)) for column in SAMPLES.columns}
    return np.array(hk.predict_grid(hk.fit(SAMPLES, settings), (0, 1000), 25, (40, 40), covariates))


@pytest.mark.parametrize("rest", [Given(), WHOLE], ids=["fitted", "given"])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, value) for name in ("psill", "range", "ratio") for value in (1e300, 1e-300, np.nan)),
        ("nugget", 1e300),
        ("nugget", -1.0),
        ("angle", np.inf),
    ],
)
def test_an_absurd_variogram_is_refused_by_name(rest, name, value):
    with pytest.raises(InputError, match=f"(?i){name} cannot be"):
        mapped(Settings("OK", variogram=replace(rest, **{name: value})))


@pytest.mark.parametrize("mean", [1e300, -1e300, np.nan])
def test_an_absurd_mean_is_refused(mean):
    with pytest.raises(InputError, match=r"(?i)mean cannot be"):
        mapped(Settings("SK", mean=mean))


@pytest.mark.parametrize("fitting", ["joint", "two-step"])
@pytest.mark.parametrize("rest", [Given(), WHOLE], ids=["fitted", "given"])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, VARIANCE * times) for name in ("nugget", "psill") for times in (2e-8, 5e7)),
        ("range", EXTENT * 2e-8),
        ("range", EXTENT * 5e7),
        ("ratio", 2e-8),
    ],
)
def test_the_most_extreme_variograms_allowed_give_a_map(fitting, rest, name, value):
    settings = Settings("ELM-OK", fitting, variogram=replace(rest, **{name: value}))
    assert np.isfinite(mapped(settings).astype(np.float32)).all()


def test_a_variogram_that_leaves_no_room_for_error_gives_a_map():
    assert np.isfinite(mapped(Settings(variogram=Given(None, 0.0, VARIANCE * 2e-8, EXTENT * 5e7)))).all()


@pytest.mark.parametrize("fitting", ["joint", "two-step"])
def test_far_limits_are_no_limits(fitting):
    far = mapped(Settings(fitting=fitting, lower_limit=-1e300, upper_limit=1e300))
    np.testing.assert_allclose(far, mapped(Settings(fitting=fitting, lower_limit=-np.inf)), rtol=1e-5)
