"""hearth:scoredetection."""

from __future__ import annotations

from typing import Any

from ...engine.grids.building_grid import BuildingGrid
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.footprints import batches_of
from ..io.inputs import Inputs
from ..io.outputs import Outputs, plain_number
from ..parameters.kinds import polygons, raster, whole_number

NUMBERS = {"PRECISION": tr("Precision"), "RECALL": tr("Recall"), "COVERAGE": tr("Share of the labelled cells seen")}


class ScoreDetection(HearthAlgorithm):
    """The precision and recall of a building grid against labelled footprints."""

    NAME = "scoredetection"
    TITLE = tr("Score detection against footprints")
    HELP = tr(
        "Gives the precision, recall and coverage of a building grid, cell by cell, against footprints that are known "
        "to be complete in some area. A cell is settled from 10 m² of footprint and empty with none; a detection "
        "takes 5 m²."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("BUILDINGS", tr("Building grid")), tr("The grid to score."))
        self.add(polygons("FOOTPRINTS", tr("Labelled footprints"), optional=False), tr("The true buildings."))
        self.add(polygons("AREA", tr("Labelled area"), optional=False), tr("Where the footprints are complete."))
        self.add(
            whole_number("CELL", tr("Cell size, arc-seconds"), 2, 1, 60),
            tr("The HRSL paper uses 2, to allow for misalignment."),
        )
        self.add(
            polygons("URBAN", tr("Urban areas")), tr("To score urban and rural apart; 'Urban clusters' makes them.")
        )
        self.add_report()
        self.add_numbers(NUMBERS)

    def gather(self, inputs: Inputs) -> Work:
        grid = inputs.required_raster("BUILDINGS")
        cell = round(inputs.number("CELL"))
        urban = inputs.features("URBAN")
        footprints = inputs.required_features("FOOTPRINTS")
        area = inputs.required_features("AREA")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.report.checks import of_detection
            from ...engine.validation.labelled import score_detection

            scores = score_detection(
                BuildingGrid(grid.path),
                layer=footprints.name,
                footprints=batches_of(footprints, stage(progress, 0, 0.6)),
                area=area.zones,
                cell_arcsec=cell,
                urban=urban.zones if urban else None,
                progress=stage(progress, 0.6, 1),
            )
            overall = scores["All"]
            outputs.results.update(
                PRECISION=plain_number(overall.precision),
                RECALL=plain_number(overall.recall),
                COVERAGE=plain_number(overall.seen_share),
            )
            outputs.summary(of_detection(scores, cell))

        return work
