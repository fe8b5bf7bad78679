"""These are the limits on inputs, which docs/limits.md lists for users."""

from __future__ import annotations

MOST_SAMPLES = 5_000_000
MOST_FIELDS = 100
MOST_BANDS = 500
MOST_CLASS_CODES = 10_000  # This counts the codes of one covariate at the samples.
MOST_MAPPED_CLASSES = 100  # Each is a band of probabilities.
MOST_CELLS = 20_000_000_000
LONGEST_SIDE = 2**31 - 1
MOST_COPIED_CELLS = 500_000_000  # This applies to a raster layer that is not a file, and so has to be copied.
MOST_FOLDS = 2000  # Each fold costs a whole fit.
MOST_MODEL_BYTES = 4 * 2**30  # This is the size of a model file once it is unpacked.
MOST_VARIOGRAM_BYTES = 2**20
SMALLEST_MAGNITUDE, LARGEST_MAGNITUDE = 1e-30, 1e30
"""These bound a property's largest value. Float32 maps must also hold its small differences and wide intervals."""
MOST_DISPROPORTION = 1e8
"""This bounds a given sill, range or mean, as a multiple of the samples' variance, extent or values."""
MOST_TABLE_BYTES = 2**30
MOST_TABLE_ROWS = 2_000_000
MOST_TABLE_COLUMNS = 1_990  # A GeoPackage table holds 2,000.
MOST_LINE_CHARACTERS = 4_000_000
MOST_TABLE_CELLS = 50_000_000
MOST_PACKING = 200  # This bounds unpacked size over packed size, which is 5 to 50 for real tables.
MOST_PIECES = 20_000_000  # Overlapping depth layers may cut each other into this many pieces.
MOST_DESIGN_POINTS = 2000
MOST_REALISATIONS = 2000
MOST_SIMULATED_SAMPLES = 500_000_000  # This is realisations times samples, and each takes 8 bytes.
MOST_ZONES = 30
MOST_ZONED_CELLS = 200_000_000
MOST_RATE_CELLS = 200_000  # This counts the cells of a rate map. Terminals take far fewer.
MOST_PATCHES = 500_000  # This counts the patches of all zones together.
