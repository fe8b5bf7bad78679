import base64
import csv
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
    assert html.count("&lt;script&gt;") == 24
    assert set(re.findall(r'(?:src|href)="(#|data:|)', html)) == {"#", "data:"}
    assert "url(" not in html


def test_contents_link_to_chapters_only_when_there_are_several():
    html = every_block("clay").html()
    assert re.findall(r'href="#(\w+)"', html) == re.findall(r' id="(\w+)"', html) != []
    assert "href" not in blocks.Page("a", "b", [blocks.Chapter("clay")]).html()


def test_a_summary_is_followed_by_one_chapter_at_a_time():
    chapters = [blocks.Chapter(name) for name in ("clay", "silt", "sand")]
    html = blocks.Page("a", "b", [blocks.Paragraph("summary"), *chapters]).html()
    assert 'class="folded"' in html
    assert html.index("summary") < html.index('href="#part') < html.index('id="part')
    assert set(re.findall(r'href="#(\w+)"', html)) == set(re.findall(r' id="(\w+)"', html))
    assert 'class="folded"' not in blocks.Page("a", "b", chapters).html()


def test_a_table_is_saved_with_its_numbers_and_without_formulas():
    rows = [["=1+1", 1234.56789, fixed(-0.5)], ["-2+3", None, number(1234567.8)], ['黏土, "B"', 7, "–"]]
    html = blocks.Page("a", "b", [blocks.Heading("Scores"), blocks.Table(["@name", "x", "y"], rows)]).html()
    (saved,) = re.findall(r'download="a - Scores.csv" href="data:text/csv;charset=utf-8;base64,([^"]*)"', html)
    assert list(csv.reader(base64.b64decode(saved).decode("utf-8-sig").splitlines())) == [
        ["'@name", "x", "y"],
        ["'=1+1", "1234.56789", "-0.50"],
        ["'-2+3", "", "1234568"],
        ['黏土, "B"', "7", ""],
    ]


def test_qt_reads_the_text_and_the_style(qgis_app):
    document = QTextDocument()
    document.setHtml(every_block(MARKUP).html())
    assert MARKUP in document.toPlainText()
    assert "#e9f5f0" in document.toHtml()
