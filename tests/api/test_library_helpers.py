"""Helpers in the Python library."""

import numpy as np
import pytest
from sensors import clay, measured, places, rmse

import hybrid_kriging as hk

XY, PROBED, WANTED = places(40, 1), places(300, 2), places(200, 3)
CLAY, EC = measured(XY, 4), measured(PROBED, 5, 3.0)
EPSG = 32631


def test_a_helper_lowers_the_errors_in_a_fit_in_validation_and_in_the_estimator():
    samples, ec = hk.make_samples(XY, CLAY), hk.make_samples(PROBED, EC, name="ec")
    alone, helped = (hk.predict(hk.fit(samples, helpers=each), WANTED).mean() for each in ([], ec))
    assert rmse(helped, clay(WANTED)) < 0.4 * rmse(alone, clay(WANTED))
    assert hk.validate(samples, folds=4, helpers=[ec]).scores.rmse < 0.4 * hk.validate(samples, folds=4).scores.rmse
    assert np.allclose(hk.HybridKrigingRegressor().fit(XY, CLAY, helpers=ec).predict(WANTED), helped)


def test_a_gross_error_of_a_helper_is_named():
    with pytest.warns(UserWarning, match=r"helper ec, set aside as gross errors: 0 \(9000\)"):
        model = hk.fit(hk.make_samples(XY, CLAY), helpers=hk.make_samples(PROBED, np.r_[9000, EC[1:]], name="ec"))
    assert model.helpers[0].places == 299


@pytest.mark.parametrize(
    ("helpers", "settings", "words"),
    [
        (EC, {}, "hk.make_samples"),
        (hk.make_samples(PROBED, EC), {"textbook": True}, "need the joint fit"),
        (hk.make_samples(PROBED + 1e5, EC), {}, "no values near"),
        (hk.make_samples(PROBED, EC, crs=EPSG), {}, "has a CRS"),
        (hk.make_samples(XY, CLAY), {}, "themselves"),
    ],
)
def test_mistakes_are_named(helpers, settings, words):
    with pytest.raises(hk.InputError, match=words):
        hk.fit(hk.make_samples(XY, CLAY), hk.Settings(**settings), helpers=helpers)
