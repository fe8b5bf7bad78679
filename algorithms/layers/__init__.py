"""These modules read from QGIS layers, and write and style them."""
