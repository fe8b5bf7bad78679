"""Kinds of parameters (values, layers, outputs), and the groups of them that algorithms share."""
