"""This module writes numbers as a reader wants them, whatever their magnitude."""

from __future__ import annotations

import math
from numbers import Integral

from ..core.common.translation import tr

MISSING = "\N{EN DASH}"
_GROUP = "\N{NO-BREAK SPACE}"  # A comma or a point between thousands reads as a decimal mark in half the world.


def number(value: float | None, digits: int = 3) -> str:
    """Write at least this many significant digits. Counts are exact, and extreme magnitudes get an exponent."""
    if value is None or not math.isfinite(value):
        return MISSING
    if isinstance(value, Integral) or value == 0:
        return fixed(value, 0)
    rounded = f"{value:.{digits - 1}e}"
    mantissa, exponent = rounded.split("e")
    if -5 < int(exponent) < 9:
        return fixed(value, max(0, digits - 1 - int(exponent)))
    return f"{mantissa}e{int(exponent)}".replace("-", "\N{MINUS SIGN}")


def fixed(value: float | None, decimals: int = 2) -> str:
    """Write a fixed number of decimals, for ratios such as R², whose later digits mean nothing."""
    if value is None or not math.isfinite(value):
        return MISSING
    rounded = round(value, decimals) + 0  # Adding 0 turns -0.0 into 0.0.
    grouping = "," if abs(rounded) >= 10_000 else ""
    return f"{rounded:{grouping}.{decimals}f}".replace(",", _GROUP).replace("-", "\N{MINUS SIGN}")


def plain_digits(shown: str) -> str:
    """Undo the typography of a number, so that a program can read it."""
    return shown.replace(_GROUP, "").replace("\N{MINUS SIGN}", "-")


def beside(value: float, reference: float) -> str:
    """Write to the decimals of a reference, so that a bias of nearly nothing reads as such beside its RMSE."""
    if not 1e-4 <= abs(reference) < 1e9:
        return number(value)
    return fixed(value, len(number(reference).partition(".")[2]))


def percent(share: float | None) -> str:
    """Write a share of 1 as a whole percentage."""
    if share is None or not math.isfinite(share):
        return MISSING
    return tr("{value}%").format(value=fixed(100 * share, 0))


def amount(value: float | str, unit: str) -> str:
    """Write a number, or its digits, with its unit if there is one."""
    digits = value if isinstance(value, str) else number(value)
    return f"{digits}\N{NO-BREAK SPACE}{unit}" if unit and digits != MISSING else digits


def with_unit(name: str, unit: str) -> str:
    """Label an axis or a column, such as "zinc (mg/kg)"."""
    return tr("{name} ({unit})").format(name=name, unit=unit) if unit else name


def distance(metres: float) -> str:
    if metres >= 10_000:
        return tr("{value} km").format(value=number(metres / 1000))
    return tr("{value} m").format(value=number(metres))


def p_value(p: float) -> str:
    return "<\N{NO-BREAK SPACE}0.001" if p < 0.001 else fixed(p, 3)


def starred(r: float, p: float) -> str:
    return fixed(r) + ("**" if p < 0.01 else "*" if p < 0.05 else "")
