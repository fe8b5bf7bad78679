"""Through this module, long work reports its progress, tells the user things, and learns that it should stop."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from .errors import Cancelled


def _ignore(_: object) -> None:
    return None


@dataclass(frozen=True)
class Progress:
    """These are the callbacks of a run. The defaults are silent and never cancel."""

    show: Callable[[float], None] = _ignore
    cancelled: Callable[[], bool] = bool
    say: Callable[[str], None] = _ignore
    """It takes a sentence that the user should read. It goes to the log and the report."""
    threads: int = os.cpu_count() or 1

    def check(self) -> None:
        if self.cancelled():
            raise Cancelled

    def advance(self, fraction: float) -> None:
        self.check()
        self.show(fraction)

    def slices(self, count: int, size: int) -> Iterator[slice]:
        """Cut so many rows into slices of this size, or of one row at least, and check for cancelling before each."""
        size = max(size, 1)
        for start in range(0, count, size):
            self.check()
            yield slice(start, start + size)

    def part(self, start: float, stop: float) -> Progress:
        """Return the progress of a step that takes this share of the whole."""
        return replace(self, show=lambda fraction: self.show(start + fraction * (stop - start)))

    def share(self, done: int, count: int) -> Progress:
        """Return the progress of the next of so many equal steps."""
        return self.part(done / count, (done + 1) / count)

    def unshown(self) -> Progress:
        """Return the progress of a step within a step, which keeps the threads but leaves the bar alone."""
        return replace(self, show=_ignore)

    def quiet(self) -> Progress:
        """Return the progress for a pool's thread, which only listens for cancelling."""
        return Progress(cancelled=self.cancelled, threads=1)


SILENT = Progress()
