"""These modules fit a model to samples."""

from .pipeline import fit

__all__ = ["fit"]
