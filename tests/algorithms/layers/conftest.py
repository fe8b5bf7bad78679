from geotiffs import either_error_mode, geotiff, wkt  # noqa: F401
