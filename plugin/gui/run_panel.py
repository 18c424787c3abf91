"""The dock's first tab: the inputs, what is still missing, and the run."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsMapLayer, QgsProject, QgsSettings
from qgis.gui import QgsMapCanvas, QgsScrollArea
from qgis.PyQt.QtCore import QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from ..engine.buildings.choices import Quality
from ..engine.buildings.forecast import Forecast
from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..installation.folders import own_folder
from ..processing.preflight import check
from .form import Form
from .install_panel import InstallPanel
from .labels import duration, message_label
from .remembered import Remembered
from .run_layers import add_group, destinations, layers_from, new_run_folder
from .runner import Runner, project_context
from .sample import load_sample

ALGORITHM = "hearth:estimate"
TYPING_PAUSE_MS = 150
PACE = "hearth/pace"  # how this machine's last long run compared with its forecast
LONG_RUN_S = 5


def _forecast_text(forecast: Forecast, seconds_by_quality: Mapping[Quality, float]) -> str:
    """The time and disk to expect, and the time at each quality where those differ."""
    pace = QgsSettings().value(PACE, 1.0, float)
    text = tr(
        "It should take about {seconds}, and up to {megabytes:,} MB of disk.",
        seconds=duration(pace * forecast.seconds),
        megabytes=math.ceil(forecast.megabytes),
    )
    careful = duration(pace * seconds_by_quality[Quality.CAREFUL])
    fast = duration(pace * seconds_by_quality[Quality.FAST])
    if careful == fast:
        return text
    return text + " " + tr("Careful takes {careful}, and fast {fast}.", careful=careful, fast=fast)


class RunPanel(QWidget):
    """Checks the form as it changes, runs hearth:estimate on it, and adds the layers."""

    finished = pyqtSignal(dict)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._algorithm = QgsApplication.processingRegistry().createAlgorithmById(ALGORITHM)
        self.runner: Runner | None = None
        self.form = Form(self._algorithm)
        self.status = message_label("status")
        self.outcome = message_label("outcome")
        self.progress = QProgressBar()
        self.offer = InstallPanel()
        self._remembered = Remembered(self.form)
        self._forecast_s = 0.0
        self.sample_button = QPushButton(tr("Try the sample"))
        self.cancel_button = QPushButton(tr("Cancel"))
        self.run_button = QPushButton(tr("Run"))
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
        for widget in (self.status, self.offer, self.outcome, self.form.confirm, self.progress):
            layout.addWidget(widget)
        layout.addLayout(buttons)

        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(TYPING_PAUSE_MS)
        self._next_layer = QTimer(self)
        self._next_layer.setInterval(1)
        self._next_layer.timeout.connect(self._add_layer)
        self._pause.timeout.connect(self.refresh)
        self.form.changed.connect(self._pause.start)
        canvas.layersChanged.connect(self._pause.start)
        canvas.renderStarting.connect(self._recheck_if_blocked)
        self.offer.installed.connect(self.refresh)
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
        """Say what a run would do and what it still lacks, and enable the buttons to suit."""
        running = self.runner is not None
        for widget in (self.progress, self.cancel_button):
            widget.setVisible(running)
        for widget in (self.form, self.form.confirm, self.sample_button, self.run_button):
            widget.setEnabled(not running)
        if running:
            return
        readiness = check(self._algorithm, self.form.values(), project_context())
        if not Path(self.form.folder.filePath()).is_absolute():
            readiness.missing.append(tr("Choose a folder to save in."))
        self.form.show_join(readiness.join)
        # The last run's message quotes the parameter if it stopped on counts that the user may confirm.
        self.form.confirm.setVisible(self.form.confirm.isChecked() or "CONFIRM_COUNTS" in self.outcome.text())
        self.offer.setVisible(readiness.lacks_package)
        self._forecast_s = readiness.forecast.seconds if readiness.forecast else 0
        if readiness.forecast and not readiness.missing:
            readiness.plans.append(_forecast_text(readiness.forecast, readiness.seconds_by_quality))
        lines = [*map(escape, readiness.plans), *(f"<b>{escape(line)}</b>" for line in readiness.missing)]
        self.status.setText("".join(f"<p>{line}</p>" for line in lines))
        self.run_button.setEnabled(not readiness.missing)

    def _try_sample(self) -> None:
        try:
            values = load_sample(own_folder("sample"))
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
        self._remembered.keep()
        self._folder = new_run_folder(Path(self.form.folder.filePath()))
        values = {**self.form.values(), **destinations(self._folder, self.form.outlines.isChecked())}
        values["EARLIER_GRID"] = next((layer.source() for layer in layers_from("DETECTED")), None)
        self._title = f"Hearth: {self.form.controls['ZONES'].currentText()}"
        self.runner = Runner(ALGORITHM, values)
        self._started = time.monotonic()
        self.runner.told.connect(self._told)
        self.runner.show_progress_in(self.progress)
        self.runner.succeeded.connect(self._succeeded)
        self.runner.stopped.connect(self._stopped)
        self.outcome.clear()
        self.refresh()
        self.runner.start()

    def cancel(self) -> None:
        """Stop the run, if there is one."""
        if self.runner:
            self.runner.cancel()

    def _told(self, line: str) -> None:
        if self.runner:
            self.outcome.setText(escape(line))

    def _succeeded(self, results: dict[str, Any]) -> None:
        if self.runner:
            self._adding = add_group(self._title, self.runner.context)
            self._results = results
            self._next_layer.start()

    def _add_layer(self) -> None:
        if next(self._adding, None) is not None:
            return
        self._next_layer.stop()
        self.runner = None
        results = self._results
        for layer in layers_from("ESTIMATES")[:1]:
            self._bring_into_view(layer)
        seconds = time.monotonic() - self._started
        if results["DEVICE_USED"] and seconds > LONG_RUN_S and self._forecast_s:
            QgsSettings().setValue(PACE, min(max(seconds / self._forecast_s, 0.1), 10))
        self.outcome.setText(tr("Saved in {folder}", folder=escape(str(self._folder))))
        self.refresh()
        self.finished.emit(results)

    def _stopped(self, reason: str) -> None:
        if self.runner:
            with suppress(OSError):  # it stays if detection finished and left its grid there
                self._folder.rmdir()
        self.runner = None
        self.outcome.setText(tr("<b>Stopped.</b> {reason}", reason=escape(reason)) if reason else tr("Cancelled."))
        self.refresh()
