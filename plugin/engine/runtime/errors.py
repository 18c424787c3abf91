"""Faults that a user can act on. Each message names the input, the cause and the way out."""

from collections.abc import Sequence

from .language import tr


def listing(names: Sequence[str], most: int = 5) -> str:
    """The first few of these names, quoted, and how many more there are."""
    shown = ", ".join(f"'{name}'" for name in names[:most])
    return shown + (tr(" and {count:,} more", count=len(names) - most) if len(names) > most else "")


class HearthError(Exception):
    """A fault whose message is fit to show to a user as it stands."""


class ImageryError(HearthError):
    """Imagery that cannot be opened, or cannot show buildings."""


class ZoneError(HearthError):
    """Polygons or points that cannot be used."""


class CensusError(HearthError):
    """Counts, or a table of them, that cannot be read with certainty."""


class CrsError(HearthError):
    """A coordinate reference system that is missing or does not fit."""


class GridError(HearthError):
    """A raster that is damaged, or is not the kind of grid asked for."""


class ModelError(HearthError):
    """A model file that cannot be run, or does not suit the imagery."""


class DeviceError(HearthError):
    """A device that cannot run the model."""


class ClusterError(HearthError):
    """A Dask cluster that cannot be reached or cannot do the work."""


class MissingPackageError(HearthError):
    """scipy or onnxruntime is not installed, or does not load."""


class OutputError(HearthError):
    """An output that cannot be written, or would replace something."""


class UnexpectedError(HearthError):
    """A fault that Hearth has no words of its own for. Its traceback has been logged."""


class CancelledError(HearthError):
    """Raised by a progress callback to stop the work."""
