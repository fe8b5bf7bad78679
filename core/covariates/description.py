"""This module describes a survey's properties and covariates, one by one and in pairs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from ..samples.filling import filled
from ..samples.samples import Covariate
from ..statistics.correlation import Pearson, pearson
from ..statistics.descriptive import DescriptiveStatistics, Normality, summarise
from .design_matrix import Term


@dataclass(frozen=True)
class Variable:
    name: str
    values: Array  # Missing values are left out.
    summary: DescriptiveStatistics
    below: int = 0
    above: int = 0
    """So many values lie above a limit. Like those below one, they are estimates."""
    ranks: Array | None = None
    """A censored variable has (3, 2) bounds on its minimum, median and maximum. Its summary has only exact ones."""


@dataclass(frozen=True)
class Description:
    fields: Sequence[Variable]
    covariates: Sequence[Variable]  # An angle appears as its sine and its cosine, and classes do not appear.
    correlations: Pearson  # The properties come first, and then the covariates.
    classes: Mapping[Covariate, tuple[Array, Array]]
    """This gives each categorical covariate's codes, and the number of samples with each code."""

    @property
    def variables(self) -> list[Variable]:
        return [*self.fields, *self.covariates]


def describe(fields: Mapping[str, Array], covariates: Array, columns: Sequence[Covariate]) -> Description:
    """Describe each property and covariate. NaN marks a missing value, and each needs at least one that is not.

    A property has (n,) values, or (n, 2) bounds.
    """
    parts = {"numeric": ("value",), "angle": ("sine", "cosine"), "categorical": ()}
    terms = [Term(i, part) for i, column in enumerate(columns) for part in parts[column.kind]]
    named = [*fields.items(), *((term_name(term, columns), term.of(covariates)) for term in terms)]
    variables, in_pairs = zip(*(_variable(name, values) for name, values in named))
    table = np.column_stack(in_pairs)
    classes = {
        column: np.unique(codes[~np.isnan(codes)], return_counts=True)
        for column, codes in zip(columns, covariates.T)
        if column.kind == "categorical"
    }
    return Description(variables[: len(fields)], variables[len(fields) :], pearson(table), classes)


def _variable(name: str, measured: Array) -> tuple[Variable, Array]:
    """Describe one variable, and give its values for correlations."""
    bounds = np.column_stack([measured, measured]) if measured.ndim == 1 else measured
    in_pairs, present = np.full(len(bounds), np.nan), ~np.isnan(bounds[:, 0])
    bounds = bounds[present]
    values, in_pairs[present] = filled(bounds)
    summary, (below, above) = summarise(values), np.isinf(bounds).sum(axis=0).tolist()
    if not below + above:
        return Variable(name, values, summary), in_pairs
    ordered, count = np.sort(bounds, axis=0), len(bounds)
    ranks = np.array([ordered[0], ordered[(count - 1) // 2 : count // 2 + 1].mean(axis=0), ordered[-1]])
    least, median, most = np.where(ranks[:, 0] == ranks[:, 1], ranks[:, 0], np.nan).tolist()
    summary = replace(summary, minimum=least, median=median, maximum=most, normality=Normality(np.nan, np.nan, np.nan))
    return Variable(name, values, summary, below, above, ranks), in_pairs


def term_name(term: Term, columns: Sequence[Covariate]) -> str:
    names = {
        "value": "{name}",
        "sine": "sin({name})",
        "cosine": "cos({name})",
        "class": "[{name} = {code}]",
        "rare": tr("[{name}: rare classes]"),
    }
    return names[term.part].format(name=columns[term.column].name, code=columns[term.column].label(term.code))
