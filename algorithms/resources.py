"""This module finds the files that come with the plugin."""

from __future__ import annotations

from pathlib import Path

ROOT = Path(__file__).parents[1]


def icon_path(name: str) -> str:
    return str(ROOT / "icons" / f"{name}.svg")
