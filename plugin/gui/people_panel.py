"""The dock's tab for asking who lives in a shape drawn on the map."""

from __future__ import annotations

from html import escape
from typing import Any

from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtWidgets import QPushButton, QTextBrowser, QVBoxLayout, QWidget

from .area_tool import AreaTool
from .run_layers import layers_from
from .runner import Runner

HINT = (
    "Click the corners of an area on the map, then right-click. The topmost 'People per cell' layer answers.<p>"
    "For a layer of polygons or a flood mask, use 'People in an area' in the Processing Toolbox."
)


class PeoplePanel(QWidget):
    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.runner: Runner | None = None
        self.draw_button, self.answer = QPushButton("Draw an area", checkable=True), QTextBrowser()
        self.answer.setHtml(HINT)
        self.tool = AreaTool(canvas)
        self.tool.setButton(self.draw_button)
        self.tool.drawn.connect(self._count)
        self.draw_button.clicked.connect(self._toggle)
        layout = QVBoxLayout(self)
        layout.addWidget(self.draw_button)
        layout.addWidget(self.answer)

    def _toggle(self, on: bool) -> None:
        (self._canvas.setMapTool if on else self._canvas.unsetMapTool)(self.tool)

    def _count(self, shape: QgsGeometry) -> None:
        grids = layers_from("POPULATION")
        if not grids:
            self.answer.setHtml("There is no population map in this project yet. Run Hearth first.")
            return
        area, feature = QgsVectorLayer("Polygon", "the drawn area", "memory"), QgsFeature()
        area.setCrs(self._canvas.mapSettings().destinationCrs())
        feature.setGeometry(shape)
        area.dataProvider().addFeature(feature)
        if self.runner:
            self.runner.cancel()
        self.runner = Runner("hearth:people", {"POPULATION": grids[0].id(), "AREAS": area})
        self.runner.succeeded.connect(self._answered)
        self.runner.stopped.connect(self._stopped)
        self.answer.setHtml("Counting…")
        self.runner.start()

    def _answered(self, results: dict[str, Any]) -> None:
        self.answer.setHtml(results["SUMMARY"])

    def _stopped(self, reason: str) -> None:
        if reason:
            self.answer.setHtml(escape(reason))

    def shut_down(self) -> None:
        self._canvas.unsetMapTool(self.tool)
        self._canvas.scene().removeItem(self.tool.band)
        self.tool.deleteLater()
