"""This module writes a grid of cells as a PNG picture with a palette."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array


def png(codes: Array, palette: Sequence[str]) -> bytes:
    """Write (rows, columns) bytes, of which 0 is transparent and 1 is the first of up to 255 colours like "#0072b2"."""
    rows, columns = codes.shape
    lines = np.pad(codes, ((0, 0), (1, 0)))  # A leading 0 means "not filtered".
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", columns, rows, 8, 3),  # A pixel has 8 bits, and 3 means "with a palette".
        b"PLTE": bytes.fromhex("ffffff" + "".join(palette).replace("#", "")),
        b"tRNS": b"\0",
        b"IDAT": zlib.compress(lines.tobytes(), 1),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )
