"""Several properties of one table are studied together here, so that they help each other and keep their sum."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ..core.common.errors import InputError
from ..core.common.translation import tr
from ..core.model.compositions import can_close
from ..core.model.settings import Settings
from ..core.samples.composition import find_compositions, grouped
from ..core.samples.helpers import with_helpers
from ..core.samples.samples import Samples
from ..core.validation.composition_study import study_group
from ..core.validation.study import Study, Validation
from .coordinates import converted


def as_properties(samples: Samples | Sequence[Samples]) -> list[Samples]:
    """Give the properties, with their positions measured alike. Those of different tables are refused."""
    every = list(samples) if isinstance(samples, Sequence) else [samples]
    if not every or not all(isinstance(each, Samples) for each in every):
        remedy = tr("Give samples from hk.make_samples or hk.read_samples.")
        raise InputError.of_value("samples", type(samples).__name__, remedy)
    if len({each.field for each in every}) < len(every):
        raise InputError(tr("Several properties have the same name."), tr("Give each its own, with name=."))
    first, result = every[0], every[:1]
    for each in every[1:]:
        positions = converted(each.positions, each.projection, first.projection)
        _, ours, theirs = np.intersect1d(first.rows, each.rows, return_indices=True)
        if each.columns != first.columns or (np.abs(first.positions[ours] - positions[theirs]) > 1).any():
            cause = tr("{field} does not have the rows and covariates of {first}.")
            remedy = tr("Make all from one table, with NaN for missing values. Or fit each by itself.")
            raise InputError(cause.format(field=each.field, first=first.field), remedy)
        result.append(replace(each, positions=positions, projection=first.projection))
    return result


def study_together(
    properties: Sequence[Samples], settings: Settings, validation: Callable[[Samples], Validation] | None
) -> list[Study]:
    if len(properties) > 1 and settings.takes_helpers:
        offered = with_helpers([replace(each, helpers=()) for each in properties])
        properties = [replace(own, helpers=(*own.helpers, *each.helpers)) for own, each in zip(properties, offered)]
    compositions = [each for each in find_compositions(properties) if can_close(each, settings)]
    studies = {
        study.model.field: study
        for composition, group in grouped(properties, compositions)
        for study in study_group(
            composition, group, [settings] * len(group), list(map(validation, group)) if validation else []
        )
    }
    return [studies[each.field] for each in properties]
