"""A run's files, and the layer group that shows them."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from qgis.core import (
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from ..engine.folder import FILES
from ..engine.runtime.gdal_scope import quietly
from ..engine.runtime.staging import unused
from ..processing.io.styles import ROLE_PROPERTY, style

LAYERS = ("ERRORS", "ESTIMATES", "UNSEEN", "FOOTPRINTS", "DENSITY", "POPULATION", "DETECTED")  # from the top down
DOCUMENTS = ("REPORT", "CSV", "XLSX")
HIDDEN = ("POPULATION", "DETECTED")
GROUP_PROPERTY = "hearth/run"


def new_run_folder(parent: Path) -> Path:
    """A path in `parent` that nothing has yet, named for the minute."""
    return unused(parent / time.strftime("hearth_%Y-%m-%d_%H%M"))


def destinations(folder: Path, outlines: bool) -> dict[str, Any]:
    """The outputs of hearth:estimate, as files in this folder."""
    values: dict[str, Any] = {name: str(folder / FILES[name]) for name in DOCUMENTS}
    for name in LAYERS:
        if outlines or name != "FOOTPRINTS":
            values[name] = QgsProcessingOutputLayerDefinition(str(folder / FILES[name]), QgsProject.instance())
    return values


def layers_from(*outputs: str) -> list[Any]:
    """The project's layers that were these outputs of a run, the newest run first."""
    layers = [node.layer() for node in QgsProject.instance().layerTreeRoot().findLayers()]
    return [layer for layer in layers if layer is not None and layer.customProperty(ROLE_PROPERTY) in outputs]


def show_roofs(errors: QgsVectorLayer, on: bool) -> None:
    """In a run's group, swap the density for the buildings and fade the errors, so that the imagery shows."""
    group = cast(QgsLayerTreeGroup, QgsProject.instance().layerTreeRoot().findLayer(errors).parent())
    nodes = {
        node.layer().customProperty(ROLE_PROPERTY): node for node in group.findLayers() if node.layer() is not None
    }
    for output, shown in (("DENSITY", not on), ("DETECTED", on and "FOOTPRINTS" not in nodes)):
        if output in nodes:
            nodes[output].setItemVisibilityChecked(shown)
    errors.setOpacity(0.35 if on else 1)
    errors.triggerRepaint()


def add_group(title: str, context: QgsProcessingContext) -> Iterator[QgsMapLayer]:
    """A layer at each step, so that the window can answer in between."""
    project = QgsProject.instance()
    for earlier in project.layerTreeRoot().findGroups():
        if earlier.customProperty(GROUP_PROPERTY):  # it would show through the new run's empty land
            earlier.setItemVisibilityChecked(False)
            earlier.setExpanded(False)
    group = project.layerTreeRoot().insertGroup(0, title)
    group.setCustomProperty(GROUP_PROPERTY, True)
    made = {details.outputName: (path, details.name) for path, details in context.layersToLoadOnCompletion().items()}
    for output in filter(made.__contains__, LAYERS):
        if sip.isdeleted(group):
            return
        with quietly():
            layer = (QgsRasterLayer if FILES[output].endswith(".tif") else QgsVectorLayer)(*made[output])
        style(layer, output)
        project.addMapLayer(layer, False)
        node = group.addLayer(layer)
        node.setItemVisibilityChecked(output not in HIDDEN)
        node.setExpanded(output not in HIDDEN)
        yield layer
