"""Land that the user marks as non-residential, kept in a file beside the runs."""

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

from ..engine.errors import OutputError
from ..engine.geodesy import WGS84
from ..engine.staging import staged
from ..processing.styles import ROLE_PROPERTY, style

ROLE = "NON_RESIDENTIAL"


def _own_layer(folder: Path) -> QgsVectorLayer:
    project, path = QgsProject.instance(), folder / "non_residential.gpkg"
    if not path.exists():
        with staged(path) as partial:
            kind, crs = QgsWkbTypes.Type.MultiPolygon, QgsCoordinateReferenceSystem(WGS84)
            options = QgsVectorFileWriter.SaveVectorOptions()
            QgsVectorFileWriter.create(str(partial), QgsFields(), kind, crs, project.transformContext(), options)
    layer = QgsVectorLayer(str(path), "Non-residential land")
    if not layer.isValid():
        raise OutputError(f"Cannot open {path}. Move it away, or choose another folder to save in.")
    style(layer, ROLE)
    project.layerTreeRoot().insertLayer(0, project.addMapLayer(layer, False))
    return layer


def mark(
    shape: QgsGeometry, crs: QgsCoordinateReferenceSystem, layer: QgsVectorLayer | None, folder: Path
) -> QgsVectorLayer:
    """Add a shape to the chosen layer, or to one of Hearth's own. A user's layer gets it as an unsaved edit."""
    layer = _own_layer(folder) if layer is None else layer
    shape.transform(QgsCoordinateTransform(crs, layer.crs(), QgsProject.instance()))
    if QgsWkbTypes.isMultiType(layer.wkbType()):
        shape.convertToMultiType()
    added = (layer.isEditable() or layer.startEditing()) and layer.addFeature(
        QgsVectorLayerUtils.createFeature(layer, shape)
    )
    if not added or (layer.customProperty(ROLE_PROPERTY) == ROLE and not layer.commitChanges()):
        raise OutputError(f"Cannot add to '{layer.name()}'. Choose another layer as the non-residential land, or none.")
    layer.triggerRepaint()
    return layer
