"""This module sets the look that all figures share, and writes their marks as SVG.

A plotting library would take longer over its import, and over each figure, than a small survey takes to map.
All lengths are CSS pixels. Marks are drawn in the order of the calls. Words stay text, so they need no font here.
"""

from __future__ import annotations

import base64
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import Any, NamedTuple, Union

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ..page import Image
from .lettering import FONT_SIZE, fitted, text_width
from .png import png

# Okabe and Ito's colours, which stay apart under every common colour blindness.
BLUE = "#0072b2"
ORANGE = "#d55e00"
PALE = "#a9cde4"
INK = "#22282e"
GREY = "#5a646e"
RULE = "#aab2ba"
WHITE = "#ffffff"
DISTINCT = (BLUE, "#e69f00", INK, "#cc79a7", "#56b4e9")
"""These colours are for classes that have no order."""
DASHED = "5 3"
MOST_DOTS = 3000
"""More dots than this would make a slow and heavy figure, if each were a shape."""

Limits = tuple[float, float]
Extent = tuple[float, float, float, float]
"""These are the west, south, east and north edges."""
Coordinates = Union[float, Sequence[Any], Array]
Edge = tuple[str, float]
"""This is the colour and the width of an outline."""

_NO_EDGE = ("none", 0.0)
_FONTS = "'Segoe UI', 'Helvetica Neue', Roboto, 'Noto Sans', Arial, sans-serif"
_SHAPES = {
    "circle": '<circle cx="%.1f" cy="%.1f" r="{r}"%s/>',
    "square": '<path d="M%.1f %.1fm-{r} -{r}h{d}v{d}h-{d}z"%s/>',
    "diamond": '<path d="M%.1f %.1fm-{r} 0l{r} -{r} {r} {r} -{r} {r}z"%s/>',
    "up": '<path d="M%.1f %.1fm-{r} {r}h{d}l-{r} -{d}z"%s/>',
    "down": '<path d="M%.1f %.1fm-{r} -{r}h{d}l-{r} {d}z"%s/>',
}
_SHARP_SIDE = 600
"""PDF viewers blur a picture that they enlarge, so cells are repeated to about so many pixels. More are slower."""
_FINENESS = 2
"""A crowd of dots is painted with so many pixels to a CSS pixel. It prints at about 250 dpi, and more are slower."""


class Size(NamedTuple):
    width: int
    height: int


class Box(NamedTuple):
    """These are the edges of a rectangle, from the figure's top left corner."""

    left: float
    top: float
    right: float
    bottom: float


HALF = Size(400, 320)
THIRD = Size(264, 240)


def thinned(count: int) -> Array:
    """Pick the indices of at most MOST_DOTS samples, at random, as a stride would stripe a gridded survey."""
    if count <= MOST_DOTS:
        return np.arange(count)
    return np.random.default_rng(0).choice(count, MOST_DOTS, replace=False)


def dot_size(count: int) -> float:
    """Return the diameter of each of so many dots."""
    return float(np.clip(73 / np.sqrt(max(count, 1)), 2.1, 6))


def blank(size: Size) -> Canvas:
    """Start a figure. Its coordinates are pixels from the top left corner."""
    return Canvas(size, Box(0, 0, *size), (0, size.width), (size.height, 0), [])


@dataclass(frozen=True)
class Canvas:
    """A canvas is a box in a figure, whose coordinates run through ``x`` from the left and ``y`` from the bottom.

    Coordinates are broadcast against each other. Lines and areas are cut at the box, and dots beyond it are left out.
    """

    size: Size
    box: Box
    x: Limits
    y: Limits
    elements: list[str]
    """All the canvases of a figure add to this SVG."""
    clip: str = ""

    @property
    def whole(self) -> Canvas:
        """This is the whole figure, in pixels from its top left corner."""
        return replace(blank(self.size), elements=self.elements)

    def inset(self, box: Box, x: Limits, y: Limits) -> Canvas:
        """Give another canvas in the same figure."""
        name = f"box{len(self.elements)}"
        self.elements.append(f'<defs><clipPath id="{name}"><rect {_place(box)}/></clipPath></defs>')
        return Canvas(self.size, box, x, y, self.elements, f' clip-path="url(#{name})"')

    def pixels(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Give the place in the figure of numbers or arrays in this canvas's coordinates."""
        left, top, right, bottom = self.box
        across, up = (x - self.x[0]) / (self.x[1] - self.x[0]), (y - self.y[0]) / (self.y[1] - self.y[0])
        return left + across * (right - left), bottom + up * (top - bottom)

    def line(self, x: Coordinates, y: Coordinates, colour: str, width: float = 1, dashes: str = "none") -> None:
        """Draw a line, or one for each row. NaN leaves a gap."""
        look = f'stroke="{colour}" stroke-width="{width:g}" stroke-dasharray="{dashes}" stroke-linejoin="round"'
        self.elements.append(f'<path d="{self._path(x, y)}" fill="none" {look}{self.clip}/>')

    def area(self, x: Coordinates, y: Coordinates, fill: str, edge: Edge = _NO_EDGE, alpha: float = 1) -> None:
        """Fill an outline, or one for each row."""
        self.elements.append(f'<path d="{self._path(x, y)}" fill="{fill}" {_look(edge, alpha)}{self.clip}/>')

    def bars(self, x: Sequence[Coordinates], y: Sequence[Coordinates], fill: str, edge: Edge = _NO_EDGE) -> None:
        """Fill rectangles, each of which lies between a pair of ``x`` and a pair of ``y``."""
        x0, x1, y0, y1 = np.broadcast_arrays(*x, *y)
        self.area(np.column_stack([x0, x1, x1, x0, x0]), np.column_stack([y0, y0, y1, y1, y0]), fill, edge)

    def dots(
        self, x: Coordinates, y: Coordinates, size: float, fill: str | Array,
        shape: str = "circle", edge: Edge = _NO_EDGE, alpha: float = 1,
    ) -> None:  # fmt: skip
        """Draw dots that are ``size`` across, in one colour or each in its own. A crowd gets plain round ones."""
        across, down = self._points(x, y)
        left, top, right, bottom = np.add(self.box, (-0.01, -0.01, 0.01, 0.01))  # A dot may lie on the edge.
        inside = (left <= across) & (across <= right) & (top <= down) & (down <= bottom)
        across, down, fills = across[inside], down[inside], np.broadcast_to(fill, inside.shape)[inside]
        if len(fills) > MOST_DOTS:
            self._crowd(across, down, size, fills)
            return
        shared = fill if isinstance(fill, str) else "none"
        own = [""] * len(fills) if isinstance(fill, str) else [f' fill="{each}"' for each in fills.tolist()]
        template = _SHAPES[shape].format(r=f"{size / 2:.3g}", d=f"{size:.3g}")
        shapes = "".join(map(template.__mod__, zip(across.tolist(), down.tolist(), own)))
        self.elements.append(f'<g fill="{shared}" {_look(edge, alpha)}>{shapes}</g>')

    def cells(self, codes: Array, palette: Sequence[str], extent: Extent | None = None) -> None:
        """Fill the box, or an extent, with (rows, columns) of cells. Code 0 is blank, and 1 is the first colour."""
        box = Box(*self.pixels(extent[0], extent[3]), *self.pixels(extent[2], extent[1])) if extent else self.box
        times = max(1, _SHARP_SIDE // max(codes.shape))
        # Browsers know one of these ways to keep the cells' edges sharp, and drawing programs the other.
        look = 'image-rendering="optimizeSpeed" style="image-rendering:pixelated"'
        self._picture(codes.astype(np.uint8).repeat(times, 1).repeat(times, 0), palette, box, look)

    def text(
        self, x: float, y: float, words: str, anchor: str = "middle", colour: str = INK, *,
        size: float = FONT_SIZE, angle: float = 0, lift: float = 0, room: float = 0,
    ) -> None:  # fmt: skip
        """Put the start, middle or end of some words ``lift`` above a point, turned anticlockwise by ``angle``."""
        words, size = fitted(words, size, room or 0.85 * (self.size.height if angle else self.size.width))
        across, down = self.pixels(x, y)
        place = f'transform="translate({across:.1f} {down - lift:.1f}) rotate({-angle:g})" y="{0.35 * size:.1f}"'
        look = f'text-anchor="{anchor}" font-size="{size:.3g}" fill="{colour}"'
        self.elements.append(f"<text {place} {look}>{escape(words)}</text>")

    def badge(self, x: float, y: float, words: str, edge: Edge = _NO_EDGE) -> None:
        """Write a word on white, so that it can be read over a map."""
        (across, down), half = self.pixels(x, y), text_width(words) / 2 + 3
        place = _place(Box(across - half, down - 7, across + half, down + 7))
        self.elements.append(f'<rect {place} rx="2" fill="{WHITE}" {_look(edge, 0.8)}/>')
        self.text(x, y, words)

    def key(self, x: float, y: float, words: str, colour: str, shape: str = "circle", size: float = 7) -> None:
        """Draw an entry of a legend, which is a dot with words to its right."""
        across, down = self.pixels(x, y)
        self.whole.dots(across, down, size, colour, shape)
        self.whole.text(across + size / 2 + 5, down, words, "start", room=0.43 * self.size.width)

    def image(self) -> Image:
        width, height = self.size
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        frame = f'width="{width}" height="{height}"'
        # The language chooses between the Chinese and the Japanese forms of a character.
        letters = f'font-family="{_FONTS}" xml:lang="{escape(tr("en"))}"'
        opening = f'<svg {spaces} {frame} viewBox="0 0 {width} {height}" {letters}><rect {frame} fill="{WHITE}"/>'
        return Image("\n".join([opening, *self.elements, "</svg>"]), width)

    def _points(self, x: Coordinates, y: Coordinates) -> Sequence[Array]:
        return np.broadcast_arrays(*self.pixels(np.array(x, float, ndmin=1), np.array(y, float, ndmin=1)))

    def _path(self, x: Coordinates, y: Coordinates) -> str:
        across, down = self._points(x, y)
        known = np.isfinite(across + down)
        goes_on = np.zeros_like(known)
        goes_on[..., 1:] = known[..., :-1]
        steps = zip(goes_on[known].tolist(), across[known].tolist(), down[known].tolist())
        return "".join(f"{'L' if joined else 'M'}{a:.1f} {b:.1f}" for joined, a, b in steps)

    def _crowd(self, across: Array, down: Array, size: float, fills: Array) -> None:
        """Stamp a disc of pixels for each dot on one picture."""
        palette, codes = np.unique(fills, return_inverse=True)
        radius = _FINENESS * size / 2
        reach, (width, height) = int(radius), self.size
        grid = np.zeros((_FINENESS * height + 2 * reach + 1, _FINENESS * width + 2 * reach + 1), np.uint8)
        rows, columns = np.nonzero(np.hypot(*np.ogrid[-reach : reach + 1, -reach : reach + 1]) <= radius)
        corners = np.ravel_multi_index((_FINENESS * np.array([down, across])).astype(int), grid.shape)
        grid.ravel()[corners[:, None] + (rows * grid.shape[1] + columns)] = codes[:, None] + 1
        self._picture(grid[reach : -reach - 1, reach : -reach - 1], palette.tolist(), Box(0, 0, width, height))

    def _picture(self, codes: Array, palette: Sequence[str], box: Box, look: str = "") -> None:
        uri = "data:image/png;base64," + base64.b64encode(png(codes, palette)).decode()
        self.elements.append(f'<image {_place(box)} preserveAspectRatio="none" {look} xlink:href="{uri}"/>')


def _place(box: Box) -> str:
    return (
        f'x="{box.left:.2f}" y="{box.top:.2f}" width="{box.right - box.left:.2f}" height="{box.bottom - box.top:.2f}"'
    )


def _look(edge: Edge, alpha: float) -> str:
    return f'fill-opacity="{alpha:g}" stroke="{edge[0]}" stroke-width="{edge[1]:.2g}"'
