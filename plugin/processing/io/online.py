"""XYZ, WMTS and WMS layers as imagery, drawn by QGIS's own provider at the scale that the model needs."""

from __future__ import annotations

import copy
import math
import threading
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from qgis.core import (  # type: ignore[attr-defined]  # QGIS's stubs lack its exceptions
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsRasterBlockFeedback,
    QgsRasterLayer,
    QgsRectangle,
)

from ...engine.buildings.choices import COARSEST_GSD_M
from ...engine.geometry.box import Box
from ...engine.geometry.geodesy import EQUATOR_RADIUS_M, Frame, apply, check_crs
from ...engine.geometry.zones import Zones
from ...engine.imagery.image import Image, ImageSource, Masked
from ...engine.imagery.placeholders import TILE_PX, Placeholders
from ...engine.imagery.sampling import BLOCKS_A_ROW, MARGIN_M, area_by_patch, scattered_blocks
from ...engine.imagery.sharpness import detail_of
from ...engine.imagery.unseen import too_coarse
from ...engine.runtime.errors import CancelledError, ImageryError
from ...engine.runtime.language import tr
from .features import crs_text

UNTILED_GSD_M = (0.5, 1.0)  # asked of a server that draws at any scale
FINEST_GSD_M = 0.37  # finer pixels would only be averaged
LARGEST_KM2 = 5000
REQUEST_PX = 1024
ATTEMPTS = 2
# A zoom is tried at a few places, and at more if none of those has imagery.
PROBES = (16, 64)
MERCATOR_EDGE_M = math.pi * EQUATOR_RADIUS_M


class Found(Enum):
    """What a server has at one place and zoom."""

    IMAGERY = auto()
    BLURRED = auto()
    PLACEHOLDER = auto()
    NOTHING = auto()


def _wanted_extent(
    layer: QgsRasterLayer, around: Sequence[tuple[QgsRectangle, QgsCoordinateReferenceSystem]]
) -> QgsRectangle:
    """What holds all these extents in the layer's CRS, or the layer's own if there are none."""
    wanted = QgsRectangle()
    for extent, crs in around:
        with suppress(QgsCsException):
            transform = QgsCoordinateTransform(crs, layer.crs(), QgsCoordinateTransformContext())
            wanted.combineExtentWith(transform.transformBoundingBox(extent))
    if wanted.isNull():
        return layer.extent()
    if not wanted.intersects(layer.extent()):
        raise ImageryError(
            tr("'{name}' does not reach the boundaries. Choose imagery of the same place.", name=layer.name())
        )
    return wanted


def _unit_m(layer: QgsRasterLayer, extent: QgsRectangle) -> float:
    """The ground length of one unit of the layer's CRS, in the middle of `extent`."""
    step = 1e-5 if layer.crs().isGeographic() else 1
    middle = extent.center()
    return max(Frame(crs_text(layer.crs()), (middle.x(), step, 0, middle.y(), 0, -step)).pixel_size_m(0, 0)) / step


def _zooms(native: Sequence[float], unit_m: float) -> list[float]:
    """The pixel sizes, in the layer's units, that can show roofs, the finest first. Or else the nearest one."""
    sizes = sorted(native) or [gsd_m / unit_m for gsd_m in UNTILED_GSD_M]
    sizes = [size for size in sizes if size * unit_m >= FINEST_GSD_M] or sizes[-1:]
    return [size for size in sizes if size * unit_m <= COARSEST_GSD_M] or sizes[:1]


class OnlineImage(Image):
    """One zoom of an online layer. It must be made on the main thread, which asks nothing of the server.

    The provider leaves a tile that fails to load transparent. That is unseen, and so is a placeholder.
    """

    may_change = True
    is_bytes = True
    in_strips = False
    nodata = None
    bands = (1, 2, 3)

    def __init__(self, layer: QgsRasterLayer, around: list[tuple[QgsRectangle, QgsCoordinateReferenceSystem]]) -> None:
        self.name = layer.name()
        self.source = ImageSource(layer.source(), self.name, crs_text(layer.crs()))
        self.files = []
        self.band_names = [""] * 3
        check_crs(self.name, self.source.crs)
        self.feedback = QgsRasterBlockFeedback()
        self._provider = layer.dataProvider().clone()
        self._turn = threading.Lock()

        whole = layer.extent()
        wanted = _wanted_extent(layer, around)
        shown = wanted.intersect(whole)
        unit_m = _unit_m(layer, shown)
        area_km2 = shown.area() * unit_m**2 / 1e6
        if area_km2 > LARGEST_KM2:
            raise ImageryError(
                tr(
                    "This would download {area:,.0f} km² of '{name}', and one run takes {largest_km2:,} km² of an "
                    "online layer at most. Choose a smaller area or fewer zones.",
                    area=area_km2,
                    name=self.name,
                    largest_km2=LARGEST_KM2,
                )
            )
        self._extent = wanted.buffered(MARGIN_M / unit_m).intersect(whole)
        self._origin = (whole.xMinimum(), whole.yMaximum())
        native = self._provider.nativeResolutions()
        self._is_tiled = bool(native)
        self._sizes = _zooms(native, unit_m)
        if native and layer.crs().authid() == "EPSG:3857":
            # Tiles start at the world's corner, which QGIS rounds.
            self._origin = (-MERCATOR_EDGE_M, MERCATOR_EDGE_M)
            if "type=xyz" in layer.source():
                world_m = 2 * MERCATOR_EDGE_M
                self._sizes = [world_m / 2 ** round(math.log2(world_m / size)) for size in self._sizes]
        self._zoom_to(self._sizes[0])

    def _zoom_to(self, size: float) -> None:
        """Lay out pixels of this size, starting at the corner of a tile."""
        left, top = self._origin
        x = np.array([self._extent.xMinimum(), self._extent.xMaximum()])
        y = np.array([self._extent.yMaximum(), self._extent.yMinimum()])
        box = Box.around((x - left) / size, (top - y) / size)
        box = box._replace(left=box.left // TILE_PX * TILE_PX, top=box.top // TILE_PX * TILE_PX)
        world = Frame(self.source.crs, (left, size, 0, top, 0, -size))
        longitude, _ = world.degrees(np.array([box.left + box.width / 2]), np.array([box.top + box.height / 2]))
        self.frame = Frame(self.source.crs, world.transform_at(box.left, box.top), float(longitude[0]))
        self.pixels = Box(0, 0, box.width, box.height)
        self.pixel_m = self.frame.pixel_size_m(box.width / 2, box.height / 2)
        self._placeholders = Placeholders()

    def _places(self, area: Zones | None, count: int) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The longitudes and latitudes of up to `count` places that are spread over the zones."""
        scattered = scattered_blocks([self.pixels], area_by_patch(area, self.frame))
        blocks = np.array([block for block, _ in islice(scattered, count * BLOCKS_A_ROW)]).reshape(-1, 4)
        left, top, right, bottom = blocks[:: max(math.ceil(len(blocks) / count), 1)].T
        return self.frame.degrees((left + right) / 2, (top + bottom) / 2)

    def _probe(self, longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> NDArray[np.object_]:
        """What this zoom has at each place."""
        columns, rows = (np.floor(at / TILE_PX).astype(int).tolist() for at in self.frame.pixels(longitude, latitude))
        tiles = [Box(x, y, x + 1, y + 1).scaled(TILE_PX, TILE_PX) for x, y in zip(columns, rows)]
        drawn = {tile: self._loaded(tile) for tile in dict.fromkeys(tiles)}
        if self.feedback.isCanceled():
            raise CancelledError
        found = {tile: Found.IMAGERY if pixels[3].any() else Found.NOTHING for tile, pixels in drawn.items()}
        for tile in [*drawn, *drawn]:  # the first of two alike is known for a placeholder only after the second
            if self._placeholders.hide(drawn[tile], tile):
                found[tile] = Found.PLACEHOLDER
        for tile, pixels in drawn.items():
            if detail_of(pixels[:3], pixels[3] == 255, max(self.pixel_m)).is_too_coarse():
                found[tile] = Found.BLURRED
        return np.array([found[tile] for tile in tiles], object)

    def focused_on(self, area: Zones | None) -> list[Image]:
        """The finest zoom that has imagery of the zones, then each coarser one that has some where it has none."""
        zooms = [copy.copy(self) for _ in self._sizes]
        for zoom, size in zip(zooms, self._sizes):
            zoom.area = area
            zoom._zoom_to(size)
        if max(self.pixel_m) > COARSEST_GSD_M:
            return [zooms[0]]  # which the detector refuses by its size alone
        answers: set[Found] = set()
        for count in PROBES:
            longitude, latitude = self._places(area, count)
            useful: list[Image] = []
            for zoom in zooms:
                if not len(longitude):
                    break
                found = zoom._probe(longitude, latitude)
                answers.update(found)
                lacking = found != Found.IMAGERY
                if not lacking.all():
                    useful.append(zoom)
                longitude, latitude = longitude[lacking], latitude[lacking]
            if useful:
                return useful
        if not answers:
            return [zooms[0]]  # it lies elsewhere, which the plan will say
        raise self._no_imagery(answers)

    def _no_imagery(self, answers: set[Found]) -> ImageryError:
        if Found.BLURRED in answers:
            return too_coarse([self.name])
        if Found.PLACEHOLDER in answers:
            return ImageryError(
                tr(
                    "'{name}' has no imagery of {limit_m:g} m or finer here: zoomed in so far, it sends the same blank "
                    "tile everywhere that Hearth tried. Choose another layer, Sentinel-2 or footprints.",
                    name=self.name,
                    limit_m=COARSEST_GSD_M,
                )
            )
        return ImageryError(
            tr(
                "Nothing of '{name}' could be loaded at the places that Hearth tried. Check the connection, and that "
                "the layer shows imagery when you zoom in. If it covers only a small part, choose an area there.",
                name=self.name,
            )
        )

    def open(self) -> Any:
        """It serves as its own dataset."""
        return self

    def FlushCache(self) -> None:
        """It keeps nothing."""

    def border_values(self, dataset: Any) -> set[float]:
        """Servers paint white where they have no imagery."""
        return {255}

    def _drawn(self, box: Box) -> NDArray[np.uint8]:
        """Red, green, blue and alpha from one request to the provider."""
        inset = np.array([1e-3, -1e-3])  # else the tiles that only touch its edge are fetched too
        columns = np.array([box.left, box.right]) + inset
        rows = np.array([box.bottom, box.top]) - inset
        x, y = apply(self.frame.transform, columns, rows)
        with self._turn:
            block = self._provider.block(1, QgsRectangle(x[0], y[0], x[1], y[1]), box.width, box.height, self.feedback)
        is_picture = block.isValid() and block.dataType() in (Qgis.DataType.ARGB32, Qgis.DataType.ARGB32_Premultiplied)
        data = block.data().data() if is_picture else bytes(4 * box.width * box.height)
        blue_first = np.frombuffer(data, np.uint8).reshape(*box.shape, 4)
        return blue_first.transpose(2, 0, 1)[[2, 1, 0, 3]]

    def _loaded(self, box: Box) -> NDArray[np.uint8]:
        """The same for any box, with a second try for what is missing."""
        drawn = np.zeros((4, *box.shape), np.uint8)
        for tile in box.tiles(REQUEST_PX):
            part = tile & box
            rows, columns = part.within(box)
            view = drawn[:, rows, columns]
            for _ in range(ATTEMPTS):  # the tiles that did load are in QGIS's cache
                if self.feedback.isCanceled() or view[3].all():
                    break
                np.copyto(view, self._drawn(part), where=view[3] == 0)
            if self._is_tiled and part.shape != (TILE_PX, TILE_PX):
                self._redraw_by_tile(view, part)
        return drawn

    def _redraw_by_tile(self, drawn: NDArray[np.uint8], box: Box) -> None:
        """From QGIS's cache. It resamples a request for several tiles a little, and equal tiles then differ."""
        for tile in box.tiles(TILE_PX):
            rows, columns = (tile & box).within(box)
            if (drawn[3, rows, columns] == 255).any():
                alone = self._drawn(tile & box)
                np.copyto(drawn[:, rows, columns], alone, where=alone[3] == 255)

    def read(self, dataset: Any, box: Box, shape: tuple[int, int]) -> Masked:
        """Red, green and blue of `box` averaged down to `shape`, and which pixels show imagery."""
        tiles = box.blocks(TILE_PX).scaled(TILE_PX, TILE_PX)
        drawn = self._loaded(tiles)
        self._placeholders.hide(drawn, tiles)
        rows, columns = box.within(tiles)
        drawn = np.ascontiguousarray(drawn[:, rows, columns])
        if shape != box.shape:
            drawn = drawn.reshape(4, shape[0], box.height // shape[0], shape[1], -1).mean((2, 4)).astype(np.uint8)
        return drawn[:3], drawn[3] == 255
