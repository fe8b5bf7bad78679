"""Samples are measured values of one soil property, with their places and covariates."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial
from .extraction import Extraction
from .helpers import Helper
from .projection import Projection

_UNKNOWN = Projection()
Kind = Literal["numeric", "categorical", "angle", "trend"]


@dataclass(frozen=True)
class Covariate:
    name: str
    kind: Kind = "numeric"
    """Categorical values are class codes, and angles are in degrees.

    A trend is a prediction that was made elsewhere. It is an offset: it is taken off the values, and nothing is fitted
    to it.
    """
    signature: str = ""
    """This marks a principal component's loadings. Components with one name but other signatures are unrelated."""
    labels: tuple[str, ...] | None = field(default=None, compare=False)
    """These name the classes with the codes 1, 2 and so on, where the classes have names."""
    is_parcel: bool = False
    """These classes are parcels, each of which shifts the level of the map and leaves its pattern alone."""

    def label(self, code: float) -> str:
        """Give a class's name, or else its code."""
        return self.labels[int(code) - 1] if self.labels and 1 <= code <= len(self.labels) else f"{code:.15g}"


@dataclass(frozen=True)
class Samples:
    positions: Array
    """These are (n, 2) metres east and north, or (n, 3) with metres up where distances are chords through the globe."""
    values: Array
    """All are finite."""
    covariates: Array
    """All of this (n, k) table is finite, and k may be 0."""
    columns: tuple[Covariate, ...]
    rows: Array
    """Each sample came from this row of its table."""
    field: str = "value"
    """This is the name of the property."""
    unit: str = ""
    projection: Projection = _UNKNOWN
    extraction: Extraction | None = None
    """This is None unless the covariates were read from rasters."""
    bounds: Array | None = None
    """These are the (n, 2) lowest and highest possible values. A censored sample's own value is only a stand-in."""
    errors: Array | None = None
    """Each sample may have a known measurement SD."""
    helpers: tuple[Helper, ...] = ()
    """These other properties are offered to the fit, which keeps those that lower its errors."""
    classes: tuple[str, ...] | None = None
    """A property of classes has their names here, and each value is the number of one, from 0."""

    def __len__(self) -> int:
        return len(self.values)

    @property
    def trend_columns(self) -> list[int]:
        """Give the index of the trend that was made elsewhere for this property, if there is one."""
        return [i for i, column in enumerate(self.columns) if column == Covariate(self.field, "trend")]

    def given_trend(self, covariates: Array) -> Array:
        """Give that trend at places with these (m, k) covariates, or zeros if there is none."""
        return covariates[:, self.trend_columns].sum(axis=1)

    @property
    def all_bounds(self) -> Array:
        """Give the bounds, which for an exact sample both equal its value."""
        return np.column_stack([self.values, self.values]) if self.bounds is None else self.bounds

    @property
    def is_censored(self) -> Array:
        return np.less(*self.all_bounds.T)

    @property
    def sides(self) -> Array:
        """Give -1 for a sample below a limit, 1 for one above a limit, and 0 for the others."""
        lower, upper = np.isinf(self.all_bounds).T.astype(np.int8)
        return upper - lower

    def nearest_possible(self, predicted: Array) -> Array:
        """Give the values to score against. For a censored sample, that is the possible one nearest the prediction."""
        return self.values if self.bounds is None else np.clip(predicted, *self.bounds.T)

    @property
    def class_counts(self) -> Array:
        return np.bincount(self.values.astype(np.intp), minlength=len(self.classes or ()))

    @property
    def place_count(self) -> int:
        return int(places(self.positions).max()) + 1 if len(self) else 0

    @property
    def by_value(self) -> Array:
        """Give the indices from the least value up. Ties are settled by position, and not by the table's order."""
        return np.lexsort([*self.positions.T, self.values])

    def take(self, which: Array) -> Samples:
        """Keep the samples at these indices, or where this mask is true."""
        return replace(
            self,
            positions=self.positions[which],
            values=self.values[which],
            covariates=self.covariates[which],
            rows=self.rows[which],
            bounds=None if self.bounds is None else self.bounds[which],
            errors=None if self.errors is None else self.errors[which],
        )

    def keep(self, columns: list[int]) -> Samples:
        """Keep only these covariates."""
        helpers = tuple(
            replace(each, samples=each.samples.keep(columns)) if each.samples.columns else each for each in self.helpers
        )
        kept = tuple(self.columns[i] for i in columns)
        return replace(self, covariates=self.covariates[:, columns], columns=kept, helpers=helpers)

    def split(self, test: Array) -> tuple[Samples, Samples]:
        """Hold out the samples at these indices, with what the helpers measured at their sites."""
        helpers = tuple(each.without(self.positions[test]) for each in self.helpers)
        return replace(self.take(np.delete(np.arange(len(self)), test)), helpers=helpers), self.take(test)


def places(positions: Array) -> Array:
    """Give each sample a number from 0, which is the same for samples at one place."""
    order = np.lexsort(positions.T)
    is_new = np.r_[True, np.diff(positions[order], axis=0).any(axis=1)]
    numbers = np.empty(len(order), dtype=np.intp)
    numbers[order] = np.cumsum(is_new) - 1
    return numbers


def repeated_share(samples: Samples, others: Samples) -> float:
    """Give the share of the samples that are among the others, with the same value and within a metre."""
    metres_per_value = 1e6 / (np.abs(others.values).max() or 1.0)
    ours, theirs = (np.column_stack([each.positions, each.values * metres_per_value]) for each in (samples, others))
    return float(np.mean(spatial.cKDTree(theirs).query(ours, distance_upper_bound=1.0)[0] < 1))


def holds_copy(others: Samples, samples: Samples) -> bool:
    """Tell whether nearly all the samples are among the others. The middle value is left out, as it may be a pile."""
    telling = samples.take(samples.values != np.median(samples.values))
    return bool(len(others) and len(telling)) and repeated_share(telling, others) > 0.9


def commonest_first(codes: Array) -> Array:
    """List each class code once, the commonest first. Of equally common ones, the lower comes first."""
    classes, counts = np.unique(codes, return_counts=True)
    return classes[np.argsort(-counts, kind="stable")]
