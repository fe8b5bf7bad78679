"""This module names reports in the Results Viewer, which would call every one of them "Report"."""

from __future__ import annotations

from collections.abc import Callable

_TITLES: dict[str, str] = {}


def name_report(path: str | None, title: str) -> None:
    """Note the name for a report that a dialog is about to list."""
    if path:
        _TITLES[path] = title


def watch_results() -> Callable[[], None]:
    """Rename our reports as they are listed, until the returned function is called."""
    from processing.core.ProcessingResults import resultsList  # Only the desktop has a Results Viewer.

    def rename() -> None:
        latest = resultsList.getResults()[-1]
        if title := _TITLES.pop(latest.filename, ""):
            latest.name = title
            resultsList.resultAdded.emit()

    resultsList.resultAdded.connect(rename)
    return lambda: resultsList.resultAdded.disconnect(rename)
