"""Running any algorithm in a task, with its progress, its answer and its layers shown in QGIS."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingUtils, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from ..engine.runtime.gdal_scope import quietly
from ..engine.runtime.language import tr
from ..processing.io.styles import style
from .labels import link_to
from .progress_row import ProgressRow
from .runner import Runner

LINKS = {"REPORT": tr("Open the report"), "FOLDER": tr("Open the folder")}  # by output


def _take_layers(context: QgsProcessingContext) -> dict[str, QgsMapLayer]:
    """The layers that an algorithm asked to have loaded, styled and by output, with the rasters last."""
    layers = {}
    for source, details in context.layersToLoadOnCompletion().items():
        with quietly():
            found = QgsProcessingUtils.mapLayerFromString(source, context)
        layer = None if found is None else context.takeResultLayer(found.id())
        if layer is not None:
            layer.setName(details.name)
            style(layer, details.outputName)
            layers[details.outputName or source] = layer
    return dict(sorted(layers.items(), key=lambda item: isinstance(item[1], QgsRasterLayer)))


class Answer(QWidget):
    """A page of text under a progress bar and Cancel, which show only while an algorithm runs."""

    succeeded = pyqtSignal(dict)  # the algorithm's results, once its layers are in the project
    stopped = pyqtSignal(str)  # why, or nothing if it was cancelled
    busy = pyqtSignal(bool)

    def __init__(self, hint: str = "") -> None:
        super().__init__()
        self.runner: Runner | None = None
        self.layers: dict[str, Any] = {}  # of the last run, by output
        self._hint = hint
        self._group = ""
        self._results: dict[str, Any] | None = None
        self.progress = ProgressRow()
        self.page = QTextBrowser()
        self.page.setOpenLinks(False)
        self.page.setHtml(hint)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.progress)
        layout.addWidget(self.page)
        self.page.anchorClicked.connect(self._open_link)
        self.progress.cancel_button.clicked.connect(lambda: self.cancel())
        QgsProject.instance().cleared.connect(self._forget)
        self._follow(None)

    def say(self, html: str) -> None:
        """Show this in place of an answer."""
        self.page.setHtml(html)

    def set_hint(self, html: str) -> None:
        """Show this, now and whenever there is no answer."""
        self._hint = html
        self.say(html)

    def run(self, algorithm_id: str, values: dict[str, Any], group: str = "") -> None:
        """Start an algorithm, in place of any that is running. Its layers go on top, in a group if one is named."""
        self._abandon()
        runner = Runner(algorithm_id, values)
        self._group = group
        self._results = None
        runner.show_progress_in(self.progress.bar)
        runner.told.connect(self._told)
        runner.succeeded.connect(self._keep_results)
        runner.summarised.connect(self._show_answer)
        runner.stopped.connect(self._stopped)
        self._follow(runner)
        self.say(tr("Working…"))
        runner.start()

    def cancel(self, wait: bool = False) -> None:
        """Stop the algorithm, if one is running, and perhaps `wait` until it has."""
        if self.runner:
            self.runner.cancel(wait)

    def _abandon(self) -> None:
        """Stop the algorithm, and hear no more of it."""
        if self.runner:
            self.runner.blockSignals(True)
            self.runner.cancel()
            self._follow(None)

    def _forget(self) -> None:
        self._abandon()
        self.layers = {}
        self.say(self._hint)

    def _follow(self, runner: Runner | None) -> None:
        self.runner = runner
        self.progress.setVisible(runner is not None)
        self.busy.emit(runner is not None)

    def _open_link(self, url: QUrl) -> None:
        QDesktopServices.openUrl(url)

    def _told(self, line: str) -> None:
        self.say(escape(line))

    def _keep_results(self, results: dict[str, Any]) -> None:
        self._results = results

    def _show_answer(self, summary: str) -> None:
        if self.runner is None or self._results is None:
            return
        self._add_layers(self.runner.context)
        links = [link_to(self._results[name], label) for name, label in LINKS.items() if self._results.get(name)]
        if form := self._results.get("FORM"):
            links.insert(0, link_to(Path(form).parent, tr("Open the folder of {form}", form=Path(form).name)))
        self.say((summary or tr("Done.")) + "".join(f"<p>{link}</p>" for link in links))
        self._follow(None)
        self.succeeded.emit(self._results)

    def _add_layers(self, context: QgsProcessingContext) -> None:
        project = QgsProject.instance()
        self.layers = _take_layers(context)
        root = project.layerTreeRoot()
        parent = root.insertGroup(0, self._group) if self._group and self.layers else root
        for place, layer in enumerate(self.layers.values()):
            parent.insertLayer(place, project.addMapLayer(layer, False))

    def _stopped(self, reason: str) -> None:
        self.say(tr("<b>Stopped.</b> {reason}", reason=escape(reason)) if reason else tr("Cancelled."))
        self._follow(None)
        self.stopped.emit(reason)
