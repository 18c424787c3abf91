"""The dock's panel for asking who lives in a shape drawn on the map."""

from __future__ import annotations

from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtWidgets import QPushButton, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from .answer import Answer
from .map_tools import AreaTool
from .run_layers import layers_from

HINT = tr(
    "Click the corners of an area on the map, then right-click. The topmost 'People per cell' layer answers.<p>For a "
    "layer of polygons or a flood mask, use the tool 'People in an area'."
)


class PeoplePanel(QWidget):
    """Runs hearth:people on each shape that is drawn."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.draw_button = QPushButton(tr("Draw an area"))
        self.answer = Answer(HINT)
        self.tool = AreaTool(canvas, self.draw_button)
        self.tool.drawn.connect(self._count)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.draw_button)
        layout.addWidget(self.answer)

    def _count(self, shape: QgsGeometry) -> None:
        grids = layers_from("POPULATION")
        if not grids:
            self.answer.say(tr("There is no population map in this project yet. Run Hearth first."))
            return
        area = QgsVectorLayer("Polygon", tr("the drawn area"), "memory")
        feature = QgsFeature()
        area.setCrs(self._canvas.mapSettings().destinationCrs())
        feature.setGeometry(shape)
        area.dataProvider().addFeature(feature)
        self.answer.run("hearth:people", {"POPULATION": grids[0].id(), "AREAS": area})

    def shut_down(self) -> None:
        """Take the tool off the map."""
        self.tool.shut_down()
