"""The background for phones, as MBTiles: small JPEG tiles over the areas alone, however far apart they lie."""

from __future__ import annotations

import math
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from qgis.PyQt.QtCore import QBuffer, QIODevice, QRect, Qt
from qgis.PyQt.QtGui import QImage, QPainter

from ....engine.field_pack.layers import Kind
from ....engine.field_pack.plan import Plan
from ....engine.geometry.box import Box
from ....engine.geometry.geodesy import EQUATOR_RADIUS_M, Frame, to_degrees, unwrapped
from ....engine.runtime.progress import Progress
from .backdrop import Raster, draw, finest_pixel_m

TILE_PX = 256
WORLD_M = 2 * math.pi * EQUATOR_RADIUS_M
MERCATOR = "EPSG:3857"
DEEPEST_ZOOM = 19  # 0.3 m on the equator
LEVELS = 8
AROUND_M = 100  # of each area, so that a team sees the way in
JPEG_QUALITY = 75  # as QField's manual advises
# The deepest zoom has at most so many tiles, of about 15 kB each. These are judgements of a phone's room.
TILES_AN_AREA = 32
TILE_LIMITS = (1024, 20_000)
GRID_OVERSAMPLING = 4  # pixels across a grid's cell, so that its edges stay where they are

Tile = tuple[int, int]  # its column, which may run past the date line, and its row from the north


def _bounds(plan: Plan) -> np.ndarray:
    """The longitudes and then the latitudes of the four corners of each area, with its surroundings."""
    envelopes = np.array([shape.GetEnvelope() for shape in plan.layers[Kind.AREAS].shapes if shape])
    envelopes += AROUND_M * np.array([-1, 1, -1, 1])
    longitude, latitude = to_degrees(envelopes[:, [0, 1, 1, 0]].ravel(), envelopes[:, [2, 2, 3, 3]].ravel(), plan.crs)
    return np.reshape([unwrapped(longitude, longitude[0]), latitude], (2, -1, 4))


def _deepest_tiles(bounds: np.ndarray, pixel_m: float) -> tuple[int, set[Tile]]:
    """The zoom that shows all the detail there is, or the deepest that a phone has room for, and its tiles."""
    longitude, latitude = bounds
    across = (longitude + 180) / 360
    down = (0.5 - np.arcsinh(np.tan(np.radians(latitude))) / (2 * math.pi)).clip(0, 1)
    world_px = WORLD_M * math.cos(math.radians(latitude.mean())) / pixel_m
    most = np.clip(TILES_AN_AREA * len(longitude), *TILE_LIMITS)
    zoom = int(np.clip(math.ceil(math.log2(world_px / TILE_PX) - 0.3), 0, DEEPEST_ZOOM))
    while True:
        boxes = [Box.around(x * 2**zoom, y * 2**zoom) for x, y in zip(across, down)]
        tiles: set[Tile] = set()
        for box in boxes:
            if len(tiles) > most or box.width * box.height > most:
                break
            tiles.update(tile[:2] for tile in box.tiles(1))
        else:
            if len(tiles) <= most:
                return zoom, tiles
        zoom -= 1


def _jpeg(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "JPG", JPEG_QUALITY)
    return bytes(buffer.data().data())


class _Pyramid:
    """Draws each of the deepest tiles once, and makes each tile above from the four below it."""

    def __init__(
        self, store: sqlite3.Connection, rasters: Sequence[Raster], zoom: int, tiles: set[Tile], progress: Progress
    ) -> None:
        self._store = store
        self._rasters = rasters
        self._progress = progress
        self._drawn = 0
        self.deepest = zoom
        self.shallowest = max(zoom - LEVELS + 1, 0)
        self.tiles = {
            level: {(column >> zoom - level, row >> zoom - level) for column, row in tiles}
            for level in range(self.shallowest, zoom + 1)
        }

    def _drawn_tile(self, column: int, row: int) -> QImage | None:
        self._progress(self._drawn / len(self.tiles[self.deepest]))
        self._drawn += 1
        side_m = WORLD_M / 2**self.deepest
        corner_x = column * side_m - WORLD_M / 2
        corner_y = WORLD_M / 2 - row * side_m
        frame = Frame(MERCATOR, (corner_x, side_m / TILE_PX, 0, corner_y, 0, -side_m / TILE_PX))
        image, shown = draw(self._rasters, frame, TILE_PX, TILE_PX)
        return image if shown else None

    def _joined_tile(self, zoom: int, column: int, row: int) -> QImage | None:
        below = {(x, y): self.add(zoom + 1, 2 * column + x, 2 * row + y) for x in (0, 1) for y in (0, 1)}
        quarters = {place: image for place, image in below.items() if image is not None}
        if not quarters:
            return None
        image = QImage(TILE_PX, TILE_PX, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        painter = QPainter(image)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        half = TILE_PX // 2
        for (x, y), quarter in quarters.items():
            painter.drawImage(QRect(x * half, y * half, half, half), quarter)
        painter.end()
        return image

    def add(self, zoom: int, column: int, row: int) -> QImage | None:
        """Store a tile and those below it, and return it unless it is not wanted or shows nothing."""
        if (column, row) not in self.tiles[zoom]:
            return None
        image = self._drawn_tile(column, row) if zoom == self.deepest else self._joined_tile(zoom, column, row)
        if image is not None:
            from_south = 2**zoom - 1 - row
            values = (zoom, column % 2**zoom, from_south, _jpeg(image))
            self._store.execute("INSERT OR REPLACE INTO tiles VALUES (?, ?, ?, ?)", values)
        return image


def write_tiles(path: Path, rasters: Sequence[Raster], plan: Plan, credits: str, progress: Progress) -> bool:
    """Write the rasters over the plan's areas, unless they show nothing there, and say whether that was done."""
    bounds = _bounds(plan)
    longitude, latitude = bounds
    pixel_m = finest_pixel_m(rasters, longitude.mean(), latitude.mean())
    if math.isinf(pixel_m):
        return False
    if not any(raster.is_smooth for raster in rasters):
        pixel_m /= GRID_OVERSAMPLING
    west, east = (longitude.min(), longitude.max()) if np.abs(longitude).max() <= 180 else (-180, 180)
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("CREATE TABLE metadata (name TEXT, value TEXT)")
        store.execute("CREATE TABLE tiles (zoom_level INTEGER, tile_column INTEGER, tile_row INTEGER, tile_data BLOB)")
        store.execute("CREATE UNIQUE INDEX tile_index ON tiles (zoom_level, tile_column, tile_row)")
        pyramid = _Pyramid(store, rasters, *_deepest_tiles(bounds, pixel_m), progress)
        tops = [pyramid.add(pyramid.shallowest, *tile) for tile in sorted(pyramid.tiles[pyramid.shallowest])]
        metadata = {
            "name": path.stem,
            "format": "jpg",
            "type": "baselayer",
            "bounds": f"{west},{latitude.min()},{east},{latitude.max()}",
            "minzoom": str(pyramid.shallowest),
            "maxzoom": str(pyramid.deepest),
            "attribution": credits,
        }
        store.executemany("INSERT INTO metadata VALUES (?, ?)", metadata.items())
    if all(top is None for top in tops):
        path.unlink()
    return path.exists()
