"""These are the rasters that can be made from a model of classes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from ...core.common.arrays import Array
from ...core.samples.samples import Samples
from ...core.uncertainty import class_link
from ..outputs.legend import Legend, legend_of
from .mapper import TilePrediction
from .model_maps import Quantity

CONTENT, PROBABILITIES = "CONTENT", "class probabilities"
"""This metadata item and its value mark a raster whose bands are named after classes."""


def class_legend(samples: Samples) -> Legend:
    """Give the legend of the samples' classes, which is empty if they are amounts."""
    return legend_of(samples.classes, samples.class_counts.tolist()) if samples.classes else ()


def likeliest(legend: Legend) -> Quantity:
    codes = np.array([code for code, _, _ in legend])
    return Quantity(partial(_likeliest, codes=codes), has_unit=False, legend=legend)


def probabilities(names: Sequence[str]) -> Quantity:
    return Quantity(_probabilities, {CONTENT: PROBABILITIES}, tuple(names), has_unit=False, names_property=False)


def _likeliest(cells: TilePrediction, codes: Array) -> Sequence[Array]:
    return [codes[cells.probabilities().argmax(axis=1)]]


def _probabilities(cells: TilePrediction) -> Sequence[Array]:
    return list(cells.probabilities().T)


def _entropy(cells: TilePrediction) -> Sequence[Array]:
    return [class_link.entropy(cells.probabilities())]


ENTROPY = Quantity(_entropy, {CONTENT: "entropy"}, has_unit=False)
