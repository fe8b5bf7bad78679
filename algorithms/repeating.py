"""This module writes the commands that repeat a run. They hold full paths, so they never go to a report."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from qgis.core import QgsApplication

from ..core.common.logins import without_logins
from ..core.common.translation import tr
from .parameters.origins import is_temporary
from .parameters.outputs import Output
from .provenance import Entry

_TEMPORARY = "TEMPORARY_OUTPUT"
_SAVED = "SAVED_FILE"
_LOGIN = "ADDRESS_WITH_LOGIN"
# No quoting carries these safely through cmd, which also runs the batch file that starts qgis_process.
_NOT_FOR_CMD = re.compile(r'["\r\n]|%\w+%|\\$')


def repeating(algorithm: str, entries: Sequence[Entry], windows: bool = os.name == "nt") -> Iterator[str]:
    """Write the log's lines. An input that a command cannot name gets a placeholder, so no other data stand in."""
    arguments: dict[str, list[str]] = {}
    for entry in entries:
        key = entry.parameter.key
        words = arguments[key] = []
        for origin in entry.origins:
            if origin.obstacle:
                text = tr("{key} ({layer}) cannot be repeated. {reason} Save it as a file, and put that for {word}.")
                yield text.format(key=key, layer=origin.name, reason=origin.obstacle, word=_SAVED)
            words.append(_SAVED if origin.obstacle else origin.source)
        if not entry.origins:
            words += _destination(entry.value) if isinstance(entry.parameter, Output) else entry.words()
        for index, word in enumerate(words):
            if (address := without_logins(word)) != word:
                text = tr("The address of {key} ({address}) may hold a login, so it is left out. Put it for {word}.")
                yield text.format(key=key, address=address, word=_LOGIN)
                words[index] = _LOGIN
    values = {key: words if len(words) > 1 else words[0] for key, words in arguments.items() if words}
    yield tr("To repeat the run in the QGIS Python console:")
    yield f"processing.run({algorithm!r}, {values!r})"
    pairs = [f"{key}={word}" for key, words in arguments.items() for word in words]
    for terminal, command in _commands(algorithm, pairs, windows).items():
        yield tr("To repeat the run in {terminal}:").format(terminal=terminal)
        yield command


def _destination(value: str) -> list[str]:
    if value.startswith("memory:") or value == _TEMPORARY or is_temporary(value):
        return [_TEMPORARY]
    is_address = re.match(r"\w\w+:|/vsi", value)
    return [value if is_address else os.path.abspath(value)] if value else []


def _commands(algorithm: str, pairs: list[str], windows: bool) -> dict[str, str]:
    if not windows:
        return {"sh": shlex.join(["qgis_process", "run", algorithm, "--", *pairs])}
    if any(map(_NOT_FOR_CMD.search, pairs)):
        return {}
    package = Path(QgsApplication.prefixPath()).name  # OSGeo4W names its launchers after qgis or qgis-ltr.
    program = f"qgis_process-{package}" if package.startswith("qgis") else "qgis_process"
    rest = " ".join(["run", algorithm, "--", *(f'"{pair}"' for pair in pairs)])
    return {"cmd": f"{program} {rest}", "PowerShell": f"{program} --% {rest}"}
