"""Passes over a grid's cells, on this computer or a cluster. None of it needs QGIS."""
