"""The dock's first tab: the inputs, what is still missing, and the run."""

from __future__ import annotations

import math
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsMapLayer, QgsProject
from qgis.gui import QgsMapCanvas, QgsScrollArea
from qgis.PyQt.QtCore import Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QPushButton, QVBoxLayout, QWidget

from ..engine.errors import HearthError
from ..processing.preflight import check
from .form import Form
from .run_layers import add_group, destinations, layers_from, new_run_folder
from .runner import Runner, project_context
from .sample import load_sample

ALGORITHM = "hearth:estimate"
TYPING_PAUSE_MS = 150


def time_left(seconds: float) -> str:
    if seconds < 55:
        return f"about {max(5, 5 * math.ceil(seconds / 5))} s left"
    minutes = round(seconds / 60)
    return f"about {minutes} min left" if minutes < 60 else f"about {minutes // 60} h {minutes % 60} min left"


def message_label(name: str) -> QLabel:
    label = QLabel(objectName=name, wordWrap=True)
    label.setTextFormat(Qt.TextFormat.RichText)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


class RunPanel(QWidget):
    finished = pyqtSignal(dict)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas, self._algorithm = canvas, QgsApplication.processingRegistry().createAlgorithmById(ALGORITHM)
        self.runner: Runner | None = None
        self.form = Form(self._algorithm)
        self.status, self.outcome = message_label("status"), message_label("outcome")
        self.progress = QProgressBar()
        self.sample_button, self.cancel_button = QPushButton("Try the sample"), QPushButton("Cancel")
        self.run_button = QPushButton("Run")
        self.run_button.setDefault(True)

        scroll = QgsScrollArea()
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(self.form)
        buttons = QHBoxLayout()
        buttons.addWidget(self.sample_button)
        buttons.addStretch()
        buttons.addWidget(self.cancel_button)
        buttons.addWidget(self.run_button)
        layout = QVBoxLayout(self)
        layout.addWidget(scroll, 1)
        for widget in (self.status, self.outcome, self.progress):
            layout.addWidget(widget)
        layout.addLayout(buttons)

        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.refresh)
        self.form.changed.connect(self._pause.start)
        canvas.layersChanged.connect(self._pause.start)
        canvas.renderStarting.connect(self._recheck_if_blocked)
        self.sample_button.clicked.connect(self._try_sample)
        self.run_button.clicked.connect(self._run)
        self.cancel_button.clicked.connect(self.cancel)
        QgsProject.instance().cleared.connect(self.cancel)
        self.refresh()

    def _recheck_if_blocked(self) -> None:
        """Setting a layer's missing CRS redraws the map, and changes nothing in the form."""
        if not self.run_button.isEnabled():
            self._pause.start()

    def refresh(self) -> None:
        running = self.runner is not None
        for widget in (self.progress, self.cancel_button):
            widget.setVisible(running)
        for widget in (self.form, self.sample_button, self.run_button):
            widget.setEnabled(not running)
        if running:
            return
        readiness = check(self._algorithm, self.form.values(), project_context())
        if not Path(self.form.folder.filePath()).is_absolute():
            readiness.missing.append("Choose a folder to save in.")
        lines = [*map(escape, readiness.plans), *(f"<b>{escape(line)}</b>" for line in readiness.missing)]
        self.status.setText("".join(f"<p>{line}</p>" for line in lines))
        self.run_button.setEnabled(not readiness.missing)

    def _try_sample(self) -> None:
        try:
            values = load_sample(Path(QgsApplication.qgisSettingsDirPath()) / "hearth" / "sample")
        except HearthError as error:
            self._stopped(str(error))
            return
        self.form.fill(values)
        self._bring_into_view(QgsProject.instance().mapLayer(values["IMAGERY"][0]), always=True)
        self.refresh()

    def _bring_into_view(self, layer: QgsMapLayer, always: bool = False) -> None:
        extent = self._canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())
        if always or not extent.intersects(self._canvas.extent()):
            self._canvas.setExtent(extent)
            self._canvas.refresh()

    def _run(self) -> None:
        self._folder = new_run_folder(Path(self.form.folder.filePath()))
        values = {**self.form.values(), **destinations(self._folder, self.form.outlines.isChecked())}
        values["EARLIER_GRID"] = next((layer.source() for layer in layers_from("DETECTED")), None)
        self._title = f"Hearth: {self.form.controls['ZONES'].currentText()}"
        self.runner = Runner(ALGORITHM, values)
        self.runner.progressed.connect(self._progressed)
        self.runner.succeeded.connect(self._succeeded)
        self.runner.stopped.connect(self._stopped)
        self.outcome.clear()
        self._progressed(0)
        self.refresh()
        self.runner.start()

    def cancel(self) -> None:
        if self.runner:
            self.runner.cancel()

    def _progressed(self, percent: float) -> None:
        seconds = self.runner.seconds_left(percent) if self.runner else None
        self.progress.setValue(int(percent))
        self.progress.setFormat("%p%" if seconds is None else f"%p%, {time_left(seconds)}")

    def _succeeded(self, results: dict[str, Any]) -> None:
        runner, self.runner = self.runner, None
        if runner:
            add_group(self._title, runner.context)
            self._bring_into_view(layers_from("ESTIMATES")[0])
        self.outcome.setText(f"Saved in {escape(str(self._folder))}")
        self.refresh()
        self.finished.emit(results)

    def _stopped(self, reason: str) -> None:
        if self.runner:
            with suppress(OSError):  # it stays if detection finished and left its grid there
                self._folder.rmdir()
        self.runner = None
        self.outcome.setText(f"<b>Stopped.</b> {escape(reason)}" if reason else "Cancelled.")
        self.refresh()
