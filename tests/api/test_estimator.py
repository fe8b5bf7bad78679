import joblib
import numpy as np
import pandas as pd
import pytest
from clustered import in_clusters
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator

import hybrid_kriging as hk

RANDOM = np.random.default_rng(0)
TABLE = pd.DataFrame(
    {
        "wetness": RANDOM.normal(size=80),
        "y": RANDOM.uniform(0, 1000, 80),
        "soil": RANDOM.choice(["peat", "clay", "sand"], 80),
        "x": RANDOM.uniform(0, 1000, 80),
    }
)
CODES = TABLE.soil.map({"clay": 1, "peat": 2, "sand": 3})
CARBON = 20 + TABLE.wetness + 8 * (CODES == 2) + np.sin(TABLE.x / 150) + RANDOM.normal(0, 0.2, 80)


@pytest.fixture(scope="module")
def fitted():
    return hk.HybridKrigingRegressor().fit(TABLE, CARBON)


# scikit-learn skips its check of array libraries other than numpy unless scipy was started for them.
@pytest.mark.filterwarnings("ignore:Skipping check check_array_api_input")
def test_it_passes_the_checks_of_scikit_learn():
    check_estimator(hk.HybridKrigingRegressor())


def test_it_gives_what_the_functions_give(fitted):
    xy, covariates = TABLE[["x", "y"]], {"wetness": TABLE.wetness, "soil": CODES}
    expected = hk.predict(hk.fit(hk.make_samples(xy, CARBON, covariates, ["soil"])), xy + 5, covariates)
    found = fitted.predict(TABLE.assign(x=TABLE.x + 5, y=TABLE.y + 5), return_std=True)
    np.testing.assert_allclose(found, [expected.mean(), expected.sd()], rtol=1e-5)
    assert fitted.categories_ == {"soil": {"clay": 1, "peat": 2, "sand": 3}}


@pytest.mark.parametrize(
    ("table", "options"),
    [
        (TABLE.astype({"soil": "category"}), {}),
        (TABLE.astype({"soil": "string", "wetness": object}), {}),
        (TABLE.assign(soil=CODES), {"categorical": ["soil"]}),
        (TABLE.rename(columns={"x": "east"}), {"coordinates": ("east", 1)}),
    ],
)
def test_other_forms_of_a_table_give_the_same_map(fitted, table, options):
    found = hk.HybridKrigingRegressor(**options).fit(table, CARBON).predict(table)
    np.testing.assert_allclose(found, fitted.predict(TABLE), rtol=1e-5)


def test_columns_of_an_array_are_numbered():
    array = TABLE.assign(soil=10 * CODES).to_numpy()
    regressor = hk.HybridKrigingRegressor((3, 1), categorical=[2]).fit(array, CARBON)
    assert regressor.categories_ == {"x2": {"10": 10, "20": 20, "30": 30}}
    assert regressor.score(array, CARBON) > 0.98


def test_classes_and_columns_are_matched_by_name(fitted):
    place = pd.DataFrame({"note": "new", "x": 500, "y": 500, "soil": ["sand", "peat", "chalk"], "wetness": 0.0})
    sand, peat, chalk = fitted.predict(place.astype({"soil": "category"}))
    assert peat - sand == pytest.approx(8, abs=0.5)
    assert chalk - sand == pytest.approx(8 * (CODES == 2).mean(), abs=0.5)


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (TABLE.drop(columns="x"), {}, "no column “x”"),
        (TABLE, {"coordinates": "xy"}, "coordinates cannot be"),
        (TABLE, {"categorical": ["rock"]}, "no column “rock”"),
        (TABLE, {"neurons": -3}, "neurons cannot be"),
        (TABLE.assign(soil=TABLE.soil.where(CODES > 1)), {}, "“soil” has missing"),
        (TABLE.assign(wetness=TABLE.wetness.where(CODES > 1)), {}, "“wetness” has missing"),
        (TABLE.rename(columns={"x": "Lon", "y": "Lat"}), {"coordinates": ("Lon", "Lat")}, "degrees"),
    ],
)
def test_mistakes_are_named(table, options, message):
    with pytest.raises(hk.InputError, match=message):
        hk.HybridKrigingRegressor(**options).fit(table, CARBON)


def test_a_pipeline_is_searched_in_parallel_and_stored(tmp_path):
    gappy = TABLE.assign(wetness=TABLE.wetness.where(TABLE.index > 2), soil=CODES)
    columns = ColumnTransformer([("keep", "passthrough", ["x", "y", "soil"]), ("fill", SimpleImputer(), ["wetness"])])
    pipeline = make_pipeline(columns, hk.HybridKrigingRegressor(categorical=[2]))
    search = GridSearchCV(pipeline, {"hybridkrigingregressor__method": ["OK", "ELM-OK"]}, cv=hk.BlockFolds(3), n_jobs=2)
    with joblib.parallel_backend("threading"):
        expected = search.fit(gappy, CARBON).predict(gappy)
    assert search.best_estimator_[-1].method == "ELM-OK"
    assert search.best_score_ > 0.9
    joblib.dump(search, tmp_path / "search.joblib")
    np.testing.assert_allclose(joblib.load(tmp_path / "search.joblib").predict(gappy), expected, rtol=1e-6)


@pytest.mark.parametrize("kind", [hk.MatchedFolds, hk.BlockFolds])
@pytest.mark.parametrize("squeeze", [1, 0], ids=["plane", "transect"])
def test_splitters_test_each_row_once_a_repeat_and_keep_neighbours_together(kind, squeeze):
    xy = np.repeat(in_clusters(np.random.default_rng(0), spread=2.0), 2, axis=0) * [1, squeeze]
    splitter = kind(5, repeats=2)
    folds = list(splitter.split(xy))
    assert len(folds) == splitter.get_n_splits() == 10
    assert (np.bincount(np.concatenate([test for _, test in folds])) == 2).all()
    gaps = np.concatenate([np.linalg.norm(xy[test, None] - xy[train], axis=2).min(axis=1) for train, test in folds])
    assert gaps.min() > 0
    assert np.median(gaps) > 5  # In random folds it is about 1.


def test_matched_folds_are_random_for_a_map_of_the_clusters_alone():
    xy = in_clusters(np.random.default_rng(0), spread=2.0)
    train, test = next(hk.MatchedFolds(cells=xy + 0.5).split(xy))
    assert np.median(np.linalg.norm(xy[test, None] - xy[train], axis=2).min(axis=1)) < 5
