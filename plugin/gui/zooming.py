"""Bringing a layer into view on the map."""

from __future__ import annotations

from qgis.core import QgsMapLayer, QgsProject, QgsRectangle
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject, QTimer

DELAY_MS = 100
MARGIN = 1.05  # around the layer


class Zoomer(QObject):
    """Zooms a moment after the map has taken up new layers, since QGIS then zooms to all of a project's first ones."""

    def __init__(self, canvas: QgsMapCanvas, parent: QObject) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._layer_id = ""
        self._delay = QTimer(self)
        self._delay.setSingleShot(True)
        self._delay.setInterval(DELAY_MS)
        self._delay.timeout.connect(self._zoom)
        canvas.layersChanged.connect(self._put_off)

    def zoom_soon(self, layer_id: str) -> None:
        """Fill the map with the layer that has this id."""
        self._layer_id = layer_id
        self._delay.start()

    def zoom_if_unseen(self, layer: QgsMapLayer) -> None:
        """Fill the map with this layer, unless some of it is in view."""
        if not self._extent_of(layer).intersects(self._canvas.extent()):
            self._show(layer)

    def _put_off(self) -> None:
        if self._delay.isActive():
            self._delay.start()

    def _zoom(self) -> None:
        layer = QgsProject.instance().mapLayer(self._layer_id)
        if layer is not None:
            self._show(layer)

    def _extent_of(self, layer: QgsMapLayer) -> QgsRectangle:
        return self._canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())

    def _show(self, layer: QgsMapLayer) -> None:
        self._canvas.setExtent(self._extent_of(layer).scaled(MARGIN))
        self._canvas.refresh()
