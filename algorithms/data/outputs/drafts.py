"""Hidden folders for unfinished outputs, and the clearing of those that a killed run left behind."""

from __future__ import annotations

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PREFIX = ".incomplete-"
OLDER = ".older"
"""Within a draft folder, where the files being replaced wait until all the new ones are in place."""


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    _clear_abandoned(parent)
    folder = parent / f"{PREFIX}{uuid.uuid4().hex[:12]}"
    with _claim(folder):  # Without a lock the run still works. Its folder is then never cleared by another.
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def _clear_abandoned(parent: Path) -> None:
    for folder in (lock.with_suffix("") for lock in parent.glob(f"{PREFIX}*.lock")):
        with _claim(folder) as abandoned:
            # A run killed while swapping files may have left the only copy of an older output here.
            if abandoned and not any(folder.glob(f"{OLDER}/*")):
                shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _claim(folder: Path) -> Iterator[bool]:
    """False while the folder's run is alive, or if it ran on another computer."""
    from qgis.PyQt.QtCore import QLockFile  # Late, so that files.py imports without QGIS.

    lock = QLockFile(f"{folder}.lock")
    lock.setStaleLockTime(0)  # Age says nothing: a run may take days.
    try:
        yield lock.tryLock(0)
    finally:
        lock.unlock()
