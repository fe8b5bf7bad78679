"""This module turns GDAL's failures into refusals, and leaves its global switch for exceptions alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import ModuleType

from osgeo import gdal

from ..core.common.errors import InputError
from ..core.common.progress import Progress
from ..core.common.translation import tr


@contextmanager
def failures() -> Iterator[list[str]]:
    """Collect this thread's GDAL failures in place of raising or logging them."""
    reasons: list[str] = []

    def note(level: int, _number: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            reasons.append(message)

    gdal.PushErrorHandler(note)
    try:
        yield reasons
    except RuntimeError as error:
        reasons.append(str(error))
    except InputError:
        raise
    except (AttributeError, TypeError, ValueError):
        # With exceptions off a failed call gives None, which fails again where it is used.
        if not reasons:
            raise
    finally:
        gdal.PopErrorHandler()


@contextmanager
def looking() -> Iterator[list[str]]:
    """Do as `failures` does, and keep GDAL from writing an .aux.xml file beside a file that it only reads."""
    with configured({"GDAL_PAM_ENABLED": "NO"}), failures() as reasons:
        yield reasons


@contextmanager
def configured(options: Mapping[str, str]) -> Iterator[None]:
    """Set these options of GDAL for a while, in this thread alone. Before GDAL 3.4 they hold for all threads."""
    scope = "ThreadLocal" if hasattr(gdal, "SetThreadLocalConfigOption") else ""
    get_option, set_option = getattr(gdal, f"Get{scope}ConfigOption"), getattr(gdal, f"Set{scope}ConfigOption")
    before = {key: get_option(key, None) for key in options}
    try:
        for key, value in options.items():
            set_option(key, value)
        yield
    finally:
        for key, value in before.items():
            set_option(key, value)


def return_codes(module: ModuleType) -> AbstractContextManager[object]:
    """Turn exceptions off for this thread alone, which GDAL allows from 3.7 on."""
    return module.ExceptionMgr(useExceptions=False) if hasattr(module, "ExceptionMgr") else nullcontext()


@contextmanager
def _refusing(path: str, cause: str, remedy: str) -> Iterator[None]:
    with failures() as reasons:
        yield
    if reasons:
        raise InputError(cause.format(path=path, reason=reasons[0].strip()), remedy)


def reading(path: str) -> AbstractContextManager[None]:
    return _refusing(
        path,
        tr("The raster {path} could not be read ({reason})."),
        tr("Check that the file is there and complete, or copy it again from its source."),
    )


def writing(path: str) -> AbstractContextManager[None]:
    return _refusing(
        path,
        tr("The raster {path} could not be written ({reason})."),
        tr("Check that the disk has room and that you may write to the folder."),
    )


@contextmanager
def writing_until_cancelled(path: str, progress: Progress) -> Iterator[None]:
    """Do as `writing` does, but raise a cancellation as such, though GDAL reports it as a failure."""
    try:
        with writing(path):
            yield
    finally:
        progress.check()


def goes_on(progress: Progress) -> Callable[..., bool]:
    """Make the callback with which GDAL stops once the run is cancelled."""
    return lambda *_: not progress.cancelled()


def open_raster(path: str) -> gdal.Dataset:
    """Open a raster with a handle of its own, for one thread at a time."""
    with reading(path):
        return gdal.OpenEx(path, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR)
