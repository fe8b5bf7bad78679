"""This module puts the parts of a finished GeoTIFF in the order of a Cloud Optimized GeoTIFF.

That order is all the directories, and then the blocks, from those of the smallest overview to those of the full raster.
GDAL reaches it only by decoding and compressing every block again. Here the compressed blocks are copied as they are.
"""

from __future__ import annotations

import os
import struct
from dataclasses import dataclass
from typing import BinaryIO

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.common.translation import tr

_OFFSETS, _SIZES = 324, 325
"""These are the TIFF tags that say where each block is, and how long."""
_TYPES = {1: "u1", 2: "u1", 3: "u2", 4: "u4", 5: "2u4", 7: "u1", 11: "f4", 12: "f8", 16: "u8"}
_BLOCKS_BETWEEN_CHECKS = 256


@dataclass(frozen=True)
class _Entry:
    kind: int
    count: int
    data: bytes


_Directory = dict[int, _Entry]
"""The full raster and each overview have a directory, with an entry for each tag."""


class _Tiff:
    """This reads a little-endian TIFF or BigTIFF, and writes directories of the same sort."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        is_big = self.read(2, 1) == b"+"
        self.signature = self.read(0, 8 if is_big else 4)
        self.pointer, self.pointer_kind = struct.Struct("<Q" if is_big else "<I"), 16 if is_big else 4
        self._count = struct.Struct("<Q" if is_big else "<H")
        self._entry = struct.Struct("<HHQ8s" if is_big else "<HHI4s")

    def read(self, start: int, size: int) -> bytes:
        self._stream.seek(start)
        data = self._stream.read(size)
        if len(data) < size:  # GDAL does not report every failure of its last, buffered writes.
            raise OSError(tr("the file was cut short"))
        return data

    def directories(self) -> list[_Directory]:
        found, link = [], len(self.signature)
        while start := self.pointer.unpack(self.read(link, self.pointer.size))[0]:
            (count,) = self._count.unpack(self.read(start, self._count.size))
            table = self.read(start + self._count.size, count * self._entry.size)
            found.append({tag: self._value(*rest) for tag, *rest in self._entry.iter_unpack(table)})
            link = start + self._count.size + len(table)
        return found

    def _value(self, kind: int, count: int, place: bytes) -> _Entry:
        size = count * np.dtype(_TYPES[kind]).itemsize
        data = place[:size] if size <= len(place) else self.read(self.pointer.unpack(place)[0], size)
        return _Entry(kind, count, data)

    def header(self, directories: list[_Directory]) -> bytes:
        """Give all that comes before the blocks. Each directory is followed by its values that are too long for it."""
        header = self.signature + self.pointer.pack(len(self.signature) + self.pointer.size)
        for directory in directories:
            table, values = self._count.pack(len(directory)), b""
            end = len(header) + len(table) + len(directory) * self._entry.size + self.pointer.size
            for tag, entry in directory.items():
                place = entry.data
                if len(place) > self.pointer.size:
                    place = self.pointer.pack(end + len(values))
                    values += entry.data + bytes(len(entry.data) % 2)
                table += self._entry.pack(tag, entry.kind, entry.count, place)
            header += table + self.pointer.pack(0 if directory is directories[-1] else end + len(values)) + values
        return header


def rearrange(path: str, spare: str, progress: Progress) -> None:
    """Replace the tiled GeoTIFF at ``path``, by way of a file at ``spare``. A failure raises `OSError`."""
    with open(path, "rb") as source, open(spare, "wb") as target:
        tiff = _Tiff(source)
        directories = tiff.directories()
        blocks = [(_numbers(each[_OFFSETS]), _numbers(each[_SIZES])) for each in directories]
        for directory, (_, sizes) in zip(directories, blocks):
            directory[_OFFSETS] = _Entry(tiff.pointer_kind, len(sizes), bytes(len(sizes) * tiff.pointer.size))
        target.write(tiff.header(directories))
        for directory, (starts, sizes) in zip(directories[::-1], blocks[::-1]):
            moved = np.where(sizes > 0, target.tell() + np.cumsum(sizes) - sizes, 0)
            directory[_OFFSETS] = _Entry(tiff.pointer_kind, len(sizes), moved.astype(tiff.pointer.format).tobytes())
            for part in progress.quiet().slices(len(sizes), _BLOCKS_BETWEEN_CHECKS):
                target.writelines(map(tiff.read, starts[part].tolist(), sizes[part].tolist()))
        target.seek(0)
        target.write(tiff.header(directories))
    os.replace(spare, path)


def _numbers(entry: _Entry) -> Array:
    return np.frombuffer(entry.data, f"<{_TYPES[entry.kind]}").astype(np.int64)
