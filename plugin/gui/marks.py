"""What the user marks on the map, kept in files beside the runs. A project knows its own marks by their layers."""

from __future__ import annotations

from collections.abc import Sequence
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
from ..engine.runtime.staging import staged, unused
from ..processing.io.styles import ROLE_PROPERTY, style

IMAGERY_PROPERTY = "hearth/imagery"  # on a layer of teaching marks: the ids of the layers that they were made on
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
    """Add a shape to the chosen layer, or to a new one of Hearth's own. A user's layer gets it as an unsaved edit."""
    layer = _new_layer(role, folder) if layer is None else layer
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
