"""This module holds the one thread pool, for tiles and folds alike. Its jobs see their caller's context."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import TypeVar

from .blas_threads import single_threaded_blas
from .progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")


def run_each(work: Callable[[Item], Result], items: Sequence[Item], progress: Progress) -> Iterator[Result]:
    """Yield ``work(item)`` for each item, in order. Only a few results wait at a time, so memory stays flat."""
    if progress.threads == 1 or len(items) <= 1:
        for done, item in enumerate(items):
            progress.advance(done / len(items))
            yield work(item)
        return
    waiting: deque[Future[Result]] = deque()
    with single_threaded_blas(), ThreadPoolExecutor(progress.threads) as pool:
        try:
            for done in range(len(items)):
                progress.advance(done / len(items))
                ahead = items[done + len(waiting) : done + 2 * progress.threads]
                waiting.extend(pool.submit(copy_context().run, work, item) for item in ahead)
                yield waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()


@contextmanager
def meanwhile(jobs: Sequence[Callable[[], object]], progress: Progress) -> Iterator[None]:
    """Start on these jobs in one more thread. They only work ahead, so any that are left at the end are dropped.

    A job's error is dropped too, and is met again by whoever needs its result.
    """
    with single_threaded_blas(), ThreadPoolExecutor(1) as pool:
        futures = [pool.submit(copy_context().run, job) for job in jobs if progress.threads > 1]
        try:
            yield
        finally:
            for future in futures:
                future.cancel()
