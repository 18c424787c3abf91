"""The step that finds new sites, with their curve, and a way to move them and see the effect."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable

import numpy as np
from qgis.core import QgsApplication, QgsFeature, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from ...engine.geometry.geodesy import WGS84
from ...engine.planning.travel import Positions
from ...engine.runtime.errors import HearthError
from ...engine.runtime.faults import guarded
from ...engine.runtime.language import tr
from ..labels import message_label
from .access_task import AccessTask
from .curve_view import CurveView
from .drag_tool import DragTool
from .step_page import StepPage
from .steps import Step

if TYPE_CHECKING:
    from ...engine.planning.access import Trial

FIELDS = {"name", "reached", "reach_pct", "pop_added"}
MOVE = tr("Move sites")
KEEP = tr("Keep them here")


class SitesPage(StepPage):
    """Moves are only tried until the tool is put down. Then hearth:sites runs again on the sites as they stand."""

    def __init__(self, step: Step, canvas: QgsMapCanvas, folder: Callable[[], Path]) -> None:
        super().__init__(step, canvas, folder)
        self._canvas = canvas
        self._layer_id = ""
        self._rows: list[QgsFeature] = []
        self._task: AccessTask | None = None
        self.trial: Trial | None = None
        self._in_hand = 0
        self.tool = DragTool(canvas)
        self.curve = CurveView()
        self.effect = message_label("effect")
        self.move_button = QPushButton(MOVE)
        self.undo_button = QPushButton(tr("Put them back"))
        buttons = QHBoxLayout()
        buttons.addWidget(self.move_button)
        buttons.addWidget(self.undo_button)
        self.moving = QWidget()
        column = QVBoxLayout(self.moving)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(buttons)
        column.addWidget(self.effect)
        column.addWidget(self.curve)
        self.box.insertWidget(self.box.indexOf(self.answer), self.moving)
        self.box.addStretch()  # takes up the room while the answer is hidden

        self._soon = QTimer(self)  # so that a fast drag is worked out only where it has got to
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._show_effect)
        self._tool_gone = QTimer(self)  # the map is in the middle of changing its tool when it says so
        self._tool_gone.setSingleShot(True)
        self._tool_gone.timeout.connect(self.keep)
        self.tool.dragged.connect(self._dragged)
        self.tool.deactivated.connect(self._tool_gone.start)
        self.move_button.clicked.connect(self._move_or_keep)
        self.undo_button.clicked.connect(self._stop)
        self.answer.busy.connect(self._follow_run)
        self.answer.succeeded.connect(lambda: self.show_sites(self.answer.layers.get("SITES")))
        for given, other in (("COUNT", "SHARE"), ("SHARE", "COUNT")):
            self.form.controls[given].valueChanged.connect(lambda _, pair=(given, other): self._choose(*pair))
        self.show_sites(None)

    def _choose(self, given: str, other: str) -> None:
        """A number of sites and a share rule each other out."""
        if self.form.controls[given].value() is not None:
            self.form.controls[other].set_value(None)

    def _follow_run(self, is_busy: bool) -> None:
        self.moving.setEnabled(not is_busy)
        if is_busy:
            self._stop()

    def show_sites(self, layer: Any) -> None:
        """Draw the curve of a layer that hearth:sites wrote, or of none, and offer to move its sites."""
        self._stop()
        self._layer_id = "" if layer is None else layer.id()
        self._show_layers_curve()

    def _show_layers_curve(self) -> None:
        layer: Any = QgsProject.instance().mapLayer(self._layer_id)
        is_sites = layer is not None and layer.crs().authid() == WGS84 and set(layer.fields().names()) >= FIELDS
        self._rows = [row for row in layer.getFeatures() if row.hasGeometry()] if is_sites else []
        self.moving.setVisible(bool(self._rows))
        if found := sorted(
            (row["reached"], row["pop_added"], row["reach_pct"]) for row in self._rows if row["reached"]
        ):
            reached, added, percent = np.array(found).T
            self.curve.show_curve(np.append(reached[0] - added[0], reached), 100 * reached[0] / percent[0])

    def _say(self, text: str) -> None:
        self.effect.setText(text)
        self.effect.setVisible(bool(text))

    def _move_or_keep(self) -> None:
        if self.trial:
            self.keep()
            return
        self._show_layers_curve()
        points = [row.geometry().centroid().asPoint() for row in self._rows]
        if not points:
            return
        sites = Positions(*np.array([(point.x(), point.y()) for point in points]).T)
        try:
            self._task = task = AccessTask(self.algorithm, self.inputs(), sites)
        except HearthError as error:
            self._say(escape(str(error)))
            return
        task.prepared.connect(lambda trial: self._start(trial, points))
        task.stopped.connect(self._stop)
        self.move_button.setEnabled(False)
        self.undo_button.setVisible(True)
        self._say(tr("Working…"))
        QgsApplication.taskManager().addTask(task)

    def _start(self, trial: Trial, points: list[Any]) -> None:
        self._task = None
        self.trial = trial
        self._show_last_answer(False)
        self.tool.offer(points)
        self._canvas.setMapTool(self.tool)
        self.move_button.setText(KEEP)
        self.move_button.setEnabled(True)
        self._say(tr("Drag a site on the map."))

    def _show_last_answer(self, shown: bool) -> None:
        """Its figures and its layer would contradict the sites that are being moved."""
        self.answer.setVisible(shown)
        self.flagged.setVisible(shown and self.flagged.topLevelItemCount() > 0)
        node = QgsProject.instance().layerTreeRoot().findLayer(self._layer_id)
        if node is not None:
            node.setItemVisibilityChecked(shown)

    def _dragged(self, site: int) -> None:
        self._in_hand = site
        self._soon.start()

    def _show_effect(self) -> None:
        from ...engine.report.reach import effect_of_move  # needs scipy

        if not self.trial:
            return
        point = self.tool.points[self._in_hand]
        try:
            with guarded():
                self.trial.move(self._in_hand, point.x(), point.y())
                self.tool.show_homes(self.trial.homes_of(self._in_hand))
        except HearthError as error:
            self._say(escape(str(error)))
            return
        self.curve.show_curve(self.trial.curve, self.trial.access.people)
        headline, change = map(escape, effect_of_move(self.trial))
        self._say(f"<b>{headline}</b><br>{change}")

    def keep(self) -> None:
        """Stop moving sites. If any has moved, count them all again where they now stand."""
        if not self.trial:
            return
        sites = QgsVectorLayer(f"Point?crs={WGS84}&field=name:string", tr("the moved sites"), "memory")
        has_moved = False
        for row, point in zip(self._rows, self.tool.points):
            has_moved |= point != row.geometry().centroid().asPoint()
            feature = QgsFeature()
            feature.setGeometry(QgsGeometry.fromPointXY(point))
            feature.setAttributes([row["name"]])
            sites.dataProvider().addFeature(feature)
        self._stop()
        if has_moved:
            self.run({**self.inputs(), "CANDIDATES": sites, "KEEP_ALL": True})

    def _stop(self, reason: Any = "") -> None:
        """Stop moving sites, and forget the moves."""
        if self._task:
            self._task.prepared.disconnect()
            self._task.stopped.disconnect()
            self._task.cancel()
        self._task = None
        if self.trial:
            self._show_last_answer(True)
        self.trial = None
        self.tool.offer([])
        self._canvas.unsetMapTool(self.tool)
        self._tool_gone.stop()
        self.move_button.setText(MOVE)
        self.move_button.setEnabled(True)
        self.undo_button.setVisible(False)
        self._say(escape(reason or ""))
        self._show_layers_curve()

    def shut_down(self) -> None:
        """Stop all work, and take the tool off the map."""
        task = self._task
        self._stop()
        if task:
            task.waitForFinished()
        self.tool.shut_down()
