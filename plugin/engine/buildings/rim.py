"""The empty edge of a place whose buildings are all mapped.

Footprints that do not say where they end are taken to end at their hull. But where that hull nearly fills the
boundaries, and stops short of them on most sides, the mappers did not stop there: the buildings did. Mapping that
was cut off leaves land on one side, or leaves whole zones. The constants are judgement, not fitted.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..geometry.geodesy import Frame
from ..geometry.polygonise import ring_wkb
from ..geometry.zones import Zones

WIDEST_SHARE = 0.1  # of the hull's length,
WIDEST_CELLS = 32  # and about 1 km, in which hardly a village is lost
LEAST_WAY_ROUND = 0.6  # of the boundaries' outline; a strip along one side of a square has about 0.3
WHOLE_CELLS = 1.5  # beyond the boundaries, so that each cell that they cut is wholly seen


def _convex(points: NDArray[np.floating]) -> ogr.Geometry:
    return ogr.CreateGeometryFromWkb(ring_wkb(np.vstack([points, points[:1]]))).ConvexHull()


def with_rim(hulls: Sequence[NDArray[np.float64]], boundaries: Zones, frame: Frame) -> list[NDArray[np.float64]]:
    """These rings of seen land, in cell coordinates, and one round the boundaries if all that they add is a rim."""
    rings = boundaries.rings(frame)
    place = _convex(np.column_stack([rings.x, rings.y]))
    for ring in hulls:
        hull = _convex(ring)
        widest = min(WIDEST_SHARE * np.ptp(ring, axis=0).max(), WIDEST_CELLS)
        if not hull.Buffer(widest).Contains(place):
            continue
        outline = place.Boundary()
        runs_round = outline.Difference(hull).Length() >= LEAST_WAY_ROUND * outline.Length()
        if runs_round and _reaches_every_zone(hull, boundaries, frame):
            whole = place.Buffer(WHOLE_CELLS, 2)  # named, since its ring dies with it
            return [*hulls, np.array(whole.GetGeometryRef(0).GetPoints())]
    return list(hulls)


def _reaches_every_zone(hull: ogr.Geometry, boundaries: Zones, frame: Frame) -> bool:
    middles = ogr.Geometry(ogr.wkbMultiPoint)
    for x, y in zip(*frame.pixels(*boundaries.inner_points()[boundaries.area_m2 > 0].T)):
        middle = ogr.Geometry(ogr.wkbPoint)
        middle.AddPoint_2D(float(x), float(y))
        middles.AddGeometry(middle)
    return bool(hull.Contains(middles))
