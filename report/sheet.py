"""This module words the verdict of a map sheet, from what the map's file says."""

from __future__ import annotations

from ..core.common.translation import tr
from ..core.validation.grading import stated_skill
from .digits import amount, percent
from .page import Verdict
from .verdict import grade_of


def class_sheet_verdict(field: str, accuracy: float) -> Verdict:
    headline = tr("The map of {field} is right at {accuracy} of unseen samples.")
    details = [tr("The map's report gives the accuracy of each class.")]
    return Verdict("neutral", headline.format(field=field, accuracy=percent(accuracy)), details)


def sheet_verdict(field: str, unit: str, r2: float | None, rmse: float | None, samples: int) -> Verdict:
    if r2 is None or rmse is None:
        return Verdict("neutral", tr("The file of this map states no test of its accuracy."))
    skill = stated_skill(r2, samples)
    grade, details = grade_of(skill), [tr("The typical error (RMSE) is {rmse}.").format(rmse=amount(rmse, unit))]
    if skill == "none":
        details.append(tr("The map is grey because its pattern cannot be relied on."))
    else:
        details.append(tr("Errors can be larger far from the samples. The map's report says where."))
    return Verdict(grade.tone, grade.headline.format(field=field, r2=percent(r2)), details)
