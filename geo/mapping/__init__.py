"""These modules pass over a grid's cells, on this computer or a cluster."""
