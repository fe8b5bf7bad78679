"""From samples and settings to a fitted model."""

from .pipeline import fit

__all__ = ["fit"]
