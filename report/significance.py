"""This module writes p-values as papers print them."""

from __future__ import annotations

from .digits import fixed


def p_value(p: float) -> str:
    return "<\N{NO-BREAK SPACE}0.001" if p < 0.001 else fixed(p, 3)


def starred(r: float, p: float) -> str:
    return fixed(r) + ("**" if p < 0.01 else "*" if p < 0.05 else "")
