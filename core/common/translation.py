"""Every string that users see is translated through this module, so that the core needs no Qt."""

from __future__ import annotations

from collections.abc import Callable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str) -> str:
    """Translate a string literal. Fill in values afterwards: ``tr("{n} samples").format(n=3)``."""
    return _translate(text)


def tr_stored(text: str) -> str:
    """Translate a string from a bundled workflow, where tools/catalogues.py finds it."""
    return _translate(text)
