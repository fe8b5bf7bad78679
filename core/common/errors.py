"""A run ends early in one of two ways: its input is refused, or the user stops it."""

from __future__ import annotations

from collections.abc import Collection

from .logins import without_logins
from .translation import tr


class InputError(ValueError):
    """The user can put this right. The cause says what is wrong, and the remedy what to do about it."""

    def __init__(self, cause: str, remedy: str) -> None:
        cause = without_logins(cause)  # It may quote an address, and users pass messages on when they ask for help.
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    @classmethod
    def of_value(cls, key: str, value: object, remedy: str) -> InputError:
        return cls(tr("{key} cannot be “{value}”.").format(key=key, value=value), remedy)

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"


class Cancelled(Exception):
    """The user asked the run to stop."""


def require_choice(key: str, value: str, codes: Collection[str]) -> None:
    if not isinstance(value, str) or value not in codes:
        raise InputError.of_value(key, value, tr("Choose from: {codes}.").format(codes=", ".join(codes)))
