import re

import numpy as np
import pytest
from qgis.PyQt.QtGui import QTextDocument

from hybrid_kriging.report import page as blocks
from hybrid_kriging.report.digits import fixed, number
from hybrid_kriging.report.figures.agreement import histogram

MARKUP = '<script>alert("土壤")</script> {{ 1 + 1 }}'


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (1.23456, "1.23"),
        (9.996, "10.0"),
        (-0.00123456, "−0.00123"),
        (1234.56, "1235"),
        (1234567.8, "1\xa0234\xa0568"),
        (1.234e-9, "1.23e−9"),
        (5.5e20, "5.50e20"),
        (np.int64(7), "7"),
        (np.float32(0.1), "0.100"),
        (-0.0, "0"),
        (float("nan"), "–"),
        (None, "–"),
    ],
)
def test_numbers_keep_three_digits_at_any_magnitude(value, shown):
    assert number(value) == shown


def test_no_negative_zero():
    assert fixed(-0.001) == "0.00"


def every_block(text):
    figure = blocks.Figure(histogram(np.arange(9.0), "x"), text, text)
    table = blocks.Table([text, text], [[text, 1.5]], highlight=0, caption=text)
    parts = [kind(text) for kind in (blocks.Chapter, blocks.Chapter, blocks.Heading, blocks.Paragraph, blocks.Code)]
    parts += [blocks.Verdict("good", text, [text]), blocks.KeyFigures([(text, text)]), blocks.Bullets([text])]
    return blocks.Page(text, text, [*parts, blocks.Row([figure, table])])


def test_text_stays_text_and_nothing_is_fetched():
    html = every_block(MARKUP).html()
    assert "<script" not in html
    assert html.count("&lt;script&gt;") == 21
    assert set(re.findall(r'(?:src|href)="(#|data:|)', html)) == {"#", "data:"}
    assert "url(" not in html


def test_contents_link_to_chapters_only_when_there_are_several():
    html = every_block("clay").html()
    assert re.findall(r'href="#(\w+)"', html) == re.findall(r' id="(\w+)"', html) != []
    assert "href" not in blocks.Page("a", "b", [blocks.Chapter("clay")]).html()


def test_qt_reads_the_text_and_the_style(qgis_app):
    document = QTextDocument()
    document.setHtml(every_block(MARKUP).html())
    assert MARKUP in document.toPlainText()
    assert "#e9f5f0" in document.toHtml()
