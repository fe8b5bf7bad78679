"""The methods on offer."""

from __future__ import annotations

from dataclasses import dataclass

from .text import tr
from .trend.elm import ELM
from .trend.learner import Learner
from .trend.linear import LINEAR


@dataclass(frozen=True)
class Method:
    code: str
    label: str
    learner: Learner | None = None
    kriges: bool = True


def _hybrid(learner: Learner) -> Method:
    return Method(f"{learner.code}-OK", tr("{trend} + ordinary kriging").format(trend=learner.label), learner)


# Saved models and scripts hold positions in this list: it only grows at the end.
METHODS = {
    method.code: method
    for method in (
        _hybrid(ELM),
        _hybrid(LINEAR),
        Method("OK", tr("Ordinary kriging")),
        Method("SK", tr("Simple kriging")),
    )
}
