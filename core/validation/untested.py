"""This module tells what share of a map its scores do not speak for."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Samples
from .folds import Splits
from .spacing import tree_of


def untested_share(samples: Samples, splits: Splits, predictors: Array) -> float | None:
    """Give the share of cells beyond the sampled predictors, or farther from a sample than any held-out sample was.

    It is None where the splits know no cells.
    """
    if splits.cells is None or splits.cell_covariates is None:
        return None
    is_untested = tree_of(samples.positions).query(splits.cells)[0] > _farthest_held_out(samples, splits)
    for index in predictors:
        is_untested |= is_unsampled(samples, index, splits.cell_covariates[:, index])
    return float(is_untested.mean())


def is_unsampled(samples: Samples, column: int, values: Array) -> Array:
    """Mark the values of one covariate that are outside its sampled range or classes. No angle is."""
    kind, sampled = samples.columns[column].kind, samples.covariates[:, column].astype(values.dtype)
    if kind == "categorical":
        return ~np.isin(values, np.unique(sampled))
    return (values < sampled.min()) | (values > sampled.max()) if kind == "numeric" else np.zeros(len(values), bool)


def _farthest_held_out(samples: Samples, splits: Splits) -> float:
    positions = samples.positions
    if splits.independent is not None:
        return float(tree_of(positions).query(splits.independent.positions)[0].max())
    return max(
        float(tree_of(np.delete(positions, fold.test, axis=0)).query(positions[fold.test])[0].max())
        for fold in splits.folds
    )
