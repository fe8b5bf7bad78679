"""This script writes docs/reference.md from the algorithms' own declarations. Run it with ``make docs``."""

from __future__ import annotations

import importlib
import importlib.util
import os
import re
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsApplication, QgsProcessing, QgsProcessingParameterDefinition, QgsProcessingParameterNumber

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "reference.md"
INTRODUCTION = """# Algorithm reference

<!-- Written by `make docs` from the algorithms' declarations. Edit those, not this page. -->

Labels are what the dialog shows. Keys are for `qgis_process` and `processing.run`:

```sh
qgis_process run hybridkriging:map -- INPUT=samples.gpkg FIELD=om COVARIATES=dist.tif METHOD=MLR-OK OUTPUT=om.tif
```

Repeat a key for several layers or columns. Give a choice by its code or its number, and several with commas between.
Parameters that several algorithms take are described once, under [Shared parameters](#shared-parameters)."""
TYPES = {
    "boolean": "true or false",
    "crs": "CRS",
    "enum": "choice",
    "fileDestination": "file",
    "folderDestination": "folder",
    "multilayer": "rasters",
    "rasterDestination": "raster",
    "string": "text",
}
GEOMETRIES = {
    int(QgsProcessing.SourceType.TypeVectorPoint): "points",
    int(QgsProcessing.SourceType.TypeVectorPolygon): "polygons",
    int(QgsProcessing.SourceType.TypeVector): "table",
}


@dataclass(frozen=True)
class Row:
    key: str
    label: str
    type: str
    default: str
    help: str

    def cells(self) -> list[str]:
        return [f"`{self.key}`", self.label, self.type, self.default, self.help]


def type_name(definition) -> str:
    kind = definition.type()
    if kind in ("source", "vector"):
        return " or ".join(GEOMETRIES.get(int(each), "layer") for each in definition.dataTypes()) or "layer"
    if kind in ("sink", "vectorDestination"):
        return GEOMETRIES.get(int(definition.dataType()), "layer")
    if kind == "number":
        name = "integer" if definition.dataType() == QgsProcessingParameterNumber.Type.Integer else "number"
        # Processing stands the largest floats in for "no limit".
        limits = (("≥", definition.minimum()), ("≤", definition.maximum()))
        return ", ".join([name, *(f"{sign} {limit:.10g}" for sign, limit in limits if abs(limit) < 1e300)])
    return TYPES.get(kind, kind) + ("s" if getattr(definition, "allowMultiple", bool)() else "")


def describe(definition, declared) -> Row:
    """``declared`` has a choice's codes. It is None in a workflow, whose choices have only numbers."""
    flag, default, text = QgsProcessingParameterDefinition.Flag, definition.defaultValue(), definition.help()
    defaults = default if isinstance(default, list) else [] if str(default) in ("None", "NULL", "") else [default]
    if definition.type() == "enum":
        codes = list(getattr(declared, "options", ()))
        for number, label in enumerate(definition.options()):
            code = f"`{codes[number]}` " if codes else ""
            text += f"<br>{number}: {code}{label.removesuffix(f' ({codes[number]})') if codes else label}"
        defaults = [codes[number] for number in defaults] if codes else defaults
    absent = "optional" if definition.flags() & flag.FlagOptional else "required"
    return Row(
        definition.name(),
        definition.description() + (" (advanced)" if definition.flags() & flag.FlagAdvanced else ""),
        type_name(definition),
        f"`{','.join(map(str, defaults))}`" if defaults else absent,
        text.removeprefix("<br>"),
    )


def declared_rows(algorithm) -> list[Row]:
    declared = {each.key: each for each in getattr(algorithm, "PARAMETERS", ())}
    hidden = QgsProcessingParameterDefinition.Flag.FlagHidden
    definitions = [each for each in algorithm.parameterDefinitions() if not each.flags() & hidden]
    return [describe(each, declared.get(each.name())) for each in definitions]


def shared_rows(algorithms) -> dict[str, Row]:
    """Give each key's commonest meaning, where several algorithms have that."""
    counts, shared = Counter(row for algorithm in algorithms for row in declared_rows(algorithm)), {}
    for row, count in counts.most_common():
        if count > 1:
            shared.setdefault(row.key, row)
    return {row.key: row for row in counts if shared.get(row.key) == row}


def table(heads: list[str], lines: list[list[str]]) -> str:
    cells = ([cell.replace("|", r"\|").replace("\n", " ") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in [heads, ["---"] * len(heads), *cells])


def parameter_table(rows) -> str:
    return table(["Key", "Label", "Type", "Default", "Meaning"], [row.cells() for row in rows])


def section(algorithm, shared: dict[str, Row]) -> list[str]:
    blocks = [f"### {algorithm.displayName()}", f"`{algorithm.id()}`"]
    # A workflow's long help is HTML that QGIS composes, and differs between releases.
    blocks += getattr(algorithm, "HELP", [algorithm.shortDescription()])
    sides = defaultdict(list)
    for row in declared_rows(algorithm):
        sides[algorithm.parameterDefinition(row.key).isDestination()].append(row)
    for title, rows in (("Takes", sides[False]), ("Gives", sides[True])):
        common = ", ".join(f"`{row.key}`" for row in rows if shared.get(row.key) == row)
        own = [row for row in rows if shared.get(row.key) != row]
        if common:
            blocks.append(f"**{title}** the [shared](#shared-parameters) {common}{', and:' if own else '.'}")
        if own:
            blocks += ["" if common else f"**{title}**", parameter_table(own)]
    values = [each for each in algorithm.outputDefinitions() if algorithm.parameterDefinition(each.name()) is None]
    if values:
        blocks.append("**Returns** " + "; ".join(f"`{each.name()}`: {each.description()}" for each in values) + ".")
    return blocks


def page(provider) -> str:
    groups = list(importlib.import_module("hybrid_kriging.algorithms.base").GROUPS)
    order = {group: place for place, group in enumerate(groups)}
    algorithms = sorted(provider.algorithms(), key=lambda a: (order.get(a.groupId(), len(order)), a.group(), a.name()))
    shared, contents, blocks, group = shared_rows(algorithms), [], [], None
    for algorithm in algorithms:
        title = algorithm.displayName()
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        contents.append(
            [algorithm.group(), f"[{title}](#{anchor})", f"`{algorithm.name()}`", algorithm.shortDescription()]
        )
        if algorithm.group() != group:
            group = algorithm.group()
            blocks.append(f"## {group}")
        blocks += section(algorithm, shared)
    overview = table(["Group", "Algorithm", "Id", "What it does"], contents)
    blocks = [INTRODUCTION, overview, *blocks, "## Shared parameters", parameter_table(shared.values())]
    return "\n\n".join(filter(None, blocks)) + "\n"


@contextmanager
def loaded_provider():
    # The checkout's folder may have any name.
    spec = importlib.util.spec_from_file_location("hybrid_kriging", ROOT / "__init__.py")
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
    with tempfile.TemporaryDirectory() as profile:
        os.environ.update(QT_QPA_PLATFORM="offscreen", QGIS_CUSTOM_CONFIG_PATH=profile, PROJ_NETWORK="OFF")
        application = QgsApplication([], False)
        application.initQgis()
        provider = importlib.import_module("hybrid_kriging.algorithms.provider").Provider()
        application.processingRegistry().addProvider(provider)
        yield provider
        application.exitQgis()


def main() -> None:
    with loaded_provider() as provider:
        PAGE.parent.mkdir(exist_ok=True)
        PAGE.write_text(page(provider), encoding="utf-8")


if __name__ == "__main__":
    main()
