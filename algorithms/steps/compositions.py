"""This step finds the properties of a run that add up to a constant."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.common.translation import tr
from ...core.model.compositions import can_close
from ...core.model.settings import Settings
from ...core.samples.composition import Composition, find_compositions
from ...core.samples.samples import Samples
from ..parameters.values import Choice
from ..run import Run

COMPOSITIONS = Choice(
    "COMPOSITIONS",
    tr("Properties that add up"),
    tr("Properties such as clay, silt and sand, which add up to a constant at the samples, can do so in every cell."),
    advanced=True,
    options={"close": tr("Make their maps add up"), "separate": tr("Map each by itself")},
)


def read_compositions(run: Run, properties: Sequence[Samples], settings: Settings) -> list[Composition]:
    found = find_compositions(properties) if run.get(COMPOSITIONS, "separate") == "close" else []
    for each in found:
        if can_close(each, settings):
            run.log(each.note)
        else:
            note = tr("The maps of {parts} will not add up to {total:g}, because narrower limits were given.")
            run.progress.say(note.format(parts=", ".join(each.fields), total=each.total))
    return [each for each in found if can_close(each, settings)]
