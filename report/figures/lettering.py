"""This module fits any text, a user's or a translator's, into the room that a figure has for it.

Whatever shows the figure chooses the font, so widths are estimates, made for the widest of the common fonts.
"""

from __future__ import annotations

import re
import unicodedata

FONT_SIZE = 11.0
_LEAST_SHRINK = 0.8
_NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")


def text_width(text: str, size: float = FONT_SIZE) -> float:
    is_wide = (unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return size * sum(1.0 if wide else 0.7 if letter.isupper() else 0.58 for letter, wide in zip(text, is_wide))


def fitted(text: str, size: float, room: float) -> tuple[str, float]:
    """Give the text as one line and the size of its font, shrunk and then cut to about ``room`` pixels."""
    text = _NOT_IN_XML.sub("?", " ".join(text.split()))
    share = room / (text_width(text, size) or 1.0)
    if share < _LEAST_SHRINK:
        text = shortened(text, max(4, int(len(text) * share / _LEAST_SHRINK)))
    return text, size * min(1.0, max(_LEAST_SHRINK, share))


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most // 2 - 1]}…{name[-most // 2 :]}"
