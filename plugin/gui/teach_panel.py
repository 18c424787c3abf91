"""The dock's tab for teaching the model an area: mark, teach, look at what it doubts, and mark again."""

from __future__ import annotations

import time
from functools import partial
from html import escape
from typing import Any

from qgis.core import QgsApplication, QgsGeometry, QgsPointXY, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QGridLayout, QProgressBar, QPushButton, QTextBrowser, QVBoxLayout

from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..processing.io.styles import style
from .bare_imagery import BareImagery
from .controls import control_for
from .form import Form
from .map_tools import PointTool
from .marks import UndoButton, are_on, imagery_of, tie_to, unmark
from .rows import Rows
from .run_layers import layers_from
from .runner import Runner
from .stepper import Stepper

ALGORITHM = "hearth:teach"
HINT = tr(
    "Click about 30 buildings on the imagery, above all of the kinds that Hearth misses, and some of its false "
    "alarms. A right click removes a mark. Or choose a layer of footprints for a small part of the scene. Then press "
    "Teach."
)


class _MarkTool(PointTool):
    """A click gives a point, and a right click asks for the mark there to go."""

    erased = pyqtSignal(QgsPointXY)

    def canvasReleaseEvent(self, event: Any) -> None:
        super().canvasReleaseEvent(event)
        if event.button() == Qt.MouseButton.RightButton:
            self.erased.emit(event.mapPoint())


class TeachPanel(Stepper):
    """Collects marks, runs hearth:teach on them, and steps through the spots that it proposes."""

    rerun = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas, form: Form) -> None:
        super().__init__(canvas, "PROPOSALS")
        self._form = form
        self.runner: Runner | None = None
        algorithm = QgsApplication.processingRegistry().algorithmById(ALGORITHM)
        rows = Rows()
        self.controls = {}
        for parameter in map(algorithm.parameterDefinition, ("MARKS", "FALSE_ALARMS", "AREA")):
            self.controls[parameter.name()] = control_for(parameter, lambda: None)
            rows.add(parameter.description(), self.controls[parameter.name()])
        self.controls["MARKS"].allow_empty()
        self.mark_buttons = {
            "MARKS": QPushButton(tr("Mark buildings")),
            "FALSE_ALARMS": QPushButton(tr("Mark false alarms")),
        }
        self.tools = {name: _MarkTool(canvas, button) for name, button in self.mark_buttons.items()}
        for name, tool in self.tools.items():
            tool.drawn.connect(partial(self._mark, name))
            tool.erased.connect(self._erase)
        self.undo_button = UndoButton()
        self.undo_button.failed.connect(self._say)
        self.roofs = BareImagery(canvas, form, trusts_run=False)
        self.roofs.switch.setChecked(True)
        self.teach_button = QPushButton(tr("Teach"))
        self.rerun_button = QPushButton(tr("Run again"))
        self.teach_button.clicked.connect(self._teach)
        self.rerun_button.clicked.connect(self.rerun)
        self.answer = QTextBrowser()
        self.progress = QProgressBar()
        self.progress.hide()
        self.answer.setHtml(HINT)
        grid = QGridLayout()
        for row, button in enumerate(self.mark_buttons.values()):
            grid.addWidget(button, row, 0)
        grid.addWidget(self.undo_button, 0, 1, 2, 1)
        grid.addWidget(self.teach_button, 2, 0)
        grid.addWidget(self.rerun_button, 2, 1)
        layout = QVBoxLayout(self)
        layout.addWidget(rows)
        layout.addLayout(grid)
        for widget in (self.roofs, self.progress, self.answer, self.detail):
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

    def _say(self, text: str) -> None:
        self.answer.setHtml(escape(text))

    def _mark(self, name: str, point: QgsGeometry) -> None:
        control = self.controls[name]
        crs = self.canvas.mapSettings().destinationCrs()
        layer = self.undo_button.mark(name, point, crs, control.currentLayer(), self._form.save_folder())
        if layer is not None:
            tie_to(layer, self._imagery)
            control.setLayer(layer)

    def _erase(self, point: QgsPointXY) -> None:
        """Remove the mark of either kind that is under the pointer."""
        settings = self.canvas.mapSettings()
        beside = QgsPointXY(point.x() + QgsMapTool.searchRadiusMU(self.canvas), point.y())
        for role in self.tools:
            layer = self.controls[role].currentLayer()
            if layer is None:
                continue
            spot = settings.mapToLayerCoordinates(layer, point)
            reach = spot.distance(settings.mapToLayerCoordinates(layer, beside))
            try:
                if unmark(role, layer, QgsGeometry.fromPointXY(spot), reach):
                    return
            except HearthError as error:
                self._say(str(error))

    def shut_down(self) -> None:
        """Stop teaching, put the map back as it was, and take the tools off it."""
        if self.runner:
            self.runner.cancel(wait=True)
        self.roofs.shut_down()
        for tool in self.tools.values():
            tool.shut_down()

    def _teach(self) -> None:
        values: dict[str, Any] = {name: control.value() for name, control in self.controls.items()}
        values["IMAGERY"] = self._form.controls["IMAGERY"].value()
        if not (values["IMAGERY"] and values["MARKS"]):
            self.answer.setHtml(tr("Tick the imagery on the Inputs tab, and mark some buildings."))
            return
        for role in self.tools:
            if values[role]:
                tie_to(self.controls[role].currentLayer(), values["IMAGERY"])
        stem = self._form.save_folder() / time.strftime("taught_%Y-%m-%d_%H%M%S")
        values.update(MODEL=f"{stem}.onnx", PROPOSALS=f"{stem}_spots.gpkg")
        self.runner = Runner(ALGORITHM, values)
        self.runner.show_progress_in(self.progress)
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
