import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from clustered import in_clusters
from scipy.spatial import Delaunay

import hybrid_kriging as hk

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def example():
    """What the page's code leaves behind."""
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall("```python\n(.*?)```", page, re.DOTALL)), names)
    return names


def test_the_documented_example_recovers_its_planted_field(example):
    assert example["scores"].rmse < 0.8
    truth = 20 + 2 * np.sin((np.arange(200) + 0.5) * 5 / 150)
    assert np.abs(example["mean"] - truth).mean() < 0.5
    assert example["plain"].variogram.range == 400
    assert example["search"].best_params_ == {"method": "ELM-OK"}
    parcels = example["parcels"]
    assert list(parcels.labels) == ["east", "west"]
    assert parcels.mean == pytest.approx([truth[100:].mean(), truth[:100].mean()], abs=0.3)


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
        (lambda e: hk.make_samples(e["xy"], ["<0.1"] * 200), "values holds something other than numbers"),
        (lambda e: hk.validate(e["samples"], folds=[1, 2]), "folds has the shape"),
        (lambda e: hk.validate(e["samples"], folds=2.5), "folds cannot be"),
        (lambda e: hk.validate(e["samples"], level=0.9), "level cannot be"),
        (lambda e: hk.validate(hk.make_samples(e["xy"], e["carbon"] * np.nan)), "Too few samples"),
        (lambda e: hk.predict_grid(e["plain"], (0, 0), 0, (2, 2)), "cell cannot be"),
        (lambda e: hk.area_means(e["plain"], e["xy"], areas=[1]), "areas has the shape"),
    ],
)
def test_mistakes_are_named(example, mistake, message):
    with pytest.raises(hk.InputError, match=message):
        mistake(example)


@pytest.mark.parametrize("method", ["OK", "ELM-OK", "Stack"])
def test_a_model_is_pickled_and_copied_before_and_after_predicting(example, method):
    model = hk.fit(example["samples"].take(np.arange(50)), hk.Settings(method))

    def mapped(each):
        return hk.predict_grid(each, (0, 1000), 10, (100, 100), {"wetness": np.zeros((100, 100))})

    copies = [pickle.loads(pickle.dumps(model)), copy.deepcopy(model)]
    expected = mapped(model)
    for each in (*copies, pickle.loads(pickle.dumps(model)), copy.deepcopy(model)):
        np.testing.assert_allclose(mapped(each), expected, rtol=1e-5)


def test_a_refusal_is_a_value_error_that_crosses_processes():
    error = pickle.loads(pickle.dumps(hk.InputError("Wrong.", "Mend it.")))
    assert isinstance(error, ValueError)
    assert (error.cause, error.remedy, str(error)) == ("Wrong.", "Mend it.", "Wrong. Mend it.")


def test_the_listed_names_exist_and_are_documented():
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in dir(hk) if not name.startswith("_")] == sorted(hk.__all__)
    assert [getattr(hk, name).__name__ for name in hk.__all__ if name in page] == hk.__all__


def test_the_library_works_without_its_extras(tmp_path):
    script = f"""
import importlib.util, sys
sys.modules.update(dict.fromkeys(["sklearn", "osgeo", "pandas", "pyproj", "qgis"]))
spec = importlib.util.spec_from_file_location("hybrid_kriging", {str(ROOT / "__init__.py")!r})
sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[spec.name])
from hybrid_kriging import *
samples = make_samples([[i % 5, i // 5] for i in range(25)], [i % 5 for i in range(25)])
print(round(predict(fit(samples), [[2, 2]]).mean()[0]), len(list(BlockFolds(2).split(samples.positions))))
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.stdout.split() == ["2", "2"], result.stderr


@pytest.mark.slow
def test_by_default_clustered_samples_are_not_tested_beside_their_neighbours():
    def truth(places):
        return 10 + np.sin(places[:, 0] / 60) + np.cos(places[:, 1] / 70)

    def errors(random):
        xy, cells = in_clusters(random, spread=10.0), random.uniform(0, 1000, (1000, 2))
        cells = cells[Delaunay(xy).find_simplex(cells) >= 0]
        samples, settings = hk.make_samples(xy, truth(xy) + random.normal(0, 0.1, len(xy))), hk.Settings("OK")
        true = np.sqrt(np.mean((hk.predict(hk.fit(samples, settings), cells).mean() - truth(cells)) ** 2))
        return true, hk.validate(samples, settings).scores.rmse, hk.validate(samples, settings, 5).scores.rmse

    true, by_default, at_random = np.mean([errors(np.random.default_rng(seed)) for seed in range(3)], axis=0)
    assert by_default == pytest.approx(true, rel=0.3)
    assert at_random < true / 3


def test_area_means_agree_with_block_kriging_worked_out_by_hand(example):
    xy, values = example["xy"], example["carbon"]
    cells = np.mgrid[301:420:2, 501:580:2].reshape(2, -1).T

    def covariance(first, second):
        u = np.minimum(np.linalg.norm(first[:, None] - second, axis=2) / 400, 1)
        return 6 * (1 - 1.5 * u + 0.5 * u**3)

    system = np.block([[covariance(xy, xy) + 0.25 * np.eye(200), np.ones((200, 1))], [np.ones(200), 0]])
    right = np.r_[covariance(xy, cells).mean(axis=1), 1]
    weights = np.linalg.solve(system, right)
    found = hk.area_means(example["plain"], cells)
    assert found.mean == pytest.approx([weights[:-1] @ values], abs=1e-3)
    assert found.sd == pytest.approx([np.sqrt(covariance(cells, cells).mean() - weights @ right)], rel=0.02)


def test_area_means_leave_out_points_without_a_label_or_a_covariate(example):
    wetness, labels = [0, np.nan, np.nan, 0, 0], ["a", "a", "b", None, "c"]
    found = hk.area_means(example["model"], example["xy"][:5], {"wetness": wetness}, labels)
    first, last = hk.predict(example["model"], example["xy"][[0, 4]], {"wetness": [0, 0]}).mean()
    assert (list(found.labels), list(found.mapped)) == (["a", "b", "c"], [0.5, 0, 1])
    np.testing.assert_allclose(found.mean, [first, np.nan, last], rtol=1e-5)
    assert found.whole.mean == pytest.approx((first + last) / 2, rel=1e-5)
    assert found.whole.sd < np.nanmean(found.sd)


def test_area_means_warn_of_samples_that_crowd_on_low_values():
    xy = 1000 * np.random.default_rng(0).random((120, 2)) ** (2.5, 1)
    model = hk.fit(hk.make_samples(xy, 10 + xy[:, 0] / 100), hk.Settings("OK"))
    with pytest.warns(UserWarning, match="crowd where values are low"):
        found = hk.area_means(model, np.mgrid[10:1000:20, 10:1000:20].reshape(2, -1).T)
    assert found.whole.declustered == pytest.approx(15, abs=0.2)


def test_limits_errors_copies_and_typos_reach_the_model():
    random = np.random.default_rng(0)
    xy, values = random.uniform(0, 1000, (80, 2)), random.normal(6, 0.5, 80)
    values[3] *= 10
    rows = np.r_[:80, 0]
    given = {"below": values[rows] < 5.6, "errors": np.full(81, 0.1)}
    samples = hk.make_samples(xy[rows], np.maximum(values, 5.6)[rows], **given)
    with pytest.warns(UserWarning, match=r"set aside as gross errors: 3 \("):
        model = hk.fit(samples)
    assert sorted(model.samples.rows) == [row for row in range(80) if row != 3]
    assert np.count_nonzero(model.samples.sides < 0) == np.count_nonzero(values < 5.6)
    assert hk.predict(model, xy).mean().mean() == pytest.approx(np.delete(values, 3).mean(), abs=0.05)
    with pytest.warns(UserWarning, match="around them"):
        assert len(hk.validate(samples, hk.Settings(outliers="keep"), 3).rows) == 80


@pytest.mark.parametrize("given", [{"errors": [-1] * 9}, {"below": [0.5] * 9}, {"below": [1] * 9, "above": [1] * 9}])
def test_impossible_limits_and_errors_are_refused(given):
    with pytest.raises(hk.InputError, match=list(given)[-1]):
        hk.make_samples(np.eye(9)[:, :2], np.arange(9), **given)
