"""This module says how well classes were predicted: in a verdict, by class, and in their probabilities."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ..core.common.translation import tr
from ..core.statistics.class_scores import ClassScores
from .digits import fixed, percent
from .figures.calibration import reliability_plot
from .page import Cell, Element, Figure, Heading, KeyFigures, Paragraph, Row, Table, Tone, Verdict
from .verdict import roughness_sentences, untested_sentences

_CLEAR, _MISCALIBRATED = 2.0, 2.5
"""A lead must be so many standard errors to be clear, and a gap between stated and observed to be called a fault."""
_LEAST_GAP = 0.03
"""A smaller gap between the promised and the observed accuracy does not matter, however many samples show it."""
_GOOD_KAPPA = 0.4
"""From here on, agreement is commonly called moderate or better."""
_MOST_IN_MATRIX = 20
"""A wider confusion matrix would not fit on the page."""


def judge_classes(field: str, names: Sequence[str], scores: ClassScores, untested: float | None = None) -> Verdict:
    plain = scores.commonest
    words = {
        "field": field,
        "accuracy": percent(scores.accuracy),
        "commonest": names[plain.predicted[0]],
        "plain": percent(plain.accuracy),
    }
    tone: Tone = "fair"
    if scores.accuracy_lead > _CLEAR:
        tone = "good" if scores.kappa >= _GOOD_KAPPA and _miscalibration(scores) <= 0 else "fair"
        headline = tr("The map of {field} is right at {accuracy} of unseen samples, better than the commonest class.")
    elif scores.brier_lead > _CLEAR:
        headline = tr(
            "The map of {field} is right at {accuracy} of unseen samples. Only its probabilities are clearly better "
            "than the commonest class."
        )
    else:
        tone = "poor"
        headline = tr(
            "The map of {field} is right at {accuracy} of unseen samples, not clearly better than the commonest class."
        )
    details = [tr("Always saying the commonest class, {commonest}, is right at {plain}.").format(**words)]
    if scores.probabilities is not None:
        details += [_brier_sentence(scores), _calibration_sentence(scores)]
    if missed := [name for name, share in zip(names, scores.producers) if share == 0]:
        details.append(tr("Classes that were never predicted rightly: {classes}.").format(classes=", ".join(missed)))
    return Verdict(
        tone, headline.format(**words), [*details, *untested_sentences(untested), *roughness_sentences(scores.n)]
    )


def _brier_sentence(scores: ClassScores) -> str:
    if scores.skill > 0:
        text = tr(
            "The error of the probabilities (Brier score) is {brier}. That is {margin} less than with each class's "
            "share everywhere ({plain})."
        )
    else:
        text = tr(
            "The error of the probabilities (Brier score) is {brier}. Each class's share everywhere does as well or "
            "better ({plain}): do not rely on the pattern."
        )
    return text.format(
        brier=fixed(scores.brier, 3), margin=percent(scores.skill), plain=fixed(scores.commonest.brier, 3)
    )


def _miscalibration(scores: ClassScores) -> float:
    """Give the promised accuracy less the observed, or 0 where that gap is slight or may be chance."""
    gap = scores.confidence - scores.accuracy
    return gap if abs(gap) > _LEAST_GAP and abs(scores.overconfidence) > _MISCALIBRATED else 0.0


def _calibration_sentence(scores: ClassScores) -> str:
    if _miscalibration(scores) > 0:
        text = tr("The probabilities are too confident: they promised {stated} right, and {accuracy} were.")
    elif _miscalibration(scores) < 0:
        text = tr("The probabilities are too cautious: they promised {stated} right, and {accuracy} were.")
    else:
        text = tr("The probabilities are reliable: they promised {stated} right, and {accuracy} were.")
    return text.format(stated=percent(scores.confidence), accuracy=percent(scores.accuracy))


def class_figures(scores: ClassScores, samples: int) -> KeyFigures:
    items: list[tuple[str, Cell]] = [
        (tr("Right class"), percent(scores.accuracy)),
        (tr("Commonest class"), percent(scores.commonest.accuracy)),
    ]
    items += [(tr("Brier score"), fixed(scores.brier, 3))] if math.isfinite(scores.brier) else []
    return KeyFigures([*items, (tr("Classes"), int(np.count_nonzero(scores.shares))), (tr("Samples"), samples)])


def class_score_sections(name: str, names: Sequence[str], scores: ClassScores, description: str = "") -> list[Element]:
    """``name`` is that of the method or band, and ``description`` says how the samples were held out."""
    rows: list[list[Cell]] = [
        [label, percent(each.accuracy), fixed(each.kappa), fixed(each.brier, 3)]
        for label, each in ((name, scores), (tr("Always the commonest class"), scores.commonest))
    ]
    caption = tr(
        "Kappa is 0 for chance and 1 for a perfect map. The Brier score is the squared error of the probabilities, "
        "summed over the classes: 0 is perfect, and 2 is the worst."
    )
    table = Table([tr("Method"), tr("Right class"), tr("Kappa"), tr("Brier score")], rows, 0, caption=caption)
    elements: list[Element] = [Heading(tr("Scores")), *([Paragraph(description)] if description else []), table]
    return [*elements, *_by_class(names, scores), *_confusion(names, scores), *_reliability(scores)]


def _by_class(names: Sequence[str], scores: ClassScores) -> list[Element]:
    confusion, rows = scores.confusion, list[list[Cell]]()
    for number, name in enumerate(names):
        found, predicted = int(confusion[number].sum()), int(confusion[:, number].sum())
        mistakes = np.where(np.arange(len(names)) == number, 0, confusion[number])
        if found or predicted:
            taken_for = names[int(mistakes.argmax())] if mistakes.any() else ""
            shares = percent(scores.producers[number]), percent(scores.users[number])
            rows.append([name, taken_for, found, predicted, *shares])
    header = [tr("Class"), tr("Most often taken for"), tr("Found"), tr("Predicted")]
    header += [tr("Producer's accuracy"), tr("User's accuracy")]
    caption = tr(
        "Producer's accuracy: of the samples found in a class, the share predicted as it. User's accuracy: of the "
        "samples predicted as a class, the share found in it."
    )
    if len(scores.observed) > scores.n:
        caption += " " + tr("A sample counts each time that it was held out.")
    return [Heading(tr("Accuracy by class")), Table(header, rows, text_columns=2, caption=caption)]


def _confusion(names: Sequence[str], scores: ClassScores) -> list[Element]:
    sizes = scores.confusion.sum(axis=0) + scores.confusion.sum(axis=1)
    shown = np.sort(np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), _MOST_IN_MATRIX)])
    # Long names would not fit above the columns, so those are numbered.
    is_short = max(len(names[number]) for number in shown) * len(shown) <= 80
    marks = [names[number] if is_short else str(place + 1) for place, number in enumerate(shown)]
    rows: list[list[Cell]] = [
        [
            names[number] if is_short else f"{mark}. {names[number]}",
            *scores.confusion[number, shown].tolist(),
        ]
        for mark, number in zip(marks, shown)
    ]
    caption = tr("Each row is a class that was found, and each column a class that was predicted, in the same order.")
    if len(shown) < np.count_nonzero(sizes):
        caption += " " + tr("Only the {count} commonest classes are shown.").format(count=len(shown))
    table = Table([tr("Found"), *marks], rows, caption=caption, marks_diagonal=True)
    return [Heading(tr("Confusion matrix")), table]


def _reliability(scores: ClassScores) -> list[Element]:
    reliability = scores.reliability
    if reliability is None:
        return []
    figure = Figure(
        reliability_plot(reliability),
        tr("Reliable probabilities follow the dashed line. By chance, a dot leaves its pale bar once in twenty."),
        tr("Observed shares against stated probabilities"),
    )
    columns = reliability.stated, reliability.observed, 2 * reliability.errors
    rows: list[list[Cell]] = [[fixed(100 * share, 1) for share in shares] for shares in zip(*columns)]
    caption = tr("Percent, for groups of similar probabilities. Each sample has a probability for every class.")
    table = Table([tr("Stated"), tr("Came true"), tr("Chance, ±")], rows, text_columns=0, caption=caption)
    return [Heading(tr("Reliability of the probabilities")), Row([figure, table])]
