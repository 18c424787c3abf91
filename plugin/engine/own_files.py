"""Telling the results of an earlier run from a user's files of the same names, and from results edited since."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from osgeo import gdal

from .runtime.staging import staged

LAYER_MARK = "HEARTH_KIND"  # a layer's metadata item, as a grid has
FIRST_COLUMNS = ["Zone", "People", "Low", "High"]  # of the table of zones
# The sheets of those of Hearth's workbooks that have more than one.
OWN_SHEETS = (
    "Zones",
    "Errors",
    "Plots",
    "By region",
    "By zone size",
    "True regressed on estimated",
    "Urban",
    "Distances",
    "Districts",
    "Settlements",
    "Names with no settlement",
    "Work areas",
    "Bands",
    "Unreached settlements",
    "Facilities",
    "Sites",
)
CHECKSUMS = ".hearth-checksums.json"
REPORT_MARKS = (b'<meta name="generator" content="Hearth">', b"<title>Hearth</title>")  # the second is 0.2.0's


def _is_own_grid(path: Path) -> bool:
    metadata = gdal.Open(str(path)).GetMetadata()
    if path.stem == "buildings":  # 'Building grid from footprints' and its like leave no fingerprint
        return "fingerprint" in json.loads(metadata.get("HEARTH_RECORD", "{}"))
    return metadata.get("HEARTH_KIND") == path.stem


def _is_own_layer(path: Path) -> bool:
    store = gdal.OpenEx(str(path), gdal.OF_VECTOR)
    layer = store.GetLayerByName(path.stem)
    return layer is not None and layer.GetMetadataItem(LAYER_MARK) == path.stem


def _is_own_table(path: Path) -> bool:
    store = gdal.OpenEx(str(path), gdal.OF_VECTOR)
    layer = store.GetLayer(0)
    return layer is not None and [field.name for field in layer.schema][: len(FIRST_COLUMNS)] == FIRST_COLUMNS


def _is_own_report(path: Path) -> bool:
    page = path.read_bytes()
    return any(mark in page for mark in REPORT_MARKS)


TESTS = {
    ".tif": _is_own_grid,
    ".gpkg": _is_own_layer,
    ".csv": _is_own_table,
    ".xlsx": _is_own_table,
    ".html": _is_own_report,
}


def _is_own(path: Path) -> bool:
    try:
        return TESTS[path.suffix](path)
    except (OSError, RuntimeError):
        return False


def _checksum(path: Path) -> str:
    """Of a document's bytes, or of a layer's rows, since a GeoPackage also changes when it gains another layer."""
    if path.suffix != ".gpkg":
        return hashlib.sha256(path.read_bytes()).hexdigest()
    digest = hashlib.sha256()
    store = gdal.OpenEx(str(path), gdal.OF_VECTOR)
    for row in store.GetLayerByName(path.stem):
        shape = row.GetGeometryRef()
        digest.update(repr(row.items()).encode())
        digest.update(shape.ExportToIsoWkb() if shape else b"")
    return digest.hexdigest()


def _noted(folder: Path) -> dict[str, str]:
    file = folder / CHECKSUMS
    return json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def is_replaceable(path: Path) -> bool:
    """Whether the main job wrote this file of a results folder and, where it noted a checksum, nobody has edited it."""
    noted = _noted(path.parent).get(path.name)
    return _is_own(path) and (noted is None or noted == _checksum(path))


def note_checksums(folder: Path, paths: Iterable[Path]) -> None:
    """Note these files as they now are. Grids are left out: they are large, and nobody types into them."""
    checksums = {path.name: _checksum(path) for path in paths if path.suffix != ".tif" and _is_own(path)}
    if checksums:
        with staged(folder / CHECKSUMS) as partial:
            partial.write_text(json.dumps({**_noted(folder), **checksums}), encoding="utf-8")
