"""A worker keeps long work off the thread that draws QGIS."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any

from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal

from ..core.common.errors import Cancelled, InputError
from ..core.common.progress import Progress

Job = tuple[Callable[[Progress], Any], Callable[[Any], None]]


class Worker(QObject):
    """It does one job at a time, and hands each result to the main thread. Of waiting jobs, only the newest is done."""

    refused = pyqtSignal(str)
    changed = pyqtSignal()
    """It has started or ended a job."""
    _ended = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._running: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._waiting: Job | None = None
        self._cancelled = Event()
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def submit(self, work: Callable[[Progress], Any], take: Callable[[Any], None]) -> None:
        """Do the work after the running job, whose result is still delivered, so that a long drag shows results."""
        self._waiting = work, take
        self._start_next()

    def cancel(self) -> None:
        """Drop the waiting job, and the result of the running one."""
        self._waiting = None
        self._cancelled.set()

    def dispose(self) -> None:
        self.cancel()
        self._pool.shutdown()

    def _start_next(self) -> None:
        if self._waiting and not self._running:
            (work, take), self._waiting, self._cancelled = self._waiting, None, Event()
            future = self._pool.submit(work, Progress(cancelled=self._cancelled.is_set, threads=1))
            self._running = future, take
            future.add_done_callback(lambda _: self._ended.emit())
        self.changed.emit()

    def _deliver(self) -> None:
        if self._running is None:
            return
        future, take = self._running
        try:
            if not self._cancelled.is_set():
                take(future.result())
        except Cancelled:
            pass
        except InputError as error:
            self.refused.emit(str(error))
        finally:
            self._running = None
            self._start_next()
