"""What the user marks on the map, kept in files beside the runs."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFields,
    QgsGeometry,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
    QgsVectorLayerUtils,
    QgsWkbTypes,
)

from ..engine.geometry.geodesy import WGS84
from ..engine.runtime.errors import OutputError
from ..engine.runtime.language import tr
from ..engine.runtime.staging import staged
from ..processing.io.styles import ROLE_PROPERTY, style

LAYERS = {
    "NON_RESIDENTIAL": ("non_residential.gpkg", tr("Non-residential land"), QgsWkbTypes.Type.MultiPolygon),
    "MARKS": ("marked_buildings.gpkg", tr("Marked buildings"), QgsWkbTypes.Type.Point),
    "FALSE_ALARMS": ("false_alarms.gpkg", tr("Marked false alarms"), QgsWkbTypes.Type.Point),
}


def _own_layer(role: str, folder: Path) -> QgsVectorLayer:
    file, title, kind = LAYERS[role]
    project = QgsProject.instance()
    path = folder / file
    if not path.exists():
        with staged(path) as partial:
            crs = QgsCoordinateReferenceSystem(WGS84)
            options = QgsVectorFileWriter.SaveVectorOptions()
            QgsVectorFileWriter.create(str(partial), QgsFields(), kind, crs, project.transformContext(), options)
    layer = QgsVectorLayer(str(path), title)
    if not layer.isValid():
        raise OutputError(tr("Cannot open {path}. Move it away, or choose another folder to save in.", path=path))
    style(layer, role)
    project.layerTreeRoot().insertLayer(0, project.addMapLayer(layer, False))
    return layer


def mark(
    role: str, shape: QgsGeometry, crs: QgsCoordinateReferenceSystem, layer: QgsVectorLayer | None, folder: Path
) -> QgsVectorLayer:
    """Add a shape to the chosen layer, or to one of Hearth's own. A user's layer gets it as an unsaved edit."""
    layer = _own_layer(role, folder) if layer is None else layer
    shape.transform(QgsCoordinateTransform(crs, layer.crs(), QgsProject.instance()))
    if QgsWkbTypes.isMultiType(layer.wkbType()):
        shape.convertToMultiType()
    fits = layer.geometryType() == shape.type() and (layer.isEditable() or layer.startEditing())
    added = fits and layer.addFeature(QgsVectorLayerUtils.createFeature(layer, shape))
    if not added or (layer.customProperty(ROLE_PROPERTY) == role and not layer.commitChanges()):
        raise OutputError(
            tr("Cannot add to '{layer}'. Choose another layer for these marks, or none.", layer=layer.name())
        )
    layer.triggerRepaint()
    return layer
