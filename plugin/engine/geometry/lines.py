"""Roads, rivers and other lines as the engine holds them: flat, and in degrees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..runtime.errors import ZoneError
from ..runtime.language import tr
from .geodesy import Frame, check_crs, reference_system, to_degrees, unwrapped
from .zones import LONGEST_EDGE_M


def _strands(geometry: ogr.Geometry) -> Iterator[NDArray[np.floating]]:
    """The points of each line or ring, however deeply it is nested."""
    if geometry.GetPointCount() > 1:
        yield np.array(geometry.GetPoints())
    for part in geometry:
        yield from _strands(part)


class Lines(NamedTuple):
    """Lines laid end to end. `longitude` and `latitude` are by point, and `lengths` counts each line's points."""

    longitude: NDArray[np.floating]
    latitude: NDArray[np.floating]
    lengths: NDArray[np.int64]

    @classmethod
    def of(cls, layer: str, crs: str, shapes: Iterable[bytes]) -> Lines:
        """From WKB, which may be empty. A polygon, such as a lake, gives its outline."""
        check_crs(layer, crs)
        system = reference_system(crs)
        strands = []
        for wkb in filter(None, shapes):
            geometry = ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry()
            geometry.FlattenTo2D()
            if system.IsProjected():
                geometry.Segmentize(LONGEST_EDGE_M / system.GetLinearUnits())
            strands += [points for points in _strands(geometry) if np.isfinite(points).all()]
        if not strands:
            raise ZoneError(
                tr("'{layer}' has no lines. Choose another layer, or clear its filter or selection.", layer=layer)
            )
        x, y = np.concatenate(strands).T
        return cls(*to_degrees(x, y, crs), np.array([len(points) for points in strands], np.int64))

    def segments(self, frame: Frame) -> NDArray[np.floating]:
        """The straight pieces in a frame's pixels, indexed by piece, by its start or end, and by x or y."""
        degrees = segments_of(unwrapped(self.longitude, frame.longitude), self.latitude, self.lengths)
        is_torn = np.abs(degrees[:, 1, 0] - degrees[:, 0, 0]) > 180  # on the far side of the Earth
        return segments_of(*frame.pixels(self.longitude, self.latitude), self.lengths)[~is_torn]


def segments_of(x: NDArray[np.floating], y: NDArray[np.floating], lengths: NDArray[np.integer]) -> NDArray[np.floating]:
    """The straight pieces of lines or rings that are laid end to end, indexed as in `Lines.segments`."""
    points = np.column_stack([x, y])
    start = np.delete(np.arange(len(x)), np.cumsum(lengths) - 1)
    return np.stack([points[start], points[start + 1]], axis=1)
