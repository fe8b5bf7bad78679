"""A report is a list of plain elements, which this module renders as one self-contained HTML file.

Every string is text, never markup. The template holds no wording, so translation happens where they are made.
"""

from __future__ import annotations

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Union

from ..core.common.translation import tr
from .digits import number
from .spreadsheet import as_csv

if TYPE_CHECKING:
    from jinja2 import Template

Tone = Literal["good", "fair", "poor", "neutral"]
Cell = Union[str, float, None]
_MOST_UNFOLDED = 2


@dataclass(frozen=True)
class Verdict:
    """This is the conclusion in plain words. The tone only colours what the headline says."""

    tone: Tone
    headline: str
    details: Sequence[str] = ()


@dataclass(frozen=True)
class KeyFigures:
    items: Sequence[tuple[str, Cell]]
    """Each item is a label and a value. About five fit."""


@dataclass(frozen=True)
class Chapter:
    """This is a heading above all others, such as a property's name. Several chapters get a contents line.

    Where many follow a summary, the screen shows only the one that was picked from that line.
    """

    text: str


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    small: bool = False


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    """The header may be empty, for a list of names and values."""
    rows: Sequence[Sequence[Cell]]
    """Numbers get three significant digits. For anything else, pass strings from the digits module."""
    highlight: int | None = None
    text_columns: int = 1
    """This many columns are aligned left, and the rest right."""
    caption: str = ""
    marks_diagonal: bool = False
    """If this is true, each row's own cell of a square table stands out."""

    @property
    def uri(self) -> str:
        return _uri("text/csv;charset=utf-8", as_csv([self.header, *self.rows] if self.header else self.rows))


@dataclass(frozen=True)
class Image:
    svg: str = field(repr=False)
    width: int
    """The image is shown this wide, in CSS pixels."""

    @cached_property
    def uri(self) -> str:
        return _uri("image/svg+xml", self.svg.encode())


@dataclass(frozen=True)
class Figure:
    image: Image
    caption: str
    alt: str


@dataclass(frozen=True)
class Row:
    """This sets elements side by side in equal columns: two figures, three small ones, or a figure and a table."""

    elements: Sequence[Element]


@dataclass(frozen=True)
class Code:
    text: str


Element = Union[Verdict, KeyFigures, Chapter, Heading, Paragraph, Bullets, Table, Figure, Row, Code]


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    elements: Sequence[Element]

    def html(self) -> str:
        chapters = [
            (index, element.text) for index, element in enumerate(self.elements) if isinstance(element, Chapter)
        ]
        #: The code of the language that you translate into, such as es, pt-BR or zh-Hans.
        language = tr("en")
        folds = len(chapters) > _MOST_UNFOLDED and chapters[0][0] > 0
        words = {"contents": tr("Contents:"), "all": tr("Show all"), "svg": tr("Save as SVG"), "csv": tr("Save as CSV")}
        return _template().render(page=self, chapters=chapters, folds=folds, words=words, language=language)


def _uri(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode('ascii')}"


@cache
def _template() -> Template:
    import jinja2  # Late, to keep it out of QGIS's start-up.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda element: type(element).__name__
    environment.filters["cell"] = lambda value: value if isinstance(value, str) else number(value)
    return environment.get_template("page.html")
