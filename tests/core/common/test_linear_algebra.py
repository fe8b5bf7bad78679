import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_kriging.core.common.blas import gemm
from hybrid_kriging.core.common.linear_algebra import column_products, product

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
