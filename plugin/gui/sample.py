"""The synthetic sample, loaded into the project."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer

from ..engine.runtime.faults import guarded
from ..engine.runtime.language import tr
from ..engine.runtime.packages import require
from ..processing.io.styles import STYLES

GROUP = tr("Hearth sample (synthetic)")


def load_sample(folder: Path) -> dict[str, Any]:
    """Add its layers, unless they are there, and return the inputs of hearth:estimate that use them."""
    require("scipy")
    from ..engine.sample.files import COUNT_FIELD, write_sample

    project = QgsProject.instance()
    group = project.layerTreeRoot().findGroup(GROUP) or project.layerTreeRoot().insertGroup(0, GROUP)
    if len(group.findLayers()) != 3:
        with guarded():
            files = write_sample(folder)
        image = QgsRasterLayer(str(files.image), tr("Synthetic village"))
        wards = QgsVectorLayer(str(files.wards), tr("Synthetic wards"))
        blocks = QgsVectorLayer(str(files.blocks), tr("Synthetic blocks"))
        if not project.mapLayers():
            project.setCrs(image.crs())
        group.removeAllChildren()
        for layer in (wards, blocks, image):
            project.addMapLayer(layer, False)
            group.addLayer(layer).setItemVisibilityChecked(layer is not blocks)
        for layer in (wards, blocks):
            STYLES["ESTIMATES"](layer)
        group.findLayer(image).setExpanded(False)
    wards_id, blocks_id, image_id = group.findLayerIds()
    fields = {"POPULATION_FIELD": COUNT_FIELD, "REFERENCE_FIELD": COUNT_FIELD}
    return {"IMAGERY": [image_id], "ZONES": wards_id, "REFERENCE": blocks_id, **fields}
