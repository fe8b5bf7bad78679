"""These modules say where things are: coordinate systems, grids, extents and ground distances."""
