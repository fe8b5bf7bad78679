"""This step tells the user when the samples are a sensor's track that was not cleaned."""

from __future__ import annotations

from ...core.common.translation import tr
from ...core.samples.samples import Samples
from ...core.tracks.raw import looks_raw
from ..parameters.samples import INPUT
from ..run import Run

RAW_VALUE = "raw_value"
"""A cleaned track has this column."""


def warn_of_raw_track(run: Run, samples: Samples) -> None:
    if not samples.classes and run[INPUT].fields().lookupField(RAW_VALUE) < 0 and looks_raw(samples):
        note = tr(
            "{field} looks like the raw track of a yield monitor or a sensor, with faults that spoil a map. Run “Clean "
            "a yield or sensor track” (hybridkriging:cleansensor) first, and map its result."
        )
        run.caution(samples.field, note.format(field=samples.field))
