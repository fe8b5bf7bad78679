"""This module repeats the metadata of a result raster as QGIS's layer metadata, which catalogues and layouts read."""

from __future__ import annotations

from pathlib import Path

from qgis.core import Qgis, QgsLayerMetadata
from qgis.PyQt.QtXml import QDomDocument

from ...core.common.translation import tr
from ...geo.outputs.map_facts import MapFacts, read_facts


def layer_metadata(path: str, band: int, title: str) -> QgsLayerMetadata:
    facts, metadata = read_facts(path, band), QgsLayerMetadata()
    metadata.setTitle(title)
    metadata.setType("dataset")
    metadata.setAbstract("\n".join(stated_facts(facts)))
    metadata.setHistory([made_with(facts)] if facts.version else [])
    return metadata


def write_metadata(draft: str, raster: Path, title: str) -> None:
    """Put the first band's metadata beside the draft of a map, in the file that QGIS reads when it opens the map."""
    metadata, older = layer_metadata(draft, 1, title), raster.with_suffix(".qmd")
    # Quarto's documents have the same ending.
    if not metadata.history() or (older.exists() and not older.read_bytes().startswith((b"<qgis", b"<!DOCTYPE qgis"))):
        return
    document = QDomDocument("qgis")
    root = document.createElement("qgis")
    root.setAttribute("version", Qgis.version())
    metadata.writeMetadataXml(root, document)
    document.appendChild(root)
    Path(draft).with_suffix(".qmd").write_text(document.toString(2), encoding="utf-8")


def stated_facts(facts: MapFacts) -> list[str]:
    lines = (
        (tr("Method: {value}"), facts.method),
        (tr("Samples: {value}"), facts.samples),
        (tr("Units: {value}"), facts.unit),
        (tr("RMSE in unseen samples: {value:.3g}"), facts.rmse),
        (tr("R² in unseen samples: {value:.2f}"), facts.r2),
        (tr("Right class in unseen samples: {value:.0%}"), facts.accuracy),
    )
    return [line.format(value=value) for line, value in lines if value not in (None, "")]


def made_with(facts: MapFacts) -> str:
    return tr("Made on {date} with Hybrid Kriging {version}").format(date=facts.date, version=facts.version)
