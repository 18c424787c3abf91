"""hearth:compare."""

from __future__ import annotations

from typing import Any

from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import field, polygons, rasters
from ..parameters.scores import require_scores


class CompareGrids(HearthAlgorithm):
    """Several population grids against the same true counts."""

    NAME, TITLE = "compare", tr("Compare population grids")
    HELP = tr(
        "Scores several runs, or other people's grids (WorldPop, GHS-POP), against the same true counts: one table, "
        "and an error map for each in the report.\n"
        "A zone that cannot be scored for one grid is left out for all. Hearth cannot know whether another maker's "
        "grid was made from these very counts, which would flatter it."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(polygons("ZONES", tr("Zones"), optional=False), tr("Polygons with true counts."))
        self.add(
            field("TRUE_FIELD", tr("True count field"), "ZONES", optional=False), tr("People counted in each zone.")
        )
        self.add(rasters("GRIDS", tr("Population grids"), optional=False), tr("People per pixel, in any CRS."))
        self.add_report()

    def gather(self, inputs: Inputs) -> Work:
        zones = inputs.required_features("ZONES")
        true_field = inputs.field("TRUE_FIELD")
        grids = inputs.rasters("GRIDS")
        if not grids:
            raise HearthError(tr("Choose the population grids to compare."))

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.grids.query import PopulationGrid
            from ...engine.report.errors import side_by_side
            from ...engine.validation.comparison import against_grid, on_common_zones

            true = zones.counts(true_field)
            comparisons = []
            for index, grid in enumerate(grids):
                part = stage(progress, index / len(grids), (index + 1) / len(grids))
                comparisons.append(against_grid(PopulationGrid(grid.path, grid.crs), zones.zones, true, part))
            comparisons = on_common_zones(comparisons)
            require_scores(zones, comparisons[0])
            names = [f"{index}. {grid.name}" for index, grid in enumerate(grids, 1)]
            outputs.summary(side_by_side(zones.zones, dict(zip(names, comparisons))))

        return work
