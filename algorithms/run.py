"""This module holds one run of an algorithm: its plain arguments, its progress, and the results that it gathers."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputLayerDefinition

from ..core.common.progress import Progress
from ..core.common.translation import tr
from ..geo.outputs.containers import merge_layers, raster_source
from ..geo.outputs.destinations import Destination, check_destinations
from ..geo.outputs.files import Drafts, staged
from ..report.page import Page
from ..report.run import RunInfo
from .layers.categories import Categories, Graduated
from .layers.features import find_fields
from .layers.styling import Style, write_style
from .layers.tables import FeatureTable, write_table
from .layers.vector_files import table_destination
from .parameters.kind import Argument, Parameter
from .parameters.origins import is_temporary
from .parameters.outputs import REPORT, FileOut, Output, RasterOut, TableOut
from .parameters.values import Fields
from .provenance import Entry, run_info
from .repeating import repeating
from .subjects import subject_of

T = TypeVar("T")


class Run:
    """A run reads all that it needs from the layers when it is made, on the main thread. ``run[SEED]`` is a value."""

    def __init__(self, algorithm: str, arguments: Sequence[tuple[Parameter[Any], Argument]]) -> None:
        self._algorithm = algorithm
        self._outputs = {p.key: (p, argument) for p, argument in arguments if isinstance(p, Output)}
        self._entries = {
            p.key: Entry(p, p.read(argument), p.origins(argument))
            for p, argument in arguments
            if not isinstance(p, Output)
        }
        self._drafts: dict[str, str] = {}
        self._staging = Drafts(ExitStack())
        self._protected: list[str] = []
        self._destinations: list[Destination] = []
        self._tables: list[tuple[TableOut, FeatureTable]] = []
        self._skipped: set[str] = set()
        self._feedback = QgsProcessingFeedback()
        field = self._entries["FIELD"].value if "FIELD" in self._entries else []
        self.properties: list[str] = list(field) if isinstance(field, list) else []
        """The run's group of layers and its temporary files are named after these."""
        self.notes: list[str] = []
        self.cautions: dict[str, list[str]] = {}
        """These notes on each property belong in its verdict."""
        self.units: dict[str, str] = {}
        """These are the units of the measured properties, where they are known."""
        self.results: dict[str, Any] = {}
        self.styles: dict[str, Sequence[Style]] = {}
        self.categories: dict[str, Categories | Graduated] = {}
        """These style the polygon outputs, by their keys."""
        self.subject = ""
        """This names the feature or the row, where the run is one of many."""
        self.progress = Progress()

    def __getitem__(self, parameter: Parameter[T]) -> T:
        """Return a value. A file output gives a draft's path, which takes its real name when the run succeeds."""
        value = self._entries[parameter.key].value
        return self._drafts.get(value, value) if isinstance(parameter, Output) else value  # type: ignore[return-value]

    def get(self, parameter: Parameter[T], default: T) -> T:
        """Return a value or the default, for shared steps where not every algorithm has the parameter."""
        return self[parameter] if self.has(parameter) else default

    def has(self, parameter: Parameter[Any]) -> bool:
        return parameter.key in self._entries

    def columns(self, parameter: Fields, by_order: bool = False) -> list[str]:
        """Return the chosen columns as their layer spells them. There are none without the parameter or the layer."""
        names = self.get(parameter, [])
        source = self._entries[parameter.layer].value if names else None
        return [] if source is None else find_fields(names, source.fields(), by_order)

    @contextmanager
    def working(self, feedback: QgsProcessingFeedback, context: QgsProcessingContext) -> Iterator[None]:
        """Refuse outputs that cannot be written before the work, and publish them all after it."""
        self._feedback = feedback
        threads = QgsApplication.maxThreads()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self.progress = Progress(
            lambda fraction: feedback.setProgress(100 * fraction),
            feedback.isCanceled,
            self._say,
            threads if threads > 0 else cores,
        )
        # Reading an output registers it for loading, and only the worker's context keeps that.
        asked = [Entry(p, p.read(replace(argument, context=context)), []) for p, argument in self._outputs.values()]
        asked = [self._named(entry) for entry in asked]
        self._entries.update({entry.parameter.key: entry for entry in asked})
        self.subject = subject_of(list(self._entries.values()), feedback)
        outputs = [entry for entry in asked if entry.value]
        files = {entry.parameter.key: entry.value for entry in outputs if not isinstance(entry.parameter, TableOut)}
        inputs = [origin for entry in self._entries.values() for origin in entry.origins if origin.path]
        tables = [table_destination(entry.value) for entry in outputs if isinstance(entry.parameter, TableOut)]
        self._destinations = [*(Destination(Path(path)) for path in files.values()), *filter(None, tables)]
        self.protect([origin.path + origin.options for origin in inputs])
        with staged(files.values()) as drafts:
            self._drafts, self._staging = dict(drafts), drafts
            drafts.merges.update({path: merge_layers for path in drafts if Destination(Path(path)).joins})
            yield
            self.progress.check()
            if skipped := {files.pop(key) for key in self._skipped}:
                to_load = context.layersToLoadOnCompletion()
                context.setLayersToLoadOnCompletion({path: to_load[path] for path in to_load.keys() - skipped})
            for path, styles in self.styles.items():
                write_style(drafts[path], path, styles[0])
            for output, table in self._tables:
                _, argument = self._outputs[output.key]
                self.results[output.key] = write_table(
                    table, argument.definition, argument.parameters, context, drafts, self.progress.quiet()
                )
            self.progress.check()
        self.results = {key: raster_source(path) for key, path in files.items()} | self.results
        self.progress.show(1.0)

    def protect(self, inputs: Sequence[str]) -> None:
        """Refuse outputs that would replace these inputs, or that cannot be written."""
        self._protected += inputs
        check_destinations(self._destinations, inputs)

    def further_files(self, paths: Sequence[str]) -> list[str]:
        """Give drafts for files whose names depend on the data. They are checked and published like the outputs."""
        if new := [path for path in paths if path in self._drafts or path not in self._staging]:
            self._destinations += [Destination(Path(path)) for path in new]
            check_destinations(self._destinations, self._protected)
        return [str(self._staging.add(path)) for path in paths]

    def destination(self, output: Output) -> str:
        """Return the path that a file output will have in the end."""
        return str(self._entries[output.key].value)

    def close(self) -> None:
        """Let go of QGIS's objects now. The garbage collector might do so on the wrong thread, or after QGIS's exit."""
        self._outputs, self._entries, self._tables = {}, {}, []
        self._feedback, self.progress = None, Progress()

    def log(self, text: str) -> None:
        """Write to the log alone. What the report should repeat goes through ``progress.say``."""
        self._feedback.pushInfo(text)

    def caution(self, field: str, note: str) -> None:
        """Warn in the log, and in the report's verdict on this property."""
        self.progress.say(note)
        self.cautions[field] = list(dict.fromkeys([*self.cautions.get(field, []), note]))

    def number(self, key: str, value: float) -> None:
        self.results[key] = float(value) if math.isfinite(value) else None

    def table(self, output: TableOut, table: FeatureTable) -> None:
        if self[output]:
            self._tables.append((output, table))

    def skip(self, outputs: Sequence[RasterOut]) -> None:
        """Write and load nothing for these outputs, although they were asked for."""
        self._skipped.update(each.key for each in outputs)

    def style(self, output: RasterOut, styles: Sequence[Style]) -> None:
        """Set the styles of a raster output, one for each band."""
        self.styles[self._entries[output.key].value] = [replace(each, name=self.titled(each.name)) for each in styles]

    def titled(self, title: str) -> str:
        return f"{self.subject} – {title}" if self.subject else title

    def report(self, page: Page) -> None:
        Path(self[REPORT]).write_text(replace(page, title=self.titled(page.title)).html(), encoding="utf-8")

    def info(self, source: str = "") -> RunInfo:
        """Gather what a report says about the run."""
        self.log(tr("Drawing the report…"))
        for line in repeating(self._algorithm, list(self._entries.values())):
            self.log(line)
        info = run_info(list(self._entries.values()), source, self.notes)
        return replace(info, units=self.units, cautions=self.cautions)

    def _named(self, entry: Entry) -> Entry:
        """Name a temporary report or model after the properties. Processing would call it OUTPUT_MODEL or the like."""
        stem = re.sub(r"\W+", "_", " ".join(self.properties))[:40].strip("_")
        if not (isinstance(entry.parameter, FileOut) and stem and is_temporary(entry.value)):
            return entry
        path, raw = Path(entry.value), self._outputs[entry.parameter.key][1].raw
        raw = raw.sink.staticValue() if isinstance(raw, QgsProcessingOutputLayerDefinition) else raw
        name = path.name.lower().replace("output", stem)
        return replace(entry, value=str(path.with_name(name))) if raw == "TEMPORARY_OUTPUT" else entry

    def _say(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)
            self._feedback.pushWarning(note)
