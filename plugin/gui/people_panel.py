"""The dock's panel for asking who lives in a shape drawn on the map."""

from __future__ import annotations

from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtWidgets import QPushButton, QTextBrowser, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from .map_tools import AreaTool
from .run_layers import layers_from
from .runner import Runner

HINT = tr(
    "Click the corners of an area on the map, then right-click. The topmost 'People per cell' layer answers.<p>For a "
    "layer of polygons or a flood mask, use the algorithm 'People in an area' below."
)


class PeoplePanel(QWidget):
    """Runs hearth:people on each shape that is drawn."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.runner: Runner | None = None
        self.draw_button = QPushButton(tr("Draw an area"))
        self.answer = QTextBrowser()
        self.answer.setHtml(HINT)
        self.tool = AreaTool(canvas, self.draw_button)
        self.tool.drawn.connect(self._count)
        layout = QVBoxLayout(self)
        layout.addWidget(self.draw_button)
        layout.addWidget(self.answer)

    def _count(self, shape: QgsGeometry) -> None:
        grids = layers_from("POPULATION")
        if not grids:
            self.answer.setHtml(tr("There is no population map in this project yet. Run Hearth first."))
            return
        area = QgsVectorLayer("Polygon", tr("the drawn area"), "memory")
        feature = QgsFeature()
        area.setCrs(self._canvas.mapSettings().destinationCrs())
        feature.setGeometry(shape)
        area.dataProvider().addFeature(feature)
        if self.runner:
            self.runner.cancel()
        self.runner = Runner("hearth:people", {"POPULATION": grids[0].id(), "AREAS": area})
        self.answer.setHtml(tr("Counting…"))
        self.runner.answer_in(self.answer)
