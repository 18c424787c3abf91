"""A raster mask as polygons, so that it gets the same exact cell fractions as any other area."""

from __future__ import annotations

from ..geometry.polygonise import outlines
from ..geometry.zones import Zones
from ..imagery.image import Image
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from ..runtime.progress import Progress

TILE_PX = 2048  # bounds memory


def mask_polygons(mask: Image, progress: Progress) -> Zones:
    """One area, made of the pixels whose first band is above zero."""
    shapes = []
    for tile in mask.pixels.tiles(TILE_PX):
        progress(tile.top / mask.pixels.height)
        tile &= mask.pixels
        values, valid = mask.read_values(mask.open(), tile, tile.shape)
        inside = valid & (values[0] > 0)
        if inside.any():
            shapes += [bytes(outline.ExportToWkb()) for _, outline in outlines(inside, tile, mask.frame)]
    if not shapes:
        raise ZoneError(
            tr("The mask '{mask}' marks nothing. Choose a raster that is above 0 inside the area.", mask=mask.name)
        )
    return Zones(mask.name, mask.frame.crs, shapes, [mask.name] * len(shapes)).as_one()
