"""The boundary of the engine's work: whatever goes wrong inside it leaves as a HearthError, and is logged."""

from __future__ import annotations

import logging
import re
import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from .errors import HearthError, OutputError, UnexpectedError
from .gdal_scope import gdal_scope
from .language import tr
from .scratch import clear_leftovers

LOG = logging.getLogger("hearth")
# GDAL and SQLite give no error number for a failed write. These are their words, libtiff's and the C library's.
FAILED_WRITE = re.compile(
    r"no space left|not enough space|disk is full|disk i/o|disk space|quota exceeded|file too large|read-?only"
    r"|write ?error|writeproc|error writing|(cannot|failed to|unable to) write",
    re.IGNORECASE,
)


def _explained(error: Exception) -> HearthError | None:
    """The message for a fault of the machine's, if that is what this is."""
    if isinstance(error, MemoryError):
        return HearthError(tr("This machine ran out of memory. Close other programs, and run again."))
    if isinstance(error, (OSError, RuntimeError, sqlite3.Error)) and FAILED_WRITE.search(str(error)):
        return OutputError(
            tr(
                "Hearth could not finish writing ({error}). Check that the disk has room and can be written to.",
                error=error,
            )
        )
    if isinstance(error, OSError) and error.filename:
        return HearthError(
            tr(
                "Cannot use '{path}' ({cause}). Check that it is there, and that you may open it.",
                path=error.filename,
                cause=error.strerror,
            )
        )
    return None


def _let_go(error: BaseException | None) -> None:
    """Drop the variables of the frames that an error, and those before it, came through. They keep datasets open."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


@contextmanager
def guarded() -> Iterator[None]:
    """Do the engine's work in `gdal_scope`, and raise only HearthError. Tracebacks go to the logger `hearth`.

    After a fault, the files that the work had open are closed and its scratch folders are gone.
    """
    try:
        with _in_plain_words():
            yield
    except BaseException as error:
        _let_go(error)
        raise
    finally:
        clear_leftovers()


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        with gdal_scope():
            yield
    except HearthError:
        raise
    except Exception as error:
        if explained := _explained(error):
            raise explained from error
        LOG.exception("Unexpected fault")
        raise UnexpectedError(
            tr(
                "Hearth stopped on a fault that it cannot explain ({kind}: {error}). If an input is damaged, replace "
                "it. Else report this, with the traceback from 'Copy diagnostics' or the log.",
                kind=type(error).__name__,
                error=error,
            )
        ) from error
