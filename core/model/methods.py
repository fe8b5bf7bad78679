"""These are the methods that users can choose from."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.errors import InputError
from ..common.optional import require
from ..common.translation import tr
from ..trend.elm import ELM
from ..trend.forest import FOREST
from ..trend.learner import Learner
from ..trend.linear import LINEAR
from ..trend.perceptron import PERCEPTRON
from ..trend.rbf import RBF


@dataclass(frozen=True)
class Method:
    code: str
    label: str
    learner: Learner | None = None
    kriges: bool = True
    partners: tuple[Learner, ...] = ()
    """In a stack, each of these further trends makes a hybrid of its own."""

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (self.learner, *self.partners) if self.learner else ()

    @property
    def needs(self) -> str:
        return next((learner.needs for learner in self.learners if learner.needs), "")

    @property
    def has_two_steps(self) -> bool:
        """Tell whether two steps are possible. A forest nearly repeats its samples, which leaves no residuals."""
        return not any(learner.out_of_bag or learner.sees_positions for learner in self.learners)


def _hybrid(learner: Learner) -> Method:
    return Method(f"{learner.code}-OK", tr("{trend} + ordinary kriging").format(trend=learner.label), learner)


def _alone(learner: Learner) -> Method:
    return Method(learner.code, tr("{trend} alone").format(trend=learner.label), learner, kriges=False)


# Users' models and scripts hold positions in this list, so it only grows at the end.
METHODS = {
    method.code: method
    for method in (
        *map(_hybrid, (ELM, RBF, PERCEPTRON, LINEAR, FOREST)),
        Method("Stack", tr("Stack of the ELM and forest hybrids"), ELM, partners=(FOREST,)),
        Method("OK", tr("Ordinary kriging")),
        Method("SK", tr("Simple kriging")),
        *map(_alone, (ELM, RBF, PERCEPTRON, LINEAR, FOREST)),
    )
}


def require_method(code: str) -> None:
    """Refuse a method whose library is missing, before any work is done."""
    if code not in METHODS:
        cause = tr("There is no method {code}.").format(code=code)
        raise InputError(cause, tr("Choose from: {codes}.").format(codes=", ".join(METHODS)))
    if METHODS[code].needs:
        require(METHODS[code].needs)
