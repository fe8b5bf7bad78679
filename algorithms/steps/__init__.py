"""These modules hold the steps that several algorithms share, from their parameters to their outputs."""
