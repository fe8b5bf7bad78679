"""This module gives a raster of classes a legend of names and colours, which stays with the file."""

from __future__ import annotations

import colorsys
import re
from collections.abc import Sequence

import numpy as np
from osgeo import gdal

Legend = Sequence[tuple[int, str, str]]
"""Each class has a code from 0 to 254, a name and a colour as "#rrggbb"."""

# These are Paul Tol's muted and light colours, which colour-blind readers can tell apart.
_COLOURS = "#ddcc77 #88ccee #cc6677 #117733 #332288 #ee8866 #44aa99 #882255 #999933 #aa4499 #ffaabb #777777"
_CODES = set(map(str, range(255)))
_GOLDEN_TURN = 0.382
"""Stepping round the colour wheel by this share of a turn keeps any number of hues far apart."""


def legend_of(names: Sequence[str], counts: Sequence[int] = ()) -> Legend:
    """Number classes from 1, unless their names are codes that fit. Give them colours that suggest no order.

    Where there are many classes, those with the highest ``counts`` get the colours that are the easiest to tell apart.
    """
    ranks = np.argsort(np.argsort(np.negative(counts), kind="stable")).tolist() or range(len(names))
    codes = map(int, names) if _CODES.issuperset(names) else range(1, len(names) + 1)
    return tuple((code, name, _colour(rank)) for code, name, rank in zip(codes, names, ranks))


def _colour(number: int) -> str:
    chosen = _COLOURS.split()
    if number < len(chosen):
        return chosen[number]
    shares = colorsys.hls_to_rgb(number * _GOLDEN_TURN % 1, (0.35, 0.55, 0.75)[number % 3], 0.65)
    return "#" + bytes(round(255 * share) for share in shares).hex()


def read_legend(dataset: gdal.Dataset, number: int) -> dict[int, str]:
    """Give the name of each code, where the band with this number has any."""
    band = dataset.GetRasterBand(number)
    items = {**dataset.GetMetadata(), **band.GetMetadata()}
    own = {int(key[6:]): name for key, name in items.items() if re.fullmatch(r"CLASS_\d{1,9}", key)}
    return dict(sorted(own.items())) or {code: name for code, name in enumerate(band.GetCategoryNames() or ()) if name}


def write_legend(dataset: gdal.Dataset, legend: Legend) -> None:
    """Mark the bands of a new GeoTIFF, before any cell is written.

    GDAL keeps category names in a file beside the GeoTIFF, so the names are also put in its own metadata. A
    GeoPackage keeps only those of the whole raster.
    """
    bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
    names, palette = [""] * (1 + max(code for code, _, _ in legend)), gdal.ColorTable()
    for code, name, colour in legend:
        names[code] = name
        palette.SetColorEntry(code, (*bytes.fromhex(colour[1:]), 255))
    for band in bands:
        band.SetCategoryNames(names)
    for holder in (dataset, *bands):
        for code, name, _ in legend:
            holder.SetMetadataItem(f"CLASS_{code}", name)
    if len(bands) == 1:  # A GeoTIFF of several bands has no palette.
        bands[0].SetColorTable(palette)
