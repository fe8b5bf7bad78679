"""This module keeps unfinished outputs in hidden folders, and clears those that a killed run left behind."""

from __future__ import annotations

import os
import shutil
import socket
import sqlite3
import uuid
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

_PREFIX = f".incomplete-{zlib.crc32(socket.gethostname().encode()):08x}-"
"""The prefix differs between computers, whose locks may not reach each other on a shared drive."""
OLDER = ".older"
"""The files being replaced wait here, within a draft folder, until all the new ones are in place."""


def draft_name() -> str:
    return f"{_PREFIX}{os.getpid()}-{uuid.uuid4().hex[:8]}"


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    _clear_abandoned(parent)
    folder = parent / draft_name()
    with _claim(folder):  # Without a lock the run still works. Its folder is then never cleared by another.
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def _clear_abandoned(parent: Path) -> None:
    for folder in (lock.with_suffix("") for lock in parent.glob(f"{_PREFIX}*.lock")):
        if not folder.exists():  # Its run is about to make it.
            continue
        with _claim(folder) as abandoned:
            # A run killed while swapping files may have left the only copy of an older output here.
            if abandoned and not any(folder.glob(f"{OLDER}/*")):
                shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _claim(folder: Path) -> Iterator[bool]:
    """Lock a folder, which fails while its run is alive. SQLite's lock works everywhere, and ends with its process."""
    lock, held = Path(f"{folder}.lock"), False
    try:
        with ExitStack() as release:
            with suppress(sqlite3.Error):
                connection = release.enter_context(closing(sqlite3.connect(lock, timeout=0)))
                connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                held = True
            yield held
    finally:
        if held or not folder.exists():
            with suppress(OSError):
                lock.unlink()
