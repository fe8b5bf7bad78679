"""This module tells what the text of one cell can mean, as laboratories and spreadsheets write it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from itertools import filterfalse

from ...core.common.arrays import Array

Reading = tuple[float, float]
"""This is the lowest and the highest number that a text allows."""

NON_DETECT: Reading = (-math.inf, math.inf)
"""This stands for a value below a limit that the text does not give."""

_MISSING: Reading = (math.nan, math.nan)
_MISSING_WORD = re.compile(r"-{0,3}|[.?]|#?n/a|n\.?a\.?|nan|null|none|<(?:null|na)>|n\. ?d\.?|n/d")
_UNDETERMINED = re.compile(r"n\. ?d\.?|n/d")
_BELOW_WORD = (
    r"nd|b\.?d\.?(?:l\.?)?|bl[dq]|bql|b?lo[dq]|l[dq]|mdl|tr\.?|traces?|(?:not |non[- ]?|un)detect(?:ed)?"
    r"|below [a-z ]+|未检出|<=? ?[^\W\d_](?:[^\W\d_]|[. ])*"
)
_NON_DETECT_WORD = re.compile(_BELOW_WORD)
_BELOW = re.compile(rf"(?:(?:nd|bdl) ?)?<=? *([^a-z]\S*(?: \d\S*)*)|(.*\d) *uj?|(?:{_BELOW_WORD}) ?\(<? ?(.+)\)")
_ABOVE = re.compile(r">=? *(.+)")
_BETWEEN = re.compile(r"(.*\d) ?\.\. ?(-?\d.*)")
_DOUBTFUL_SIGN = re.compile(r"\(([^()]+)\)|(.*\d) ?-")
_UNIT = re.compile(r"(.*\d)\s*(%|‰|ppm|ppb|[cm]?m|°C|[^\W\d]+/[^\W\d]+3?)")
_TYPOGRAPHY = str.maketrans(
    "\u2212\u2013\u2014\u00a0\u2009\u202f\u2019\uff0e\uff0d\u2264\u2266\u2a7d\uff1c\u2265\u2267\u2a7e\uff1e",
    "---   '.-<<<<>>>>",
)
_LONGEST = 100
"""No number is written with more characters than this."""
PLAIN = re.compile(r"(?:-?[0-9]+(?:\.[0-9]+)?)?")
# By decimal mark. Whatever groups thousands comes after a first group with no leading zero.
_NOTATIONS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}([{other} '])\d{{3}}(?:\1\d{{3}})*)(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[+-]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


def readings(text: str) -> dict[str, Reading]:
    """Return what the text means under each decimal mark that it is valid for."""
    text = _tidy(text)
    if len(text) > _LONGEST:
        return {}
    if exact := _numbers(text):
        return {mark: (number, number) for mark, number in exact.items()}
    if _MISSING_WORD.fullmatch(text):
        return dict.fromkeys(_NOTATIONS, _MISSING)
    if _NON_DETECT_WORD.fullmatch(text):
        return dict.fromkeys(_NOTATIONS, NON_DETECT)
    if match := _BELOW.fullmatch(text):
        return {mark: (-math.inf, limit) for mark, limit in _numbers(match[1] or match[2] or match[3]).items()}
    if match := _ABOVE.fullmatch(text):
        return {mark: (limit, math.inf) for mark, limit in _numbers(match[1]).items()}
    if match := _BETWEEN.fullmatch(text):
        low, high = _numbers(match[1]), _numbers(match[2])
        return {mark: (low[mark], high[mark]) for mark in low if mark in high and low[mark] <= high[mark]}
    return {}


def bounds_as_text(bounds: Array) -> list[str | None]:
    """Write each pair of bounds so that it reads back the same: 0.3, <0.5, >24 or 0.2..0.5. Missing ones give None."""
    return [_written(low, high) for low, high in bounds.tolist()]


def is_missing(text: str) -> bool:
    """Tell whether the text is empty, or a word that stands in place of a number, such as NA or ND."""
    text = _tidy(text)
    return bool(_MISSING_WORD.fullmatch(text) or _NON_DETECT_WORD.fullmatch(text))


def is_undetermined(text: str) -> bool:
    """Tell whether the text may mean either "not determined" or "not detected"."""
    return bool(_UNDETERMINED.fullmatch(_tidy(text)))


def has_doubtful_sign(text: str) -> bool:
    """Tell whether the text is like (2.5) or 2.5-, which is negative to an accountant and a limit to a chemist."""
    match = _DOUBTFUL_SIGN.fullmatch(_tidy(text)) if len(text) <= _LONGEST else None
    return bool(match and _numbers((match[1] or match[2]).strip()))


def non_numbers(texts: Iterable[str]) -> set[str]:
    """Return the texts that are neither a number, a limit, nor a word that stands in place of one."""
    return {text for text in set(filterfalse(PLAIN.fullmatch, texts)) if not readings(text)}


def split_unit(text: str) -> tuple[str, str]:
    """Return the text without its unit, and the unit, which is empty if there is none."""
    match = _UNIT.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


def _written(low: float, high: float) -> str | None:
    if not math.isfinite(low):
        return f"<{high:.15g}" if math.isfinite(high) else None
    if not math.isfinite(high):
        return f">{low:.15g}"
    return f"{low:.15g}" if low == high else f"{low:.15g}..{high:.15g}"


def _tidy(text: str) -> str:
    return text.translate(_TYPOGRAPHY).strip().lower()


def _numbers(text: str) -> dict[str, float]:
    return {
        mark: float((text.replace(match[1], "") if match[1] else text).replace(mark, "."))
        for mark, notation in _NOTATIONS.items()
        if (match := notation.fullmatch(text))
    }
