"""Areas that are no layer of the user's: a shape drawn now, and the extent of some layers."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Callable

from qgis.core import QgsCoordinateTransform, QgsFeature, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QPushButton, QVBoxLayout, QWidget

from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ..labels import message_label
from ..layer_uses import is_online
from ..map_tools import AreaTool
from ..marks import mark
from ..run_layers import layers_from

ROLE = "DRAWN_AREA"


def drawn_layer() -> QgsVectorLayer | None:
    """The project's layer that holds the drawn shape, if there is one."""
    return next((layer for layer in layers_from(ROLE) if layer.isValid()), None)


def extent_of(layer_ids: Sequence[str | None]) -> QgsVectorLayer | None:
    """A layer outside the project that covers these layers. An online one covers the world, and is left out."""
    project = QgsProject.instance()
    layers = [layer for layer in map(project.mapLayer, filter(None, layer_ids)) if layer is not None]
    local = [layer for layer in layers if layer.crs().isValid() and not is_online(layer)]
    if not local:
        return None
    crs = local[0].crs()
    boxes = [QgsCoordinateTransform(layer.crs(), crs, project).transformBoundingBox(layer.extent()) for layer in local]
    outline = QgsFeature()
    outline.setGeometry(QgsGeometry.unaryUnion([QgsGeometry.fromRect(box) for box in boxes]))
    area = QgsVectorLayer("MultiPolygon", local[0].name(), "memory")
    area.setCrs(crs)
    area.dataProvider().addFeature(outline)
    return area


class Drawing(QWidget):
    """Each shape takes the place of the last, in a file in `folder()`."""

    drawn = pyqtSignal(str)  # the layer's id

    def __init__(self, canvas: QgsMapCanvas, folder: Callable[[], Path]) -> None:
        super().__init__()
        self._canvas = canvas
        self._folder = folder
        self.button = QPushButton(tr("Draw the area"))
        self.problem = message_label("problem")
        self.problem.hide()
        self.tool = AreaTool(canvas, self.button)
        self.tool.drawn.connect(self._keep)
        self.button.clicked.connect(self._check_map)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.button)
        layout.addWidget(self.problem)

    def set_active(self, on: bool) -> None:
        """Take up the tool, or put it down."""
        if self.button.isChecked() != on:
            self.button.click()

    def _say(self, problem: str) -> None:
        self.problem.setText(f"<b>{escape(problem)}</b>")
        self.problem.setVisible(bool(problem))

    def _check_map(self, is_drawing: bool) -> None:
        has_map = QgsProject.instance().mapLayers() and self._canvas.mapSettings().destinationCrs().isValid()
        if is_drawing and not has_map:
            self.set_active(False)
            self._say(tr("There is no map to draw on. Add imagery or a basemap first."))
        elif is_drawing:
            self._say("")

    def _keep(self, shape: QgsGeometry) -> None:
        self.set_active(False)
        try:
            self.drawn.emit(self._save(shape))
        except HearthError as error:
            self._say(str(error))

    def _save(self, shape: QgsGeometry) -> str:
        if not self._folder().is_absolute():
            raise HearthError(tr("Choose a folder to save in."))
        crs = self._canvas.mapSettings().destinationCrs()
        layer = drawn_layer()
        earlier = [] if layer is None else layer.allFeatureIds()
        layer = mark(ROLE, shape, crs, layer, self._folder())
        layer.dataProvider().deleteFeatures(earlier)
        layer.updateExtents()
        return str(layer.id())
