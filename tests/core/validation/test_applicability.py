from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.validation.applicability import applicability
from hybrid_kriging.core.validation.folds import given_folds
from planted import as_samples


def linear(slopes, count=200):
    random = np.random.default_rng(0)
    x = random.normal(size=(count, len(slopes)))
    samples = as_samples(1000 * random.random((count, 2)), x @ slopes + 0.01 * random.normal(size=count), x)
    return samples, fit(samples, Settings("MLR", transform="none"))


def fence(points, labels):
    own = np.where(labels[:, None] == labels, np.inf, cdist(points, points)).min(axis=1)
    low, high = np.quantile(own, [0.25, 0.75])
    return min(high + 1.5 * (high - low), own.max())


@pytest.mark.parametrize("slopes", [[3, 1], [3, 1, 2, 0.5, 0, 1]], ids=["tree", "product"])
def test_the_ratio_follows_the_definition_with_a_linear_trends_slopes_as_weights(slopes):
    samples, model = linear(np.array(slopes))
    labels, cells = np.arange(200) % 4, 2 * np.random.default_rng(1).normal(size=(500, len(slopes)))
    area, points = applicability(model, given_folds(labels, "f"), samples.rows), samples.covariates * slopes
    ratios = area.ratio(cells) / (cdist(cells * slopes, points).min(axis=1) / fence(points, labels))
    assert np.abs(ratios - 1).max() < 0.15
    assert area.threshold == pytest.approx(fence(points, labels) / pdist(points).mean(), rel=0.1)


def test_without_covariates_distances_are_on_the_ground():
    samples, _ = linear(np.ones(1))
    samples, labels = samples.keep([]), np.arange(200) % 4
    area = applicability(fit(samples, Settings("OK")), given_folds(labels, "f"), samples.rows)
    cells = np.array([[500.0, 500], [3000, 0]])
    expected = cdist(cells, samples.positions).min(axis=1) / fence(samples.positions, labels)
    np.testing.assert_allclose(area.ratio(cells), expected)


def test_angles_wrap_and_an_unsampled_class_is_outside_even_if_classes_do_not_matter():
    random = np.random.default_rng(2)
    x = np.column_stack([random.uniform(0, 90, 150), random.integers(1, 4, 150)])
    values = np.sin(np.radians(x[:, 0])) + 0.01 * random.normal(size=150)
    model = fit(as_samples(1000 * random.random((150, 2)), values, x, ["angle", "categorical"]), Settings("MLR"))
    angle, code = x[0]
    ratio = applicability(model).ratio(np.array([[angle + 360, code], [200, code], [angle, 9]]))
    assert ratio[0] < 0.01
    assert ratio[1:].min() > 1


def test_a_large_survey_is_thinned_and_still_covers_cells_like_its_own():
    _, model = linear(np.ones(5))
    random = np.random.default_rng(3)
    many = as_samples(random.random((50_000, 2)), np.zeros(50_000), random.normal(size=(50_000, 5)))
    area = applicability(replace(model, samples=many))
    assert len(area.points) <= 4000
    assert 0.01 < np.mean(area.ratio(random.normal(size=(3000, 5))) > 1) < 0.08
