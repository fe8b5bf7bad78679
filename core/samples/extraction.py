"""An extraction says how samples took their covariates from rasters."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.arrays import Array


@dataclass(frozen=True)
class Extraction:
    """A model keeps this so that later maps read rasters in the same way. Only ``geo`` looks inside."""

    corner: tuple[float, float]
    """This is the north-west corner of the grid, in the CRS of the samples' projection."""
    cell: tuple[float, float]
    """These are the width and the height of a cell."""
    shape: tuple[int, int]
    """These are the numbers of rows and columns."""
    grid_was_chosen: bool
    """This is true if the user set the cells, and false if they came from the covariates."""
    resampling: str
    digests: tuple[str, ...] = ()
    """Each is the hash of a whole set of samples. Rasters carry them, so that the survey can be recognised."""
    outlines: tuple[Array, ...] | None = None
    """These (n, 2) rings enclose the surveyed area, where that was mapped in place of the whole grid."""
