"""Hearth's entry in the Processing toolbox."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .agreement import SettlementAgreement
from .algorithm import ICON
from .compare import CompareGrids
from .detect import Detect
from .distance import DistanceToPoints
from .estimate import Estimate
from .evaluate import Evaluate
from .footprints import GridFootprints
from .households import CheckHouseholds
from .labelled import ScoreDetection
from .people import PeopleInArea
from .urban import UrbanClusters
from .verdicts import VerdictTotals

ALGORITHMS = (
    Detect,
    GridFootprints,
    Estimate,
    PeopleInArea,
    Evaluate,
    CompareGrids,
    ScoreDetection,
    CheckHouseholds,
    SettlementAgreement,
    VerdictTotals,
    UrbanClusters,
    DistanceToPoints,
)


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
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
