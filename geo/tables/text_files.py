"""This module splits the lines of a text file into cells."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TextIO

from ...core.common.errors import InputError
from ...core.common.limits import MOST_LINE_CHARACTERS
from ...core.common.translation import tr
from .encoding import undecodable
from .sizes import too_large

Row = tuple[int, list[str]]
"""A row is a line number and its cells."""

_COUNT = re.compile(r"[1-9][0-9]{0,2}")


class MalformedText(InputError):
    """The text has quotes that do not pair up, which a wrong separator also causes."""


def text_rows(path: Path, encoding: str, separator: str, outline: bool = False) -> Iterator[Row]:
    line = 1
    try:
        with path.open(encoding=encoding, newline="") as file:
            lines = _lines(file)
            if outline:  # Only quotes can make a row of several lines.
                lines = (text if '"' in text else "\n" for text in lines)
            if separator == " ":
                lines = (text.replace("\t", " ").strip().removeprefix("# ").lstrip() + "\n" for text in lines)
            reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
            for cells in reader:
                yield line, [] if outline else list(map(str.strip, cells))
                line = reader.line_num + 1
    except (UnicodeError, LookupError):
        cause = tr("{file} cannot be read as text in ENCODING “{encoding}”.").format(file=path.name, encoding=encoding)
        raise undecodable(cause) from None
    except csv.Error as error:
        cause = tr("Line {line} of {file} cannot be split into cells ({reason}).")
        remedy = tr("Look there for a quotation mark that is not closed, or text after a closing one.")
        raise MalformedText(cause.format(line=line, file=path.name, reason=error), remedy) from None


def spaced_rows(path: Path, encoding: str) -> Iterator[Row]:
    """Split at spaces. A Geo-EAS file has a title, a count and then a name on each line, which make one header."""
    rows = text_rows(path, encoding, " ")
    start = list(islice(rows, 2))
    if len(start) == 2 and start[1][1] and _COUNT.fullmatch(start[1][1][0]):
        count = int(start[1][1][0])
        start += islice((row for row in rows if row[1]), count + 1)
        names = [" ".join(cells) for _, cells in start[2:-1]]
        if len(names) == count == len(start[-1][1]) and all(any(map(str.isalpha, name)) for name in names):
            start = [(start[-2][0], names), start[-1]]
    yield from start
    yield from rows


def _lines(file: TextIO) -> Iterator[str]:
    while text := file.readline(MOST_LINE_CHARACTERS):
        if len(text) == MOST_LINE_CHARACTERS:
            raise too_large()
        yield text.removeprefix("\ufeff").replace("\0", "")
