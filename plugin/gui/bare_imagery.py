"""A switch that lifts a run's colours off the imagery, and outlines the buildings on it."""

from __future__ import annotations

from html import escape
from typing import Any

from qgis.core import QgsFeature, QgsMapLayer, QgsProject, QgsVectorLayer, QgsWkbTypes
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from ..processing.io.styles import style
from .form import Form
from .labels import message_label
from .run_layers import layers_from, runs
from .view_outlines import ViewOutlines, empty_outlines

COVERING = ("DENSITY", "POPULATION", "DETECTED", "BUILDINGS", "ERRORS", "UNSEEN", "ADDED", "FOOTPRINTS")
FOUND, MAPPED = "FOUND_IN_VIEW", "MAPPED_IN_VIEW"  # the layers that this adds
# On a node that has been switched, so that a project which was saved meanwhile also comes back whole.
WAS_CHECKED = "hearth/was_checked"


def _restore_layers() -> None:
    """Switch the layers back as they were before the imagery was laid bare, and remove the outlines."""
    project = QgsProject.instance()
    for node in project.layerTreeRoot().findLayers():
        if (was_checked := node.customProperty(WAS_CHECKED)) is not None:
            node.setItemVisibilityChecked(bool(int(was_checked)))
            node.removeCustomProperty(WAS_CHECKED)
    if added := layers_from(FOUND, MAPPED):
        project.removeMapLayers([layer.id() for layer in added])


class BareImagery(QWidget):
    """It acts while it is ticked and in view, and then leaves the layers as it found them.

    With `trusts_run`, the last run's own outlines serve if it has any. Without, they follow the form's model.
    """

    def __init__(self, canvas: QgsMapCanvas, form: Form, trusts_run: bool) -> None:
        super().__init__()
        self._form = form
        self._trusts_run = trusts_run
        self._is_on = False
        self.switch = QCheckBox(tr("Outlines on bare imagery"))
        self.status = message_label("outlining")
        self.outlines = ViewOutlines(canvas, form)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.switch)
        layout.addWidget(self.status)
        self.switch.toggled.connect(self._follow)
        self.outlines.found.connect(self._show_found)
        self.outlines.lacking.connect(self._show_cells)
        self.outlines.told.connect(self._tell)
        self._tell("")
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._follow)
        QgsProject.instance().cleared.connect(self._start_afresh)
        QgsProject.instance().readProject.connect(self._project_read)
        _restore_layers()

    def _project_read(self, *_: Any) -> None:
        _restore_layers()
        self._start_afresh()

    def showEvent(self, event: Any) -> None:
        self._follow()

    def hideEvent(self, event: Any) -> None:
        self._follow()

    def shut_down(self) -> None:
        """Stop detecting, and put the layers back."""
        self.outlines.stop(wait=True)
        self.switch.setChecked(False)

    def _tell(self, text: str) -> None:
        self.status.setText(escape(text))
        self.status.setVisible(bool(text))

    def _follow(self, *_: Any) -> None:
        wanted = self.switch.isChecked() and self.isVisible()
        if wanted == self._is_on:
            return
        self._is_on = wanted
        self._put_back()
        if wanted:
            self._lay_bare()

    def _check(self, layer: QgsMapLayer | None, checked: bool) -> None:
        node = None if layer is None else QgsProject.instance().layerTreeRoot().findLayer(layer)
        if node is not None:
            if node.customProperty(WAS_CHECKED) is None:
                node.setCustomProperty(WAS_CHECKED, int(node.itemVisibilityChecked()))
            node.setItemVisibilityChecked(checked)

    def _put_back(self) -> None:
        self.outlines.stop()
        self._tell("")
        _restore_layers()

    def _start_afresh(self, *_: Any) -> None:
        self._is_on = False
        self.outlines.stop()
        self._soon.start()

    def _lay_bare(self) -> None:
        project = QgsProject.instance()
        values = self._form.values()
        for layer in layers_from(*COVERING):
            self._check(layer, False)
        for layer_id in values.get("IMAGERY") or []:
            self._check(project.mapLayer(layer_id), True)
        # Inputs come in QGIS's solid fills, which would hide the imagery just as well.
        for name in ("ZONES", "REFERENCE"):
            self._check(self._form.controls[name].currentLayer(), False)
        buildings = project.mapLayer(values.get("BUILDING_DATA") or "")
        own = next((run.get("FOOTPRINTS") for run in runs()), None)
        if self._trusts_run and own is not None:
            self._check(buildings, False)
            self._check(own, True)
            return
        if (
            isinstance(buildings, QgsVectorLayer)
            and buildings.geometryType() == QgsWkbTypes.GeometryType.PolygonGeometry
        ):
            self._check(buildings, False)
            self._add(buildings.clone(), MAPPED).setName(tr("Footprints"))
        self.outlines.start()

    def _add(self, layer: QgsVectorLayer, role: str) -> QgsVectorLayer:
        """On top of all but the marks."""
        style(layer, role)
        layer.setCustomProperty("skipMemoryLayersCheck", 1)  # or QGIS would warn, on closing, that it is not saved
        project = QgsProject.instance()
        project.layerTreeRoot().insertLayer(0, project.addMapLayer(layer, False))
        return layer

    def _built_cells(self) -> QgsMapLayer | None:
        return next(iter(layers_from("DETECTED")), None)

    def _show_found(self, features: list[QgsFeature]) -> None:
        self._check(self._built_cells(), False)
        layer = (layers_from(FOUND) or [self._add(empty_outlines(), FOUND)])[0]
        for feature in features:
            feature.setAttributes([])
        layer.dataProvider().truncate()
        layer.dataProvider().addFeatures(features)
        layer.updateExtents()
        layer.triggerRepaint()

    def _show_cells(self) -> None:
        """Where there can be no outlines, the building grid is the next best thing."""
        self._check(self._built_cells(), not layers_from(MAPPED))
