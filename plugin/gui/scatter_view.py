"""The report's scatter plot, with dots that can be clicked and lit."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.PyQt.QtCore import QPointF, QRectF, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QPainter, QPen, QPixmap
from qgis.PyQt.QtSvg import QSvgRenderer
from qgis.PyQt.QtWidgets import QWidget

from ..engine.report.plots import HEIGHT, WIDTH, scatter
from ..processing.io.error_rows import ErrorRows

REACH_PX = 12


class ScatterView(QWidget):
    """True against estimated people, a dot for each zone."""

    clicked = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(170)
        self.lit: list[int] = []
        self._rows: ErrorRows | None = None
        self._spots = np.zeros((0, 2))
        self._picture = QPixmap()
        self._drawn_for: QSize | None = None

    def show_rows(self, rows: ErrorRows | None) -> None:
        """Plot these zones instead."""
        self._rows = rows
        self._drawn_for = None
        self.light([])

    def light(self, indices: list[int]) -> None:
        """Ring these dots."""
        self.lit = indices
        self.update()

    def _draw(self) -> None:
        """Once for each size, so that lighting a dot stays quick among thousands."""
        if self._drawn_for == self.size():
            return
        self._drawn_for = self.size()
        self._spots = np.zeros((0, 2))
        self._picture = QPixmap(self.size() * self.devicePixelRatioF())
        self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        self._picture.fill(Qt.GlobalColor.white)  # in any theme, since the classes' colours are made for paper
        if self._rows:
            plot, svg = scatter(self._rows.true, self._rows.estimate, self._rows.rel_delta)
            scale = min(self.width() / WIDTH, self.height() / HEIGHT)
            frame = QRectF(
                (self.width() - scale * WIDTH) / 2, (self.height() - scale * HEIGHT) / 2, scale * WIDTH, scale * HEIGHT
            )
            self._spots = np.column_stack(plot.place(self._rows.true, self._rows.estimate)) * scale + (
                frame.x(),
                frame.y(),
            )
            with QPainter(self._picture) as painter:
                QSvgRenderer(svg.encode()).render(painter, frame)

    def spot(self, index: int) -> QPointF:
        """Where this dot lies in the widget."""
        self._draw()
        return QPointF(*self._spots[index])

    def paintEvent(self, event: Any) -> None:
        self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor("#e6007e"), 2))
            for x, y in np.unique(self._spots[self.lit].round(), axis=0):
                painter.drawEllipse(QPointF(x, y), 5, 5)

    def mousePressEvent(self, event: Any) -> None:
        self._draw()
        distances = np.hypot(*(self._spots - (event.pos().x(), event.pos().y())).T)
        if distances.min(initial=np.inf) <= REACH_PX:
            self.clicked.emit(int(distances.argmin()))
