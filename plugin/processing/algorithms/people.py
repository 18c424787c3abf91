"""hearth:people."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...engine.imagery.image import Image
from ...engine.population.mask import mask_polygons
from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import stored, tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.features import Features
from ..io.inputs import Inputs
from ..io.outputs import Outputs, plain_number
from ..parameters.kinds import polygon_output, polygons, raster
from ..parameters.totals import TOTALS

NUMBERS = {
    **TOTALS,
    "TOTAL": tr("People in the area"),
    "DWELLINGS": tr("Dwellings"),
    "EVENLY": tr("People only spread evenly"),
}


class PeopleInArea(HearthAlgorithm):
    """Who lives in polygons or under a mask, by a finished population grid."""

    NAME = "people"
    TITLE = tr("People in an area")
    HELP = tr(
        "Counts who lives in polygons or under a raster mask (a flood, clinic catchments) from a finished population "
        "grid, with exact cell fractions: people with a 90% interval, dwellings, each sex and age group that the "
        "census had, and how many people were only spread evenly for want of buildings.\n"
        "Each polygon gets its own figures. The totals count ground under several polygons once."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        self.add(polygons("AREAS", tr("Areas")), tr("Give these or a mask."))
        self.add(raster("MASK", tr("Mask"), optional=True), tr("The area is where band 1 is above 0."))
        self.add(polygon_output("PEOPLE", tr("People by area")), tr("The polygons with their figures."))
        self.add_report()
        self.add_numbers(NUMBERS)

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.raster("POPULATION")
        features = inputs.features("AREAS")
        mask = inputs.raster("MASK")
        source = features or mask
        if not population or not source or (features and mask):
            raise HearthError(tr("Choose a population grid, and either polygons or a mask."))

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.grids.query import PopulationGrid
            from ...engine.report.assumption import noting_assumption
            from ...engine.report.population import of_totals

            if isinstance(source, Features):
                areas = source.zones
            else:
                areas = mask_polygons(Image(source), stage(progress, 0, 0.3))
            grid = PopulationGrid(population.path, population.crs)
            each, whole = grid.people_in_all(areas, stage(progress, 0.3, 1))
            if not whole.covered[0]:
                raise HearthError(
                    tr(
                        "'{population}' has no estimate anywhere in '{layer}' (near {place}). Choose an area inside "
                        "the mapped zones.",
                        population=population.name,
                        layer=areas.layer,
                        place=areas.whereabouts(),
                    )
                )
            columns = {name: np.where(each.covered > 0, values, np.nan) for name, values in each.fields().items()}
            columns["coverage"] = each.covered
            if features:
                outputs.table("PEOPLE", features, columns)
            totals = whole.people, whole.low, whole.high, whole.dwellings, whole.evenly
            outputs.results.update({name: plain_number(values[0]) for name, values in zip(NUMBERS, totals)})
            summary = of_totals(whole)
            summary.sheets[stored("Areas")] = {stored("Area"): areas.names, **columns}
            outputs.summary(noting_assumption(summary, grid))

        return work
