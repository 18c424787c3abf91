"""hearth:workareas: the inhabited land divided among teams."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessing, QgsProcessingParameterFeatureSource, QgsWkbTypes

from ...engine.planning.defaults import TARGET_PEOPLE
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.new_layers import write_layer
from ..io.outputs import Outputs
from ..parameters.kinds import POLYGONS, number, polygon_output, polygons, raster, text
from ..parameters.places import add_gap, add_places, places_in, rounded

NUMBERS = {
    "COUNT": tr("Work areas"),
    "TOTAL": tr("People in work areas"),
    "OUTSIDE": tr("People outside the zones"),
    "TOTAL_SUPPLIES": tr("Doses or kits"),
    "TEAM_DAYS": tr("Team-days"),
}


def _lines(name: str, label: str) -> QgsProcessingParameterFeatureSource:
    kinds = [QgsProcessing.SourceType.TypeVectorLine, POLYGONS]
    return QgsProcessingParameterFeatureSource(name, label, kinds, optional=True)


class DivideIntoAreas(HearthAlgorithm):
    """Connected areas of about a target number of people, with what serving each takes."""

    NAME = "workareas"
    TITLE = tr("Work areas")
    HELP = tr(
        "Divides the inhabited land into compact areas of about the same number of people, each in one piece and in "
        "one zone. Small villages stay whole, and borders follow the roads and rivers that you give.\n"
        "Where homes are scattered, an area is limited by the walk across it instead."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        self.add(
            rounded("TARGET", tr("People in an area"), TARGET_PEOPLE, 20, 1e7),
            tr("Of all ages. Most areas come within 20% of it."),
        )
        self.add(
            rounded("WALK", tr("Longest walk across, m"), None, 500, 100_000),
            tr("No two homes of an area are further apart. If blank, 4,000 m, or more for areas of over 2,000 people."),
        )
        self.add(polygons("ZONES", tr("Zones")), tr("No area crosses their boundaries, or lies outside them."))
        self.add(_lines("LINES", tr("Roads")), tr("Or any lines that a team can see on the ground."))
        self.add(_lines("RIVERS", tr("Rivers")), tr("More lines to follow. Polygons give their outlines."))
        add_places(self)
        self.add(
            number("SUPPLIES", tr("Doses or kits a person"), None, 0, 1e6), tr("With any allowance for waste: 1.15.")
        )
        self.add(rounded("DAILY_RATE", tr("People a team serves a day"), None, 0, 1e6), tr("Gives team-days."))
        self.add(text("GROUP", tr("Group served")), tr("One of the grid's groups. If blank, everybody."))
        add_gap(self, advanced=True)
        self.add(polygon_output("AREAS", tr("Work areas")), tr("Zone by zone, from north to south."))
        self.add_report()
        self.add_numbers(NUMBERS)

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.required_raster("POPULATION")
        target = inputs.number("TARGET")
        walk_m = inputs.optional_number("WALK")
        gap_m = inputs.number("GAP")
        zones = inputs.features("ZONES")
        line_layers = [layer for layer in map(inputs.features, ("LINES", "RIVERS")) if layer]
        named = inputs.features("PLACES")
        name_field = inputs.field("NAME_FIELD")
        supplies = inputs.optional_number("SUPPLIES")
        daily_rate = inputs.optional_number("DAILY_RATE")
        group = inputs.text("GROUP")

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy, which the plugin must load without.
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.work_areas.areas import divide_into_areas
            from ...engine.planning.work_areas.limits import Limits
            from ...engine.planning.work_areas.workload import Workload
            from ...engine.report.assumption import noting_assumption
            from ...engine.report.plans import of_work_areas

            grid = PopulationGrid(population.path, population.crs)
            limits = Limits(target, walk_m, gap_m)
            workload = Workload(supplies, daily_rate, group).on(grid)
            areas = divide_into_areas(
                grid,
                limits,
                zones=zones.zones if zones else None,
                lines=[layer.lines() for layer in line_layers],
                places=places_in(named, name_field)[0] if named else None,
                workload=workload,
                progress=stage(progress, 0, 0.95),
            )
            fields = areas.fields
            write_layer(outputs, "AREAS", areas.shapes, fields, QgsWkbTypes.Type.MultiPolygon)
            outputs.results.update(
                COUNT=len(areas.shapes),
                TOTAL=float(areas.together.people[0]),
                OUTSIDE=areas.outside,
                TOTAL_SUPPLIES=float(fields["supplies"].sum()) if supplies else None,
                TEAM_DAYS=round(float(fields["team_days"].sum()), 1) if daily_rate else None,
            )
            summary = of_work_areas(areas, limits, workload, Path(population.path) if grid.zones else None)
            outputs.summary(noting_assumption(summary, grid))

        return work
