"""These modules write rasters and other output files safely."""
