"""These modules turn clay, silt and sand into a texture class, and say how sure it is."""
