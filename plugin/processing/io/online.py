"""XYZ, WMTS and WMS layers as imagery, drawn by QGIS's own provider at the scale that the model needs."""

from __future__ import annotations

import math
import threading
from contextlib import suppress
from typing import Any

import numpy as np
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

from ...engine.geometry.box import Box
from ...engine.geometry.geodesy import Frame, apply, check_crs
from ...engine.imagery.image import Image, ImageSource
from ...engine.runtime.errors import ImageryError
from ...engine.runtime.language import tr
from .features import crs_text

WANTED_GSD_M, FINEST_GSD_M = 0.5, 0.37
MARGIN_M = 1100  # round the zones, for the widest coastal buffer
LARGEST_KM2 = 5000
REQUEST_PX = 1024
ATTEMPTS = 2


class OnlineImage(Image):
    """Made on the main thread. The provider leaves a tile that fails to load transparent, and that is unseen."""

    may_change = is_bytes = True
    in_strips, nodata, bands = False, None, (1, 2, 3)

    def __init__(self, layer: QgsRasterLayer, around: list[tuple[QgsRectangle, QgsCoordinateReferenceSystem]]) -> None:
        self.name, self.files, self.band_names = layer.name(), [], [""] * 3
        self.source = ImageSource(layer.source(), layer.name(), crs_text(layer.crs()))
        check_crs(self.name, self.source.crs)
        self._provider, self._turn, self.feedback = (
            layer.dataProvider().clone(),
            threading.Lock(),
            QgsRasterBlockFeedback(),
        )
        whole, wanted = layer.extent(), QgsRectangle()
        for extent, crs in around:
            with suppress(QgsCsException):
                moved = QgsCoordinateTransform(crs, layer.crs(), QgsCoordinateTransformContext()).transformBoundingBox(
                    extent
                )
                wanted.combineExtentWith(moved)
        wanted = whole if wanted.isNull() else wanted
        if not wanted.intersects(whole):
            raise ImageryError(
                tr("'{name}' does not reach the boundaries. Choose imagery of the same place.", name=self.name)
            )
        middle, step = wanted.intersect(whole).center(), 1e-5 if layer.crs().isGeographic() else 1
        unit_m = max(Frame(self.source.crs, (middle.x(), step, 0, middle.y(), 0, -step)).pixel_size_m(0, 0)) / step
        levels = sorted(self._provider.nativeResolutions()) or [WANTED_GSD_M / unit_m]
        size = next((level for level in levels if level * unit_m >= FINEST_GSD_M), levels[-1])
        if layer.crs().authid() == "EPSG:3857" and "type=xyz" in layer.source():  # QGIS rounds the world's edge
            size = whole.width() / 2 ** round(math.log2(whole.width() / size))
        part = wanted.intersect(whole)
        if part.area() * unit_m**2 > LARGEST_KM2 * 1e6:
            raise ImageryError(
                tr(
                    "This would download {area:,.0f} km² of '{name}', and one run takes {largest_km2:,} km² of an "
                    "online layer at most. Choose a smaller area or fewer zones.",
                    area=part.area() * unit_m**2 / 1e6,
                    name=self.name,
                    largest_km2=LARGEST_KM2,
                )
            )
        part = wanted.buffered(MARGIN_M / unit_m).intersect(whole)
        x, y = np.array([part.xMinimum(), part.xMaximum()]), np.array([part.yMaximum(), part.yMinimum()])
        box = Box.around((x - whole.xMinimum()) / size, (whole.yMaximum() - y) / size)
        box = box._replace(left=box.left // 256 * 256, top=box.top // 256 * 256)
        corner = Frame(self.source.crs, (whole.xMinimum(), size, 0, whole.yMaximum(), 0, -size))
        longitude = corner.degrees(np.array([box.left + box.width / 2]), np.array([box.top + box.height / 2]))[0][0]
        self.frame = Frame(self.source.crs, corner.transform_at(box.left, box.top), float(longitude))
        self.pixels = Box(0, 0, box.width, box.height)
        self.pixel_m = self.frame.pixel_size_m(box.width / 2, box.height / 2)

    def open(self) -> Any:
        return self

    def FlushCache(self) -> None:
        """It keeps nothing."""

    def has_white_corner(self, dataset: Any) -> bool:
        return True  # servers paint white where they have no imagery

    def _drawn(self, box: Box) -> np.ndarray:
        inset = np.array([1e-3, -1e-3])  # else the tiles that only touch its edge are fetched too
        x, y = apply(
            self.frame.transform, inset + np.array([box.left, box.right]), np.array([box.bottom, box.top]) - inset
        )
        with self._turn:
            block = self._provider.block(1, QgsRectangle(x[0], y[0], x[1], y[1]), box.width, box.height, self.feedback)
        is_picture = block.isValid() and block.dataType() in (Qgis.DataType.ARGB32, Qgis.DataType.ARGB32_Premultiplied)
        data = block.data().data() if is_picture else bytes(4 * box.width * box.height)
        return np.frombuffer(data, np.uint8).reshape(*box.shape, 4).transpose(2, 0, 1)[[2, 1, 0, 3]]

    def read(self, dataset: Any, box: Box, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
        drawn = np.zeros((4, *box.shape), np.uint8)
        for part in (tile & box for tile in box.tiles(REQUEST_PX)):
            view = drawn[(..., *part.within(box))]
            for _ in range(ATTEMPTS):  # the tiles that did load are in QGIS's cache
                if self.feedback.isCanceled() or view[3].all():
                    break
                np.copyto(view, self._drawn(part), where=view[3] == 0)
        if shape != box.shape:
            drawn = drawn.reshape(4, shape[0], box.height // shape[0], shape[1], -1).mean((2, 4)).astype(np.uint8)
        return drawn[:3], drawn[3] == 255
