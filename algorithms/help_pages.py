"""This module writes the pages that the Help buttons open, in the temporary folder, so that they need no internet.

An algorithm's page comes from its own declarations, in QGIS's language. The manual comes from the plugin's Markdown.
"""

from __future__ import annotations

import re
import shutil
from contextlib import suppress
from pathlib import Path

from qgis.core import QgsProcessingAlgorithm, QgsProcessingParameterDefinition, QgsProcessingUtils
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QTextCursor, QTextDocument, QTextFormat

from ..core.common.translation import tr
from ..report.help import Help, Topic, manual_page
from .resources import ROOT

_GUIDES = {
    "carbonstock": ["howto-stocks"],
    "change": ["howto-change"],
    "cleansensor": ["sensors", "howto-rates"],
    "compare": ["validation", "methods"],
    "depths": ["howto-stocks"],
    "design": ["howto-sampling"],
    "elmok": ["tutorial-elm-ok"],
    "exceedance": ["howto-exceedance"],
    "fit": ["validation", "methods", "helpers"],
    "importsamples": ["importing", "laboratory"],
    "krige": ["methods"],
    "map": ["validation", "howto-parcels", "inputs", "laboratory", "helpers", "methods"],
    "mapchange": ["howto-change"],
    "mapsheet": ["deliverables"],
    "prescription": ["howto-rates"],
    "rbfok": ["tutorial-rbf-ok"],
    "simulate": ["howto-simulation"],
    "stock": ["howto-stocks"],
    "texture": ["howto-texture"],
    "twosurveys": ["howto-change"],
    "validate": ["validation"],
    "variogram": ["variogram-window", "methods"],
    "zonal": ["howto-area-means"],
    "zones": ["howto-zones"],
}
"""These pages of the manual are offered first in each algorithm's help."""
_FOR_ALL = ["projects", "glossary"]


def help_url(algorithm: QgsProcessingAlgorithm) -> str:
    folder = Path(QgsProcessingUtils.tempFolder(), "hybrid_kriging_help")
    page = folder / f"{algorithm.name()}.html"
    with suppress(OSError):  # A dialog asks for this as it opens, and a full disk must not stop that.
        if not (folder / "README.html").exists():
            _write_manual(folder)
        page.write_text(_help(algorithm).html(), encoding="utf-8")
    return str(QUrl.fromLocalFile(str(page)).toString(QUrl.ComponentFormattingOption.FullyEncoded))


def _help(algorithm: QgsProcessingAlgorithm) -> Help:
    flag = QgsProcessingParameterDefinition.Flag
    basic, advanced, outputs = sections = list[Topic](), list[Topic](), list[Topic]()
    for each in algorithm.parameterDefinitions():
        if not each.flags() & flag.FlagHidden:
            section = outputs if each.isDestination() else advanced if each.flags() & flag.FlagAdvanced else basic
            section.append(Topic(each.description(), each.name(), each.help(), getattr(each, "options", list)()))
    guides = [f"docs/{name}" for name in [*_GUIDES.get(algorithm.name(), []), *_FOR_ALL]]
    links = [(_title(ROOT / f"{each}.md"), f"{each}.html") for each in guides]
    paragraphs = getattr(algorithm, "HELP", None) or algorithm.helpContent()["ALG_DESC"].split("<br><br>")
    return Help(
        algorithm.displayName(),
        algorithm.id(),
        paragraphs,
        [*links, (tr("All pages"), "README.html")],
        dict(zip((tr("Parameters"), tr("Advanced parameters"), tr("Outputs")), sections)),
    )


def _write_manual(folder: Path) -> None:
    shutil.copytree(
        ROOT / "docs" / "images", folder / "docs" / "images", copy_function=shutil.copyfile, dirs_exist_ok=True
    )
    pages = [*ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/*.md"), *ROOT.glob("C*.md"), ROOT / "README.md"]
    for source in pages:
        page = (folder / source.relative_to(ROOT)).with_suffix(".html")
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(manual_page(_title(source), _rich_text(source.read_text(encoding="utf-8"))), encoding="utf-8")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")


def _rich_text(markdown: str) -> str:
    # Qt loses the text after a tag that is not closed, and the plugin comes without its scripts.
    markdown = re.sub(r'<img src="(.*?)".*?>', r"![image](\1)", markdown).replace("<br>", " · ")
    markdown = re.sub(r"<!--.*?-->|\[([^\]]*)\]\([^)]*\.(?:py|R)\)", r"\1", markdown)
    document = QTextDocument()
    document.setMarkdown(markdown)
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        if (layout := block.blockFormat()).hasProperty(QTextFormat.Property.BlockCodeLanguage):
            layout.setNonBreakableLines(True)  # Only then is it written as code.
            QTextCursor(block).setBlockFormat(layout)
    return str(document.toHtml())


def _title(page: Path) -> str:
    return page.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")
