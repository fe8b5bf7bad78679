import numpy as np
import pytest

from hybrid_kriging.core.profiles.intervals import Rule, interval_means
from hybrid_kriging.core.profiles.layers import Layers
from hybrid_kriging.core.profiles.spline import spline


def means(rows, depths, **rule):
    top, bottom, value = np.array(rows, dtype=float).T
    return interval_means(Layers(np.zeros(len(top), dtype=int), top, bottom, value), 1, Rule(depths, **rule))


@pytest.mark.parametrize(("smoothing", "expected"), [(0, [30, 15, 5]), (0.1, [29.6054, 15.2902, 5.1044])])
def test_the_worked_example(smoothing, expected):
    result = means([(0, 10, 30), (10, 30, 15), (30, 60, 5)], [0, 10, 30, 60], smoothing=smoothing)
    assert not len(result.sharp)
    np.testing.assert_allclose(result.means[0], expected, atol=5e-5)


@pytest.mark.parametrize("smoothing", [0, 0.1, 10])
def test_many_profiles_with_gaps_match_the_dense_equations_and_are_continuous(smoothing):
    random = np.random.default_rng(0)
    profile = np.repeat(np.arange(12), np.arange(12) % 6 + 1)
    thick, gap, value = random.uniform(2, 30, (3, len(profile)))
    gap *= random.random(len(gap)) < 0.4
    edges = np.cumsum(np.column_stack([gap, thick])).reshape(-1, 2)
    curve = spline(Layers(profile, *edges.T, value), smoothing)
    for number in range(12):
        h, g, y = (each[profile == number] for each in (thick, gap, value))
        q = np.diff(np.eye(len(y)), axis=0)
        r = (
            np.diag(2 * (h[:-1] + h[1:]) + 6 * g[1:]) + np.diag(h[1:-1], 1) + np.diag(h[1:-1], -1)
            if len(y) > 1
            else None
        )
        expected = (
            y
            if r is None
            else np.linalg.solve(np.eye(len(y)) + 6 * len(y) * smoothing * q.T @ np.linalg.solve(r, q), y)
        )
        got = [curve.integrals(*edge, 12)[0][number] for edge in edges[profile == number]]
        np.testing.assert_allclose(got / h, expected)
        own = curve.take(curve.pieces.profile == number)
        own = own.take(np.argsort(own.pieces.top))
        np.testing.assert_allclose(own.at(own.pieces.bottom - own.pieces.top)[:-1], own.pieces.value[1:])


@pytest.mark.parametrize("values", [(80, 5, 1), (20, 95, 99)])
def test_a_sharp_contrast_takes_the_weighted_mean(values):
    result = means(list(zip((0, 20, 40), (20, 40, 60), values)), [0, 30, 60])
    assert result.sharp.tolist() == [0]
    np.testing.assert_allclose(result.means[0], [(2 * values[0] + values[1]) / 3, (values[1] + 2 * values[2]) / 3])


def test_only_the_spline_bridges_a_gap():
    rows = [(0, 10, 30), (50, 60, 10)]
    assert means(rows, [20, 40]).means[0, 0] == pytest.approx(20)
    assert means(rows, [20, 40]).bridged.all()
    np.testing.assert_array_equal(means(rows, [0, 20, 40], smoothing=None).means[0], [30, np.nan])
