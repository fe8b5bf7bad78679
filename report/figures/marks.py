"""This module draws dots and grids of cells, whose SVG matplotlib would write several times as slowly and as long."""

from __future__ import annotations

import base64
import struct
import zlib
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from .canvas import insert, points

_SHARP_SIDE = 600
"""PDF viewers blur a picture that they enlarge, so cells are repeated to about so many pixels. More are slower."""
_INDEXED, _RGBA = 3, 6
"""These are PNG's codes for two ways to store colours."""


def dots(
    axes: Any, xy: Array, size: float, fill: str | Array, edge: tuple[str, float] = ("none", 0), alpha: float = 1
) -> None:
    """Draw dots of a diameter in points. ``fill`` is one colour, or a row of RGB bytes for each dot.

    ``edge`` is the colour and the width of their outlines. Set the axes' limits first.
    """
    inside = (np.abs((axes.transData - axes.transAxes).transform(xy.reshape(-1, 2)) - 0.5) <= 0.5).all(axis=1)
    if isinstance(fill, str):
        shared, fills = f' fill="{fill}"', [""] * len(xy)
    else:
        shared, fills = "", [f' fill="#{bytes(each).hex()}"' for each in fill[inside, :3].tolist()]
    places, radius = points(axes, xy[inside]).tolist(), f"{size / 2:.2g}"
    circles = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}"{own}/>' for (x, y), own in zip(places, fills))
    insert(axes, f'<g{shared} fill-opacity="{alpha}" stroke="{edge[0]}" stroke-width="{edge[1]:.2g}">{circles}</g>', 2)


def paint(axes: Any, pixels: Array, extent: tuple[float, float, float, float], palette: Array | None = None) -> Any:
    """Draw (rows, columns, RGBA) bytes, north first, within the west, south, east and north edges.

    With a palette of RGBA bytes, each pixel is the number of its colour, and the picture is several times smaller.
    """
    west, south, east, north = extent
    (left, top), (right, bottom) = points(axes, np.array([[west, north], [east, south]]))
    place = f'x="{left:.2f}" y="{top:.2f}" width="{right - left:.2f}" height="{bottom - top:.2f}"'
    # Browsers know one of these ways to keep the cells' edges sharp, and drawing programs the other.
    look = 'preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated"'
    times = max(1, _SHARP_SIDE // max(pixels.shape[:2]))
    png = base64.b64encode(_png(pixels.astype(np.uint8).repeat(times, 0).repeat(times, 1), palette)).decode()
    insert(axes, f'<image {place} {look} xlink:href="data:image/png;base64,{png}"/>', 0)
    return axes


def _png(pixels: Array, palette: Array | None) -> bytes:
    rows, columns = pixels.shape[:2]
    chunks = {b"IHDR": struct.pack(">IIBB3x", columns, rows, 8, _RGBA if palette is None else _INDEXED)}
    if palette is not None:
        chunks |= {b"PLTE": palette[:, :3].tobytes(), b"tRNS": palette[:, 3].tobytes()}
    lines = np.pad(pixels.reshape(rows, -1), ((0, 0), (1, 0)))  # A leading 0 means "not filtered".
    chunks |= {b"IDAT": zlib.compress(lines.tobytes(), 1), b"IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )
