"""This script brings i18n/*.ts up to date with the source and compiles them. Run it with ``make translations``.

To start a language, copy a catalogue to hybrid_kriging_<language>.ts, change its ``language`` and empty its context.
The strings are gathered here because pylupdate cannot read the workflows, and so that a test needs no Qt tools.
"""

from __future__ import annotations

import ast
import subprocess
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = sorted(ROOT.glob("i18n/*.ts"))
# What algorithms/workflow.py translates in a .model3 file.
MODEL_TEXTS = (
    "Option[@name='model_name']",
    "Option[@name='help']/Option",
    "Option[@name='children']/Option/Option[@name='component_description']",
    "Option[@name='parameterDefinitions']/Option/Option[@name='description']",
    "Option[@name='parameterDefinitions']/Option/Option[@name='help']",
    "Option[@name='parameterDefinitions']/Option/Option[@name='options']/Option",
)


def source_texts() -> dict[str, Path]:
    """Give each translatable string, with the first file that has it."""
    texts: dict[str, Path] = {}
    for pattern in (
        "*.py",
        "api/*.py",
        "algorithms/**/*.py",
        "core/**/*.py",
        "geo/**/*.py",
        "gui/**/*.py",
        "report/**/*.py",
        "algorithms/**/*.model3",
    ):
        for path in sorted(ROOT.glob(pattern)):
            for text in _code_texts(path) if path.suffix == ".py" else _model_texts(path):
                texts.setdefault(text, path.relative_to(ROOT))
    return texts


def _code_texts(path: Path) -> list[str]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    calls.sort(key=lambda call: call.lineno)
    return [ast.literal_eval(call.args[0]) for call in calls if getattr(call.func, "id", None) == "tr"]


def _model_texts(path: Path) -> Iterator[str]:
    model = ElementTree.parse(path)
    for place in MODEL_TEXTS:
        for option in model.iterfind(place):
            yield from filter(None, option.get("value", "").split("<br><br>"))


def placeholders(text: str) -> set[tuple[str, str, str | None]]:
    """Give the fields that ``format`` fills in, with their formats. A translation may drop the grouping of digits."""
    parts = (part[1:] for part in Formatter().parse(text) if part[1] is not None)
    return {(name, spec.replace(",", ""), conversion) for name, spec, conversion in parts}


def read(catalogue: Path) -> dict[str, str]:
    """Give each string's translation, which is empty unless it is finished."""
    return {
        message.findtext("source"): "" if message.find("translation").get("type") else message.findtext("translation")
        for message in ElementTree.parse(catalogue).iter("message")
    }


def update(catalogue: Path) -> None:
    """List the strings sorted and without locations, so that moving code changes nothing. Drafts and notes stay."""
    root = ElementTree.parse(catalogue).getroot()
    context = root.find("context")
    known = {message.findtext("source"): message for message in context.iter("message")}
    context[:] = [
        context.find("name"),
        *(known[text] if text in known else _blank(text) for text in sorted(source_texts())),
    ]
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    catalogue.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', encoding="utf-8")
    subprocess.run(["lrelease", "-nounfinished", catalogue], check=True)


def _blank(text: str) -> ElementTree.Element:
    message = ElementTree.Element("message")
    ElementTree.SubElement(message, "source").text = text
    ElementTree.SubElement(message, "translation", type="unfinished")
    return message


if __name__ == "__main__":
    for each in CATALOGUES:
        update(each)
