"""Shapes that are written as text, as little-endian WKB. It is empty for what is no shape. Call these `quietly`."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

import numpy as np
from osgeo import ogr

from ...geometry.polygonise import ring_wkb


def from_geojson(geometry: Any) -> bytes:
    """A GeoJSON geometry that has been parsed."""
    with suppress(KeyError, TypeError, ValueError, RuntimeError):
        if geometry["type"] == "Polygon" and len(geometry["coordinates"]) == 1:  # nearly all, and much faster so
            return ring_wkb(np.array([point[:2] for point in geometry["coordinates"][0]], float).reshape(-1, 2))
        shape = ogr.CreateGeometryFromJson(json.dumps(geometry))
        return bytes(shape.ExportToWkb(ogr.wkbNDR)) if shape else b""
    return b""


def from_text(value: object) -> bytes:
    """A table's cell that holds WKT, or GeoJSON as Earth Engine writes it."""
    text = str(value or "").strip()
    with suppress(RuntimeError, TypeError, ValueError):  # the second is for a NUL in the text
        if text.startswith("{"):
            return from_geojson(json.loads(text))
        return bytes(ogr.CreateGeometryFromWkt(text).ExportToWkb(ogr.wkbNDR)) if text else b""
    return b""
