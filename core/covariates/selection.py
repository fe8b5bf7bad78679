"""A selection chooses covariates, or makes components of them, before they are encoded for a trend."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from ..samples.samples import Covariate, Samples
from .correlation_filter import FilterDecision, filter_correlated
from .design_matrix import design_of
from .pca import NO_COMPONENTS, Analysis, Components, analyse
from .stepwise import StepwiseResult, stepwise

SELECTIONS = {
    "none": tr("Keep all"),
    "correlation": tr("Correlation filter"),
    "stepwise": tr("Stepwise regression"),
    "pca": tr("Principal components"),
    "stepwise-pca": tr("Stepwise regression, then principal components"),
}


@dataclass(frozen=True)
class Selection:
    kind: str
    columns: tuple[Covariate, ...]
    """These describe what ``apply`` returns: the components, then the covariates that pass unchanged."""
    passed: tuple[int, ...]
    components: Components

    @property
    def used(self) -> tuple[int, ...]:
        """Return the indices of the input covariates that are needed. The others may hold NaN."""
        return tuple(sorted({*self.passed, *(term.column for term in self.components.terms)}))

    def apply(self, covariates: Array) -> Array:
        """Turn the (m, k) input covariates into the (m, columns) selected ones."""
        if self.kind == "none":
            return covariates
        passed = covariates[:, list(self.passed)]
        return np.hstack([self.components.scores(covariates), passed]) if self.components.terms else passed


@dataclass(frozen=True)
class SelectionResult:
    """This holds a selection together with the reasons for it."""

    selection: Selection
    decisions: tuple[FilterDecision, ...] = ()
    searches: tuple[StepwiseResult, ...] = ()  # Each property has its own stepwise search.
    analysis: Analysis | None = None


def learn_selection(kind: str, samples: Sequence[Samples]) -> Selection:
    """Learn one selection for several properties. ``samples`` has an item for each, with the same covariates."""
    return explain_selection(kind, samples).selection


def explain_selection(kind: str, samples: Sequence[Samples]) -> SelectionResult:
    inputs = samples[0].columns
    if kind == "none" or not inputs:
        return SelectionResult(Selection(kind, inputs, tuple(range(len(inputs))), NO_COMPONENTS))
    properties = [_in_fixed_order(each) for each in samples]
    design = design_of(_pooled(properties))
    decisions = filter_correlated(design, properties) if kind == "correlation" else ()
    kept = set(design.columns) - {decision.column for decision in decisions if decision.rival is not None}
    searches: tuple[StepwiseResult, ...] = ()
    if kind in ("stepwise", "stepwise-pca"):
        searches = tuple(
            stepwise(design if len(properties) == 1 else design_of(each), each.values) for each in properties
        )
        kept &= {column for search in searches for column in search.kept}
    analysis = None
    if kind in ("pca", "stepwise-pca"):
        analysis = analyse(design.take([i for i, term in enumerate(design.terms) if term.column in kept]))
        kept = {column for column in kept if inputs[column].kind == "categorical"}
    passed = tuple(sorted(kept, key=lambda i: inputs[i].name))
    columns = (*(analysis.columns(inputs) if analysis else ()), *(inputs[i] for i in passed))
    selection = Selection(kind, columns, passed, analysis.components if analysis else NO_COMPONENTS)
    return SelectionResult(selection, decisions, searches, analysis)


def _in_fixed_order(samples: Samples) -> Samples:
    """Sort the samples, so that even rounding errors do not depend on the order of the table."""
    by_name = sorted(range(len(samples.columns)), key=lambda i: samples.columns[i].name)
    return samples.take(np.lexsort([samples.values, *samples.covariates.T[by_name]]))


def _pooled(properties: Sequence[Samples]) -> Samples:
    """Take each row of the table once, whichever properties it has. Only the result's covariates have meaning."""
    if len(properties) == 1:
        return properties[0]
    arrays = {
        name: np.concatenate([getattr(each, name) for each in properties])
        for name in ("positions", "values", "covariates", "rows")
    }
    _, first = np.unique(arrays["rows"], return_index=True)
    return _in_fixed_order(replace(properties[0], **arrays).take(first))
