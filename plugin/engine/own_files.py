"""Telling the results of an earlier run from a user's files of the same names, by what is in them."""

from __future__ import annotations

import json
from pathlib import Path

from osgeo import gdal

LAYER_MARK = "HEARTH_KIND"  # a layer's metadata item, as a grid has
FIRST_COLUMNS = ["Zone", "People", "Low", "High"]  # of the table of zones
REPORT_MARK = b"<title>Hearth</title>"


def _is_own_grid(path: Path) -> bool:
    metadata = gdal.Open(str(path)).GetMetadata()
    if path.stem == "buildings":  # only detection leaves a fingerprint, and not a grid from footprints or a raster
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
    return REPORT_MARK in path.read_bytes()


TESTS = {
    ".tif": _is_own_grid,
    ".gpkg": _is_own_layer,
    ".csv": _is_own_table,
    ".xlsx": _is_own_table,
    ".html": _is_own_report,
}


def is_own(path: Path) -> bool:
    """Whether the main job wrote this file of a results folder. One that cannot be read is not."""
    try:
        return TESTS[path.suffix](path)
    except (OSError, RuntimeError):
        return False
