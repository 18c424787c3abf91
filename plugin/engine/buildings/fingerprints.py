"""Telling whether a building grid that exists is the one that a run would write."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from osgeo import gdal

from ..grids.building_grid import BuildingGrid
from ..runtime.errors import GridError
from ..runtime.version import engine_digest


def file_version(file: str) -> tuple[int, int] | None:
    """A file's size and the time of its last change, or None if it is gone."""
    if file.startswith("/vsi"):
        status = gdal.VSIStatL(file)
        return status and (status.size, status.mtime)
    with suppress(OSError):  # GDAL's own answer is in whole seconds
        status = Path(file).stat()
        return status.st_size, status.st_mtime_ns
    return None


def fingerprint_of(*inputs: object) -> str:
    """A digest of these values, which JSON must be able to hold, and of the engine that works on them."""
    return hashlib.sha256(json.dumps([engine_digest(), inputs]).encode()).hexdigest()


def has_fingerprint(grid: Path, fingerprint: str | None) -> bool:
    """Whether this file is a building grid that was made from those inputs. None matches nothing."""
    try:
        return fingerprint is not None and BuildingGrid(grid).record.get("fingerprint") == fingerprint
    except GridError:
        return False
