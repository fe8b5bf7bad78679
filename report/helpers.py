"""This module says what came of each helper, in the report, in its methods paragraph and in the log."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..core.common.translation import tr
from ..core.fitting.checks import FEWEST_PLACES
from ..core.model.helpers import HelperUse
from ..core.validation.folds import Splits
from .digits import percent
from .page import Bullets, Cell, Element, Heading, Paragraph, Table

_NOTICEABLE = 0.005
"""A smaller gain would be written as 0%."""


def helper_outcome(use: HelperUse, field: str) -> str:
    """Say what one helper gave to the property ``field``, or why it was not used."""
    if use.surface and use.gain < _NOTICEABLE:
        text = tr(
            "The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {at_sites} where it "
            "was measured itself, and not elsewhere."
        )
    elif use.surface and use.gain_at_sites > use.gain + _NOTICEABLE:
        text = tr(
            "The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}, and by "
            "{at_sites} where it was measured itself."
        )
    elif use.surface:
        text = tr("The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}.")
    elif use.places < FEWEST_PLACES:
        text = tr("The helper {name} was not used: it has {places:,} places, and needs at least {fewest}.")
    elif use.gain == use.gain_at_sites == 0:
        text = tr("The helper {name} was not used: it does not vary among the samples of {field}.")
    elif use.gain >= _NOTICEABLE:
        text = tr("The helper {name} was not used: it lowered the RMSE of {field} by {gain}, which could be chance.")
    elif use.gain_at_sites > 10 * _NOTICEABLE:
        text = tr(
            "The helper {name} was not used: it tells of {field} only where it was measured itself. It would need "
            "more places of its own."
        )
    else:
        text = tr("The helper {name} was not used: it did not lower the errors of {field}.")
    gains = {"gain": percent(use.gain), "at_sites": percent(use.gain_at_sites)}
    return text.format(name=use.name, field=field, places=use.places, fewest=FEWEST_PLACES, **gains)


def helpers_section(uses: Sequence[HelperUse], field: str) -> list[Element]:
    if not uses:
        return []
    return [Heading(tr("Helpers")), Bullets([helper_outcome(use, field) for use in uses]), _how_measured()]


def compared_helpers_section(uses: Mapping[str, Sequence[HelperUse]]) -> list[Element]:
    """Show what each helper gave to each method."""
    rows: list[list[Cell]] = [
        [method, use.name, tr("Yes") if use.surface else tr("No"), percent(use.gain), percent(use.gain_at_sites)]
        for method, tried in uses.items()
        for use in tried
    ]
    header = [tr("Method"), tr("Helper"), tr("Used"), tr("Fall in RMSE"), tr("Where the helper was measured")]
    return [Heading(tr("Helpers")), Table(header, rows, text_columns=3), _how_measured()] if rows else []


def helper_sentences(uses: Sequence[HelperUse], splits: Splits | None) -> list[str]:
    """Write the sentences of a methods paragraph. ``uses`` may be those of several methods."""
    used = dict.fromkeys(tr("{name} ({places:,} places)").format(**vars(use)) for use in uses if use.surface)
    unused = dict.fromkeys(use.name for use in uses if not any(o.surface and o.name == use.name for o in uses))
    sentences = []
    if used:
        text = tr(
            "These helpers were used by cokriging: {names}. Each was kriged with its own variogram, and entered the "
            "model as a drift whose weight was fitted by REML. Its kriging error was carried into the intervals."
        )
        sentences.append(text.format(names=", ".join(used)))
    if unused:
        text = tr("These helpers were tried, but did not clearly lower the leave-one-out errors: {names}.")
        sentences.append(text.format(names=", ".join(unused)))
    if used and splits and splits.independent is None:
        sentences.append(
            tr("In cross-validation, a helper's measurements at held-out sites were held out too, unless it was dense.")
        )
    return sentences


def _how_measured() -> Paragraph:
    text = tr(
        "Each gain comes from leaving out one sample at a time, and is on top of the helpers before it. Plain "
        "ordinary kriging and the mean use no helper."
    )
    return Paragraph(text, small=True)
