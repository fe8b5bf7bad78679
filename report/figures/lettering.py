"""This module draws any text, a user's or a translator's, as it stands."""

from __future__ import annotations

import math
import unicodedata
from functools import lru_cache
from typing import Any

from ...core.common.optional import require

_PREFERRED = ("DejaVu Sans", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Noto Sans CJK JP")
_LEAST_SHRINK = 0.8
_EM = 200
"""Outlines are kept in whole numbers, at this size of font."""
_STEPS = {1: "M", 2: "L", 3: "Q", 4: "C"}
"""These are SVG's letters for the codes in matplotlib's paths."""


def lettering(text: str, size: float, room: float = 250) -> tuple[str, dict[str, Any]]:
    """Return the string and keywords for a text call of matplotlib, shrunk or cut to about ``room`` points."""
    text = " ".join(text.split())
    width = size * sum(1.0 if unicodedata.east_asian_width(letter) == "W" else 0.56 for letter in text)
    shrink = min(1.0, max(_LEAST_SHRINK, room / (width or 1.0)))  # A translation with a unit is often a little long.
    size, width = shrink * size, shrink * width
    if round(width - room, 6) > 0:
        half = max(1, int(len(text) * room / width) // 2 - 1)
        text = text[:half] + "\N{HORIZONTAL ELLIPSIS}" + text[-half:]
    path, missing = _font(frozenset(text))
    text = "".join("?" if letter in missing else letter for letter in text)
    font = require("matplotlib.font_manager").FontProperties(fname=path, size=size)
    return text.replace("$", r"\$"), {"fontproperties": font, "usetex": False}


def outlines(number: str, size: float, x: float, y: float, anchor: float) -> str:
    """Give a number as SVG shapes. Its baseline is at y, and the share ``anchor`` of its width lies left of x."""
    glyphs, scale = [_glyph(letter) for letter in number], size / _EM
    x, shapes = x - anchor * scale * sum(width for _, width in glyphs), []
    for path, width in glyphs:
        shapes.append(f'<path transform="matrix({scale:g} 0 0 -{scale:g} {x:.2f} {y:.2f})" d="{path}"/>')
        x += scale * width
    return "".join(shapes)


@lru_cache(maxsize=64)
def _glyph(letter: str) -> tuple[str, float]:
    """Give a letter's outline as an SVG path, and its width."""
    text, font = require("matplotlib.textpath"), lettering(letter, _EM, math.inf)[1]["fontproperties"]
    steps = text.TextPath((0, 0), letter, prop=font).iter_segments(simplify=False)
    path = "".join(_STEPS[code] + " ".join(f"{x:.0f}" for x in xy) if code in _STEPS else "Z" for xy, code in steps)
    once, twice = (text.text_to_path.get_text_width_height_descent(letter * n, font, False)[0] for n in (1, 2))
    return path, twice - once


@lru_cache(maxsize=256)
def _font(letters: frozenset[str]) -> tuple[str, frozenset[str]]:
    """Find the installed font that lacks fewest of these letters, and those that it lacks.

    matplotlib's own fallback starts at 3.6, and warns about each letter that it cannot find.
    """
    fonts = require("matplotlib.font_manager")
    # A "Last Resort" font claims every letter, and draws boxes.
    upright = [font for font in fonts.fontManager.ttflist if font.style == "normal" and "Resort" not in font.name]
    best = None
    for entry in sorted(upright, key=_rank):
        try:
            face = fonts.get_font(entry.fname)
        except (OSError, RuntimeError):  # matplotlib's list outlives uninstalled fonts.
            continue
        missing = frozenset(letter for letter in letters if not face.get_char_index(ord(letter)))
        if best is None or len(missing) < len(best[1]):
            best = (entry.fname, missing)
        if not missing:
            break
    return best or (fonts.findfont(_PREFERRED[0]), frozenset())


def _rank(font: Any) -> tuple[int, bool, bool]:
    place = _PREFERRED.index(font.name) if font.name in _PREFERRED else len(_PREFERRED)
    return place, font.weight not in (400, "normal", "regular"), font.stretch != "normal"


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most // 2 - 1]}…{name[-most // 2 :]}"
