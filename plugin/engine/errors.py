"""Faults that a user can act on. Each message names the input, the cause and the way out."""

from collections.abc import Sequence


def listing(names: Sequence[str], most: int = 5) -> str:
    shown = ", ".join(f"'{name}'" for name in names[:most])
    return shown + (f" and {len(names) - most:,} more" if len(names) > most else "")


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


class MissingPackageError(HearthError):
    pass


class OutputError(HearthError):
    pass


class CancelledError(HearthError):
    pass
