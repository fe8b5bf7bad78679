"""This module keeps the names of a table's columns apart, in any letter case."""

from __future__ import annotations

from collections.abc import Collection, Iterable

INPUT_PREFIX = "input_{last}"


class ColumnNames:
    """This hands out unused names. The pattern makes the next try from the name, the last try or its number."""

    def __init__(self, taken: Iterable[str] = (), pattern: str = "{name}_{number}") -> None:
        self._taken, self._pattern = set(map(str.casefold, taken)), pattern

    def claim(self, name: str) -> str:
        free, number = name, 1
        while free.casefold() in self._taken:
            number += 1
            free = self._pattern.format(name=name, last=free, number=number)
        self._taken.add(free.casefold())
        return free


def beside_results(inputs: Collection[str], results: Collection[str]) -> list[str]:
    """Name the input's columns in a table of results. Only those that clash with a result are renamed."""
    names, taken = ColumnNames([*inputs, *results], INPUT_PREFIX), set(map(str.casefold, results))
    return [names.claim(name) if name.casefold() in taken else name for name in inputs]
