"""A design matrix holds covariates as the columns of a linear model, which is how they are selected."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Samples
from .encoding import ANGLE_PARTS, angle_part, learn_encoder


@dataclass(frozen=True)
class Term:
    column: int  # This is the index of the covariate.
    part: str = "value"
    """This is ``value``, ``sine``, ``cosine``, ``class``, or ``rare`` for the pooled rare classes."""
    code: float = 0.0  # Only a class has a code.

    def of(self, covariates: Array) -> Array:
        """Return the values of a number, a sine or a cosine, in double precision."""
        values = covariates[:, self.column].astype(float)
        return values if self.part == "value" else angle_part(values, self.part)


@dataclass(frozen=True)
class DesignMatrix:
    terms: tuple[Term, ...]
    matrix: Array  # It is (samples, terms), in the covariates' own units.

    def only(self, *parts: str) -> DesignMatrix:
        return self.take([i for i, term in enumerate(self.terms) if term.part in parts])

    def take(self, which: list[int]) -> DesignMatrix:
        return DesignMatrix(tuple(self.terms[i] for i in which), self.matrix[:, which])

    @property
    def columns(self) -> list[int]:
        """List the indices of the covariates that have a term."""
        return list(dict.fromkeys(term.column for term in self.terms))


def design_of(samples: Samples) -> DesignMatrix:
    """Make terms in order of name. Constant and repeated covariates get none, nor does a covariate's first class."""
    x, encoder = samples.covariates, learn_encoder(samples)
    terms = [Term(int(i)) for i in encoder.numbers]
    angle_terms = (Term(int(i), part) for i in encoder.angles for part in ANGLE_PARTS)
    terms += [term for term in angle_terms if np.ptp(term.of(x)) > 1e-7]
    values = [term.of(x) for term in terms]
    for classes in encoder.classes:
        rows = classes.rows(x)
        for members in (classes.table[:-1] > 0).T[1:]:
            codes = classes.codes[members]
            terms.append(Term(classes.column, "class" if len(codes) == 1 else "rare", float(codes[0])))
            values.append(members[rows])
    return DesignMatrix(tuple(terms), np.array(values, dtype=float).reshape(len(terms), len(x)).T)
