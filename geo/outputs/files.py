"""This module makes output files appear under their names only when all of them are complete."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Optional

from ...core.common.errors import InputError
from ...core.common.translation import tr
from .drafts import OLDER, draft_folder
from .sidecars import stale_sidecars

Merge = Callable[[Path, Path, Optional[ExitStack]], None]
"""A merge puts a draft's layers into an existing file, all or none. It adds its undoing to any ExitStack given."""

_PUBLISHING = threading.Lock()
_SERIES: ContextVar[tuple[ExitStack, ExitStack] | None] = ContextVar("series", default=None)
"""These are the draft folders of the steps so far, and the way to undo those steps."""


class Drafts(dict[str, str]):
    """This holds the temporary path of each output.

    Each keeps its file name, in a hidden folder beside its destination, so files written beside it (.prj, .qml) move
    with it.
    """

    def __init__(self, folders: ExitStack) -> None:
        super().__init__()
        self._folders = folders
        self.merges: dict[str, Merge] = {}
        """The outputs that join an existing file, and do not replace it, have a merge."""

    def add(self, path: str) -> Path:
        if path not in self:
            with saving(path):
                target = Path(os.path.realpath(path))
                target.parent.mkdir(parents=True, exist_ok=True)
                self[path] = str(self._folders.enter_context(draft_folder(target.parent)) / target.name)
        return Path(self[path])


@contextmanager
def staged(paths: Iterable[str] = ()) -> Iterator[Drafts]:
    """Give a draft for each output, and publish them all if the work succeeds. Empty paths are passed over."""
    series = _SERIES.get()
    with ExitStack() as folders:
        drafts = Drafts(series[0] if series else folders)
        for path in filter(None, paths):
            drafts.add(path)
        try:
            with saving(", ".join(drafts)):
                yield drafts
            with _PUBLISHING, ExitStack() as undo:
                _publish(drafts, undo, final=series is None)
                done = undo.pop_all()
        except InputError as error:
            for path, draft in drafts.items():  # The user knows each file by its final name.
                error.cause = error.cause.replace(draft, path)
            raise
        if series:
            series[1].push(done)


@contextmanager
def together() -> Iterator[None]:
    """Join steps that read each other's outputs. If one fails, all that this thread has published is taken back."""
    with ExitStack() as folders, ExitStack() as undo:
        token = _SERIES.set((folders, undo))
        try:
            yield
        finally:
            _SERIES.reset(token)
        undo.pop_all()


def has_content(path: str | Path) -> bool:
    """Tell whether there is a file that a draft can be merged into. An empty one is replaced."""
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _publish(drafts: Drafts, undo: ExitStack, final: bool) -> None:
    merged = [path for path in drafts.merges if has_content(path)]
    moved = [path for path in drafts if path not in merged]
    for path in moved:
        with saving(path):
            for file in filter(Path.is_file, Path(drafts[path]).parent.rglob("*")):
                with file.open("r+b") as stream:
                    os.fsync(stream.fileno())  # A network drive may report a full disk only now.
    for path in moved:
        with saving(path):
            _move(Path(drafts[path]), undo)
    # Merges come last, since a move is the easier to undo.
    for path in merged:
        with saving(path):
            drafts.merges[path](Path(drafts[path]), Path(path), None if final and path == merged[-1] else undo)


def _move(draft: Path, undo: ExitStack) -> None:
    folder, destination = draft.parent, draft.parent.parent
    files = sorted(folder.iterdir(), key=lambda file: file == draft)
    older = folder / OLDER
    older.mkdir()
    for sidecar in stale_sidecars(destination / draft.name):
        if draft in files and folder / sidecar.name not in files and sidecar.is_file():
            os.replace(sidecar, older / sidecar.name)
            undo.callback(os.replace, older / sidecar.name, sidecar)
    for file in files:
        target, spare = destination / file.name, older / file.name
        if target.is_file():
            try:
                os.link(target, spare)  # The name then never stands empty, even if the process is killed.
            except OSError:
                os.replace(target, spare)
            undo.callback(_put_back, spare, target)
            os.replace(file, target)
        else:
            os.replace(file, target)
            undo.callback(os.replace, target, file)


def _put_back(spare: Path, target: Path) -> None:
    # Windows will not replace an open file. It is then still in place, and trying again would hide the refusal.
    if not (target.exists() and target.samefile(spare)):
        os.replace(spare, target)


def check_room(files: Iterable[Path]) -> None:
    """Raise `OSError` unless each file could be longer. Many GDAL drivers stop at a full disk and say nothing."""
    for file in filter(Path.is_file, files):
        size = file.stat().st_size
        with file.open("ab") as stream:
            stream.write(bytes(1 << 16))
        os.truncate(file, size)


@contextmanager
def saving(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error.strerror or error) from error


def unwritable(path: str | Path, reason: object) -> InputError:
    return InputError(
        tr("{path} cannot be written ({reason}).").format(path=path, reason=reason),
        tr("Check that the disk has room, that you may write to the folder, and that the file is not in use."),
    )
