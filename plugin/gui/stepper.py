"""Previous and Next through the features of one of Hearth's layers."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QHBoxLayout, QPushButton, QWidget

from ..engine.runtime.language import tr
from .labels import message_label
from .run_layers import layers_from

MARGIN = 1.3
POINT_SCALE = 600


class Stepper(QWidget):
    """Follows the topmost layer that was the given output. Its selection is the current feature."""

    def __init__(self, canvas: QgsMapCanvas, output: str) -> None:
        super().__init__()
        self.canvas = canvas
        self._output = output
        self._layer: QgsVectorLayer | None = None
        self._is_loaded = False
        self._rows: dict[int, int] = {}
        self.ids: list[int] = []
        self.detail = message_label("detail")
        self.previous_button = QPushButton(tr("Previous"))
        self.next_button = QPushButton(tr("Next"))
        self.previous_button.clicked.connect(lambda: self.step(-1))
        self.next_button.clicked.connect(lambda: self.step(1))
        self.buttons = QHBoxLayout()
        self.buttons.addWidget(self.previous_button)
        self.buttons.addWidget(self.next_button)
        self._soon = QTimer(self)  # a layer joins the tree after it joins the project
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._follow)
        QgsProject.instance().layersAdded.connect(self._soon.start)
        QgsProject.instance().layersRemoved.connect(self._soon.start)

    @property
    def layer(self) -> QgsVectorLayer | None:
        """The layer followed, unless it has left the project."""
        return None if self._layer is None or sip.isdeleted(self._layer) else self._layer

    def showEvent(self, event: Any) -> None:
        self._follow()

    def _follow(self) -> None:
        layer = next((layer for layer in layers_from(self._output) if layer.isValid()), None)
        # Not by id: a reopened project has new layers under the old ids.
        if not self.isVisible() or (self._is_loaded and layer is self._layer):
            return
        if self.layer is not None:
            self.layer.selectionChanged.disconnect(self._selection_changed)
        self._layer = layer
        self._is_loaded = True
        if layer is not None:
            layer.selectionChanged.connect(self._selection_changed)
        self.ids = self.load(self.layer)
        self._rows = {feature: row for row, feature in enumerate(self.ids)}
        self._selection_changed()

    def selected_rows(self) -> list[int]:
        """The places in `ids` of the selected features."""
        selected = [] if self.layer is None else self.layer.selectedFeatureIds()
        return sorted(self._rows[feature] for feature in selected if feature in self._rows)

    def _selection_changed(self, *_: Any) -> None:
        rows = self.selected_rows()
        self.previous_button.setEnabled(bool(rows) and rows[0] > 0)
        self.next_button.setEnabled(bool(self.ids) and (not rows or rows[0] < len(self.ids) - 1))
        self.describe(rows)

    def step(self, by: int) -> None:
        """Go this many features on, or to the first if none is selected."""
        rows = self.selected_rows()
        self.go_to(min(rows[0] + by, len(self.ids) - 1) if rows else 0)

    def go_to(self, row: int) -> None:
        """Select the feature at this place in `ids`, and zoom to it."""
        layer = self.layer
        if layer is None:
            return
        layer.selectByIds([self.ids[row]])
        extent = self.canvas.mapSettings().layerExtentToOutputExtent(layer, layer.boundingBoxOfSelected())
        if extent.isEmpty():  # a point
            self.canvas.setCenter(extent.center())
            self.canvas.zoomScale(POINT_SCALE)
        else:
            self.canvas.setExtent(extent.scaled(MARGIN))
        self.canvas.refresh()

    def load(self, layer: QgsVectorLayer | None) -> list[int]:
        """Take in a new layer, and return its features' ids in the order to step through."""
        raise NotImplementedError

    def describe(self, rows: list[int]) -> None:
        """Show what there is to say of the features at these places in `ids`."""
        raise NotImplementedError
