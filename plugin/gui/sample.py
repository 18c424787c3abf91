"""The synthetic sample, loaded into the project."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProject, QgsRasterLayer, QgsTask, QgsVectorLayer
from qgis.PyQt.QtCore import pyqtSignal

from ..engine.runtime.errors import HearthError
from ..engine.runtime.faults import guarded
from ..engine.runtime.language import tr
from ..engine.runtime.packages import require
from ..processing.io.styles import style
from ..processing.io.symbols import outline, plain

if TYPE_CHECKING:
    from ..engine.sample.files import SampleFiles

GROUP = tr("Hearth sample (synthetic)")
INPUTS_PROPERTY = "hearth/sample"  # on its group of layers


def _write(folder: Path) -> SampleFiles:
    require("scipy")
    from ..engine.sample.files import write_sample  # needs scipy

    with guarded():
        return write_sample(folder)


def _add_layers(files: SampleFiles) -> dict[str, Any]:
    from ..engine.sample.files import COUNT_FIELD  # needs scipy

    project = QgsProject.instance()
    group = project.layerTreeRoot().findGroup(GROUP) or project.layerTreeRoot().insertGroup(0, GROUP)
    to_plan_with = {
        "HEALTH": QgsVectorLayer(str(files.facilities), tr("Synthetic health facilities")),
        "PLACES": QgsVectorLayer(str(files.places), tr("Synthetic place names")),
        "ROADS": QgsVectorLayer(str(files.roads), tr("Synthetic roads")),
        "RIVERS": QgsVectorLayer(str(files.river), tr("Synthetic stream")),
    }
    wards = QgsVectorLayer(str(files.wards), tr("Synthetic wards"))
    blocks = QgsVectorLayer(str(files.blocks), tr("Synthetic blocks"))
    image = QgsRasterLayer(str(files.image), tr("Synthetic village"))
    for role, points_or_lines in to_plan_with.items():
        style(points_or_lines, role)
    for zones in (wards, blocks):
        plain(zones, outline("20,20,20", 0.2))
    if not project.mapLayers():
        project.setCrs(image.crs())
    group.removeAllChildren()
    layers = [*to_plan_with.values(), wards, blocks, image]
    project.addMapLayers(layers, False)
    for layer in layers:
        node = group.addLayer(layer)
        node.setItemVisibilityChecked(layer is not blocks)
        node.setExpanded(False)
    inputs = {
        "IMAGERY": [image.id()],
        "ZONES": wards.id(),
        "POPULATION_FIELD": COUNT_FIELD,
        "REFERENCE": blocks.id(),
        "REFERENCE_FIELD": COUNT_FIELD,
    }
    group.setCustomProperty(INPUTS_PROPERTY, json.dumps(inputs))
    return inputs


def load_sample(folder: Path) -> dict[str, Any]:
    """Write the sample into this folder, add its layers, and return the inputs of hearth:estimate that use them."""
    return _add_layers(_write(folder))


def loaded_sample() -> dict[str, Any] | None:
    """The inputs that use the sample, if its layers are in the project already."""
    project = QgsProject.instance()
    group = project.layerTreeRoot().findGroup(GROUP)
    inputs = json.loads(group.customProperty(INPUTS_PROPERTY, "{}")) if group is not None else {}
    is_whole = inputs and all(
        project.mapLayer(key) for key in (*inputs["IMAGERY"], inputs["ZONES"], inputs["REFERENCE"])
    )
    return inputs if is_whole else None


class SampleTask(QgsTask):
    """`load_sample`, with the drawing done in the background."""

    loaded = pyqtSignal(dict)
    stopped = pyqtSignal(str)  # why, or nothing if it was cancelled

    def __init__(self, folder: Path) -> None:
        super().__init__(GROUP)
        self._folder = folder
        self._files: SampleFiles | None = None
        self._fault = ""

    def run(self) -> bool:
        try:
            self._files = _write(self._folder)
        except HearthError as error:
            self._fault = str(error)
        return True

    def finished(self, result: bool) -> None:
        if self._files is None or self.isCanceled():
            self.stopped.emit(self._fault)
        else:
            self.loaded.emit(_add_layers(self._files))
