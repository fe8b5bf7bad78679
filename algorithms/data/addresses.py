"""Paths, URLs and connection strings, without the logins that they may hold."""

from __future__ import annotations

import re
from pathlib import PurePath

_CONNECTION = re.compile(r'([A-Za-z]\w+):(?![/\\"]|[A-Za-z]:).*[=@]')


def bare_path(path: str) -> PurePath:
    """To take names from. A URL's login and query and a database's connection string may hold a password."""
    if connection := _CONNECTION.match(path):
        return PurePath(connection[1])
    if "://" in path or path.startswith("/vsicurl?"):
        path = re.sub(r"://[^/]*@", "://", path.partition("?")[0])
    return PurePath(path)
