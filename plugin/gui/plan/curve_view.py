"""The curve of people reached against new sites, in the dock."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QPainter
from qgis.PyQt.QtSvg import QSvgRenderer
from qgis.PyQt.QtWidgets import QWidget

from ...engine.report.plots import HEIGHT, WIDTH
from ...engine.report.posts_curve import posts_curve

HEIGHT_PX = 195  # with the form and the buttons above it, it fits a screen of 768 px


class CurveView(QWidget):
    """`reached` has the people with no new site, with the first, with the first two, and so on."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(HEIGHT_PX)
        self.reached = np.zeros(0)
        self._picture = QSvgRenderer(self)

    def show_curve(self, reached: NDArray[np.float64], people: float) -> None:
        """Draw these instead, as shares of all the `people`."""
        self.reached = reached
        self._picture.load(posts_curve(reached, people).encode())
        self.update()

    def paintEvent(self, event: Any) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)  # in any theme, since its colours are made for paper
            self._picture.render(painter, QRectF((self.width() - scale * WIDTH) / 2, 0, scale * WIDTH, scale * HEIGHT))
