"""This module sets the look that all figures share, and turns axes into an SVG image.

Layouts are fixed and ticks are few, because measuring text and making ticks is most of matplotlib's time.
Nothing here touches pyplot or rcParams, which other plugins in the same QGIS rely on.
"""

from __future__ import annotations

import io
import re
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import require
from ..page import Image
from .lettering import lettering, outlines

# Okabe and Ito's colours, which stay apart under every common colour blindness.
BLUE = "#0072b2"
ORANGE = "#d55e00"
PALE = "#a9cde4"
INK = "#22282e"
GREY = "#5a646e"
RULE = "#aab2ba"
DISTINCT = (BLUE, "#e69f00", INK, "#cc79a7", "#56b4e9")
"""These colours are for classes that have no order."""
FONT_SIZE = 8.0

_CSS_DPI = 96
_DPI = 192
"""What matplotlib turns into pixels has this resolution. It prints at about 250 dpi, and more would be slower."""
_MOST_SHAPES = 2000
"""More markers than this are drawn as pixels, since as shapes they would make a slow and heavy figure."""
_POINTS = 72
_TICK_SIZE, _TICK_LENGTH, _TICK_PAD = FONT_SIZE - 0.5, 2.5, 2
_INSERT = "inserted"
_NEEDLESS = re.compile(r'<!--.*?-->|<!DOCTYPE.*?>|<metadata>.*?</metadata>|(?<=<g) id="[^"]*"|(?<=\n) +', re.DOTALL)
_RANDOM_ID = re.compile(r' id="(\w*[0-9a-f]{10})"')


@dataclass(frozen=True)
class Size:
    """A size is in CSS pixels."""

    width: int
    height: int


HALF = Size(400, 320)
THIRD = Size(264, 240)


def blank(size: Size) -> Any:
    inches = (size.width / _CSS_DPI, size.height / _CSS_DPI)
    figure = require("matplotlib.figure").Figure(figsize=inches, dpi=_DPI, facecolor="white")
    require("matplotlib.backends.backend_svg").FigureCanvasSVG(figure)
    return figure


def place(figure: Any, left: float, bottom: float, width: float, height: float) -> Any:
    """Make axes at a place given in CSS pixels."""
    across, up = figure.get_size_inches() * _CSS_DPI
    return figure.add_axes((left / across, bottom / up, width / across, height / up), facecolor="white")


def chart(size: Size, x_label: str, y_label: str) -> Any:
    """Make the axes of an ordinary plot."""
    left, bottom = 58, 40
    axes = place(blank(size), left, bottom, size.width - left - 12, size.height - bottom - 16)
    for side, spine in axes.spines.items():
        spine.set(visible=side in ("left", "bottom"), color=RULE, linewidth=0.7)
    style_ticks(axes.xaxis, size.width // 80 + 1)
    style_ticks(axes.yaxis, 5)
    write(axes.figure, (left + size.width - 12) / 2 / size.width, 3 / size.height, x_label, ha="center", va="bottom")
    middle = (bottom + size.height - 16) / 2 / size.height
    write(axes.figure, 1 / size.width, middle, y_label, ha="left", va="center", rotation=90)
    return axes


def style_ticks(axis: Any, most: int) -> None:
    ticker = require("matplotlib.ticker")
    axis.set_major_locator(ticker.MaxNLocator(most, steps=[1, 2, 5, 10]))
    formatter = ticker.ScalarFormatter(useMathText=False)
    formatter.set_powerlimits((-3, 5))
    axis.set_major_formatter(formatter)
    axis.set_tick_params(
        labelsize=_TICK_SIZE, labelcolor=GREY, color=RULE, length=_TICK_LENGTH, width=0.7, pad=_TICK_PAD
    )
    axis.get_offset_text().set(fontsize=FONT_SIZE - 1, color=GREY)
    # Given a place, the axis does not measure all its tick labels to find one for its own empty label.
    axis.set_label_coords(0, 0)


def write(target: Any, x: float, y: float, text: str, **style: Any) -> None:
    """Write text on a figure or on axes. All words go through here."""
    figure = target.figure or target  # In matplotlib 3.3 a figure is not its own figure.
    inches = figure.get_size_inches()[1 if style.get("rotation") else 0]
    shown, font = lettering(text, FONT_SIZE, 0.82 * 72 * inches)
    target.text(x, y, shown, **{"color": INK, **font, **style})


def points(axes: Any, xy: Array) -> Array:
    """Turn (n, 2) data into SVG's coordinates, which are points from the figure's top left corner."""
    figure = axes.figure
    inches = (axes.transData - figure.transFigure).transform(xy) * figure.get_size_inches()
    return _POINTS * (inches * (1, -1) + (0, figure.get_figheight()))


def insert(axes: Any, svg: str, zorder: float) -> None:
    """Draw SVG elements as they stand. An empty line keeps their place until the figure is finished."""
    line = require("matplotlib.lines").Line2D([], [], zorder=zorder, label=f"_{svg}")  # Legends pass over "_".
    line.set_gid(f"{_INSERT}{id(line)}")
    axes.add_artist(line)


def _ticks(axis: Any) -> str:
    """Give the SVG of an axis's ticks and their numbers. matplotlib would take longer over them than over the rest."""
    axes, along, formatter = axis.axes, "xy".index(axis.axis_name), axis.get_major_formatter()
    corners, every = np.array([axes.get_xlim(), axes.get_ylim()]).T, axis.get_majorticklocs()
    shown = np.abs((every - corners[0, along]) / (corners[1, along] - corners[0, along]) - 0.5) <= 0.5 + 1e-9
    places = np.tile(corners[0], (len(every), 1))
    places[:, along] = every
    marks, words, gap = [], [], _TICK_LENGTH + _TICK_PAD
    for (x, y), label in compress(zip(points(axes, places), formatter.format_ticks(every)), shown):
        marks.append(f"M{x:.2f} {y:.2f}" + (f"h-{_TICK_LENGTH}" if along else f"v{_TICK_LENGTH}"))
        place = (x - gap, y + 0.38 * _TICK_SIZE, 1.0) if along else (x, y + gap + 0.76 * _TICK_SIZE, 0.5)
        words.append(outlines(label, _TICK_SIZE, *place))
    (left, bottom), (right, top) = points(axes, corners)
    place = (left, top - 3, 0.0) if along else (right, bottom + gap + 2.1 * _TICK_SIZE, 1.0)
    words.append(outlines(formatter.get_offset(), _TICK_SIZE - 0.5, *place))
    return f'<path d="{"".join(marks)}" stroke="{RULE}" stroke-width="0.7"/><g fill="{GREY}">{"".join(words)}</g>'


def finish(axes: Any) -> Image:
    figure, file, ticks = axes.figure, io.StringIO(), []
    numbers = require("matplotlib.ticker").ScalarFormatter
    for each in figure.axes:
        each.set_title("", y=1)  # As for axis labels: a title without a place has every tick measured.
        crowds = [line for line in each.lines if line.get_marker() != "None" and len(line.get_xdata()) > _MOST_SHAPES]
        for crowd in (*crowds, *(many for many in each.collections if len(many.get_offsets()) > _MOST_SHAPES)):
            crowd.set_rasterized(True)
        for axis in (each.xaxis, each.yaxis):
            if each.axison and axis.get_visible() and isinstance(axis.get_major_formatter(), numbers):
                ticks.append(_ticks(axis))
                axis.set_visible(False)
    figure.canvas.print_svg(file, metadata={"Date": None})
    inserts = {line.get_gid(): line.get_label()[1:] for each in figure.axes for line in (*each.lines, *each.artists)}
    parts = re.split(f'<g id="({_INSERT}\\d+)"/>', file.getvalue())
    svg = "".join(inserts[part] if number % 2 else _NEEDLESS.sub("", part) for number, part in enumerate(parts))
    for number, name in enumerate(_RANDOM_ID.findall(svg)):  # The same data then give the same report.
        svg = svg.replace(name, f"i{number}")
    return Image(svg.replace("</svg>", "".join(ticks) + "</svg>"), round(figure.get_figwidth() * _CSS_DPI))
