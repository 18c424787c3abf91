"""Layers of facilities and of settlements, as catchments and sites take them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from qgis.core import QgsGeometry, QgsWkbTypes

from ...engine.census.names import name_field
from ...engine.geometry.geodesy import check_crs, to_degrees
from ...engine.planning.travel import Positions
from ...engine.runtime.errors import ZoneError, listing
from ...engine.runtime.language import stored, tr
from .features import Features, crs_text

# What a feature with no name is called.
FACILITY = stored("Facility {number}")
SITE = stored("Site {number}")
SETTLEMENT = stored("Settlement {number}")


def _spots(shape: QgsGeometry) -> list[tuple[float, float]]:
    """Each point of a multipoint, whose middle may be far from them all; and the middle of any other shape."""
    if shape.isEmpty():
        return []
    is_points = shape.type() == QgsWkbTypes.GeometryType.PointGeometry
    spots = shape if is_points else shape.centroid()  # named, since its vertices do not keep it alive
    points: Any = spots.vertices()
    return [(point.x(), point.y()) for point in points if np.isfinite([point.x(), point.y()]).all()]


def positions_in(features: Features) -> tuple[Positions, NDArray[np.intp]]:
    """All the places in a layer, and the row that each is of."""
    check_crs(features.name, crs_text(features.crs))
    spots = [(*spot, number) for number, row in enumerate(features.rows) for spot in _spots(row.geometry())]
    if not spots:
        raise ZoneError(
            tr("'{name}' has no points. Choose another layer, or clear its filter or selection.", name=features.name)
        )
    x, y, row = np.array(spots).T
    return Positions(*to_degrees(x, y, crs_text(features.crs))), row.astype(np.intp)


def names_in(features: Features, unnamed: str, field: str = "") -> list[str]:
    """From this field, or else the one that names them best. `unnamed` is text for `tr`, with the row's {number}."""
    columns = features.columns
    count = len(features.rows)
    called_name = next((name for name in columns if name.lower() == "name"), None)
    field = field or called_name or name_field(columns, count) or ""
    blank = [None] * count
    return [
        str(name or "").strip() or str(code or "") or tr(unnamed, number=number)
        for number, (name, code) in enumerate(
            zip(features.column(field) if field else blank, columns.get("id", blank)), 1
        )
    ]


def left_out_of(features: Features, rows: NDArray[np.intp]) -> list[str]:
    """A note on the features that have no position, if there are any. `rows` are from `positions_in`."""
    missing = np.setdiff1d(np.arange(len(features.rows)), rows)
    if not len(missing):
        return []
    names = listing([features.names[row] for row in missing])
    return [tr("Left out of '{layer}', for having no position: {names}.", layer=features.name, names=names)]
