"""What the user marks on the map, kept in files beside the runs. A project knows its own marks by their layers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Callable

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeatureRequest,
    QgsFields,
    QgsGeometry,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
    QgsVectorLayerUtils,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QPushButton

from ..engine.geometry.geodesy import WGS84
from ..engine.runtime.errors import HearthError, OutputError
from ..engine.runtime.language import tr
from ..engine.runtime.staging import staged, unused
from ..processing.io.styles import ROLE_PROPERTY, style

IMAGERY_PROPERTY = "hearth/imagery"  # on a layer of teaching marks: the ids of the layers that they were made on
ROUNDING = 1e-6  # in a layer's units: how far saving it as text may move a point
LAYERS = {
    "DRAWN_AREA": ("drawn_area.gpkg", tr("Drawn area"), QgsWkbTypes.Type.MultiPolygon),
    "NON_RESIDENTIAL": ("non_residential.gpkg", tr("Non-residential land"), QgsWkbTypes.Type.MultiPolygon),
    "MARKS": ("marked_buildings.gpkg", tr("Marked buildings"), QgsWkbTypes.Type.Point),
    "FALSE_ALARMS": ("false_alarms.gpkg", tr("Marked false alarms"), QgsWkbTypes.Type.Point),
}


def _new_layer(role: str, folder: Path) -> QgsVectorLayer:
    """Always in a new file, since one that is there may hold another project's marks."""
    file, title, kind = LAYERS[role]
    project = QgsProject.instance()
    path = unused(folder / file)
    with staged(path) as unfinished:
        crs = QgsCoordinateReferenceSystem(WGS84)
        options = QgsVectorFileWriter.SaveVectorOptions()
        QgsVectorFileWriter.create(str(unfinished), QgsFields(), kind, crs, project.transformContext(), options)
    layer = QgsVectorLayer(str(path), title)
    if not layer.isValid():
        raise OutputError(tr("Cannot open {path}. Move it away, or choose another folder to save in.", path=path))
    style(layer, role)
    project.layerTreeRoot().insertLayer(0, project.addMapLayer(layer, False))
    return layer


def _edit(layer: QgsVectorLayer, role: str, change: Callable[[], bool]) -> None:
    """Hearth's own layer is saved at once. A user's keeps the change as an unsaved edit."""
    changed = (layer.isEditable() or layer.startEditing()) and change()
    if not changed or (layer.customProperty(ROLE_PROPERTY) == role and not layer.commitChanges()):
        raise _unchangeable(layer)
    layer.triggerRepaint()


def _unchangeable(layer: QgsVectorLayer) -> OutputError:
    return OutputError(
        tr("Cannot change '{layer}'. Choose another layer for these marks, or none.", layer=layer.name())
    )


def mark(
    role: str, shape: QgsGeometry, crs: QgsCoordinateReferenceSystem, layer: QgsVectorLayer | None, folder: Path
) -> QgsVectorLayer:
    """Add a shape to the chosen layer, or to a new one of Hearth's own. The shape is left in that layer's CRS."""
    target = _new_layer(role, folder) if layer is None else layer
    shape.transform(QgsCoordinateTransform(crs, target.crs(), QgsProject.instance()))
    if QgsWkbTypes.isMultiType(target.wkbType()):
        shape.convertToMultiType()
    if target.geometryType() != shape.type():
        raise _unchangeable(target)
    _edit(target, role, lambda: target.addFeature(QgsVectorLayerUtils.createFeature(target, shape)))
    return target


def unmark(role: str, layer: QgsVectorLayer, shape: QgsGeometry, reach: float) -> bool:
    """Delete the newest of the marks that are most like this shape and within `reach` of it, if there is one."""
    request = QgsFeatureRequest(shape.boundingBox().buffered(reach)).setNoAttributes()
    apart = {found.id(): found.geometry().hausdorffDistance(shape) for found in layer.getFeatures(request)}
    near = [feature for feature, distance in apart.items() if 0 <= distance <= reach]
    if near:
        _edit(layer, role, partial(layer.deleteFeature, min(reversed(near), key=apart.__getitem__)))
    return bool(near)


class UndoButton(QPushButton):
    """Makes marks, and takes them back one by one from the last."""

    failed = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__(tr("Undo"))
        self.setToolTip(tr("Take back the last mark."))
        self._made: list[tuple[str, str, QgsGeometry]] = []  # a role, a layer's id and a shape, as ids change on saving
        self.clicked.connect(self._undo)
        QgsProject.instance().cleared.connect(self._forget)
        self._forget()

    def _forget(self) -> None:
        self._made.clear()
        self.setEnabled(False)

    def mark(
        self,
        role: str,
        shape: QgsGeometry,
        crs: QgsCoordinateReferenceSystem,
        layer: QgsVectorLayer | None,
        folder: Path,
    ) -> QgsVectorLayer | None:
        """As the function `mark`, but a fault is signalled."""
        shape = QgsGeometry(shape)
        try:
            layer = mark(role, shape, crs, layer, folder)
        except HearthError as error:
            self.failed.emit(str(error))
            return None
        self._made.append((role, layer.id(), shape))
        self.setEnabled(True)
        return layer

    def _undo(self) -> None:
        """Marks that have gone by other means are passed over."""
        try:
            while self._made:
                role, layer_id, shape = self._made.pop()
                layer = QgsProject.instance().mapLayer(layer_id)
                if isinstance(layer, QgsVectorLayer) and unmark(role, layer, shape, ROUNDING):
                    break
        except HearthError as error:
            self.failed.emit(str(error))
        self.setEnabled(bool(self._made))


def imagery_of(marks: QgsVectorLayer) -> set[str]:
    """The ids of the layers that these teaching marks were made on, as far as that is known."""
    return set(marks.customProperty(IMAGERY_PROPERTY, "").split())


def tie_to(marks: QgsVectorLayer, imagery: Sequence[str]) -> None:
    """Note that these teaching marks are on the layers with these ids."""
    marks.setCustomProperty(IMAGERY_PROPERTY, " ".join(sorted(imagery_of(marks).union(imagery))))


def are_on(marks: QgsVectorLayer, imagery: Sequence[str]) -> bool:
    """Whether these marks were made on any of these layers. Those that are tied to none suit any."""
    made_on = imagery_of(marks)
    return not made_on or not made_on.isdisjoint(imagery)
