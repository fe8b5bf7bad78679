"""This module writes kriging from one set of samples as functions of c(x), the correlations from a place to them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array, Rows
from ..common.linear_algebra import (
    column_products,
    column_squares,
    decorrelated,
    inverse_factor,
    product,
    triangular_product,
)
from ..common.progress import SILENT
from ..variogram.covariance import SINGLE_FROM, Covariance, with_noise

JITTER = 1e-13
"""This is the least noise, as a share of the partial sill. It keeps samples that all but coincide apart, and more of it
would stop kriging without a nugget from honouring the data."""
_LARGEST_SINGLE = 1e15
_CORRELATIONS_AT_ONCE = 2**18
"""More at once would need fewer calls, but would no longer fit in the processor's cache."""


def whitener(covariance: Covariance, reduced: Array, noise: Array, rough: bool = False) -> Array:
    """Return the lower triangular W with WᵀW = K⁻¹, where K is the covariance of samples at these positions.

    A ``rough`` one is in single precision where the noise allows that.
    """
    return inverse_factor(covariance_among(covariance, reduced, noise, rough))


def whitened(covariance: Covariance, reduced: Array, noise: Array, columns: Array) -> Array:
    """Return a rough whitener times a few columns, which is far quicker than making the whitener."""
    return decorrelated(covariance_among(covariance, reduced, noise, rough=True), columns)


def covariance_among(covariance: Covariance, reduced: Array, noise: Array, rough: bool) -> Array:
    """Return K for samples at these positions, or for several such sets. ``rough`` is as for the whitener."""
    psill = covariance.psill
    correlations = covariance.correlation_matrix(reduced, reduced, rough and fits_single(psill, noise, SINGLE_FROM))
    return with_noise(correlations, psill, np.maximum(noise, JITTER * psill))


def fits_single(psill: float, noise: Array, least: float) -> bool:
    """Tell whether the noise is at least this share of the partial sill, in units that single precision can square."""
    return psill > 1 / _LARGEST_SINGLE and noise.max() + psill < _LARGEST_SINGLE and noise.min() > least * psill


@dataclass(frozen=True)
class KrigingErrors:
    """The errors at m targets, which are points or weighted sums, have the covariance C - psill²·EᵀE + DᵀD.

    C is the covariance of the targets before any sample is seen. The samples explain a part of it, with
    E = whitener·c, and the uncertain weights of the drift add a part, D. Both have a column for each target.
    """

    psill: float
    explained: Array
    drift: Array

    def variances(self, prior: Array | float) -> Array:
        """Return the diagonal of the covariance, from that of C."""
        return error_variances(prior, self.psill**2 * column_squares(self.explained), self.drift)

    def covariance(self, prior: Array) -> Array:
        """Return the whole covariance, from C, which is overwritten."""
        prior -= column_products(self.psill * self.explained)
        prior += product(self.drift.T, self.drift)
        return prior


def error_variances(prior: Array | float, explained: Array, drift: Array) -> Array:
    """Return the variances of ``KrigingErrors``, from the variance that the samples explain at each target."""
    return np.maximum(prior - explained, 0.0) + column_squares(drift)


@dataclass(frozen=True)
class KrigingForms:
    """With f(x) the drift's features, a = linearᵀ·c(x) + driftᵀ·f(x) gives the mean and the D of ``KrigingErrors``.

    The mean is a[0], and D is a[1:].
    """

    covariance: Covariance
    positions: Array
    """These are the (n, 2 or 3) reduced positions of the samples."""
    linear: Array
    drift: Array
    whitener: Array | None
    """It is None when no variance is wanted, and then a has only the mean."""

    def without_variance(self) -> KrigingForms:
        return replace(self, linear=self.linear[:, :1], drift=self.drift[:, :1], whitener=None)

    def with_drift(self, first: Array, others: Array, features: Array) -> tuple[Array, Array]:
        """Return a[0] and a[1:], from the part of each that comes from the samples."""
        own = product(self.drift.T.astype(np.result_type(others, features)), features.T)
        own[1:] += others
        return first + own[0], own[1:]

    def at_targets(self, correlations: Array, features: Array) -> tuple[Array, KrigingErrors]:
        """Return the targets' means and errors, from their (n, m) correlations with the samples, which are overwritten.

        For a weighted sum, give the weighted sums of the correlations and of the features.
        """
        sampled = product(self.linear.T, correlations)
        mean, drift = self.with_drift(sampled[0], sampled[1:], features)
        explained = correlations[:0] if self.whitener is None else triangular_product(self.whitener, correlations)
        return mean, KrigingErrors(self.covariance.psill, explained, drift)

    def at_points(self, reduced: Array, features: Rows, single: bool = False) -> Array:
        """Return the (2, m) mean and variance by the direct formula, which costs n² a point.

        ``single`` asks for single precision.
        """
        forms, result = self, np.zeros((2, len(reduced)))
        if single:
            white = None if self.whitener is None else self.whitener.astype(np.float32)
            forms = replace(self, linear=self.linear.astype(np.float32), whitener=white)
        for part in SILENT.slices(len(reduced), max(_CORRELATIONS_AT_ONCE // max(*self.linear.shape), 256)):
            correlations = self.covariance.correlation_matrix(self.positions, reduced[part], single)
            result[0, part], errors = forms.at_targets(correlations, features[part])
            if self.whitener is not None:
                result[1, part] = errors.variances(self.covariance.psill)
        return result


def linear_forms(covariance: Covariance, white: Array, columns: Array) -> Array:
    """Return psill·K⁻¹·columns, whose product with c(x) kriges each column."""
    return covariance.psill * product(white.T, product(white, columns))
