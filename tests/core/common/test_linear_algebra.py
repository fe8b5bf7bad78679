import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_kriging.core.common.blas import gemm
from hybrid_kriging.core.common.linear_algebra import (
    column_products,
    correlated,
    decorrelated,
    invert,
    leading_directions,
    product,
    solve_each,
)

LAYOUTS = [
    np.ascontiguousarray,
    np.asfortranarray,
    lambda matrix: matrix[::-1, ::-1],
    lambda matrix: np.repeat(matrix, 2, axis=1)[:, ::2],
    lambda matrix: np.broadcast_to(matrix[:1], matrix.shape),
]
OPERAND = st.tuples(st.sampled_from(LAYOUTS), st.sampled_from([np.float32, np.float64, ">f8", np.int16]))
SIZE = st.sampled_from([1, 2, 7, 40])


@given(SIZE, SIZE, SIZE, OPERAND, OPERAND)
def test_blas_multiplies_matrices_of_any_layout(rows, inner, columns, first, second):
    random = np.random.default_rng(0)
    a, b = (
        layout(random.integers(-9, 9, shape).astype(dtype))
        for shape, (layout, dtype) in (((rows, inner), first), ((inner, columns), second))
    )
    result = gemm(a, b)
    np.testing.assert_array_equal(result, a.astype(int) @ b.astype(int))
    assert result.dtype == (np.float32 if a.dtype == b.dtype == np.float32 else np.float64)


def test_shapes_that_do_not_match_never_reach_blas():
    with pytest.raises(ValueError, match="shapes"):
        gemm(np.ones((90, 90)), np.ones((80, 90)))


@pytest.mark.parametrize("shape", [(0, 3), (3, 0), (5, 3), (60, 70)])
def test_products_may_be_empty(shape):
    matrix = np.random.default_rng(0).normal(size=shape)
    for ours in (column_products(matrix), product(matrix.T, matrix)):
        np.testing.assert_allclose(ours, matrix.T @ matrix, atol=1e-12)


def covariances(count, size, dtype):
    factors = np.random.default_rng(0).normal(size=(count, size, size + 9))
    return (factors @ factors.swapaxes(1, 2) / size + np.eye(size)).astype(dtype)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("size", [1, 30])
def test_a_stack_is_inverted_and_solved_as_numpy_does(size, dtype):
    matrices, rows = covariances(3, size, dtype), np.random.default_rng(1).normal(size=(6, size))
    inverses, log_determinant = invert(matrices)
    np.testing.assert_allclose(inverses, np.linalg.inv(matrices), atol=1e-5)
    assert log_determinant == pytest.approx(np.linalg.slogdet(matrices)[1].sum(), rel=1e-5)
    expected = np.einsum("ij,ijk->ik", rows, inverses.repeat([1, 3, 2], axis=0))
    np.testing.assert_allclose(solve_each(matrices, rows, [1, 3, 2]), expected, atol=1e-5)


def test_columns_are_correlated_and_decorrelated_by_the_cholesky_factor():
    matrix, white = covariances(1, 30, float)[0], np.random.default_rng(1).normal(size=(30, 4))
    columns = correlated(matrix.copy(), white)
    np.testing.assert_allclose(columns, np.linalg.cholesky(matrix) @ white)
    np.testing.assert_allclose(decorrelated(matrix.copy(), columns), white)


def test_the_leading_directions_hold_nearly_all_the_variance_that_the_exact_ones_do():
    random = np.random.default_rng(0)
    matrix = np.cov(np.tanh(random.normal(size=(160, 14)) @ random.normal(size=(14, 500))))
    variances, directions = leading_directions(matrix, 40)
    np.testing.assert_allclose(directions.T @ matrix @ directions, np.diag(variances), atol=1e-9)
    assert 0.99 < variances.sum() / np.linalg.eigvalsh(matrix)[-40:].sum() <= 1
