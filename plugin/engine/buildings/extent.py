"""The place that a run is about when it has no boundaries: the land that its imagery covers, or else its buildings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Callable

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_frame
from ..geometry.polygonise import outlines, ring_wkb
from ..geometry.repair import polygons_in
from ..geometry.zones import Zones
from ..grids.building_grid import BUILDINGS, BUILT, SEEN, BuildingGrid
from ..imagery.image import Image
from ..runtime.errors import GridError
from ..runtime.language import tr
from .building_data import Footprints
from .cells import tile_sums
from .mapped_land import MappedLand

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


def _polygon(ring: NDArray[np.floating]) -> ogr.Geometry:
    """In degrees, from a closed ring in cell coordinates."""
    degrees = ring / [CELLS_PER_DEGREE, -CELLS_PER_DEGREE]
    return ogr.CreateGeometryFromWkb(ring_wkb(degrees)).Buffer(SLIVER_DEGREES, 0)


def _among_buildings(grid: BuildingGrid) -> list[NDArray[np.float64]]:
    land = MappedLand()
    for tile in grid.box.tiles(TILE_CELLS):
        bands = grid.read(tile)
        built = tile_sums(tile, bands[BUILT] > 0, bands)
        land.add(built.x, built.y, built.bands[BUILDINGS])
    return land.rings()


def _image_edge(image: Image, frame: Frame) -> NDArray[np.float64]:
    along = np.linspace(0, 4, 4 * POINTS_A_SIDE + 1)
    x = np.interp(along, range(5), [0, 1, 1, 0, 0]) * image.pixels.width
    y = np.interp(along, range(5), [0, 0, 1, 1, 0]) * image.pixels.height
    return np.column_stack(frame.pixels(*image.frame.degrees(x, y)))


def _edges(source: Image | Footprints, grid: BuildingGrid) -> list[NDArray[np.float64]]:
    """The rings, in cell coordinates, at which a source ends."""
    if isinstance(source, Image):
        return [_image_edge(source, grid.frame)]
    if mapped := source.mapped_land():
        rings = mapped.rings(grid.frame)
        return np.split(np.column_stack([rings.x, rings.y]), np.cumsum(rings.lengths)[:-1])
    return _among_buildings(grid)


def imagery_land(images: Sequence[Image]) -> Zones:
    """A zone for each image, out to its edges."""
    frame = cell_frame(images[0].frame.longitude)
    shapes = [bytes(_polygon(_image_edge(image, frame)).ExportToWkb(ogr.wkbNDR)) for image in images]
    return Zones(images[0].name, WGS84, shapes, [image.name for image in images])


def shown_cells(imagery: BuildingGrid) -> Callable[[Box], NDArray[np.bool_]]:
    """Which cells of a tile are in the land that this grid covers. A second source is cut to those."""
    land = covered_land(imagery.name, imagery).fractions(imagery.frame)

    def among(tile: Box) -> NDArray[np.bool_]:
        pieces = land.pieces(tile)
        return pieces.by_cell(pieces.share) > 0.5

    return among


def covered_land(name: str, grid: BuildingGrid, sources: Sequence[Image | Footprints] = ()) -> Zones:
    """A zone for each separate stretch of seen cells, with the cloud inside it.

    It ends where the grid's `sources` do, if they are known, so that the rest of the cells at its edge is not unseen.
    """
    land = _union(map(_without_holes, polygons_in(_union(_seen_cells(grid)))))
    if land.IsEmpty():
        raise GridError(tr("'{image}' holds only no-data there. Choose a raster of this place.", image=name))
    if sources:
        edges = (_polygon(ring) for source in sources for ring in _edges(source, grid))
        land = land.Intersection(_union(polygon for edge in edges for polygon in polygons_in(edge)))
    stretches = sorted(polygons_in(land), key=ogr.Geometry.GetArea, reverse=True)
    shapes = [bytes(stretch.ExportToWkb(ogr.wkbNDR)) for stretch in stretches]
    names = [name] if len(shapes) == 1 else [f"{name} {number}" for number in range(1, len(shapes) + 1)]
    return Zones(name, WGS84, shapes, names)
