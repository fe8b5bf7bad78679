"""This module lays out the help of an algorithm, and the pages of the manual."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape, unescape

from ..core.common.translation import tr

_STYLE = """
:root { color-scheme: light dark; }
body { max-width: 888px; margin: 0 auto; padding: 40px 24px; font: 15px/1.5 "Segoe UI", "Noto Sans", sans-serif; }
h1, h2, h3 { font-family: Charter, Cambria, Georgia, "Noto Serif", serif; line-height: 1.25; }
table { border-collapse: collapse; width: 100%; margin: 12px 0; font-size: 14px; }
td { padding: 6px 12px 6px 0; border-bottom: 1px solid #8884; vertical-align: top; }
td p, td ul, li p { margin: 0; }
pre { margin: 0; padding: 0 8px; background: #8882; white-space: pre-wrap; }
small { opacity: 0.7; }
img { max-width: 100%; }
"""


@dataclass(frozen=True)
class Topic:
    label: str
    key: str
    text: str
    choices: Sequence[str]

    def row(self) -> str:
        name = f"<b>{escape(self.label)}</b><br><small>{escape(self.key)}</small>"
        return f'<tr><td width="30%">{name}</td><td>{escape(self.text)}{_list(map(escape, self.choices))}</td></tr>'


@dataclass(frozen=True)
class Help:
    title: str
    identifier: str
    paragraphs: Sequence[str]
    links: Sequence[tuple[str, str]]
    """Each has a text and a relative address."""
    sections: Mapping[str, Sequence[Topic]]

    def html(self) -> str:
        parts = [f"<h1>{escape(self.title)}</h1><small>{escape(self.identifier)}</small>"]
        parts += [f"<p>{escape(paragraph)}</p>" for paragraph in self.paragraphs]
        parts.append(f"<h2>{escape(tr('The manual, in English'))}</h2>")
        parts.append(_list(f'<a href="{escape(address)}">{escape(text)}</a>' for text, address in self.links))
        for heading, topics in self.sections.items():
            if topics:
                parts += [f"<h2>{escape(heading)}</h2><table>", *(topic.row() for topic in topics), "</table>"]
        return _page(self.title, "\n".join(parts), tr("en"))


def manual_page(title: str, rich_text: str) -> str:
    """Restyle what Qt has made of a Markdown page, and make its links work."""
    body = rich_text.partition("<body")[2].partition(">")[2].partition("</body>")[0]
    body = re.sub(r"<(p|pre|h\d|[uo]l|li|table|td)\b[^>]*>", r"<\1>", body)
    body = re.sub(r"(font-size|color):[^;]*;", "", body)
    body = re.sub(r'(href="[\w./-]+)\.md\b', r"\1.html", body)
    return _page(title, re.sub(r"<(h\d)>(.*?)(?=</h\d>)", _with_anchor, body), "en")


def _with_anchor(heading: re.Match[str]) -> str:
    words = re.sub(r"[^\w -]", "", unescape(re.sub("<.*?>", "", heading[2])).lower())
    return f'<{heading[1]} id="{words.replace(" ", "-")}">{heading[2]}'


def _list(items: Iterable[str]) -> str:
    lines = "".join(f"<li>{item}</li>" for item in items)
    return lines and f"<ul>{lines}</ul>"


def _page(title: str, body: str, language: str) -> str:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}</style>'
    return f'<!DOCTYPE html>\n<html lang="{escape(language)}"><head>{head}</head><body>\n{body}\n</body></html>\n'
