"""The dock's first tab: the inputs, what is still missing, and the run."""

from __future__ import annotations

import time
from contextlib import suppress
from html import escape
from typing import Any

from qgis.core import QgsApplication, QgsProject
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from ..installation.folders import own_folder
from ..processing.preflight import Readiness, check
from .change_panel import earlier_first
from .form import Form
from .install_panel import InstallPanel
from .labels import link_to, message_label
from .questions.answers import Known
from .remembered import Remembered
from .rows import Scrolling
from .run_layers import add_group, destinations, layers_from, new_run_folder
from .runner import Runner, project_context
from .sample import SampleTask, loaded_sample
from .status import SURVEY_LINK, TOTAL_LINK, Checker, note_pace, status_html
from .zooming import Zoomer

ALGORITHM = "hearth:estimate"
TYPING_PAUSE_MS = 150


class RunPanel(QWidget):
    """Checks the form as it changes, runs hearth:estimate on it, and adds the layers."""

    finished = pyqtSignal(dict)
    survey_wanted = pyqtSignal()
    comparison_wanted = pyqtSignal(list, dict)  # the ids of two images, and other inputs of hearth:change

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._zoomer = Zoomer(canvas, self)
        self._algorithm = QgsApplication.processingRegistry().createAlgorithmById(ALGORITHM)
        self.runner: Runner | None = None
        self._sample_task: SampleTask | None = None
        self.form = Form(self._algorithm, canvas)
        self.status = message_label("status")
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.status.linkActivated.connect(self._take_offer)
        self.outcome = message_label("outcome")
        self.outcome.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.outcome.setOpenExternalLinks(True)
        self.progress = QProgressBar()
        self.offer = InstallPanel()
        self.form.told.connect(self.outcome.setText)  # before a stored form is read, which may have something to say
        self.remembered = Remembered(self.form)
        self._readiness = Readiness()
        self._checker = Checker(self)
        self.compare_button = QPushButton(tr("Compare them as two dates"))
        self.sample_button = QPushButton(tr("Try the sample"))
        self.cancel_button = QPushButton(tr("Cancel"))
        self.run_button = QPushButton(tr("Run"))
        self.run_button.setDefault(True)

        self.scrolling = Scrolling(self.form)
        buttons = QHBoxLayout()
        buttons.addWidget(self.sample_button)
        buttons.addStretch()
        buttons.addWidget(self.cancel_button)
        buttons.addWidget(self.run_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.addWidget(self.scrolling, 1)
        for widget in (self.status, self.compare_button, self.offer, self.outcome, self.form.confirm, self.progress):
            layout.addWidget(widget)
        layout.addLayout(buttons)

        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(TYPING_PAUSE_MS)
        self._next_layer = QTimer(self)
        self._next_layer.setInterval(1)
        self._next_layer.timeout.connect(self._add_layer)
        self._pause.timeout.connect(self._recheck)
        self._checker.checked.connect(self._show_readiness)
        self._checker.slow.connect(lambda: self._say(tr("Checking the inputs…")))
        self.form.changed.connect(self._pause.start)
        canvas.layersChanged.connect(self._pause.start)
        canvas.renderStarting.connect(self._recheck_if_blocked)
        self.form.zones_fetched.connect(self._zoomer.zoom_soon)
        self.form.get_data.busy.connect(lambda: self.scrolling.bring_into_view(self.form.get_data))
        for question in self.form.interview.questions.values():
            question.clicked.connect(lambda _, asked=question: self.scrolling.bring_into_view(asked))
        self.offer.installed.connect(self._recheck)
        self.sample_button.clicked.connect(self._try_sample)
        self.compare_button.clicked.connect(self._compare)
        self.run_button.clicked.connect(self._run)
        self.cancel_button.clicked.connect(self.cancel)
        QgsProject.instance().cleared.connect(self._project_closed)
        self._show_readiness(self._check())
        self._recheck()

    def _take_offer(self, address: str) -> None:
        if address == TOTAL_LINK:
            self.form.interview.known.buttons[Known.TOTAL].click()
            self.form.controls["KNOWN_TOTAL"].setFocus()
        elif address == SURVEY_LINK:
            self.survey_wanted.emit()

    def _project_closed(self) -> None:
        self.cancel()
        self.outcome.clear()
        self.scrolling.verticalScrollBar().setValue(0)

    def _recheck_if_blocked(self) -> None:
        """Setting a layer's missing CRS redraws the map, and changes nothing in the form."""
        if not self.run_button.isEnabled():
            self._pause.start()

    def _check(self) -> Readiness:
        interview = self.form.interview
        unanswered = interview.missing()
        readiness = check(
            self._algorithm,
            self.form.values(),
            project_context(),
            detecting=interview.counts("IMAGERY"),
            complete=not unanswered,
        )
        readiness.missing[:0] = unanswered[:1]  # one question at a time
        if not self.form.save_folder().is_absolute():
            readiness.missing.append(tr("Choose a folder to save in."))
        return readiness

    def _recheck(self) -> None:
        """`refresh`, without holding up the window."""
        self._enable()
        if not self._is_working():
            self._checker.start(self._check())

    def refresh(self) -> None:
        """Say what a run would do and what it still lacks, and enable the buttons to suit."""
        self._pause.stop()
        self._checker.abandon()
        readiness = self._check()
        readiness.finish()
        self._show_readiness(readiness)

    def _show_readiness(self, readiness: Readiness) -> None:
        if readiness.join and not self._readiness.join:
            self.scrolling.bring_into_view(self.form.join)
        self._readiness = readiness
        self.form.join.show_preview(readiness.join)
        self.offer.setVisible(readiness.lacks_package)
        self._say(status_html(readiness))
        self._enable()

    def _say(self, html: str) -> None:
        self.status.setText(html)
        self.status.setVisible(bool(html))

    def _is_working(self) -> bool:
        return self.runner is not None or self._sample_task is not None

    def _enable(self) -> None:
        is_working = self._is_working()
        for widget in (self.progress, self.cancel_button):
            widget.setVisible(self.runner is not None)
        for widget in (self.form, self.form.confirm):
            widget.setEnabled(not is_working)
        self.compare_button.setVisible(self._readiness.overlap is not None and not is_working)
        self.sample_button.setEnabled(not is_working)
        self.sample_button.setVisible(self.runner is None)
        self.run_button.setEnabled(not is_working and not self._readiness.missing)
        # The last run's message quotes the parameter if it stopped on counts that the user may confirm.
        self.form.confirm.setVisible(self.form.confirm.isChecked() or "CONFIRM_COUNTS" in self.outcome.text())
        self.outcome.setVisible(self.runner is not None or bool(self.outcome.text()))

    def _compare(self) -> None:
        if overlap := self._readiness.overlap:
            values = self.form.values()
            shared = {
                name: values[name] for name in ("ZONES", "QUALITY", "CAMP") if isinstance(values[name], (str, int))
            }
            self.comparison_wanted.emit(earlier_first(overlap, values["IMAGERY"] or []), shared)

    def _try_sample(self) -> None:
        if values := loaded_sample():
            self._take_sample(values)
            return
        self._sample_task = SampleTask(own_folder("sample"))
        self._sample_task.loaded.connect(self._take_sample)
        self._sample_task.stopped.connect(self._stopped)
        self._enable()
        QgsApplication.taskManager().addTask(self._sample_task)

    def _take_sample(self, values: dict[str, Any]) -> None:
        self._sample_task = None
        self.form.fill(values)
        self._zoomer.zoom_soon(values["ZONES"])
        self._recheck()

    def _run(self) -> None:
        if self._pause.isActive() or self._checker.is_busy:
            self.refresh()
        if not self.run_button.isEnabled():
            return
        self.form.drawing.set_active(False)
        self.form.interview.settle(self.form.interview.answers())
        self.remembered.keep()
        self._folder = new_run_folder(self.form.save_folder())
        values = {**self.form.values(), **destinations(self._folder, self.form.wants_outlines())}
        values["EARLIER_GRID"] = next((layer.source() for layer in layers_from("DETECTED")), None)
        self._title = self._run_title()
        self.runner = Runner(ALGORITHM, values)
        self._started = time.monotonic()
        self.runner.told.connect(self._told)
        self.runner.show_progress_in(self.progress)
        self.runner.succeeded.connect(self._succeeded)
        self.runner.stopped.connect(self._stopped)
        self.outcome.clear()
        self._enable()
        self.runner.start()

    def _run_title(self) -> str:
        """The area and the source of buildings, for the run's group of layers."""
        controls = self.form.controls
        values = self.form.values()
        layer_ids = [values["BUILDINGS"], values["BUILDING_DATA"], *(values["IMAGERY"] or [])[:1]]
        layers = map(QgsProject.instance().mapLayer, filter(None, layer_ids))
        source = " + ".join(layer.name() for layer in layers if layer is not None) or "Sentinel-2"
        area = values["PLACE"] or controls["ZONES"].currentText()
        return tr("{area}, from {source}", area=area, source=source) if area else source

    def cancel(self) -> None:
        """Stop the run, if there is one."""
        if self.runner:
            self.runner.cancel()
        if self._sample_task:
            self._sample_task.cancel()

    def shut_down(self) -> None:
        """Stop all work, and take the form's tool off the map."""
        self.cancel()
        if self.runner:
            self.runner.cancel(wait=True)
        if self._sample_task:
            self._sample_task.waitForFinished()
        self._pause.stop()
        self._checker.abandon()
        self.offer.installer.cancel()
        self.form.shut_down()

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
            self._zoomer.zoom_if_unseen(layer)
        self._uncover_imagery()
        if results["DEVICE_USED"] and self._readiness.forecast:
            note_pace(time.monotonic() - self._started, self._readiness.forecast)
        self.outcome.setText(tr("Saved in {folder}", folder=link_to(self._folder, self._folder.name)))
        self._recheck()
        self.finished.emit(results)

    def _uncover_imagery(self) -> None:
        """Untick the zones, whose fill would lie between the imagery and a result that draws the same outlines.

        Those of which only a selection was mapped stay, for the next selection.
        """
        values = self.form.values()
        for layer_id in (values["ZONES"], values["REFERENCE"]):
            node = QgsProject.instance().layerTreeRoot().findLayer(layer_id) if isinstance(layer_id, str) else None
            if node is not None:
                node.setItemVisibilityChecked(False)

    def _stopped(self, reason: str) -> None:
        if self.runner:
            with suppress(OSError):  # it stays if detection finished and left its grid there
                self._folder.rmdir()
        self.runner = None
        self._sample_task = None
        self.outcome.setText(tr("<b>Stopped.</b> {reason}", reason=escape(reason)) if reason else tr("Cancelled."))
        self._recheck()
