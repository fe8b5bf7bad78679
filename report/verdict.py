"""Scores in plain words: how good a map is, whether it beats the baselines, and whether its intervals hold."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ..core.common.translation import tr
from ..core.statistics.scores import Scores
from .digits import amount, percent
from .page import Tone, Verdict

_TIE = 0.02
"""RMSEs closer than this share are called the same: another draw of folds could swap them."""
_WEAK_R2 = 0.2


@dataclass(frozen=True)
class Evidence:
    scores: Scores
    level: float
    """Of the intervals, in percent."""
    tested: int
    """Different samples, however often each was held out."""
    plain_kriging: Scores | None = None
    plain_mean: Scores | None = None
    unit: str = ""


@dataclass(frozen=True)
class Grade:
    tone: Tone
    word: str
    headline: str
    """With places for the field and R²."""


def grade(evidence: Evidence) -> Grade:
    """The classes of RPD, with the poor one split by what such a map is still good for."""
    scores, mean = evidence.scores, evidence.plain_mean
    if not scores.r2 > 0 or (mean is not None and gain(scores, mean) < _TIE):
        return Grade("poor", tr("no skill"), tr("The predictions of {field} are no better than the samples' mean."))
    if scores.rpd >= 2 or scores.rmse == 0:
        headline = tr("The predictions of {field} are accurate: they explain {r2} of the variation in unseen samples.")
        return Grade("good", tr("accurate"), headline)
    if scores.rpd > 1.4:
        headline = tr(
            "The predictions of {field} are acceptable: they explain {r2} of the variation in unseen samples."
        )
        return Grade("good", tr("acceptable"), headline)
    if scores.r2 >= _WEAK_R2:
        headline = tr(
            "The predictions of {field} show only the broad pattern: {r2} of the variation in unseen samples."
        )
        return Grade("fair", tr("broad pattern"), headline)
    headline = tr("The predictions of {field} are weak: they explain only {r2} of the variation in unseen samples.")
    return Grade("poor", tr("weak"), headline)


def gain(scores: Scores, baseline: Scores) -> float:
    """The share by which the RMSE is below the baseline's."""
    return 1 - scores.rmse / baseline.rmse if baseline.rmse else 0.0


def judge(field: str, evidence: Evidence) -> Verdict:
    scores, kriging, mean, result = evidence.scores, evidence.plain_kriging, evidence.plain_mean, grade(evidence)
    unit = evidence.unit
    if unit:
        typical = tr("The typical error (RMSE) is {rmse}.")
    else:
        typical = tr("The typical error (RMSE) is {rmse}, in the field's units.")
    error = [typical.format(rmse=amount(scores.rmse, unit))]
    if mean is not None:
        error.append(_against_mean(gain(scores, mean)).format(**_margin(scores, mean, unit)))
    details = [" ".join(error)]
    if kriging is not None:
        details.append(_against_kriging(gain(scores, kriging)).format(**_margin(scores, kriging, unit)))
    if math.isfinite(scores.picp):
        details.append(_intervals(evidence).format(level=f"{evidence.level:g}", share=percent(scores.picp)))
    if evidence.tested < 30:
        details.append(tr("With only {count} samples tested, these scores are rough.").format(count=evidence.tested))
    has_flaw = _miss(evidence) < 0 or (kriging is not None and gain(scores, kriging) <= -_TIE)
    tone: Tone = "fair" if result.tone == "good" and has_flaw else result.tone
    return Verdict(tone, result.headline.format(field=field, r2=percent(scores.r2)), details)


def _margin(scores: Scores, baseline: Scores, unit: str) -> dict[str, str]:
    return {"margin": percent(abs(gain(scores, baseline))), "rmse": amount(baseline.rmse, unit)}


def _against_mean(share: float) -> str:
    if share >= _TIE:
        return tr("That is {margin} less than with the samples' mean everywhere ({rmse}).")
    return tr("The samples' mean everywhere does about as well or better ({rmse}): do not rely on the pattern.")


def _against_kriging(share: float) -> str:
    if share >= _TIE:
        return tr("The method beats plain ordinary kriging ({rmse}): its error is {margin} smaller.")
    if share > -_TIE:
        return tr("Plain ordinary kriging does about as well ({rmse}), so the method gains nothing over it here.")
    return tr("The method does not beat plain ordinary kriging ({rmse}): its error is {margin} larger.")


def _miss(evidence: Evidence) -> int:
    """-1 where the intervals hold too few samples, 1 where too many, and 0 within what chance allows."""
    promised = evidence.level / 100
    allowance = max(0.03, 2 * math.sqrt(promised * (1 - promised) / evidence.tested))
    excess = evidence.scores.picp - promised
    return int(excess > allowance) - int(excess < -allowance)


def _intervals(evidence: Evidence) -> str:
    return {
        -1: tr("The {level}% intervals are too narrow: they held only {share} of the unseen samples."),
        0: tr("The {level}% intervals hold: {share} of the unseen samples fell inside them."),
        1: tr("The {level}% intervals are wider than they need be: they held {share} of the unseen samples."),
    }[_miss(evidence)]
