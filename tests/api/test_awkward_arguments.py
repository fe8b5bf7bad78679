import numpy as np
import pandas as pd
import pytest

import hybrid_kriging as hk

XY = np.random.default_rng(0).uniform(0, 1000, (40, 2))
VALUES = 3 + np.sin(XY[:, 0] / 200) + 0.1 * np.random.default_rng(1).normal(size=40)
SAMPLES = hk.make_samples(XY, VALUES)


@pytest.fixture(scope="module")
def model():
    return hk.fit(SAMPLES)


@pytest.mark.parametrize("gap", [np.nan, None])
@pytest.mark.parametrize("kind", [list, pd.Series])
def test_a_point_without_a_label_is_in_no_area(model, kind, gap):
    means = hk.area_means(model, XY[:4], areas=kind(["b", "a", gap, "a"]))
    assert means.labels.tolist() == ["a", "b"]
    np.testing.assert_array_equal(means.mean, hk.area_means(model, XY[[0, 1, 3]], areas=["b", "a", "a"]).mean)


@pytest.mark.parametrize("labels", [[1.0, 2.0, 3.0, np.nan], ["a", "b", "c", None], ["a", "b", "c", np.nan]])
def test_only_a_row_that_was_left_out_may_lack_a_fold(labels):
    with pytest.raises(hk.InputError, match="missing"):
        hk.validate(SAMPLES, folds=labels * 10)
    kept = hk.make_samples(XY, np.where(np.arange(40) % 4 == 3, np.nan, VALUES))
    assert len(set(hk.validate(kept, folds=labels * 10).fold)) == 3


def test_one_name_needs_no_list():
    covariates = {"soil": np.arange(40) % 3, "aspect": 9.0 * np.arange(40)}
    samples = hk.make_samples(XY, VALUES, covariates, categorical="soil", angles="aspect")
    assert [(each.name, each.kind) for each in samples.columns] == [("soil", "categorical"), ("aspect", "angle")]


def test_saving_a_list_is_refused_in_words(model, tmp_path):
    with pytest.raises(hk.InputError, match="one or more models"):
        hk.save(tmp_path / "m.hkm", [model])
