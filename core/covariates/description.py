"""A survey's fields and covariates, described one by one and in pairs."""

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
    values: Array
    """Without gaps."""
    summary: DescriptiveStatistics


@dataclass(frozen=True)
class Description:
    fields: Sequence[Variable]
    covariates: Sequence[Variable]
    """The numbers, and the sine and cosine of each angle."""
    correlations: Pearson
    """Between the fields followed by the covariates."""
    classes: Mapping[str, tuple[Array, Array]]
    """Each categorical covariate's codes, and the samples in each."""

    @property
    def variables(self) -> list[Variable]:
        return [*self.fields, *self.covariates]


def describe(fields: Mapping[str, Array], covariates: Array, columns: Sequence[Covariate]) -> Description:
    """NaN marks a gap. Each field and covariate needs at least one value."""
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
