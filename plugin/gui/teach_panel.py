"""The dock's tab for teaching the model an area: mark, teach, look at what it doubts, and mark again."""

from __future__ import annotations

import time
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFormLayout, QGridLayout, QProgressBar, QPushButton, QTextBrowser, QVBoxLayout

from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..processing.io.styles import style
from .controls import control_for
from .form import Form
from .map_tools import PointTool
from .marks import are_on, imagery_of, mark, tie_to
from .run_layers import layers_from
from .runner import Runner
from .stepper import Stepper

ALGORITHM = "hearth:teach"
HINT = tr(
    "Click about 30 buildings on the imagery, above all of the kinds that Hearth misses, and some of its false "
    "alarms. Or choose a layer of footprints for a small part of the scene. Then press Teach."
)


class TeachPanel(Stepper):
    """Collects marks, runs hearth:teach on them, and steps through the spots that it proposes."""

    rerun = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas, form: Form) -> None:
        super().__init__(canvas, "PROPOSALS")
        self._form = form
        self.runner: Runner | None = None
        algorithm = QgsApplication.processingRegistry().algorithmById(ALGORITHM)
        rows = QFormLayout()
        self.controls = {}
        for parameter in map(algorithm.parameterDefinition, ("MARKS", "FALSE_ALARMS", "AREA")):
            self.controls[parameter.name()] = control_for(parameter, lambda: None)
            rows.addRow(parameter.description(), self.controls[parameter.name()])
        self.controls["MARKS"].allow_empty()
        self.mark_buttons = {
            "MARKS": QPushButton(tr("Mark buildings")),
            "FALSE_ALARMS": QPushButton(tr("Mark false alarms")),
        }
        self.tools = {name: PointTool(canvas, button) for name, button in self.mark_buttons.items()}
        for name, tool in self.tools.items():
            tool.drawn.connect(partial(self._mark, name))
        self.teach_button = QPushButton(tr("Teach"))
        self.rerun_button = QPushButton(tr("Run again"))
        self.teach_button.clicked.connect(self._teach)
        self.rerun_button.clicked.connect(self.rerun)
        self.answer = QTextBrowser()
        self.progress = QProgressBar()
        self.progress.hide()
        self.answer.setHtml(HINT)
        grid = QGridLayout()
        for index, button in enumerate([*self.mark_buttons.values(), self.teach_button, self.rerun_button]):
            grid.addWidget(button, *divmod(index, 2))
        layout = QVBoxLayout(self)
        layout.addLayout(rows)
        layout.addLayout(grid)
        for widget in (self.progress, self.answer, self.detail):
            layout.addWidget(widget)
        layout.addLayout(self.buttons)
        self._imagery: list[str] = []
        form.changed.connect(self._follow_imagery)
        self._follow_imagery()

    def _follow_imagery(self, *_: Any) -> None:
        """When other imagery is ticked, put its predecessor's marks aside and take up the project's marks for it."""
        imagery = self._form.controls["IMAGERY"].value()
        if imagery == self._imagery:
            return
        self._imagery = imagery
        for role in self.tools:
            control = self.controls[role]
            chosen = control.currentLayer()
            if chosen is None or not are_on(chosen, imagery):
                chosen = next((layer for layer in layers_from(role) if are_on(layer, imagery)), None)
                control.setLayer(chosen)
            if chosen is not None and not imagery_of(chosen):
                tie_to(chosen, imagery)

    def _mark(self, name: str, point: QgsGeometry) -> None:
        control = self.controls[name]
        crs = self.canvas.mapSettings().destinationCrs()
        try:
            layer = mark(name, point, crs, control.currentLayer(), Path(self._form.folder.filePath()))
        except HearthError as error:
            self.answer.setHtml(escape(str(error)))
            return
        tie_to(layer, self._imagery)
        control.setLayer(layer)

    def _teach(self) -> None:
        values: dict[str, Any] = {name: control.value() for name, control in self.controls.items()}
        values["IMAGERY"] = self._form.controls["IMAGERY"].value()
        if not (values["IMAGERY"] and values["MARKS"]):
            self.answer.setHtml(tr("Tick the imagery on the Inputs tab, and mark some buildings."))
            return
        for role in self.tools:
            if values[role]:
                tie_to(self.controls[role].currentLayer(), values["IMAGERY"])
        stem = Path(self._form.folder.filePath()) / time.strftime("taught_%Y-%m-%d_%H%M%S")
        values.update(MODEL=f"{stem}.onnx", PROPOSALS=f"{stem}_spots.gpkg")
        self.runner = Runner(ALGORITHM, values)
        self.runner.progressed.connect(lambda percent: self.progress.setValue(int(percent)))
        self.runner.succeeded.connect(self._taught)
        self.runner.stopped.connect(self._ended)
        self.teach_button.setEnabled(False)
        self.progress.show()
        self.runner.answer_in(self.answer)

    def _ended(self, *_: Any) -> None:
        self.runner = None
        self.teach_button.setEnabled(True)
        self.progress.hide()

    def _taught(self, results: dict[str, Any]) -> None:
        self._ended()
        if results["IMPROVED"]:
            self._form.controls["MODEL"].set_value(results["MODEL"])
        project = QgsProject.instance()
        spots = QgsVectorLayer(results["PROPOSALS"], tr("Least certain spots"))
        project.removeMapLayers([layer.id() for layer in layers_from("PROPOSALS")])
        style(spots, "PROPOSALS")
        project.layerTreeRoot().insertLayer(0, project.addMapLayer(spots, False))

    def load(self, layer: QgsVectorLayer | None) -> list[int]:
        """The proposed spots, in their own order."""
        return [] if layer is None else [feature.id() for feature in layer.getFeatures()]

    def describe(self, rows: list[int]) -> None:
        """Say which spot this is."""
        if not self.ids:
            self.detail.clear()
        elif rows:
            self.detail.setText(
                tr(
                    "Spot {rows} of {count}. Mark it as a building or a false alarm.",
                    rows=rows[0] + 1,
                    count=len(self.ids),
                )
            )
        else:
            self.detail.setText(tr("Press Next to see where the model is least certain."))
