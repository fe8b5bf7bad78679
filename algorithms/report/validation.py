"""The report of a finished map scored against samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core.arrays import Array
from ...core.text import tr
from ...core.validation.heldout import HeldOut
from .accuracy import agreement_section, key_figures, residuals_section, scores_table
from .digits import number, percent
from .figures.maps import Ground
from .page import Block, Chapter, Figure, Heading, Page, Row, Verdict
from .run import Dropped, RunInfo, closing, tally_table
from .verdict import Evidence, judge


@dataclass(frozen=True)
class ScoredBand:
    field: str
    band: str
    held_out: HeldOut
    xy: Array
    """A place for each scored sample, in the map's CRS."""
    dropped: Sequence[Dropped]
    flatters: bool
    """The samples helped to make the map."""
    origin_known: bool
    """The map records which samples made it."""


def validation_page(results: Sequence[ScoredBand], ground: Ground, run: RunInfo) -> Page:
    if len(results) == 1:
        title, blocks = tr("Validation of {field}").format(field=results[0].field), _field(results[0], ground)
    else:
        title = tr("Validation of {count} fields").format(count=len(results))
        blocks = [block for each in results for block in (Chapter(each.field), *_field(each, ground))]
    return Page(title, run.source, [*blocks, *closing(run, len(results))])


def _field(result: ScoredBand, ground: Ground) -> list[Block]:
    held_out, scores = result.held_out, result.held_out.scores
    (_, r2), *others, coverage, count = (figures := key_figures(scores, held_out.level, scores.n)).items
    label = tr("R², fit to training data") if result.flatters else tr("R²")
    table = scores_table([(result.band, scores)], highlight=None)
    return [
        _verdict(result),
        replace(figures, items=[(label, r2), *others, *([coverage] if scores.picp >= 0 else []), count]),
        Heading(tr("Scores")),
        replace(table, header=[tr("Band"), *table.header[1:]]),
        *_captioned(agreement_section(held_out, result.field), tr("Each sample against the map's cell at its place.")),
        *_captioned(
            residuals_section(held_out, result.field, result.xy, ground),
            tr("Measured minus the map's value, with a normal curve."),
        ),
        Heading(tr("Samples")),
        *tally_table(scores.n, result.dropped),
    ]


def _verdict(result: ScoredBand) -> Verdict:
    scores = result.held_out.scores
    if result.flatters:
        headline = tr("These scores of {field} are a fit to training data: the samples were used to make the map.")
        fit = tr("The map reproduces {r2} of their variation, with an RMSE of {rmse}. Expect worse at other places.")
        details = [
            fit.format(r2=percent(max(scores.r2, 0)), rmse=number(scores.rmse)),
            tr("To learn its accuracy, score it on samples that were set aside, or cross-validate the model."),
        ]
        return Verdict("neutral", headline.format(field=result.field), details)
    verdict = judge(result.field, Evidence(scores, result.held_out.level, scores.n))
    if result.origin_known:
        return verdict
    caveat = tr("The raster does not record which samples made it. The scores hold only if these were not among them.")
    return replace(verdict, details=[*verdict.details, caveat])


def _captioned(section: Sequence[Block], caption: str) -> list[Block]:
    """With a new caption for the first figure of each row, since these samples need not have been held out."""
    return [
        Row([replace(block.blocks[0], caption=caption), *block.blocks[1:]])
        if isinstance(block, Row) and isinstance(block.blocks[0], Figure)
        else block
        for block in section
    ]
