import re
from pathlib import Path

import numpy as np
import pytest

import hybrid_kriging as hk


@pytest.fixture(scope="module")
def example():
    """What the page's code leaves behind."""
    page = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall("```python\n(.*?)```", page, re.DOTALL)), names)
    return names


def test_the_documented_example_recovers_its_planted_field(example):
    assert example["scores"].rmse < 0.8
    truth = 20 + 2 * np.sin((np.arange(200) + 0.5) * 5 / 150)
    assert np.abs(example["mean"] - truth).mean() < 0.5
    assert example["plain"].variogram.range == 400


def test_a_grid_equals_its_points_and_is_empty_where_a_covariate_is(example):
    wetness = np.ma.masked_greater(np.random.default_rng(0).normal(size=(3, 600)), 1.5)
    mean, sd = hk.predict_grid(example["model"], (100, 900), 1.5, wetness.shape, {"wetness": wetness})
    rows, columns = np.nonzero(~wetness.mask)
    xy = np.column_stack([100 + 1.5 * (columns + 0.5), 900 - 1.5 * (rows + 0.5)])
    points = hk.predict(example["model"], xy, {"wetness": wetness.compressed()})
    np.testing.assert_array_equal(np.isnan(mean), wetness.mask)
    np.testing.assert_allclose([mean[rows, columns], sd[rows, columns]], [points.mean(), points.sd()], atol=3e-3)


def test_gaps_are_left_out_and_own_folds_follow_the_rows(example):
    carbon = np.where(np.arange(200) < 5, np.nan, example["carbon"])
    held_out = hk.validate(hk.make_samples(example["xy"], carbon), folds=np.arange(200) % 2)
    assert sorted(held_out.rows) == list(range(5, 200))
    np.testing.assert_array_equal(held_out.fold.astype(int), held_out.rows % 2)


def test_a_saved_model_comes_back(example, tmp_path):
    hk.save(tmp_path / "m.hkm", example["model"])
    (model,) = hk.load(tmp_path / "m.hkm")
    assert hk.predict(model, [[500, 500]], {"wetness": [0.3]}).mean() == pytest.approx(example["prediction"].mean())


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda e: hk.predict(e["model"], [[0, 0]]), "“wetness” is missing"),
        (lambda e: hk.predict(e["model"], [[0, 0]], {"wetness": [np.nan]}), "lack a coordinate or a covariate"),
        (lambda e: hk.make_samples(e["xy"].T, e["carbon"]), "shape"),
        (lambda e: hk.make_samples(e["xy"], e["carbon"], categorical=["soil"]), "“soil” is missing"),
        (lambda e: hk.fit(e["samples"], hk.Settings(transform="ln")), "Choose from: auto, none"),
    ],
)
def test_mistakes_are_named(example, mistake, message):
    with pytest.raises(hk.InputError, match=message):
        mistake(example)
