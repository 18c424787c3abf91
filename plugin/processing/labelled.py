"""hearth:scoredetection."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterNumber

from ..engine.building_grid import BuildingGrid
from ..engine.progress import Progress
from .algorithm import HearthAlgorithm, Work
from .inputs import Inputs
from .outputs import Outputs, plain_number
from .parameters import polygons, raster

NUMBERS = {"PRECISION": "Precision", "RECALL": "Recall", "COVERAGE": "Share of the labelled cells seen"}


class ScoreDetection(HearthAlgorithm):
    NAME, TITLE = "scoredetection", "Score detection against footprints"
    HELP = (
        "Gives the precision, recall and coverage of a building grid, cell by cell, against footprints that are "
        "known to be complete in some area. A cell is settled from 10 m² of footprint and empty with none; a "
        "detection takes 5 m²."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("BUILDINGS", "Building grid"), "The grid to score.")
        self.add(polygons("FOOTPRINTS", "Labelled footprints", optional=False), "The true buildings.")
        self.add(polygons("AREA", "Labelled area", optional=False), "Where the footprints are complete.")
        whole = QgsProcessingParameterNumber.Type.Integer
        self.add(
            QgsProcessingParameterNumber("CELL", "Cell size, arc-seconds", whole, 2, False, 1, 60),
            "The HRSL paper uses 2, to allow for misalignment.",
        )
        self.add(polygons("URBAN", "Urban areas"), "To score urban and rural apart; 'Urban clusters' makes them.")
        self.add_report()
        self.add_numbers(NUMBERS)

    def gather(self, inputs: Inputs) -> Work:
        grid, cell, urban = inputs.required_raster("BUILDINGS"), round(inputs.number("CELL")), inputs.features("URBAN")
        footprints, area = inputs.required_features("FOOTPRINTS"), inputs.required_features("AREA")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ..engine.report.checks import of_detection
            from ..engine.validation.labelled import score_detection

            towns = urban.zones if urban else None
            scores = score_detection(BuildingGrid(grid.path), footprints.zones, area.zones, cell, towns, progress)
            outputs.results.update({name: plain_number(getattr(scores["All"], name.lower())) for name in NUMBERS})
            outputs.summary(of_detection(scores, cell))

        return work
