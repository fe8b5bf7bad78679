"""This module knows the words with which people head columns of coordinates and depths."""

from __future__ import annotations

import re
import unicodedata


def _plain(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))


def _words(names: str) -> frozenset[str]:
    return frozenset(_plain(names).split())


_QUALIFIER = re.compile("gps|utm|wgs|wgs84|84|dd|dms|dec|decimal|deg|degrees|m|ft|coords?|coordinate|coordenada|point")
# Words also meet at a capital, as in SiteLatitude, and without any sign in Chinese.
_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?=[经経經纬緯深]度|坐标)|(?<=度)")
_CHINESE = {"东经": " 经度 e ", "西经": " 经度 w ", "北纬": " 纬度 n ", "南纬": " 纬度 s "}
_HEMISPHERES = {
    "E": _words("e east este est leste ost"),
    "W": _words("w west oeste ouest ovest"),
    "O": _words("o"),
    "N": _words("n north norte nord"),
    "S": _words("s south sur sul sud"),
}
_DIRECTIONS = frozenset().union(*_HEMISPHERES.values())
_DEPTHS = _words(
    "depth top bottom upper lower horizon hzdept hzdepb prof profundidad profundidade profondeur profondità "
    "horizonte horizont tiefe diepte глубина 深度"
)

O_IS_EAST = _words("längengrad laengengrad lengtegraad")
O_IS_WEST = _words("longitud longitudine")
# Each pair has the words for X and the words for Y.
DEGREES = (
    _words("lon long lng longitude decimallongitude boylam bujur 经度 経度 經度 경도 долгота") | O_IS_EAST | O_IS_WEST,
    _words(
        "lat latitude latitud latitudine decimallatitude breitengrad breedtegraad enlem lintang 纬度 緯度 위도 широта"
    ),
)
GRID = (
    _words("easting eastings east este leste rechtswert ostwert 横坐标"),
    _words("northing northings north norte hochwert nordwert 纵坐标"),
)
XY = (_words("x xcoord coordx utmx xutm xloc xlocation"), _words("y ycoord coordy utmy yutm yloc ylocation"))
SHORT_GRID = (_words("utme est ost"), _words("utmn nord"))
_AXIS_WORDS = frozenset().union(*DEGREES, *GRID, *XY, *SHORT_GRID)


def gist(name: str) -> str:
    """Return a header without case, accents, punctuation and words such as "GPS"."""
    plain = re.sub(r"\butm[ _]([en])\b", r"utm\1", _plain(name).casefold())
    return " ".join(word for word in re.findall(r"[^\W_]+", plain) if not _QUALIFIER.fullmatch(word))


def words(name: str) -> list[str]:
    parted = name
    for short, spelled in _CHINESE.items():
        parted = parted.replace(short, spelled)
    parted = _JOINT.sub(" ", parted)
    return gist(name if parted == name or gist(name) in _AXIS_WORDS else parted).split()


def beside_axis(parts: list[str], axis: frozenset[str]) -> str | None:
    """Return what else a header says, such as "th" for TH_LONG, or None if it does not name this axis."""
    if axis.isdisjoint(parts):
        return None
    return " ".join(word for word in parts if word not in axis and (axis not in DEGREES or word not in _DIRECTIONS))


def hemisphere(name: str) -> str:
    """Return the letter of the hemisphere with which a header ends, as in "Latitud sur"."""
    last = words(name)[1:][-1:]
    return next((letter for letter, names in _HEMISPHERES.items() if names.intersection(last)), "")


def depth_columns(cells: list[str]) -> list[int]:
    return [at for at, cell in enumerate(cells) if _DEPTHS.intersection(words(cell))]
