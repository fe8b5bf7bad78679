"""Where things are: coordinate systems, grids, extents and ground distances."""
