"""Properties that add up are found, and no others."""

from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.samples.composition import Composition, find_compositions
from hybrid_kriging.core.samples.separates import named_separates
from planted import as_samples


def found(**columns):
    every = []
    for name, values in columns.items():
        samples = replace(as_samples(np.zeros((len(values), 2)), np.array(values, dtype=float)), field=name)
        every.append(samples.take(~np.isnan(samples.values)))
    return find_compositions(every)


def shares(seed, weights, count=80):
    return 100 * np.random.default_rng(seed).dirichlet(weights, count).T


@pytest.mark.parametrize("seed", range(5))
def test_rounding_zeros_gaps_and_typing_errors_are_allowed_among_other_properties(seed):
    random, (a, b, c) = np.random.default_rng(seed), shares(seed, [0.4, 2, 3]).round()
    a[:4], b[5], c[6] = np.nan, b[5] + 30, 0
    others = {"nitrogen": random.gamma(4, 0.03, 80), "ph": random.normal(6, 1, 80), "cec": 3 + np.nan_to_num(a) / 2}
    assert (a == 0).any()
    assert found(a=a, **others, b=b, c=c) == [Composition(("a", "b", "c"), 100)]


@pytest.mark.parametrize(("count", "total"), [(2, 1), (3, 1000), (7, 100), (3, 120)])
def test_any_number_of_parts_and_any_total(count, total):
    parts = dict(zip("abcdefg", shares(0, [2] * count) * total / 100))
    assert found(**parts, other=np.arange(80) % 7) == [Composition(tuple(parts), total)]


def test_similar_depths_are_kept_apart():
    top = shares(0, [3, 2, 4])
    deep = 0.95 * top + 0.05 * shares(1, [3, 2, 4])
    columns = {
        f"{name}{depth}": layer[i].round(1) for i, name in enumerate("abc") for depth, layer in enumerate((top, deep))
    }
    assert [each.fields for each in found(**columns)] == [("a0", "b0", "c0"), ("a1", "b1", "c1")]


def test_estimates_by_hand_count_only_under_the_names_of_clay_silt_and_sand():
    parts = shares(0, [3, 3, 3]) * np.random.default_rng(1).normal(1, 0.04, 80)
    assert found(**dict(zip(["Arcilla_A", "Limo_A", "Arena_A"], parts)))
    assert not found(**dict(zip("abc", parts)))


@pytest.mark.parametrize("seed", range(10))
def test_what_only_looks_like_a_composition_is_left_alone(seed):
    random, (clay, silt, sand) = np.random.default_rng(seed), shares(seed, [10, 1, 40], 30)
    assert not found(clay=clay, sand=sand)
    assert not found(clay=clay, sand=sand, carbon=random.permutation(silt) * 1.5)
    assert not found(ph=random.normal(6.5, 0.05, 30), density=random.normal(3.5, 0.05, 30))


def test_separates_are_paired_by_the_rest_of_their_names():
    names = ["SNDPPT_0_5", "CLYPPT_0_5", "SLTPPT_5_15", "SLTPPT_0_5", "areia", "silte", "argila", "clay_B"]
    assert named_separates(names) == [(1, 3, 0), (6, 5, 4)]
