"""hearth:gridsettlement."""

from __future__ import annotations

from typing import Any

from ...engine.buildings.building_data import BuildingRaster
from ...engine.buildings.rasters import Units
from ...engine.credits import Role, credits_record
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.building_data import UNITS_HELP
from ..parameters.kinds import choice, polygons, raster, raster_output


class GridSettlement(HearthAlgorithm):
    """A building grid from a raster of built area, settled land or building counts."""

    NAME = "gridsettlement"
    TITLE = tr("Building grid from a settlement raster")
    HELP = tr(
        "Makes a building grid from a raster of built-up land in any CRS, such as GHS-BUILT-S, the World Settlement "
        "Footprint or WorldPop's building counts. A yes-or-no raster gives settled land, and the others give roof area."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(
            raster("SETTLEMENT", tr("Settlement raster")),
            tr("No-data is unseen, unless the raster writes it for empty land."),
        )
        self.add(choice("UNITS", tr("Units"), Units), UNITS_HELP)
        self.add(polygons("AREA", tr("Area")), tr("Only cells that these polygons touch are read. The rest is unseen."))
        self.add(raster_output("BUILDINGS", tr("Buildings")), tr("The building grid."))

    def gather(self, inputs: Inputs) -> Work:
        source = inputs.required_raster("SETTLEMENT")
        record = credits_record(inputs.credits("SETTLEMENT", Role.BUILDINGS))
        units = inputs.choice("UNITS", Units)
        area = inputs.features("AREA")

        def work(outputs: Outputs, progress: Progress) -> None:
            data = BuildingRaster(source, units, area.zones if area else None)
            data.write_grid(outputs.file("BUILDINGS"), progress, outputs.tell, record)

        return work
