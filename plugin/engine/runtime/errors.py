"""Faults that a user can act on. Each message names the input, the cause and the way out."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .language import tr


def listing(names: Sequence[str], most: int = 5) -> str:
    shown = ", ".join(f"'{name}'" for name in names[:most])
    return shown + (tr(" and {count:,} more", count=len(names) - most) if len(names) > most else "")


class HearthError(Exception):
    pass


class ImageryError(HearthError):
    pass


class ZoneError(HearthError):
    pass


class CensusError(HearthError):
    pass


class CrsError(HearthError):
    pass


class GridError(HearthError):
    pass


class ModelError(HearthError):
    pass


class DeviceError(HearthError):
    pass


class ClusterError(HearthError):
    pass


class MissingPackageError(HearthError):
    pass


class OutputError(HearthError):
    pass


class CancelledError(HearthError):
    pass


@contextmanager
def plain_faults() -> Iterator[None]:
    """For the machine's own faults. GDAL raises RuntimeError; what it reads has messages of its own."""
    try:
        yield
    except (OSError, RuntimeError, sqlite3.OperationalError) as error:
        raise OutputError(
            tr(
                "Hearth could not finish writing ({error}). Check that the disk has room and can be written to.",
                error=error,
            )
        ) from error
    except MemoryError as error:
        raise HearthError(tr("This machine ran out of memory. Close other programs, and run again.")) from error
