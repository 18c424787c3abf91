"""A run's files, and the layer group that shows them."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from qgis.core import (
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
from ..engine.runtime.language import tr
from ..engine.runtime.staging import unused
from ..processing.io.legends import head_legend
from ..processing.io.styles import ROLE_PROPERTY, style

LAYERS = (
    "ERRORS",
    "ESTIMATES",
    "UNSEEN",
    "ADDED",
    "FOOTPRINTS",
    "DENSITY",
    "POPULATION",
    "DETECTED",
)  # from the top down
DOCUMENTS = ("REPORT", "CSV", "XLSX")
HIDDEN = ("ADDED", "POPULATION", "DETECTED")
GROUP_PROPERTY = "hearth/run"
NUMBER_PROPERTY = "hearth/run_number"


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


def runs() -> list[dict[str, Any]]:
    """The layers of each run in the project by output, the newest run first."""
    groups = QgsProject.instance().layerTreeRoot().findGroups()
    return [
        {
            node.layer().customProperty(ROLE_PROPERTY): node.layer()
            for node in group.findLayers()
            if node.layer() is not None
        }
        for group in groups
        if group.customProperty(GROUP_PROPERTY)
    ]


def newest_roofs(inputs: dict[str, Any]) -> str | None:
    """The outlines that the newest run made, or else the footprints or points that it was given."""
    project = QgsProject.instance()
    root = project.layerTreeRoot()
    groups = [root.findLayer(layer).parent() for layer in layers_from("ESTIMATES")[:1]]
    made = [layer for layer in layers_from("FOOTPRINTS") if root.findLayer(layer).parent() in groups]
    given = project.mapLayer(inputs["BUILDING_DATA"] or "")
    return next((layer.id() for layer in (*made, given) if isinstance(layer, QgsVectorLayer)), None)


def _next_number() -> int:
    """One more than any run whose layers are still in the project, wherever they have been moved."""
    numbers = [int(layer.customProperty(NUMBER_PROPERTY, 0)) for layer in QgsProject.instance().mapLayers().values()]
    return max([len(runs()), *numbers]) + 1


def add_group(title: str, context: QgsProcessingContext) -> Iterator[QgsMapLayer]:
    """Add a run's layers, numbered for it. A layer at each step, so that the window can answer in between."""
    project = QgsProject.instance()
    number = _next_number()
    for earlier in project.layerTreeRoot().findGroups():
        if earlier.customProperty(GROUP_PROPERTY):  # it would show through the new run's empty land
            earlier.setItemVisibilityChecked(False)
            earlier.setExpanded(False)
    group = project.layerTreeRoot().insertGroup(0, tr("Run {number}: {title}", number=number, title=title))
    group.setCustomProperty(GROUP_PROPERTY, True)
    made = {details.outputName: (path, details.name) for path, details in context.layersToLoadOnCompletion().items()}
    for output in filter(made.__contains__, LAYERS):
        if sip.isdeleted(group):
            return
        path, name = made[output]
        kind = QgsRasterLayer if FILES[output].endswith(".tif") else QgsVectorLayer
        with quietly():
            layer = kind(path, tr("{name} (run {number})", name=name, number=number))
        layer.setCustomProperty(NUMBER_PROPERTY, number)
        style(layer, output)
        project.addMapLayer(layer, False)
        node = group.addLayer(layer)
        head_legend(node)
        node.setItemVisibilityChecked(output not in HIDDEN)
        node.setExpanded(output not in HIDDEN)
        yield layer
