"""Layers of facilities and of settlements, as catchments and sites take them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from qgis.core import QgsGeometry, QgsWkbTypes

from ...engine.geometry.geodesy import check_crs, to_degrees
from ...engine.planning.travel import Positions
from ...engine.runtime.errors import ZoneError
from ...engine.runtime.language import tr
from .features import Features, crs_text


def _spots(shape: QgsGeometry) -> list[tuple[float, float]]:
    """Each point of a multipoint, whose middle may be far from them all; and the middle of any other shape."""
    if shape.isEmpty():
        return []
    is_points = shape.type() == QgsWkbTypes.GeometryType.PointGeometry
    points: Any = (shape if is_points else shape.centroid()).vertices()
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


def names_in(features: Features, field: str = "") -> list[str]:
    """From this field, or else from one called `name`. A feature with none there is called as in a message."""
    field = field or next((name for name in features.columns if name.lower() == "name"), "")
    if not field:
        return features.names
    ids = features.columns.get("id", [None] * len(features.rows))
    return [
        str(name or "").strip() or str(code or "") or tr("feature {number}", number=row.id())
        for name, code, row in zip(features.column(field), ids, features.rows)
    ]
