"""This module turns GDAL's failures into refusals, and leaves its global switch for exceptions alone."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import ModuleType

from osgeo import gdal

from ..core.common.errors import InputError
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
    before = gdal.GetThreadLocalConfigOption("GDAL_PAM_ENABLED", None)
    gdal.SetThreadLocalConfigOption("GDAL_PAM_ENABLED", "NO")
    try:
        with failures() as reasons:
            yield reasons
    finally:
        gdal.SetThreadLocalConfigOption("GDAL_PAM_ENABLED", before)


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


def open_raster(path: str) -> gdal.Dataset:
    """Open a raster with a handle of its own, for one thread at a time."""
    with reading(path):
        return gdal.OpenEx(path, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR)
