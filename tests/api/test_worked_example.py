"""The worked example in docs/methods.md, whose numbers can be found with a calculator, agrees with the library."""

import re
from pathlib import Path

import numpy as np
import pytest

import hybrid_kriging as hk

PAGE = (Path(__file__).parents[2] / "docs" / "methods.md").read_text(encoding="utf-8")
EXAMPLE = PAGE.partition("## A worked example")[2].partition("\n## ")[0].replace("−", "-")
TABLE = np.array([row.split("|") for row in re.findall(r"^\| (\d.*) \|$", EXAMPLE, re.MULTILINE)], dtype=float)
POSITION, WETNESS, CARBON, TREND, RESIDUAL, COVARIANCE, WEIGHT = TABLE.T
XY = np.column_stack([POSITION, np.zeros(4)])
NEW_PLACE = np.array([[50.0, 0.0]])
VARIOGRAM = hk.Given("spherical", nugget=1, psill=3, range=200)


@pytest.fixture(scope="module")
def model():
    samples = hk.make_samples(XY, CARBON, {"wetness": WETNESS})
    return hk.fit(samples, hk.Settings("MLR-OK", fitting="two-step", variogram=VARIOGRAM))


def test_the_table(model):
    trend = model.trend(XY, WETNESS[:, None])
    assert trend == pytest.approx(TREND)
    assert CARBON - trend == pytest.approx(RESIDUAL)
    variogram = model.variogram
    assert variogram.psill * variogram.correlation(abs(POSITION - 50) / 200) == pytest.approx(COVARIANCE, abs=5e-4)
    # Kriging a 1 among zeros gives that sample's weight.
    kriging = hk.Settings("OK", variogram=VARIOGRAM, textbook=True)
    weights = [hk.predict(hk.fit(hk.make_samples(XY, unit), kriging), NEW_PLACE).mean()[0] for unit in np.eye(4)]
    assert weights == pytest.approx(WEIGHT, abs=5e-4)


def test_the_results_in_bold(model):
    prediction = hk.predict(model, NEW_PLACE, {"wetness": [2]})
    trend, mean, sd = model.trend(NEW_PLACE, np.array([[2.0]])), prediction.mean(), prediction.sd()
    results = np.ravel([trend, mean - trend, mean, sd**2, sd, *prediction.interval(90)])
    stated = re.findall(r"\*\*([\d.]+)\*\*", EXAMPLE)
    assert [f"{value:.{digits}f}" for value, digits in zip(results, (0, 2, 2, 3, 3, 1, 1))] == stated
