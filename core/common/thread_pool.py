"""The one thread pool, for tiles and folds alike."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import Any, TypeVar

import numpy as np

from .optional import require
from .progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")


class _BlasLimit:
    """The limit holds for the whole process, so of runs that overlap the first sets it and the last lifts it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._limit = ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._limit.enter_context(_one_blas_thread())
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._limit.close()


_BLAS_LIMIT = _BlasLimit()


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


def _keep_memory() -> None:
    """glibc hands blocks back to the system unless it has once freed a larger one. Fetching them anew costs a fifth."""
    np.empty(30 << 20, dtype=np.uint8)


def run_each(work: Callable[[Item], Result], items: Sequence[Item], progress: Progress) -> Iterator[Result]:
    """Yield ``work(item)`` for each item, in order. Only a few results wait at a time, so memory stays flat."""
    _keep_memory()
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
