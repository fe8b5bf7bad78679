"""Clay, silt and sand are the separates of a soil. This module finds them by their names."""

from __future__ import annotations

import re
from collections.abc import Sequence

_WORDS = (
    "clay|cly|arcilla|argil[ae]|ton|[黏粘]粒|глина",
    "silte?|slt|limon?|schluff|粉粒|пыль",
    "sand|snd|arena|areia|sable|砂粒|песок",
)


def named_separates(names: Sequence[str]) -> list[tuple[int, ...]]:
    """Give the numbers of each clay, silt and sand whose names are otherwise alike, as in clay_0_30 and silt_0_30."""
    clay, silt, sand = (
        {re.sub(words, "", name.casefold(), count=1): i for i, name in enumerate(names) if re.search(words, name, re.I)}
        for words in _WORDS
    )
    return [(clay[rest], silt[rest], sand[rest]) for rest in clay if rest in silt and rest in sand]


def without_clay(name: str, word: str) -> str:
    """Put the word in place of clay, so that clay_0_30 becomes texture_0_30. Any other name follows the word."""
    renamed, count = re.subn(rf"(?:{_WORDS[0]})(?:ppt|mht)?", word, name, count=1, flags=re.IGNORECASE)
    return renamed if count else f"{word}_{name}"
