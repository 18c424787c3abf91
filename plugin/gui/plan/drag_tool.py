"""A map tool for dragging sites, which shows the homes that the one in hand reaches."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any

from qgis.core import (  # type: ignore[attr-defined]  # QGIS's stubs lack its exceptions
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsWkbTypes,
)
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor

from ...engine.geometry.geodesy import WGS84

GRIP_PX = 16  # how near a press must be to pick a site up
COLOUR = (0, 158, 115)


class DragTool(QgsMapTool):
    """`points` are in EPSG:4326. Esc puts the one in hand back."""

    dragged = pyqtSignal(int)  # which of the points has just moved

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.points: list[QgsPointXY] = []
        self._crs = QgsCoordinateReferenceSystem(WGS84)
        self._held: tuple[int, QgsPointXY] | None = None  # which, and where it was
        self._homes = QgsRubberBand(canvas, QgsWkbTypes.GeometryType.PolygonGeometry)
        self._homes.setFillColor(QColor(*COLOUR, 130))
        self._homes.setStrokeColor(QColor(*COLOUR, 0))
        self._handles = QgsRubberBand(canvas, QgsWkbTypes.GeometryType.PointGeometry)
        self._handles.setIcon(QgsRubberBand.IconType.ICON_CIRCLE)
        self._handles.setIconSize(GRIP_PX)
        self._handles.setFillColor(QColor(*COLOUR))
        self._handles.setStrokeColor(QColor(Qt.GlobalColor.white))
        self._handles.setWidth(2)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def offer(self, points: list[QgsPointXY]) -> None:
        """Put a handle on each of these."""
        self.points = points
        self._held = None
        self._homes.reset(QgsWkbTypes.GeometryType.PolygonGeometry)
        self._draw_handles()

    def show_homes(self, wkb: bytes) -> None:
        """Shade this shape, which is in EPSG:4326."""
        shape = QgsGeometry()
        shape.fromWkb(wkb)
        self._homes.setToGeometry(shape, self._crs)

    def _draw_handles(self) -> None:
        self._handles.setToGeometry(QgsGeometry.fromMultiPointXY(self.points), self._crs)

    def _map_crs(self) -> QgsCoordinateReferenceSystem:
        return self.canvas().mapSettings().destinationCrs()

    def _put(self, index: int, point: QgsPointXY) -> None:
        self.points[index] = point
        self._draw_handles()
        self.dragged.emit(index)

    def canvasPressEvent(self, event: Any) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self.points:
            return
        with suppress(QgsCsException):
            to_map = QgsCoordinateTransform(self._crs, self._map_crs(), QgsProject.instance())
            spots = [self.toCanvasCoordinates(to_map.transform(point)) - event.pixelPoint() for point in self.points]
            away_px, index = min((math.hypot(spot.x(), spot.y()), index) for index, spot in enumerate(spots))
            if away_px <= GRIP_PX:
                self._held = index, self.points[index]
                self.dragged.emit(index)

    def canvasMoveEvent(self, event: Any) -> None:
        if self._held:
            with suppress(QgsCsException):  # the pointer is off the Earth
                from_map = QgsCoordinateTransform(self._map_crs(), self._crs, QgsProject.instance())
                point = from_map.transform(event.mapPoint())
                if abs(point.y()) <= 90 and abs(point.x()) <= 360:
                    self._put(self._held[0], point)

    def canvasReleaseEvent(self, event: Any) -> None:
        self._held = None

    def keyPressEvent(self, event: Any) -> None:
        if event.key() == Qt.Key.Key_Escape and self._held:
            self._put(*self._held)
            self._held = None

    def shut_down(self) -> None:
        """Leave the map, and take the handles along."""
        self.canvas().unsetMapTool(self)
        for band in (self._homes, self._handles):
            self.canvas().scene().removeItem(band)
        self.deleteLater()
