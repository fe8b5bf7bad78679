"""This module tells which release of the package this is."""

from __future__ import annotations

import configparser
from pathlib import Path


def version() -> str:
    metadata = configparser.ConfigParser()
    metadata.read(Path(__file__).parents[1] / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]
