"""Points, profiles and polygons read from QGIS, and joined to their covariates."""
