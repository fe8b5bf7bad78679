"""This package reads and writes maps and tables with GDAL, and never uses QGIS or Qt."""
