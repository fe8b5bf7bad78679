"""The stated limits on inputs. docs/limits.md lists them for users."""

from __future__ import annotations

MOST_SAMPLES = 5_000_000
MOST_FIELDS = 100
MOST_BANDS = 500
MOST_CLASS_CODES = 10_000
"""Of one covariate, at the samples."""
MAX_CELLS = 20_000_000_000
MAX_SIDE = 2**31 - 1
MAX_COPIED_CELLS = 500_000_000
"""Of a raster layer that is not a file."""
MOST_FOLDS = 2000
"""Each is a whole fit."""
MOST_MODEL_BYTES = 4 * 2**30
"""Once unpacked."""
MOST_VARIOGRAM_BYTES = 2**20
SMALLEST_MAGNITUDE, LARGEST_MAGNITUDE = 1e-30, 1e30
"""Of a field's largest value. Maps are Float32, which must also hold small differences and wide intervals."""
MOST_DISPROPORTION = 1e8
"""Of a given sill to the samples' variance, a given range to their extent, and a given mean to their values."""
MOST_TABLE_BYTES = 2**30
MOST_TABLE_ROWS = 2_000_000
MOST_TABLE_COLUMNS = 1_990
"""A GeoPackage table holds 2,000."""
MOST_LINE_CHARACTERS = 4_000_000
MOST_TABLE_CELLS = 50_000_000
MOST_PACKING = 200
"""Unpacked over packed size. Tables of measurements pack by 5 to 50."""
MOST_PIECES = 20_000_000
"""That overlapping depth layers may cut each other into."""
MOST_DESIGN_POINTS = 2000
MOST_ZONES = 30
MOST_ZONED_CELLS = 200_000_000
MOST_PATCHES = 500_000
"""Of all the zones together."""
