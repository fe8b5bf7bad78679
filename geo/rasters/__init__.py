"""Input rasters and the mask, described, matched and read on one grid."""
