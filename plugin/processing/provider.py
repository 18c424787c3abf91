"""Hearth's entry in the Processing toolbox."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .adapt import Adapt
from .agreement import SettlementAgreement
from .algorithm import ICON
from .classify import Classify
from .compare import CompareGrids
from .detect import Detect
from .distance import DistanceToPoints
from .estimate import Estimate
from .evaluate import Evaluate
from .footprints import GridFootprints
from .households import CheckHouseholds
from .labelled import ScoreDetection
from .people import PeopleInArea
from .settlement import GridSettlement
from .teach import Teach
from .urban import UrbanClusters
from .verdicts import VerdictTotals

ALGORITHMS = (
    Detect,
    Teach,
    Adapt,
    Classify,
    GridFootprints,
    GridSettlement,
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
