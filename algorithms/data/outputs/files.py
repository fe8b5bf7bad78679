"""Output files that appear under their names only when all of them are complete."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ....core.errors import InputError
from ....core.text import tr
from .drafts import OLDER, PREFIX, draft_folder

# These describe the older raster, and GDAL would believe them of the new one.
_SIDECARS = (".aux.xml", ".ovr", ".ovr.aux.xml", ".msk", ".msk.ovr", ".vat.dbf", ".vat.cpg")


def check_outputs(outputs: Iterable[str], inputs: Iterable[str] = ()) -> None:
    """Refuse, before any work, outputs that cannot be written or that would destroy an input or each other."""
    read = {_identity(path) for path in inputs if path}
    written = set()
    for path in filter(None, outputs):
        identity = _identity(path)
        remedy = tr("Choose another name for the output.")
        if identity in read:
            raise InputError(tr("The output {path} is also an input.").format(path=path), remedy)
        if identity in written:
            raise InputError(tr("Two outputs have the path {path}.").format(path=path), remedy)
        if os.path.exists(path) and not (os.path.isfile(path) and os.access(path, os.W_OK)):
            raise InputError(tr("The output {path} is a folder, or is read-only.").format(path=path), remedy)
        written.add(identity)
        folder = next(parent for parent in Path(os.path.realpath(path)).parents if os.path.exists(parent))
        with _saving(path):
            os.rmdir(tempfile.mkdtemp(prefix=PREFIX, dir=folder))


def _identity(path: str) -> object:
    """The same for every spelling of one file."""
    with suppress(OSError):
        status = os.stat(path)
        if status.st_ino:
            return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(path))


@contextmanager
def staged(paths: Iterable[str]) -> Iterator[dict[str, str]]:
    """Give a temporary path for each output, and move what was written there into place if the block succeeds.

    Each keeps its file name, in a hidden folder beside its destination, so files written beside it (.prj, .qml) move
    with it. Empty paths are passed over.
    """
    with ExitStack() as cleanup:
        drafts: dict[str, Path] = {}
        for path in filter(None, paths):
            with _saving(path):
                target = Path(os.path.realpath(path))
                target.parent.mkdir(parents=True, exist_ok=True)
                folder = cleanup.enter_context(draft_folder(target.parent))
            drafts[path] = folder / target.name
        try:
            with _saving(", ".join(drafts)):
                yield {path: str(draft) for path, draft in drafts.items()}
        except InputError as error:
            for path, draft in drafts.items():  # The user knows each file by its final name.
                error.cause = error.cause.replace(str(draft), path)
            raise
        with ExitStack() as undo:
            for path, draft in drafts.items():
                with _saving(path):
                    _publish(draft, undo)
            undo.pop_all()


def _publish(draft: Path, undo: ExitStack) -> None:
    folder, destination = draft.parent, draft.parent.parent
    files = sorted(folder.iterdir(), key=lambda file: file == draft)
    older = folder / OLDER
    older.mkdir()
    for sidecar in (destination / (draft.name + suffix) for suffix in _SIDECARS):
        if draft in files and sidecar.is_file():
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
            undo.callback(os.remove, target)


def _put_back(spare: Path, target: Path) -> None:
    # Windows will not replace an open file. It is then still in place, and trying again would hide the refusal.
    if not (target.exists() and target.samefile(spare)):
        os.replace(spare, target)


@contextmanager
def _saving(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            tr("{path} cannot be written ({reason}).").format(path=path, reason=error.strerror or error),
            tr("Check that the disk has room, that you may write to the folder, and that the file is not in use."),
        ) from error
