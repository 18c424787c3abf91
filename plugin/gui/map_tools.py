"""Map tools for marking a point and for drawing one polygon."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsPointXY, QgsWkbTypes
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QPushButton


class _ButtonTool(QgsMapTool):
    """A map tool that a button switches on and off."""

    drawn = pyqtSignal(QgsGeometry)

    def __init__(self, canvas: QgsMapCanvas, button: QPushButton) -> None:
        super().__init__(canvas)
        button.setCheckable(True)
        button.clicked.connect(self._switch)
        self.setButton(button)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def _switch(self, on: bool) -> None:
        (self.canvas().setMapTool if on else self.canvas().unsetMapTool)(self)

    def shut_down(self) -> None:
        self._switch(False)
        self.deleteLater()


class PointTool(_ButtonTool):
    """A click gives a point."""

    def canvasReleaseEvent(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.drawn.emit(QgsGeometry.fromPointXY(event.mapPoint()))


class AreaTool(_ButtonTool):
    """A click adds a corner, a right click finishes, and Esc starts again."""

    def __init__(self, canvas: QgsMapCanvas, button: QPushButton) -> None:
        super().__init__(canvas, button)
        self._corners: list[QgsPointXY] = []
        self.band = QgsRubberBand(canvas, QgsWkbTypes.GeometryType.PolygonGeometry)
        self.band.setFillColor(QColor(0, 229, 255, 50))
        self.band.setStrokeColor(QColor(0, 229, 255))
        self.band.setWidth(2)

    def shut_down(self) -> None:
        """Leave the map, and take the outline along."""
        super().shut_down()
        self.canvas().scene().removeItem(self.band)

    def _show(self, corners: list[QgsPointXY]) -> None:
        self.band.reset(QgsWkbTypes.GeometryType.PolygonGeometry)
        for corner in corners:
            self.band.addPoint(corner)

    def _start_again(self) -> None:
        self._corners = []
        self._show([])

    def canvasMoveEvent(self, event: Any) -> None:
        if self._corners:
            self._show([*self._corners, event.mapPoint()])

    def canvasReleaseEvent(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._corners.append(event.mapPoint())
        self._show(self._corners)
        if event.button() == Qt.MouseButton.RightButton and len(self._corners) >= 3:
            corners = self._corners
            self._corners = []
            self.drawn.emit(QgsGeometry.fromPolygonXY([corners]))

    def keyPressEvent(self, event: Any) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._start_again()

    def deactivate(self) -> None:
        self._start_again()
        super().deactivate()
