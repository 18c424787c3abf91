"""Outlines for the buildings in view, detected as the user looks, so that no run has to be asked for them."""

from __future__ import annotations

import math
from typing import Any

from qgis.core import (  # type: ignore[attr-defined]  # QGIS's stubs lack its exceptions
    QgsApplication,
    QgsCsException,
    QgsDistanceArea,
    QgsFeature,
    QgsGeometry,
    QgsProcessingUtils,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ..engine.geometry.geodesy import WGS84
from ..engine.runtime.language import tr
from .form import Form
from .runner import Runner

ALGORITHM = "hearth:detect"
LARGEST_VIEW_KM2 = 6  # about 1:12,000 on a laptop; further out, a house is under three pixels of the screen
MARGIN = 1.2  # times the view's width is outlined, so that a small pan needs no more
PAUSE_MS = 300


class ViewOutlines(QObject):
    """While it is started, detects in the map's view with the form's imagery and model whenever either changes."""

    found = pyqtSignal(list)  # features in EPSG:4326
    told = pyqtSignal(str)  # what it is doing, or why there are no outlines
    lacking = pyqtSignal()  # this view gets none

    def __init__(self, canvas: QgsMapCanvas, form: Form) -> None:
        super().__init__()
        self._canvas = canvas
        self._form = form
        self.runner: Runner | None = None
        self._is_started = False
        self._done: tuple[QgsRectangle, dict[str, Any]] | None = None  # the last area asked for, and the inputs
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(PAUSE_MS)
        self._pause.timeout.connect(self._look)
        canvas.extentsChanged.connect(self._pause.start)
        form.changed.connect(self._pause.start)

    def start(self) -> None:
        """Outline this view, and those that follow."""
        self._is_started = True
        self._done = None
        self._pause.start()

    def stop(self, wait: bool = False) -> None:
        """Outline no more, and perhaps `wait` for detection to end."""
        self._is_started = False
        if self.runner:
            self.runner.cancel(wait)

    def _inputs(self) -> dict[str, Any]:
        """Those of the form that detection takes. So small a job is never sent to a cluster."""
        algorithm = QgsApplication.processingRegistry().algorithmById(ALGORITHM)
        names = {parameter.name() for parameter in algorithm.parameterDefinitions() if not parameter.isDestination()}
        return {name: value for name, value in self._form.values().items() if name in names - {"SCHEDULER"}}

    def _view_km2(self) -> float:
        ruler = QgsDistanceArea()
        ruler.setSourceCrs(self._canvas.mapSettings().destinationCrs(), QgsProject.instance().transformContext())
        ruler.setEllipsoid("WGS84")
        try:
            return float(ruler.measureArea(QgsGeometry.fromRect(self._canvas.extent()))) / 1e6
        except QgsCsException:  # the view reaches off the Earth
            return math.inf

    def _look(self) -> None:
        if not self._is_started or self.runner:
            return
        inputs = self._inputs()
        view = self._canvas.extent()
        if self._done and self._done[0].contains(view) and self._done[1] == inputs:
            return
        if not inputs.get("IMAGERY"):
            self._give_up("")
        elif not 0 < self._view_km2() <= LARGEST_VIEW_KM2:
            self._give_up(tr("Zoom in to see each building's outline."))
        else:
            self._detect(view.scaled(MARGIN), inputs)

    def _give_up(self, reason: str) -> None:
        self._done = None
        self.told.emit(reason)
        self.lacking.emit()

    def _detect(self, extent: QgsRectangle, inputs: dict[str, Any]) -> None:
        self._done = (extent, inputs)
        area = QgsVectorLayer("Polygon", tr("the map's view"), "memory")
        area.setCrs(self._canvas.mapSettings().destinationCrs())
        feature = QgsFeature()
        feature.setGeometry(QgsGeometry.fromRect(extent))
        area.dataProvider().addFeature(feature)
        self.runner = Runner(ALGORITHM, {**inputs, "AREA": area, "FOOTPRINTS": "memory:"})
        self.runner.succeeded.connect(self._succeeded)
        self.runner.stopped.connect(self._stopped)
        self.told.emit(tr("Outlining the buildings in view…"))
        self.runner.start()

    def _succeeded(self, results: dict[str, Any]) -> None:
        if not (self.runner and self._is_started and results["FOOTPRINTS"]):
            self._stopped(tr("This imagery is too coarse for outlines, so built cells are shown."))
            return
        outlines: Any = QgsProcessingUtils.mapLayerFromString(results["FOOTPRINTS"], self.runner.context)
        self.found.emit(list(outlines.getFeatures()))
        self.told.emit("")
        self.runner = None
        self._pause.start()

    def _stopped(self, reason: str) -> None:
        self.runner = None
        if self._is_started and reason:
            self.told.emit(reason)
            self.lacking.emit()
        self._pause.start()


def empty_outlines() -> QgsVectorLayer:
    """A scratch layer for what ViewOutlines finds."""
    return QgsVectorLayer(f"MultiPolygon?crs={WGS84}", tr("Buildings found in this view"), "memory")
