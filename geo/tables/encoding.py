"""This module finds the encoding of a text file."""

from __future__ import annotations

import codecs
import ctypes
import locale
import math
import sys
from functools import partial
from pathlib import Path

from ...core.common.errors import InputError
from ...core.common.optional import require
from ...core.common.translation import tr

_UNICODE = ("utf_8", "utf_16")
_BLOCK_BYTES = 2**16
_MOST_CHAOS = 0.2
"""This is the library's usual limit. Unicode is spared it, because other text is not valid Unicode by chance."""


def own_code_page() -> str:
    """Return the computer's code page. Python's preferred encoding hides it in UTF-8 mode, which QGIS turns on."""
    if sys.platform == "win32":
        return f"cp{ctypes.windll.kernel32.GetACP()}"
    return locale.nl_langinfo(locale.CODESET) or "utf_8"


def find_encoding(path: Path) -> str:
    """Choose from UTF-8, UTF-16 and the computer's code page. With a free choice, small tables are misread."""
    allowed = [*_UNICODE, codecs.lookup(own_code_page()).name]
    matches = require("charset_normalizer").from_bytes(_excerpt(path), cp_isolation=allowed, threshold=math.inf)
    fitting = [str(match.encoding) for match in matches if match.encoding in _UNICODE or match.chaos < _MOST_CHAOS]
    if not fitting:
        cause = tr("{file} is not text in UTF-8, UTF-16 or this computer's code page.")
        raise undecodable(cause.format(file=path.name))
    return max(fitting, key=_UNICODE.__contains__)


def undecodable(cause: str) -> InputError:
    remedy = tr("Set ENCODING to the file's own, such as cp1252, UTF-16 or GB18030, or save it as CSV UTF-8.")
    return InputError(cause, remedy)


def _excerpt(path: Path) -> bytes:
    """Return the first block in which encodings differ, up to the end of a line and in whole pairs of bytes."""
    with path.open("rb") as file:
        block = next((block for block in iter(partial(file.read, _BLOCK_BYTES), b"") if not block.isascii()), b"")
        block += file.readline()
    return block + b"\n" * (len(block) % 2)
