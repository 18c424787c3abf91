"""hearth:settlements: towns, villages and hamlets, with their people and names."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from qgis.core import QgsProcessing, QgsProcessingParameterFeatureSink, QgsWkbTypes

from ...engine.planning.defaults import NAME_REACH_M
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.features import Features
from ..io.inputs import Inputs
from ..io.new_layers import write_layer
from ..io.outputs import Outputs
from ..parameters.kinds import polygon_output, polygons, raster
from ..parameters.places import add_gap, add_places, places_in, rounded

if TYPE_CHECKING:
    from ...engine.planning.settlements import Unmatched

NUMBERS = {
    "COUNT": tr("Settlements"),
    "UNNAMED": tr("Settlements with no name"),
    "UNMATCHED_COUNT": tr("Names with no settlement"),
    "TOTAL": tr("People in settlements"),
    "EVENLY": tr("People in none, who are only spread evenly"),
}


def _write_unmatched(outputs: Outputs, places: Features, row: NDArray[np.intp], unmatched: Unmatched) -> None:
    """The layer's own features, with all their fields. `row` is the feature of each place."""
    flagged = np.flatnonzero(unmatched.flag != "")
    name, flag = np.full((2, len(places.rows)), "", object)
    name[row] = unmatched.names
    flag[row[flagged]] = unmatched.flag[flagged]
    distance_m = np.full(len(flag), np.nan)
    distance_m[row[flagged]] = unmatched.distance_m[flagged]
    outputs.table("UNMATCHED", places, {"place_name": name, "flag": flag, "distance_m": distance_m}, only=flag != "")


class FindSettlements(HearthAlgorithm):
    """A polygon for each settlement, and the names that match none."""

    NAME = "settlements"
    TITLE = tr("Settlements")
    HELP = tr(
        "Outlines each town, village and hamlet, by the gaps between settled cells, and counts its people.\n"
        "With place names, it flags the settlements that have no name and the names that have no settlement: those are "
        "the ones that campaigns miss."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        add_places(self)
        add_gap(self)
        self.add(
            rounded("NAME_REACH", tr("Farthest from its name, m"), NAME_REACH_M, 0, 10_000),
            tr("A point names the nearest settlement, if that has a home this near."),
            advanced=True,
        )
        self.add(polygons("ZONES", tr("Zones")), tr("To say which each settlement is in. If blank, the grid's own."))
        self.add(polygon_output("SETTLEMENTS", tr("Settlements")), tr("The most populous first."))
        any_shape = QgsProcessing.SourceType.TypeVectorAnyGeometry
        self.add(
            QgsProcessingParameterFeatureSink("UNMATCHED", tr("Names with no settlement"), any_shape, optional=True),
            tr("The places near which no home was found."),
        )
        self.add_report()
        self.add_numbers(NUMBERS)

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.required_raster("POPULATION")
        named = inputs.features("PLACES")
        name_field = inputs.field("NAME_FIELD")
        zones = inputs.features("ZONES")
        gap_m = inputs.number("GAP")
        name_reach_m = inputs.number("NAME_REACH")

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy, which the plugin must load without.
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.settlements import NO_NAME, find_settlements
            from ...engine.report.assumption import noting_assumption
            from ...engine.report.plans import of_settlements

            grid = PopulationGrid(population.path, population.crs)
            places, row = places_in(named, name_field) if named else (None, np.zeros(0, np.intp))
            found = find_settlements(
                grid,
                gap_m=gap_m,
                places=places,
                name_reach_m=name_reach_m,
                zones=zones.zones if zones else None,
                progress=stage(progress, 0, 0.9),
            )
            write_layer(outputs, "SETTLEMENTS", found.shapes, found.fields, QgsWkbTypes.Type.MultiPolygon)
            outputs.results.update(
                COUNT=len(found.shapes),
                TOTAL=float(found.together.people[0]),
                EVENLY=float(found.elsewhere.people[0]),
                UNNAMED=None,
                UNMATCHED_COUNT=None,
            )
            if named and found.unmatched:
                _write_unmatched(outputs, named, row, found.unmatched)
                outputs.results["UNNAMED"] = int((found.fields["flag"] == NO_NAME).sum())
                outputs.results["UNMATCHED_COUNT"] = int((found.unmatched.flag != "").sum())
            summary = of_settlements(found, Path(population.path) if grid.zones else None)
            outputs.summary(noting_assumption(summary, grid))

        return work
