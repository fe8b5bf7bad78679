"""This module takes names from paths, URLs and connection strings, without the logins that these may hold."""

from __future__ import annotations

import re
from pathlib import PurePath

from ..core.common.logins import without_logins

_CONNECTION = re.compile(r'([A-Za-z]\w+):(?![/\\"]|[A-Za-z]:).*[=@,]|<(\w+)', re.DOTALL)


def bare_path(path: str) -> PurePath:
    """Return the part of a path to take names from. A connection string, or XML, gives only its first word."""
    if connection := _CONNECTION.match(path):
        return PurePath(connection[1] or connection[2])
    # An address ends at a space in a sentence, but not here.
    return PurePath(without_logins(path.replace(" ", "\0")).replace("\0", " "))


def bare_name(name: str, source: str) -> str:
    """Clean a layer's name, which QGIS may have cut from the source through a login or a folder."""
    if name not in source:
        return without_logins(name)
    plain = without_logins(source)
    if re.search(r"[/\\?]|\w=['\"]", name) or (plain != source and name not in plain):
        return bare_path(source.partition("|")[0]).stem if "='" not in source else "layer"
    return name
