"""This module opens an algorithm's own dialog."""

from __future__ import annotations

from typing import Any

from qgis import processing

OPEN: list[Any] = []
"""A dialog that nothing in Python refers to would lose its widgets."""


def open_algorithm(name: str, parameters: dict[str, Any] | None = None) -> None:
    """Show the dialog with these values filled in. QGIS stays usable beside it."""
    dialog = processing.createAlgorithmDialog(f"hybridkriging:{name}", parameters or {})
    OPEN.append(dialog)
    dialog.destroyed.connect(lambda: OPEN.remove(dialog))
    dialog.show()
