"""hearth:catchments: people by their nearest facility, and those whom none reaches."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterFeatureSource, QgsWkbTypes

from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.new_layers import write_layer
from ..io.outputs import Outputs
from ..io.places import FACILITY, SETTLEMENT, left_out_of, names_in, positions_in
from ..parameters.kinds import POINTS, field, points_or_polygons, polygon_output, polygons, raster, text
from ..parameters.reach import PEOPLE_OUTPUTS, add_reach, gather_reach


class FindCatchments(HearthAlgorithm):
    """A polygon for each facility and band of distance, and the settlements beyond reach."""

    NAME = "catchments"
    TITLE = tr("Catchments")
    HELP = tr(
        "Gives everyone to their nearest facility, in bands of distance, and lists the settlements that nobody "
        "reaches.\n"
        "Distance is a straight line, or a walk if you give roads or barriers such as rivers."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        self.add(
            points_or_polygons("POINTS", tr("Facilities"), optional=False),
            tr("Include those outside the mapped area that its people could reach."),
        )
        self.add(field("NAME_FIELD", tr("Their names"), "POINTS"), tr("If blank, Hearth looks for the field."))
        add_reach(self)
        self.add(text("BANDS", tr("Bands end at")), tr("2000, 5000 (m) or 30, 60 (min)"))
        self.add(
            polygons("SETTLEMENTS", tr("Settlements")),
            tr("From 'Settlements', with their names. If blank, they are found anew, with none."),
        )
        self.add(
            QgsProcessingParameterFeatureSource("NEW_SITES", tr("New sites too"), [POINTS], optional=True),
            tr("More points to count as facilities, such as those from 'New sites'."),
        )
        self.add(polygon_output("UNREACHED", tr("Settlements beyond reach")), tr("Wholly or in part."))
        self.add(polygon_output("CATCHMENTS", tr("Catchments")), tr("A polygon for each facility and band."))
        self.add_report()
        self.add_numbers({**PEOPLE_OUTPUTS, "UNREACHED_COUNT": tr("Settlements that nobody reaches")})

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.required_raster("POPULATION")
        layers = [(inputs.required_features("POINTS"), inputs.field("NAME_FIELD"))]
        if new_sites := inputs.features("NEW_SITES"):
            layers.append((new_sites, ""))
        settlements = inputs.features("SETTLEMENTS")
        read_reach = gather_reach(inputs, inputs.text("BANDS"))

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy, which the plugin must load without.
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.catchments import Facilities, find_catchments, find_unreached
            from ...engine.planning.reach import check_near
            from ...engine.report.assumption import noting_assumption
            from ...engine.report.reach import catchment_fields, of_catchments, unreached_fields

            grid = PopulationGrid(population.path, population.crs)
            facilities = []
            left_out = []
            for features, name_field in layers:
                positions, rows = positions_in(features)
                check_near(grid, positions, features.name)
                facilities.append(Facilities(names_in(features, FACILITY, name_field), positions, rows))
                left_out += left_out_of(features, rows)
            catchments = find_catchments(grid, Facilities.joined(facilities), read_reach(), stage(progress, 0, 0.7))
            named = (settlements.zones, names_in(settlements, SETTLEMENT)) if settlements else None
            unreached = find_unreached(grid, catchments.homes, named, stage(progress, 0.7, 0.9))

            kind = QgsWkbTypes.Type.MultiPolygon
            write_layer(outputs, "CATCHMENTS", catchments.shapes, catchment_fields(catchments), kind)
            write_layer(outputs, "UNREACHED", unreached.shapes, unreached_fields(catchments, unreached), kind)
            reached, beyond = map(float, catchments.reached_and_beyond().people)
            count = int(unreached.wholly.sum()) if unreached.out_of else None
            outputs.results.update(REACHED=reached, BEYOND=beyond, UNREACHED_COUNT=count)
            summary = of_catchments(catchments, unreached)
            summary.notes += left_out
            outputs.summary(noting_assumption(summary, grid))

        return work
