"""This module writes a verdict: how good a map is, and whether it beats the baselines and its intervals hold."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ..core.common.translation import tr
from ..core.statistics.scores import Scores
from ..core.validation.grading import Evidence, Skill, gain, standing
from .digits import amount, percent
from .page import Tone, Verdict


@dataclass(frozen=True)
class Grade:
    tone: Tone
    word: str
    headline: str
    """The headline has placeholders for the property and R²."""


def grade(evidence: Evidence) -> Grade:
    return grade_of(evidence.skill)


def grade_of(skill: Skill) -> Grade:
    if skill == "none":
        return Grade(
            "poor",
            tr("no better than the mean"),
            tr("The predictions of {field} are no better than the samples' mean."),
        )
    if skill == "accurate":
        headline = tr("The predictions of {field} are accurate: they explain {r2} of the variation in unseen samples.")
        return Grade("good", tr("accurate"), headline)
    if skill == "acceptable":
        headline = tr(
            "The predictions of {field} are acceptable: they explain {r2} of the variation in unseen samples."
        )
        return Grade("good", tr("acceptable"), headline)
    if skill == "broad":
        headline = tr(
            "The predictions of {field} show only the broad pattern: {r2} of the variation in unseen samples."
        )
        return Grade("fair", tr("broad pattern"), headline)
    headline = tr("The predictions of {field} are weak: they explain only {r2} of the variation in unseen samples.")
    return Grade("poor", tr("weak"), headline)


def judge(field: str, evidence: Evidence) -> Verdict:
    scores, kriging, mean, result = evidence.scores, evidence.plain_kriging, evidence.plain_mean, grade(evidence)
    unit = evidence.unit
    if unit:
        typical = tr("The typical error (RMSE) is {rmse}.")
    else:
        typical = tr("The typical error (RMSE) is {rmse}, in the property's units.")
    error = [typical.format(rmse=amount(scores.rmse, unit))]
    if mean is not None:
        error.append(_against_mean(evidence.skill).format(**_margin(scores, mean, unit)))
    details = [" ".join(error)]
    if kriging is not None and (standing(scores, kriging) or not evidence.is_kriging):
        against = _against_textbook if evidence.is_kriging else _against_kriging
        details.append(against(standing(scores, kriging)).format(**_margin(scores, kriging, unit)))
    details += untested_sentences(evidence.untested_share)
    if math.isfinite(scores.picp):
        details.append(_intervals(evidence).format(level=f"{evidence.level:g}", share=percent(scores.picp)))
    details += roughness_sentences(evidence.tested)
    tone: Tone = "fair" if result.tone == "good" and evidence.has_flaw else result.tone
    return Verdict(tone, result.headline.format(field=field, r2=percent(scores.r2)), details)


def _margin(scores: Scores, baseline: Scores, unit: str) -> dict[str, str]:
    return {"margin": percent(abs(gain(scores, baseline))), "rmse": amount(baseline.rmse, unit)}


def _against_mean(skill: Skill) -> str:
    if skill != "none":
        return tr("That is {margin} less than with the samples' mean everywhere ({rmse}).")
    return tr("The samples' mean everywhere does about as well or better ({rmse}): do not rely on the pattern.")


def _against_kriging(rank: int) -> str:
    if rank > 0:
        return tr("The method is better than plain ordinary kriging ({rmse}): its error is {margin} smaller.")
    if rank == 0:
        return tr("Plain ordinary kriging does about as well ({rmse}), so the method gains nothing over it here.")
    return tr("The method is not better than plain ordinary kriging ({rmse}): its error is {margin} larger.")


def _against_textbook(rank: int) -> str:
    if rank > 0:
        return tr("The error is {margin} smaller than with a textbook variogram and no transform ({rmse}).")
    return tr("The error is {margin} larger than with a textbook variogram and no transform ({rmse}).")


def roughness_sentences(count: int) -> list[str]:
    return [tr("With only {count} samples tested, these scores are rough.").format(count=count)] if count < 30 else []


def untested_sentences(share: float | None) -> list[str]:
    if not share:
        return [] if share is None else [tr("The scores speak for the whole map.")]
    text = tr(
        "The scores do not speak for {share} of the map. There a covariate is outside its sampled range or classes, "
        "or the nearest sample is farther away than it was for any held-out sample."
    )
    return [text.format(share=percent(max(share, 0.01)))]


def _intervals(evidence: Evidence) -> str:
    if evidence.untested_share and not evidence.interval_miss:
        return tr(
            "In the rest of the map, the {level}% intervals are reliable: {share} of the unseen samples fell inside "
            "them."
        )
    if evidence.at_limits and evidence.interval_miss > 0:
        return tr(
            "The {level}% intervals held {share} of the unseen samples. That is to be expected where samples lie at "
            "or beyond a limit, because an interval seldom misses those."
        )
    return {
        -1: tr("The {level}% intervals are too narrow: they held only {share} of the unseen samples."),
        0: tr("The {level}% intervals are reliable: {share} of the unseen samples fell inside them."),
        1: tr("The {level}% intervals are wider than they need to be: they held {share} of the unseen samples."),
    }[evidence.interval_miss]
