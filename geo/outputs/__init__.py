"""Files and layers that a run writes, and how they look in QGIS."""
