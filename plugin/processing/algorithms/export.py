"""hearth:export."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterCrs

from ...engine.planning.export.target import LARGEST_CELL_M, SMALLEST_CELL_M, USUAL_CELL_M, Target
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import number, raster, raster_output


class Export(HearthAlgorithm):
    """A population grid on other pixels."""

    NAME = "export"
    TITLE = tr("Export a population grid")
    HELP = tr(
        "Writes the people of a population grid on other pixels: 100 m, 1 km or any size, in any coordinate reference "
        "system, or on the grid of another raster, such as WorldPop's or GHS-POP's.\n"
        "Each cell's people, dwellings and groups are shared among the new pixels by area, so the totals are kept. "
        "Land with no estimate is no-data, and land with nobody is 0."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        self.add(
            number("CELL", tr("Cell size, m"), USUAL_CELL_M, SMALLEST_CELL_M, LARGEST_CELL_M),
            tr("In a system of degrees, 100 m is 3 arc-seconds and 1,000 m is 30."),
        )
        self.add(
            QgsProcessingParameterCrs("CRS", tr("Coordinate reference system"), optional=True),
            tr("Left empty, the UTM zone of the place."),
        )
        self.add(
            raster("LIKE", tr("Take the grid of"), optional=True),
            tr("A raster whose pixels and extent to take, instead of a cell size and a system."),
        )
        self.add(raster_output("OUTPUT", tr("Exported people")), tr("Band 1 is people per pixel."))
        self.add_report()
        self.add_numbers({"TOTAL": tr("People")})

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.required_raster("POPULATION")
        like = inputs.raster("LIKE")
        cell_m = inputs.number("CELL")
        crs = inputs.crs("CRS")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.export.export import export
            from ...engine.report.export import of_export

            grid = PopulationGrid(population.path, population.crs)
            target = Target.like(like) if like else Target.of_size(grid, cell_m, crs)
            exported = export(grid, target, outputs.file("OUTPUT"), progress)
            outputs.results["TOTAL"] = exported.people
            outputs.summary(of_export(exported, target))

        return work
