"""The place that a run is about when it has no boundaries: the land that its sources cover."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from osgeo import ogr

from ..geometry.geodesy import WGS84, unwrapped
from ..geometry.polygonise import outlines, ring_wkb
from ..geometry.repair import polygons_in
from ..geometry.zones import Zones
from ..grids.building_grid import SEEN, BuildingGrid
from ..imagery.image import Image
from ..runtime.errors import GridError
from ..runtime.language import tr

TILE_CELLS = 1024
POINTS_A_SIDE = 16  # an image's edge is straight in its projection, and bends in degrees
SLIVER_DEGREES = 1e-7  # about a centimetre: closes the gaps that rounding leaves between tiles


def _union(polygons: Iterable[ogr.Geometry]) -> ogr.Geometry:
    parts = ogr.Geometry(ogr.wkbMultiPolygon)
    for polygon in polygons:
        parts.AddGeometry(polygon)
    return parts if parts.IsEmpty() else parts.UnionCascaded()


def _without_holes(polygon: ogr.Geometry) -> ogr.Geometry:
    return ogr.CreateGeometryFromWkb(ring_wkb(np.array(polygon.GetGeometryRef(0).GetPoints())))


def _seen_cells(grid: BuildingGrid) -> Iterator[ogr.Geometry]:
    for tile in grid.box.tiles(TILE_CELLS):
        tile &= grid.box
        seen = grid.read(tile, [SEEN])[SEEN] > 0
        if seen.any():
            yield from (polygon.Buffer(SLIVER_DEGREES, 0) for _, polygon in outlines(seen, tile, grid.frame))


def _image_outline(image: Image, near_longitude: float) -> ogr.Geometry:
    along = np.linspace(0, 4, 4 * POINTS_A_SIDE + 1)
    x = np.interp(along, range(5), [0, 1, 1, 0, 0]) * image.pixels.width
    y = np.interp(along, range(5), [0, 0, 1, 1, 0]) * image.pixels.height
    longitude, latitude = image.frame.degrees(x, y)
    ring = np.column_stack([unwrapped(longitude, near_longitude), latitude])
    return ogr.CreateGeometryFromWkb(ring_wkb(ring)).Buffer(SLIVER_DEGREES, 0)


def covered_land(name: str, grid: BuildingGrid, images: Sequence[Image] = ()) -> Zones:
    """A zone for each separate stretch of seen cells, with the cloud inside it. It ends where the `images` do."""
    land = _union(map(_without_holes, polygons_in(_union(_seen_cells(grid)))))
    if land.IsEmpty():
        raise GridError(tr("'{image}' holds only no-data there. Choose a raster of this place.", image=name))
    if images:
        land = land.Intersection(_union(_image_outline(image, grid.frame.longitude) for image in images))
    stretches = sorted(polygons_in(land), key=ogr.Geometry.GetArea, reverse=True)
    shapes = [bytes(stretch.ExportToWkb(ogr.wkbNDR)) for stretch in stretches]
    names = [name] if len(shapes) == 1 else [f"{name} {number}" for number in range(1, len(shapes) + 1)]
    return Zones(name, WGS84, shapes, names)
