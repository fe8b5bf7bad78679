"""How long work reports its progress, tells the user things, and learns that it should stop."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass, replace

from .errors import Cancelled


def _ignore(_: object) -> None:
    return None


@dataclass(frozen=True)
class Progress:
    """The callbacks of a run. The defaults are silent and never cancel."""

    show: Callable[[float], None] = _ignore
    cancelled: Callable[[], bool] = bool
    say: Callable[[str], None] = _ignore
    """Takes a sentence that the user should read. It goes to the log and the report."""
    threads: int = os.cpu_count() or 1

    def check(self) -> None:
        if self.cancelled():
            raise Cancelled

    def advance(self, fraction: float) -> None:
        self.check()
        self.show(fraction)

    def part(self, start: float, stop: float) -> Progress:
        """The progress of a step that takes this share of the whole."""
        return replace(self, show=lambda fraction: self.show(start + fraction * (stop - start)))

    def quiet(self) -> Progress:
        """For work on a pool's thread, which only listens for cancelling."""
        return Progress(cancelled=self.cancelled, threads=1)


SILENT = Progress()
