"""This module writes the report of a comparison of methods."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..core.common.translation import tr
from ..core.model.methods import METHODS
from ..core.validation.comparison import Comparison
from ..core.validation.grading import Evidence, gain, standing
from ..core.validation.significance import SIGNIFICANCE
from .comparison_tables import held_out_table, lead_table, training_table, variogram_table
from .digits import amount, fixed, number, percent
from .figures.agreement import agreement_panels
from .figures.maps import Ground, MapPicture, map_panels
from .folds import folds_section
from .gallery import chapters, gallery
from .helpers import compared_helpers_section, helper_sentences
from .measurements import censored_scores, measurement_sentences
from .page import Element, Figure, Heading, Page, Paragraph, Tone, Verdict
from .run import Dropped, RunInfo, closing, tally_table
from .verdict import judge


@dataclass(frozen=True)
class ComparedField:
    comparison: Comparison
    maps: Mapping[str, MapPicture]
    """Each method has its own map."""
    dropped: Sequence[Dropped] = ()


def comparison_page(fields: Sequence[ComparedField], ground: Ground, run: RunInfo) -> Page:
    parts = [(each.comparison.samples.field, _field(each, ground, run)) for each in fields]
    title = tr("Methods compared for {fields}").format(fields=", ".join(name for name, _ in parts))
    return Page(title, run.source, [*chapters(parts), *closing(run, len(fields))])


def _field(result: ComparedField, ground: Ground, run: RunInfo) -> list[Element]:
    comparison = result.comparison
    unit, label = run.unit(comparison.samples.field), run.label(comparison.samples.field)
    elements: list[Element] = [run.cautioned(_verdict(comparison, unit), comparison.samples.field)]
    elements += [Heading(tr("Held-out scores")), Paragraph(comparison.splits.description)]
    elements += [held_out_table(comparison), *_two_krigings(comparison)]
    elements += censored_scores(comparison.ranked[0].held_out, unit)
    elements += [Heading(tr("Is the advantage more than chance?")), lead_table(comparison)]
    elements += compared_helpers_section({each.method: each.summary.helpers for each in comparison.ranked})
    elements += [*_maps(result, ground, label), *_agreement(comparison, label)]
    elements += folds_section(comparison.splits, comparison.spacing, comparison.samples.positions)
    elements += [Heading(tr("Fit to the training samples")), training_table(comparison)]
    if any(each.summary.variogram for each in comparison.method_results):
        elements += [Heading(tr("Variograms")), variogram_table(comparison)]
    elements += [Heading(tr("Samples")), *tally_table(len(comparison.samples), result.dropped)]
    return [*elements, Heading(tr("Methods")), _methods(comparison, label)]


def _two_krigings(comparison: Comparison) -> list[Element]:
    """Tell the method OK from the baseline, where both are shown."""
    ordinary = next((each for each in comparison.method_results if each.method == "OK"), None)
    if ordinary is None or comparison.plain_kriging is None:
        return []
    if ordinary.is_two_step:
        text = tr(
            "OK has a variogram fitted by least squares, as in the published studies, and its R² is {own}. Plain "
            "ordinary kriging has one fitted by likelihood (REML), and its R² is {plain}. Judge a hybrid against the "
            "better of the two."
        )
    else:
        text = tr(
            "OK follows this run's settings, and its R² is {own}. Plain ordinary kriging always has an exponential "
            "variogram and no transform, and its R² is {plain}."
        )
    return [Paragraph(text.format(own=fixed(ordinary.scores.r2), plain=fixed(comparison.plain_kriging.scores.r2)))]


def _methods(comparison: Comparison, field: str) -> Paragraph:
    names = "; ".join(f"{each.method} ({METHODS[each.method].label})" for each in comparison.ranked)
    text = tr("We predicted {field} from {count} samples with these methods: {names}.")
    opening = text.format(field=field, count=len(comparison.samples), names=names)
    ranking = tr("All were scored on the same samples, and ranked by RMSE.")
    uses = [use for each in comparison.ranked for use in each.summary.helpers]
    details = [*measurement_sentences(comparison.samples), *helper_sentences(uses, comparison.splits)]
    return Paragraph(" ".join([opening, *details, comparison.splits.description, ranking]))


def _verdict(comparison: Comparison, unit: str) -> Verdict:
    (best, *others), field = comparison.ranked, comparison.samples.field
    if comparison.splits.tests_on_training:
        headline = tr("These scores are a fit to training data, so they cannot say which method is best for {field}.")
        return Verdict("poor", headline.format(field=field), [comparison.splits.description])
    kriging = comparison.plain_kriging
    evidence = Evidence.of(best.held_out, kriging, comparison.plain_mean, unit)
    alone = judge(field, replace(evidence, untested_share=comparison.untested_share))
    if not others:
        return alone
    tied = [each.method for each in others if not comparison.p_against_best(each.held_out) < SIGNIFICANCE]
    # Kriging that is fitted as well as the baseline cannot be expected to beat it.
    rival = kriging if METHODS[best.method].learner or best.is_two_step else None
    if rival and not comparison.p_against_best(rival) < SIGNIFICANCE:
        tied.append(tr("plain ordinary kriging"))
    tone: Tone = "fair" if tied and alone.tone == "good" else alone.tone
    if evidence.skill == "none":
        headline = tr("No method predicts {field} better than the samples' mean.")
    elif rival and standing(best.scores, rival.scores) < 1:
        headline = tr("{method} is the best of these methods for {field}, but no better than plain ordinary kriging.")
    elif tied:
        headline = tr("{method} has the least error for {field}, but its advantage over {tied} could be chance.")
    else:
        headline = tr("{method} predicts {field} best, and its advantage is more than chance.")
    lead = tr("The RMSE of {method} is {margin} below that of the second best, {second} ({rmse}).").format(
        method=best.method,
        margin=tr("{value}%").format(value=fixed(100 * gain(best.scores, others[0].scores), 1)),
        second=others[0].method,
        rmse=amount(others[0].scores.rmse, unit),
    )
    details = [lead, tr("{method}: {verdict}").format(method=best.method, verdict=alone.headline), *alone.details]
    if len(others) > 1:
        details.append(
            tr("The best of several scores is a little optimistic, because chance helped it to be the best.")
        )
    return Verdict(tone, headline.format(method=best.method, field=field, tied=", ".join(tied)), details)


def _maps(result: ComparedField, ground: Ground, field: str) -> list[Element]:
    maps = result.maps
    if not maps:
        return []
    images = map_panels(list(maps.values()), ground, tr("Predicted {field}").format(field=field))
    figures = [
        Figure(image, f"{code}: {METHODS[code].label}", tr("Map by {method}").format(method=code))
        for code, image in zip(maps, images)
    ]
    note = tr("All share one colour scale, and the cells that have every covariate. A large grid is thinned.")
    return [Heading(tr("Maps")), Paragraph(note), *gallery(figures)]


def _agreement(comparison: Comparison, field: str) -> list[Element]:
    ranked = comparison.ranked
    first = ranked[0].held_out.repeat == 0
    images = agreement_panels(ranked[0].held_out.observed[first], [c.held_out.predicted[first] for c in ranked], field)
    caption = tr("{method}: RMSE {rmse}, {r2} of the variation.")
    figures = [
        Figure(
            image,
            caption.format(method=each.method, rmse=number(each.scores.rmse), r2=percent(each.scores.r2)),
            tr("Scatter plot of measured against predicted {field}").format(field=field),
        )
        for each, image in zip(ranked, images)
    ]
    notes = [tr("Held-out predictions, with the 1:1 line. Any beyond the axes are drawn at the edge.")]
    notes += [] if first.all() else [tr("The dots are those of the first repeat.")]
    return [Heading(tr("Measured against predicted")), Paragraph(" ".join(notes)), *gallery(figures)]
