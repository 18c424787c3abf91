"""Hearth's entry in the Processing toolbox."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithm import ICON
from .detect import Detect
from .estimate import Estimate
from .evaluate import Evaluate
from .footprints import GridFootprints
from .people import PeopleInArea


class HearthProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "hearth"

    def name(self) -> str:
        return "Hearth"

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]

    def loadAlgorithms(self) -> None:
        for algorithm in (Detect, GridFootprints, Estimate, Evaluate, PeopleInArea):
            self.addAlgorithm(algorithm())
