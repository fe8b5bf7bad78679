"""This module holds the one thread pool, for tiles and folds alike."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

from .optional import require
from .progress import Progress
from .shared_setting import SharedSetting

Item = TypeVar("Item")
Result = TypeVar("Result")


def single_threaded_blas() -> AbstractContextManager[None]:
    """Keep BLAS's own threads out of the pool's way. Without threadpoolctl only the speed changes."""
    return _BLAS_LIMIT


def _one_blas_thread() -> AbstractContextManager[Any]:
    try:
        from threadpoolctl import threadpool_limits
    except ImportError:
        return nullcontext()
    require("scipy.linalg")  # scipy may bring a BLAS of its own, and only loaded ones are limited.
    return threadpool_limits(1, user_api="blas")


_BLAS_LIMIT = SharedSetting(_one_blas_thread)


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
                waiting.extend(pool.submit(work, item) for item in ahead)
                yield waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()
