"""The picture under a map: imagery as its layer draws it, over the settled cells of a grid. It works on any thread."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import numpy as np
from osgeo import gdal
from qgis.core import QgsRasterBlockFeedback, QgsRasterLayer, QgsRectangle
from qgis.PyQt.QtCore import QPointF, QRect, Qt
from qgis.PyQt.QtGui import QImage, QPainter, QPolygonF, QTransform

from ....engine.geometry.box import Box
from ....engine.geometry.geodesy import Frame, apply, check_crs, reference_system
from ....engine.grids.population_grid import BAND_ROUNDING, EVENLY
from ....engine.imagery.image import ImageSource
from ....engine.runtime.errors import CrsError
from ..features import crs_text

SETTLED_GREY = 170  # light enough for black lines and names to stand out
ONLINE_PIXEL_M = 0.5  # asked of a server
METRES_A_DEGREE = 111_000
SMALLEST_PATCH_PX = 8
MOST_MISFIT_PX = 1


class Raster(Protocol):
    """Something to draw under a map."""

    frame: Frame
    pixels: Box
    is_smooth: bool  # whether it is blurred where it is enlarged, as imagery is, or keeps its edges

    def picture(self, window: Box, width: int, height: int) -> QImage | None:
        """A window of its pixels at this size, clear where it shows nothing. None if that is everywhere."""


class Imagery:
    """A raster layer, from a file or online. It must be made on the main thread, and then needs the layer no more."""

    is_smooth = True

    def __init__(self, layer: QgsRasterLayer, feedback: QgsRasterBlockFeedback) -> None:
        crs = crs_text(layer.crs())
        check_crs(layer.name(), crs)
        self._feedback = feedback
        self._provider = layer.dataProvider().clone()
        self._renderer = layer.renderer().clone()
        self._renderer.setInput(self._provider)
        self._renderer.setOpacity(1)
        extent = layer.extent()
        is_geographic = layer.crs().isGeographic()
        online_side = ONLINE_PIXEL_M / METRES_A_DEGREE if is_geographic else ONLINE_PIXEL_M
        width = layer.width() or round(extent.width() / online_side)
        height = layer.height() or round(extent.height() / online_side)
        self.pixels = Box(0, 0, width, height)
        transform = (extent.xMinimum(), extent.width() / width, 0, extent.yMaximum(), 0, -extent.height() / height)
        self.frame = Frame(crs, transform, extent.center().x() if is_geographic else 0)

    def picture(self, window: Box, width: int, height: int) -> QImage | None:
        """As the layer's own renderer draws it."""
        x, y = apply(self.frame.transform, np.array([window.left, window.right]), np.array([window.bottom, window.top]))
        image = self._renderer.block(1, QgsRectangle(x[0], y[0], x[1], y[1]), width, height, self._feedback).image()
        if image.isNull():
            return None
        bits = image.constBits()
        return image.copy() if np.frombuffer(bits.asstring(4 * width * height), np.uint32).any() else None


class SettledCells:
    """The cells of a building grid that hold a roof, or those of a population grid in which a roof holds people."""

    is_smooth = False

    def __init__(self, source: ImageSource) -> None:
        self._dataset = gdal.Open(source.path)
        self.pixels = Box(0, 0, self._dataset.RasterXSize, self._dataset.RasterYSize)
        check_crs(source.name, source.crs)
        transform = self._dataset.GetGeoTransform()
        middle_x, _ = gdal.ApplyGeoTransform(transform, self.pixels.width / 2, self.pixels.height / 2)
        self.frame = Frame(source.crs, transform, middle_x if reference_system(source.crs).IsGeographic() else 0)
        names = [self._dataset.GetRasterBand(index + 1).GetDescription() for index in range(self._dataset.RasterCount)]
        self._evenly = names.index(EVENLY) + 1 if EVENLY in names else None

    def _means(self, number: int, window: Box, width: int, height: int) -> np.ndarray:
        band = self._dataset.GetRasterBand(number)
        place = (window.left, window.top, window.width, window.height)
        values = band.ReadAsArray(*place, width, height, gdal.GDT_Float32, resample_alg=gdal.GRIORA_Average)
        return np.where(values == band.GetNoDataValue(), 0, np.nan_to_num(values))

    def picture(self, window: Box, width: int, height: int) -> QImage | None:
        """In grey."""
        unplaced = self._means(self._evenly, window, width, height) if self._evenly else 0
        is_settled = self._means(1, window, width, height) * (1 - 100 * BAND_ROUNDING) > unplaced
        self._dataset.FlushCache()
        colours = np.where(is_settled, 0xFF000000 + SETTLED_GREY * 0x010101, 0).astype(np.uint32).tobytes()
        return QImage(colours, width, height, QImage.Format.Format_ARGB32_Premultiplied).copy()


def _corners(x: np.ndarray, y: np.ndarray) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in zip(x[:4].tolist(), y[:4].tolist())])


def _paint(painter: QPainter, raster: Raster, frame: Frame, patch: Box) -> bool:
    """Paint a patch of a picture, and say whether the raster showed anything there.

    The patch is stretched between its corners. If its middle would then be out of place, as it is over a wide view or
    across the edge of a world map, its quarters are painted instead.
    """
    middle_x = (patch.left + patch.right) // 2
    middle_y = (patch.top + patch.bottom) // 2
    x = np.array([patch.left, patch.right, patch.right, patch.left, middle_x], float)
    y = np.array([patch.top, patch.top, patch.bottom, patch.bottom, middle_y], float)
    column, row = raster.frame.pixels(*frame.degrees(x, y))
    whole = Box.around(column, row).grown(2)
    window = whole & raster.pixels
    if window.empty:
        return False
    column -= window.left
    row -= window.top
    stretch = QTransform()
    fits = QTransform.quadToQuad(_corners(column, row), _corners(x, y), stretch)
    misfit = stretch.map(QPointF(column[4], row[4])) - QPointF(middle_x, middle_y)
    if not fits or misfit.manhattanLength() > MOST_MISFIT_PX:
        columns = ((patch.left, middle_x), (middle_x, patch.right))
        rows = ((patch.top, middle_y), (middle_y, patch.bottom))
        quarters = [Box(left, top, right, bottom) for left, right in columns for top, bottom in rows]
        is_divisible = min(patch.shape) > SMALLEST_PATCH_PX
        return is_divisible and sum(_paint(painter, raster, frame, quarter) for quarter in quarters) > 0

    shrink = min(max(patch.shape) / max(np.ptp(column), np.ptp(row)), 1)
    image = raster.picture(window, max(round(window.width * shrink), 1), max(round(window.height * shrink), 1))
    if image is None:
        return False
    painter.resetTransform()
    painter.setClipRect(QRect(patch.left, patch.top, patch.width, patch.height))
    painter.setTransform(stretch)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, raster.is_smooth)
    painter.drawImage(QRect(0, 0, window.width, window.height), image)
    return True


def draw(rasters: Sequence[Raster], frame: Frame, width: int, height: int) -> tuple[QImage, list[Raster]]:
    """A picture of the rasters on white, with the first on top, and those of them that show in it."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    shown = []
    painter = QPainter(image)
    try:
        for raster in reversed(rasters):
            with suppress(CrsError):  # the raster is of another part of the world
                if _paint(painter, raster, frame, Box(0, 0, width, height)):
                    shown.append(raster)
    finally:
        painter.end()
    return image, shown


def finest_pixel_m(rasters: Sequence[Raster], longitude: float, latitude: float) -> float:
    """The ground size of the smallest of their pixels at this place, or infinity if none has any there."""
    sizes = [float("inf")]
    for raster in rasters:
        with suppress(CrsError):
            x, y = raster.frame.pixels(np.array([longitude]), np.array([latitude]))
            sizes.append(min(raster.frame.pixel_size_m(x[0], y[0])))
    return min(sizes)
