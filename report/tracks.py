"""This module writes the report on a cleaned track, with the readings before and after."""

from __future__ import annotations

import numpy as np

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.tracks.cleaning import REASONS, Cleaned, Options, Track
from .digits import number, percent
from .figures.axes import padded
from .figures.tracks import readings_map, reasons_map, step_histograms
from .page import Cell, Element, Figure, Heading, Page, Paragraph, Row, Table, Verdict
from .run import RunInfo, closing

_MUCH = 0.4
"""Where more than this share is removed, the user should look at why."""


def summary(track: Track, cleaned: Cleaned, options: Options) -> Verdict:
    kept = cleaned.kept
    headline = tr("{kept:,} of {count:,} readings were kept ({share}), on {passes} passes.").format(
        kept=kept.sum(), count=len(kept), share=percent(kept.mean()), passes=len(np.unique(cleaned.number[kept]))
    )
    details = [_delay(cleaned, options)]
    if cleaned.spacing is None:
        details.append(tr("No passes lie side by side, so they could not be compared."))
    elif offsets := np.std((track.values - cleaned.values)[kept]):
        text = tr("The passes were levelled, typically by {offset}. For a strip trial, turn “Level the passes” off.")
        details.append(text.format(offset=number(offsets)))
    elif options.levels:
        details.append(tr("The passes show no clear offsets, so no value was changed."))
    if kept.mean() < 1 - _MUCH:
        details.append(tr("Much of the track was removed. Check the reasons before you map it."))
    return Verdict("fair" if kept.mean() < 1 - _MUCH else "neutral", headline, details)


def _delay(cleaned: Cleaned, options: Options) -> str:
    if not cleaned.delay:
        return tr("No delay was found.") if options.delay is None else tr("No delay was applied.")
    text = tr("The delay is {delay} readings, so each value was moved about {metres} m along the track.")
    return text.format(delay=cleaned.delay, metres=f"{abs(cleaned.delay) * cleaned.step:.0f}")


def track_page(field: str, track: Track, cleaned: Cleaned, options: Options, run: RunInfo) -> Page:
    xy, kept, is_known = track.positions[:, :2], cleaned.kept, np.isfinite(track.values)
    before, after, moved = track.values[is_known], cleaned.values[kept], xy[cleaned.place[kept]]
    limits, width = padded(np.quantile(after, [0.01, 0.99])), cleaned.spacing or cleaned.step
    captions = tr("Before: the readings as they were logged."), tr("After: the kept readings, on the same colours.")
    maps = [
        Figure(readings_map(*readings, moved, width, field, limits), caption, caption)
        for readings, caption in zip(((xy[is_known], before), (moved, after)), captions)
    ]
    counts = {code: int((cleaned.reason == code).sum()) for code in REASONS}
    reasons: list[list[Cell]] = [
        [REASONS[code], code, count, f"{count / len(kept):.1%}"] for code, count in counts.items() if count
    ]
    caption = tr("Where readings were removed. The kept ones are grey.")
    removed: list[Element] = [
        Figure(reasons_map(xy, cleaned.reason, moved, width), caption, caption),
        Table([tr("Reason"), tr("Code"), tr("Count"), tr("Share")], reasons, text_columns=2),
    ]
    elements: list[Element] = [
        summary(track, cleaned, options),
        Heading(tr("Before and after")),
        Row(maps),
        Row([_histograms(field, before, after), _statistics(before, after)]),
        Heading(tr("Removed readings")),
        Row(removed) if reasons else Paragraph(tr("No reading was removed.")),
    ]
    return Page(tr("Cleaned track of {field}").format(field=field), run.source, [*elements, *closing(run)])


def _histograms(field: str, before: Array, after: Array) -> Figure:
    caption = tr("The values before (orange) and after (blue), without the most extreme 1%.")
    return Figure(step_histograms(before, after, field), caption, caption)


def _statistics(before: Array, after: Array) -> Table:
    labels = tr("Count"), tr("Mean"), tr("Median"), tr("Standard deviation"), tr("Minimum"), tr("Maximum")
    columns = ([len(v), v.mean(), np.median(v), v.std(ddof=1), v.min(), v.max()] for v in (before, after))
    return Table(["", tr("Before"), tr("After")], list(zip(labels, *columns)))
