"""This module describes a survey's properties and covariates, one by one and in pairs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from ..samples.samples import Covariate
from ..statistics.correlation import Pearson, pearson
from ..statistics.descriptive import DescriptiveStatistics, summarise
from .design_matrix import Term


@dataclass(frozen=True)
class Variable:
    name: str
    values: Array  # Missing values are left out.
    summary: DescriptiveStatistics


@dataclass(frozen=True)
class Description:
    fields: Sequence[Variable]
    covariates: Sequence[Variable]  # An angle appears as its sine and its cosine, and classes do not appear.
    correlations: Pearson  # The properties come first, and then the covariates.
    classes: Mapping[str, tuple[Array, Array]]
    """This gives each categorical covariate's codes, and the number of samples with each code."""

    @property
    def variables(self) -> list[Variable]:
        return [*self.fields, *self.covariates]


def describe(fields: Mapping[str, Array], covariates: Array, columns: Sequence[Covariate]) -> Description:
    """Describe each property and covariate. NaN marks a missing value, and each needs at least one that is not."""
    parts = {"numeric": ("value",), "angle": ("sine", "cosine"), "categorical": ()}
    terms = [Term(i, part) for i, column in enumerate(columns) for part in parts[column.kind]]
    table = np.column_stack([*fields.values(), *(term.of(covariates) for term in terms)])
    names = [*fields, *(term_name(term, columns) for term in terms)]
    present = [values[~np.isnan(values)] for values in table.T]
    variables = [Variable(name, values, summarise(values)) for name, values in zip(names, present)]
    classes = {
        column.name: np.unique(codes[~np.isnan(codes)], return_counts=True)
        for column, codes in zip(columns, covariates.T)
        if column.kind == "categorical"
    }
    return Description(variables[: len(fields)], variables[len(fields) :], pearson(table), classes)


def term_name(term: Term, columns: Sequence[Covariate]) -> str:
    names = {
        "value": "{name}",
        "sine": "sin({name})",
        "cosine": "cos({name})",
        "class": "[{name} = {code:.15g}]",
        "rare": tr("[{name}: rare classes]"),
    }
    return names[term.part].format(name=columns[term.column].name, code=term.code)
