"""This module turns values into the colours of a ramp, for layers and reports alike."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np

from .arrays import Array

# Viridis, magma and cividis are matplotlib's (CC0). The others are ColorBrewer's, by Cynthia Brewer.
VIRIDIS = "#440154 #472d7b #3b528b #2c728e #21918c #28ae80 #5ec962 #addc30 #fde725"
MAGMA = "#fcfdbf #fec488 #fc8961 #e75263 #b73779 #832681 #51127c #1d1147 #000004"
CIVIDIS = "#00224e #1a386f #434e6c #61656f #7d7c78 #9b9476 #bcae6c #dec958 #fee838"
BROWN_GREEN = "#543005 #8c510a #bf812d #dfc27d #f6e8c3 #f5f5f5 #c7eae5 #80cdc1 #35978f #01665e #003c30"
BLUE_RED = "#053061 #2166ac #4393c3 #92c5de #d1e5f0 #f7f7f7 #fddbc7 #f4a582 #d6604d #b2182b #67001f"
GREEN_BLUE = "#f7fcf0 #e0f3db #ccebc5 #a8ddb5 #7bccc4 #4eb3d3 #2b8cbe #0868ac #084081"
SHADES = 240
"""A ramp is drawn in this many colours, which fit the palette of a PNG picture."""


@dataclass(frozen=True)
class ColourScale:
    ramp: str
    """These colours, separated by spaces, are spread evenly from ``low`` to ``high``."""
    low: float
    high: float

    @property
    def palette(self) -> list[str]:
        return _palette(self.ramp)

    def codes(self, values: Array) -> Array:
        """Give each value's place in the palette, counted from 1, and 0 where there is no value."""
        shades = np.clip((values - self.low) * (SHADES / (self.high - self.low)), 0, SHADES - 1)
        return np.where(np.isfinite(values), shades + 1, 0).astype(np.uint8)

    def colours(self, values: Array) -> Array:
        return np.array(self.palette)[self.codes(values) - 1]


@cache
def _palette(ramp: str) -> list[str]:
    stops = np.frombuffer(bytes.fromhex(ramp.replace("#", "")), np.uint8).reshape(-1, 3)
    channels = [np.interp(np.linspace(0, len(stops) - 1, SHADES), range(len(stops)), each) for each in stops.T]
    return [f"#{shade.tobytes().hex()}" for shade in np.round(channels).astype(np.uint8).T]
