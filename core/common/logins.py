"""This module removes user names, passwords, tokens and signed queries from any address in a text."""

from __future__ import annotations

import re
from urllib.parse import unquote

# The rest of an address, short of the marks that close a sentence, a quotation or one of GDAL's nested paths.
_REST = (
    r"(?:\S|(?<=Bearer) |(?<=Basic) )*?"
    r"""(?=[.,:)}”"']*(?:\s|$)(?<!Bearer )(?<!Basic )|\|layer|\|subset|[}"][/:])"""
)
_GDAL_OPTIONS = re.compile(rf"(/vsi\w+)(?:/?\?|(?<=curl)/(?=[\w.]+=))({_REST})")
_ENCODED = re.compile(r"\b(?:https?|ftps?)%(?:25)*3A[^\s&]*", re.I)
_LOGIN = re.compile(r"(?<=://)(?:[^\s/:@]*:(?!\d+(?:/|\s)|[/\\])(?: ?[^\s@])*?@(?:[^\s/]*@)?|[^\s/?]*@)")
_URL = r"\b(?!file:)[a-z][a-z0-9]{1,15}://(?!file:)[^\s?#;]*|/vsi(?:curl|s3|gs|az)\w*/[^\s?]*"
_QUERY = re.compile(rf"({_URL})[?#;]{_REST}", re.I)
_DATABASE = re.compile(r"\b(OCI|ODBC|geor|georaster):(?:[^\s@]*/\S*@|[^\s,]*,[^\s,]*,|[^\s/]*/[^\s,:]*)", re.I)
_SETTING = re.compile(
    r"""(?<![\w/\\])(?:\w*(?:password|passwd|pwd)\s*=\s*|(?:user|username|uid|\w*(?:token|secret|api_?key)"""
    r"""|userpwd|http-header:[\w-]+)=)"""
    r"""(?:'(?:\\.|[^'\\])*'|"[^"]*"|\{[^}]*\}|(?:Bearer |Basic )?(?:[^\s;]|;(?!\w+=))*)""",
    re.I,
)


def without_logins(text: str) -> str:
    """Return the text without logins. Each address still says which server and file it means."""
    text = _GDAL_OPTIONS.sub(_plain_url, text)
    text = _ENCODED.sub(lambda match: without_logins(unquote(match[0]).replace(" ", "+")), text)
    text = _QUERY.sub(r"\1", _LOGIN.sub("", text))
    return _SETTING.sub("…", _DATABASE.sub(r"\1:", text))


def _plain_url(match: re.Match[str]) -> str:
    """GDAL's other options may be cookies, headers or a proxy's login, so only the URL is kept."""
    options = (unquote(option).replace(" ", "+") for option in match[2].split("&"))
    return f"{match[1]}/" + next((option[4:] for option in options if option.lower().startswith(("url=", "url:"))), "")
