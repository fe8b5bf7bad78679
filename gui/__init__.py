"""These are the menu and the windows. Only the QGIS desktop imports them."""
