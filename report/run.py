"""This module writes what every report says about its run: the notes, the samples and the settings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..core.common.translation import tr
from .digits import with_unit
from .page import Bullets, Cell, Chapter, Element, Heading, Paragraph, Table, Verdict


@dataclass(frozen=True)
class RunInfo:
    source: str = ""
    """This is the name of the sample layer."""
    notes: Sequence[str] = ()
    """This is what the run said in the log."""
    settings: Sequence[tuple[str, str]] = ()
    """Each setting is a label and a value."""
    versions: Sequence[tuple[str, str]] = ()
    """Each is a program and its version."""
    units: Mapping[str, str] = field(default_factory=dict)
    """Each property has its unit here, where that is known."""
    cautions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """These notes on each property's samples belong in its verdict."""

    def cautioned(self, verdict: Verdict, *names: str) -> Verdict:
        """Put the cautions on these properties before the verdict's other details."""
        cautions = [note for name in names for note in self.cautions.get(name, ())]
        return replace(verdict, details=[*cautions, *verdict.details])

    def unit(self, name: str) -> str:
        return self.units.get(name, "")

    def label(self, name: str) -> str:
        """Return a property's name with its unit."""
        return with_unit(name, self.unit(name))


@dataclass(frozen=True)
class Dropped:
    reason: str
    count: int
    ids: Sequence[object] = ()
    """These are the ids of a few of the features."""


def tally_table(used: int, dropped: Sequence[Dropped]) -> list[Element]:
    if not dropped:
        return [Paragraph(tr("All {count} samples were used.").format(count=used))]
    rows: list[list[Cell]] = [[tr("Used"), "", used]]
    for each in dropped:
        ids = [*map(str, each.ids), *(["…"] if 0 < len(each.ids) < each.count else [])]
        rows.append([tr("Dropped: {reason}").format(reason=each.reason), ", ".join(ids), each.count])
    return [Table([tr("Samples"), tr("Feature ids"), tr("Count")], rows, highlight=0, text_columns=2)]


def closing(run: RunInfo, fields: int = 1) -> list[Element]:
    """End a report. After several properties this is a chapter, so as not to read as part of the last one."""
    settings: list[Element] = [Table((), run.settings, text_columns=2)] if run.settings else []
    if run.versions:
        settings.append(Paragraph(" · ".join(f"{name} {version}" for name, version in run.versions), small=True))
    elements: list[Element] = [Heading(tr("Notes from the run")), Bullets(run.notes)] if run.notes else []
    if settings:
        elements += [Heading(tr("Settings")), *settings]
    return [Chapter(tr("About the run")), *elements] if elements and fields > 1 else elements
