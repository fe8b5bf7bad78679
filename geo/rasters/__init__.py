"""These modules describe input rasters and the mask, and read them on one grid."""
