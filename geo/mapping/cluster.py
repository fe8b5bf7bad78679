"""Numbered tasks run here on a Dask cluster. Every wait can be cancelled, and nothing of Dask's is made global."""

from __future__ import annotations

import asyncio
import re
import time
import uuid
from collections import deque
from collections.abc import Awaitable, Callable, Generator, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from ...core.common.errors import InputError
from ...core.common.optional import require
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ..rasters.grid_reader import GridReader
from . import cluster_worker

T = TypeVar("T")
_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>[0-9]{1,5})")
CONNECT_SECONDS = 4.0
"""The scheduler has this long to answer, and then its first worker has as long to join."""
RETURN_SECONDS = 30.0
"""A worker has this long to come back once all are gone."""
_ANSWER_SECONDS = 60.0
_MOST_IN_FLIGHT = 256


def check_scheduler(address: str) -> None:
    """Refuse what is no scheduler's address, without quoting it, since it may hold a password."""
    match = _ADDRESS.fullmatch(address)
    if not match or int(match["port"]) > 65535:
        raise InputError(
            tr("SCHEDULER is not the address of a Dask scheduler."),
            tr("Write it as tcp://host:8786 or tls://host:8786, with no user name or password."),
        )
    require("distributed")


def run_on_cluster(
    address: str, work: Callable[[int], T], count: int, reader: GridReader, progress: Progress
) -> Generator[T, None, None]:
    """Yield ``work(0)`` to ``work(count - 1)`` in order. The workers must be able to read the reader's files."""
    check_scheduler(address)
    needs = cluster_worker.Needs.of(reader)
    with _event_loop() as loop, _refusals(address):
        cluster = _Cluster(address, loop)
        try:
            cluster.wait(cluster.connect(needs), progress)
            cluster.wait(cluster.send(cluster_worker.Job(work, needs)), progress)
            for number in range(count):
                progress.advance(number / count)
                yield cluster.wait(cluster.result(number, count), progress)
        finally:
            with suppress(OSError, asyncio.TimeoutError):
                cluster.wait(asyncio.wait_for(cluster.close(), CONNECT_SECONDS), SILENT)


class _Cluster:
    def __init__(self, address: str, loop: asyncio.AbstractEventLoop) -> None:
        self._address, self._loop = address, loop
        self._client: Any = None
        self._job: Any = None
        self._waiting: deque[Any] = deque()
        self._threads = 0
        self._name = uuid.uuid4().hex

    def wait(self, step: Any, progress: Progress) -> Any:
        """Run one of the coroutines below from the run's own thread."""
        future = asyncio.run_coroutine_threadsafe(step, self._loop)
        try:
            while not wait([future], 0.1).done and not future.cancelled():
                progress.check()
            return future.result()
        finally:
            future.cancel()

    async def connect(self, needs: cluster_worker.Needs) -> None:
        try:
            self._client = require("distributed").Client(
                self._address, timeout=CONNECT_SECONDS, set_as_default=False, asynchronous=True
            )
            await self._client
        except (OSError, asyncio.TimeoutError, RuntimeError, TypeError, ImportError) as error:
            cause = tr("No Dask scheduler answers at {address} ({reason}).")
            raise InputError(
                cause.format(address=self._address, reason=error.__cause__ or error),
                tr("Start it, check the address and any TLS settings, or leave SCHEDULER empty."),
            ) from error
        await self._await_workers(CONNECT_SECONDS)
        probe = cluster_worker.version_probe()
        versions = await _answer(self._client.run(probe))
        # The scheduler unpacks tasks too.
        versions[self._address] = await _answer(self._client.run_on_scheduler(probe))
        for name, (version, failure) in sorted(versions.items(), key=lambda item: item[0] == self._address):
            needs.check_version(name, version, failure)
        for name, faults in (await _answer(self._client.run(cluster_worker.unreadable, needs))).items():
            cluster_worker.refuse_unreadable(name, faults)

    async def send(self, job: cluster_worker.Job) -> None:
        # As a task, not scattered data: the scheduler then keeps a copy, and outlives any worker that held it.
        self._job = self._client.submit(cluster_worker.receive, job, key=f"model-{self._name}")

    async def result(self, number: int, count: int) -> Any:
        ahead = min(2 * self._threads + 2, _MOST_IN_FLIGHT)
        for each in range(number + len(self._waiting), min(number + ahead, count)):
            key = f"tile-{self._name}-{each}"
            self._waiting.append(self._client.submit(cluster_worker.run, self._job, each, key=key, priority=-each))
        future = self._waiting.popleft()
        fetch = asyncio.ensure_future(self._client.gather(future))
        try:
            while not (await asyncio.wait([fetch], timeout=1))[0]:
                await self._await_workers(RETURN_SECONDS)
            return fetch.result()
        finally:
            fetch.cancel()
            future.release()

    async def close(self) -> None:
        """The scheduler drops the tasks of a client that has left."""
        if self._client is not None:
            await self._client.close()

    async def _await_workers(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while True:
            if self._client.status != "running":
                raise ConnectionError(self._client.status)
            self._threads = sum((await _answer(self._client.nthreads())).values())
            if self._threads:
                return
            if time.monotonic() > deadline:
                raise InputError(
                    tr("The Dask scheduler at {address} has no workers.").format(address=self._address),
                    tr("Start some with: {command}").format(command=f"dask worker {self._address}"),
                )
            await asyncio.sleep(0.1)


async def _answer(question: Awaitable[T]) -> T:
    return await asyncio.wait_for(question, _ANSWER_SECONDS)


@contextmanager
def _refusals(address: str) -> Iterator[None]:
    try:
        yield
    except require("distributed").KilledWorker as error:
        raise InputError(
            tr("Several workers at {address} died on the same tile.").format(address=address),
            tr("Give each worker more memory or fewer threads, and see their logs."),
        ) from error
    except (OSError, asyncio.TimeoutError, CancelledError) as error:
        raise InputError(
            tr("The Dask cluster at {address} was lost, or dropped the work.").format(address=address),
            tr("See in its log that the scheduler still runs, with the same Python and Dask as here."),
        ) from error


@contextmanager
def _event_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """Run a loop on a thread that ends with the run. Dask's blocking client cannot be cancelled, and leaves threads."""
    started: Future[asyncio.AbstractEventLoop] = Future()
    ended: Future[None] = Future()

    async def serve() -> None:
        started.set_result(asyncio.get_running_loop())
        await asyncio.wrap_future(ended)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, serve())
        try:
            yield started.result()
        finally:
            ended.set_result(None)
