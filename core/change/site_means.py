"""This module carries what an earlier survey measured over to the later samples of the same sites."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..samples.samples import places
from .revisits import match_sites


def at_same_sites(values: Array, earlier: Array, later: Array) -> Array:
    """Give each later position the mean of the (earlier, columns) values at its site, or NaN if the site is new."""
    sites = [np.unique(places(each), return_index=True, return_inverse=True)[1:] for each in (earlier, later)]
    (first, site), (second, own) = sites
    ours, theirs = match_sites(earlier[first], later[second])
    means = np.column_stack([np.bincount(site, each) / np.bincount(site) for each in values.T])
    found = np.full((len(second), values.shape[1]), np.nan)
    found[theirs] = means[ours]
    return found[own]
