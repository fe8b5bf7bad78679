"""The catalogues match the source. To mend one: ``make translations``, translate in Qt Linguist, and make again."""

import runpy
from pathlib import Path

import pytest
from qgis.PyQt.QtCore import QTranslator

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "catalogues.py"))
read, placeholders = TOOL["read"], TOOL["placeholders"]
pytestmark = pytest.mark.parametrize("catalogue", TOOL["CATALOGUES"], ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def texts():
    return set(TOOL["source_texts"]())


def test_it_has_the_strings_of_the_source_and_no_others(catalogue, texts):
    assert set(read(catalogue)) == texts


def test_every_string_is_translated(catalogue):
    assert [text for text, translation in read(catalogue).items() if not translation] == []


def test_translations_keep_the_placeholders(catalogue):
    assert [new for old, new in read(catalogue).items() if new and placeholders(new) != placeholders(old)] == []


def test_the_compiled_catalogue_says_the_same(catalogue):
    compiled, written = QTranslator(), read(catalogue)
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    assert {text: compiled.translate("@default", text.encode()) for text in written} == written
