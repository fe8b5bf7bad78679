"""These modules read and write model files and variogram files."""
