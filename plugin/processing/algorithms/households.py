"""hearth:households."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsProcessing, QgsProcessingParameterFeatureSink

from ...engine.grids.building_grid import BuildingGrid
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import points, raster

NUMBERS = {"WITHIN_100": tr("Percent within 100 m"), "WITHIN_500": tr("Percent within 500 m")}


class CheckHouseholds(HearthAlgorithm):
    """How near surveyed households lie to the settled cells of a building grid."""

    NAME = "households"
    TITLE = tr("Check against household points")
    HELP = tr(
        "Gives the share of surveyed households within 100 m and 500 m of a settled cell, and a layer of those beyond "
        "100 m. Households on unseen land are left out and counted.\n"
        "Their positions are confidential: they never enter the report or the log. The layer of missed households "
        "does hold them, so guard it as you guard the survey."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("BUILDINGS", tr("Building grid")), tr("The grid to check."))
        self.add(points("HOUSEHOLDS", tr("Households")), tr("Where people are known to live."))
        self.add(
            QgsProcessingParameterFeatureSink(
                "MISSED", tr("Missed households"), QgsProcessing.SourceType.TypeVectorPoint, optional=True
            ),
            tr("With distance_m, which is empty beyond 500 m."),
        )
        self.add_report()
        self.add_numbers(NUMBERS)

    def gather(self, inputs: Inputs) -> Work:
        grid = inputs.required_raster("BUILDINGS")
        households = inputs.required_features("HOUSEHOLDS")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.report.checks import of_households
            from ...engine.validation.households import NEAR_M, household_distances, household_shares

            metres = household_distances(BuildingGrid(grid.path), *households.positions(), progress)
            shares = household_shares(metres)
            distance_m = np.where(np.isinf(metres), np.nan, metres)
            outputs.table("MISSED", households, {"distance_m": distance_m}, only=metres > NEAR_M)
            outputs.results.update(WITHIN_100=shares.within_100_m, WITHIN_500=shares.within_500_m)
            outputs.summary(of_households(shares))

        return work
