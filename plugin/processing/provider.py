"""Hearth's entry in the Processing toolbox."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithm import ICON
from .algorithms.adapt import Adapt
from .algorithms.agreement import SettlementAgreement
from .algorithms.catchments import FindCatchments
from .algorithms.change import ChangeBetweenDates
from .algorithms.classify import Classify
from .algorithms.compare import CompareGrids
from .algorithms.detect import Detect
from .algorithms.distance import DistanceToPoints
from .algorithms.districtreports import DistrictReports
from .algorithms.estimate import Estimate
from .algorithms.evaluate import Evaluate
from .algorithms.export import Export
from .algorithms.fieldpack import FieldPack
from .algorithms.getdata import GetData
from .algorithms.gridfootprints import GridFootprints
from .algorithms.gridsettlement import GridSettlement
from .algorithms.households import CheckHouseholds
from .algorithms.people import PeopleInArea
from .algorithms.scoredetection import ScoreDetection
from .algorithms.settlements import FindSettlements
from .algorithms.sites import FindSites
from .algorithms.surveydesign import DesignSurvey
from .algorithms.targetgroups import TargetGroups
from .algorithms.teach import Teach
from .algorithms.urban import UrbanClusters
from .algorithms.verdicts import VerdictTotals
from .algorithms.workareas import DivideIntoAreas

RASTER_EXTENSIONS = ("tif", "tiff")
ALGORITHMS = (
    GetData,
    Detect,
    Teach,
    Adapt,
    Classify,
    GridFootprints,
    GridSettlement,
    Estimate,
    DesignSurvey,
    TargetGroups,
    PeopleInArea,
    ChangeBetweenDates,
    DistrictReports,
    Evaluate,
    CompareGrids,
    ScoreDetection,
    CheckHouseholds,
    SettlementAgreement,
    VerdictTotals,
    UrbanClusters,
    DistanceToPoints,
    FindSettlements,
    DivideIntoAreas,
    FindCatchments,
    FindSites,
    FieldPack,
    Export,
)


class HearthProvider(QgsProcessingProvider):
    """Lists ALGORITHMS under the id `hearth`."""

    def id(self) -> str:
        return "hearth"

    def name(self) -> str:
        return "Hearth"

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return list(RASTER_EXTENSIONS)

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """QGIS 4 asks this instead."""
        return [("GTiff", extension) for extension in RASTER_EXTENSIONS]

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
