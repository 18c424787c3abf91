"""What the two widgets of open data share: work on the network in a task, and the layers that come of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any, Callable

from qgis.core import QgsApplication, QgsLayerTree, QgsProject, QgsRasterLayer, QgsTask, QgsVectorLayer
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QVBoxLayout, QWidget

from ..engine.open_data.boundaries import POPULATION_FIELD
from ..engine.open_data.client import Client
from ..engine.open_data.offers import IMAGERY_DATASETS, Dataset
from ..engine.runtime.errors import CancelledError, HearthError
from ..engine.runtime.faults import guarded
from ..engine.runtime.gdal_scope import quietly
from ..engine.runtime.language import tr
from ..engine.runtime.progress import Progress
from ..processing.io.fetched_layers import FOLDER_NAME
from ..processing.io.network import qgis_client
from ..processing.io.styles import ROLE_PROPERTY, name_apart, style
from .labels import message_label
from .progress_row import ProgressRow

Work = Callable[[Client, Progress], Iterator[Any]]  # it yields its findings as it comes by them


class _Task(QgsTask):
    found = pyqtSignal(object)
    told = pyqtSignal(str)
    ended = pyqtSignal(str)  # the fault, if any

    # QGIS keeps only the C++ half of a task, so each lives here until it ends.
    running: set[_Task] = set()  # noqa: RUF012

    def __init__(self, work: Work) -> None:
        super().__init__(tr("Get data"))
        self._work = work
        self._fault = ""

    def _check_cancelled(self) -> None:
        if self.isCanceled():
            raise CancelledError(tr("Cancelled."))

    def _progress(self, done: float) -> None:
        self._check_cancelled()
        if int(100 * done) != int(self.progress()):
            self.setProgress(100 * done)

    def run(self) -> bool:
        try:
            with guarded():
                for finding in self._work(qgis_client(self._check_cancelled, self.told.emit), self._progress):
                    self.found.emit(finding)
        except HearthError as error:
            self._fault = str(error)
        return True  # the widget tells of a fault, so QGIS need not

    def finished(self, result: bool) -> None:
        self.ended.emit(tr("Cancelled.") if self.isCanceled() else self._fault)
        self.running.discard(self)


class Activity(QWidget):
    """A line of text, under a progress bar and Cancel that show only while a task runs."""

    busy = pyqtSignal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._task: _Task | None = None
        self._row = ProgressRow()
        self.cancel_button = self._row.cancel_button
        self.status = message_label("status")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._row)
        layout.addWidget(self.status)
        self.cancel_button.clicked.connect(self._cancel)
        self._follow(None)
        self.say()

    @property
    def is_busy(self) -> bool:
        """Whether a task is running."""
        return self._task is not None

    def say(self, *lines: str) -> None:
        """Show plain text."""
        self.status.setText("<br>".join(map(escape, filter(None, lines))))
        self.status.setVisible(any(lines))

    def start(self, work: Work, on_finding: Callable[[Any], None], on_end: Callable[[str], None]) -> None:
        """Run work in place of any that is running. `on_end` is given the fault that stopped it, or nothing."""
        self.abandon()
        task = _Task(work)

        def while_current(slot: Callable[[Any], None]) -> Callable[[Any], None]:
            """Signals of a task that was abandoned may still be on their way."""
            return lambda value: slot(value) if self._task is task else None

        def end(fault: str) -> None:
            self._follow(None)
            self.say(fault)
            on_end(fault)

        task.found.connect(while_current(on_finding))
        task.told.connect(while_current(self.say))
        task.progressChanged.connect(while_current(self._show_progress))
        task.ended.connect(while_current(end))
        self._row.bar.setRange(0, 0)  # which shows that it is working, until there is a share to show
        self._follow(task)
        task.running.add(task)
        QgsApplication.taskManager().addTask(task)

    def abandon(self, wait: bool = False) -> None:
        """Stop the task, hear no more of it, and perhaps `wait` until it has stopped."""
        if task := self._task:
            self._follow(None)
            task.cancel()
            if wait and task in task.running:
                task.waitForFinished()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _show_progress(self, percent: float) -> None:
        self._row.bar.setRange(0, 100)
        self._row.bar.setValue(int(percent))

    def _follow(self, task: _Task | None) -> None:
        self._task = task
        self._row.setVisible(task is not None)
        self.busy.emit(task is not None)


def as_tooltip(*lines: str) -> str:
    """Qt would take a tooltip's text for HTML if it looked like that."""
    return "".join(f"<p>{escape(line)}</p>" for line in lines if line)


def data_folder(parent: Path) -> Path:
    """Where fetched files go, within the folder that the dock saves in."""
    if not parent.is_absolute():
        raise HearthError(tr("Choose a folder to save in, on the Inputs tab."))
    return parent / FOLDER_NAME


def _is_background(node: Any) -> bool:
    """Whether this is Sentinel-2, or a raster that is not Hearth's, such as a base map."""
    is_raster = QgsLayerTree.isLayer(node) and isinstance(node.layer(), QgsRasterLayer)
    return is_raster and node.layer().customProperty(ROLE_PROPERTY) in (None, Dataset.SENTINEL2.name)


def add_layers(dataset: Dataset, names: Sequence[str], paths: Sequence[Path]) -> list[Any]:
    """The files' layers, added unless the project has them: imagery just over the background, the rest on top."""
    project = QgsProject.instance()
    root = project.layerTreeRoot()
    layers = []
    by_file = {Path(node.layer().source()): node for node in root.findLayers() if node.layer() is not None}
    for name, path in zip(names, paths):
        if path in by_file:
            by_file[path].setItemVisibilityChecked(True)
            layers.append(by_file[path].layer())
            continue
        with quietly():
            layer = (QgsRasterLayer if dataset in IMAGERY_DATASETS else QgsVectorLayer)(str(path), name)
        if not project.mapLayers():
            project.setCrs(layer.crs())
        name_apart(layer)
        style(layer, dataset.name)
        above = [index for index, node in enumerate(root.children(), 1) if not _is_background(node)]
        place = max(above, default=0) if dataset in IMAGERY_DATASETS else 0
        root.insertLayer(place, project.addMapLayer(layer, False)).setExpanded(False)
        layers.append(layer)
    return layers


def zone_inputs(zones: Any) -> dict[str, Any]:
    """The inputs of hearth:estimate that fetched boundaries give."""
    is_counted = POPULATION_FIELD in zones.fields().names()
    return {"ZONES": zones.id(), "POPULATION_FIELD": POPULATION_FIELD if is_counted else ""}
