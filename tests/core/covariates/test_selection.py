from dataclasses import replace

import numpy as np
import pytest
from statistics_cases import EXPECTED, SAMPLES, TABLE, samples_of

from hybrid_kriging.core.covariates.correlation_filter import decide
from hybrid_kriging.core.covariates.pca import varimax
from hybrid_kriging.core.covariates.regression import regress
from hybrid_kriging.core.covariates.selection import explain_selection, learn_selection

KINDS = ["correlation", "stepwise", "pca", "stepwise-pca"]


def names(kind, *fields):
    return [column.name for column in learn_selection(kind, fields).columns]


def test_stepwise_matches_r():
    (search,) = explain_selection("stepwise", [SAMPLES]).searches
    assert [(step.column + 1) * (1 if step.entered else -1) for step in search.steps] == EXPECTED["step"].tolist()
    assert not all(step.entered for step in search.steps)
    for name in ("f", "p", "r2"):
        assert [getattr(step, name) for step in search.steps] == pytest.approx(EXPECTED[name], rel=1e-6, abs=0)
    equation = regress(SAMPLES, search.kept)
    assert [equation.intercept, *equation.coefficients] == pytest.approx(EXPECTED["coefficients"])
    assert equation.errors == pytest.approx(EXPECTED["errors"])
    assert equation.p == pytest.approx(EXPECTED["coefficient_p"])
    assert equation.adjusted_r2 == pytest.approx(EXPECTED["adjusted_r2"][0])


def test_rotated_components_match_r():
    account = explain_selection("pca", [SAMPLES.keep(list(range(6)))])
    loadings = EXPECTED["loadings"].reshape(-1, 6).T
    pairing = np.rint(np.linalg.pinv(loadings) @ account.analysis.loadings)  # R leaves order and sign to chance.
    assert np.array_equal(pairing.T @ pairing, np.eye(loadings.shape[1]))
    assert account.analysis.eigenvalues == pytest.approx(EXPECTED["eigenvalues"])
    assert account.analysis.loadings == pytest.approx(loadings @ pairing, abs=1e-5)
    scores = EXPECTED["components"].reshape(-1, 5).T @ pairing
    assert account.selection.apply(SAMPLES.covariates[:5]) == pytest.approx(scores, abs=1e-5)


def test_varimax_leaves_a_symmetric_start():
    assert np.abs(varimax(np.array([[0.8, 0.6], [0.8, -0.6]]))).max(axis=1) == pytest.approx([0.98995] * 2, abs=1e-5)


def test_the_filter_keeps_what_the_wetland_study_kept():
    covariates = ["NDVI", "EVI", "B4", "B6", "MAP", "MAH"]
    between = np.kron(np.diag([0.99, 0.70, 0.86]), [[0, 1], [1, 0]]) + np.eye(6)
    decisions = decide(range(6), between, np.array([0.17, 0.08, 0.08, 0.12, 0.35, 0.33]))
    assert {covariates[each.column] for each in decisions if each.rival is None} == {"NDVI", "B6", "MAP"}


def test_several_fields_are_all_served():
    shared = {name: TABLE[name] for name in ("a", "d", "e", "soil", "aspect")}
    first, second = samples_of(TABLE["a"] + 0.3 * TABLE["d"], **shared), samples_of(-TABLE["e"], **shared)
    assert names("correlation", first) == ["a", "aspect", "d", "soil"]
    assert names("correlation", first, second) == ["a", "aspect", "e", "soil"]
    assert names("stepwise", first, second) == ["a", "d", "e"]
    overlapping = [first.take(np.arange(60)), second.take(np.arange(30, 80))]
    assert learn_selection("pca", overlapping).columns == learn_selection("pca", [first]).columns


@pytest.mark.parametrize("kind", KINDS)
def test_order_and_units_do_not_matter(kind):
    random = np.random.default_rng(0)
    rescaled = replace(SAMPLES, covariates=SAMPLES.covariates * [1e6, 1e-6, 1, 3, 7, 1, 1, 1] + np.eye(8)[2] * 273)
    order = random.permutation(len(SAMPLES))
    other = rescaled.take(order).keep(random.permutation(8).tolist())
    one, two = learn_selection(kind, [SAMPLES]), learn_selection(kind, [other])
    assert one.columns == two.columns
    if "pca" in kind:
        assert two.apply(other.covariates) == pytest.approx(one.apply(SAMPLES.covariates)[order], abs=1e-6)


@pytest.mark.parametrize("kind", KINDS)
def test_constants_and_copies_change_nothing_and_unused_gaps_do_no_harm(kind):
    plain = {"a": TABLE["a"], "b": TABLE["b"]}
    padded = samples_of(TABLE["y"], **plain, copy=TABLE["a"], feet=TABLE["b"] / 0.3048, flat=np.full(len(TABLE), 0.1))
    one, two = learn_selection(kind, [samples_of(TABLE["y"], **plain)]), learn_selection(kind, [padded])
    assert (two.columns, two.used) == (one.columns, (0, 1))
    assert two.apply(padded.covariates * [1, 1, np.nan, np.nan, np.nan]) == pytest.approx(one.apply(padded.covariates))


@pytest.mark.parametrize("kind", KINDS)
def test_more_covariates_than_samples(kind):
    x = np.random.default_rng(1).normal(size=(30, 10))
    samples = samples_of(x[0] + 0.01 * x[1], **{f"x{i}": each for i, each in enumerate(x)})
    selection = learn_selection(kind, [samples])
    assert 0 in selection.used
    assert np.isfinite(selection.apply(samples.covariates)).all()


@pytest.mark.parametrize("kind", ["stepwise", "stepwise-pca"])
def test_stepwise_may_keep_nothing(kind):
    x = np.linspace(-1, 1, 21)
    selection = learn_selection(kind, [samples_of(x**2, x=x)])
    assert (selection.used, selection.apply(x[:, None]).shape) == ((), (21, 0))


def test_other_samples_give_other_signatures():
    assert (
        learn_selection("pca", [SAMPLES]).columns[0] != learn_selection("pca", [SAMPLES.take(np.arange(70))]).columns[0]
    )
