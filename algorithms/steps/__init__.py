"""Stretches of work that several algorithms share, from their parameters to their outputs."""
