"""hearth:sites: where new posts reach the most people."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsPointXY, QgsProcessingParameterNumber, QgsWkbTypes

from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.new_layers import write_layer
from ..io.outputs import Outputs
from ..io.places import SETTLEMENT, SITE, left_out_of, names_in, positions_in
from ..parameters.kinds import number, point_output, points_or_polygons, polygons, raster, switch
from ..parameters.reach import PEOPLE_OUTPUTS, add_reach, gather_reach

MOST_ASKED = 5000


class FindSites(HearthAlgorithm):
    """The best places for so many posts, or the fewest posts that reach a share of the people."""

    NAME = "sites"
    TITLE = tr("New sites")
    HELP = tr(
        "Finds where a number of new posts reach the most people, or how few reach a share of them. They go on settled "
        "land, or on candidates such as schools.\n"
        "People within reach of an existing facility are not counted twice. Distance is measured as in 'Catchments'."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        whole = QgsProcessingParameterNumber.Type.Integer
        self.add(
            QgsProcessingParameterNumber("COUNT", tr("How many sites"), whole, None, True, 1, MOST_ASKED),
            tr("Give this or a share."),
        )
        self.add(
            number("SHARE", tr("Or % to reach"), None, 0.01, 100),
            tr("Of all the people, those whom existing facilities reach included."),
        )
        self.add(points_or_polygons("POINTS", tr("Existing facilities")), tr("Their people are reached already."))
        self.add(points_or_polygons("CANDIDATES", tr("Candidates")), tr("If blank, a site can be on any settled land."))
        self.add(
            switch("KEEP_ALL", tr("Keep every candidate")),
            tr("Count the people whom the candidates reach as they stand, and choose nothing."),
            advanced=True,
        )
        add_reach(self)
        self.add(polygons("SETTLEMENTS", tr("Settlements")), tr("To say which each site is in."))
        self.add(point_output("SITES", tr("New sites")), tr("Each adds the most to those before it."))
        self.add_report()
        self.add_numbers(
            {
                **PEOPLE_OUTPUTS,
                "REACHED_BEFORE": tr("People whom existing facilities reach"),
                "SITE_COUNT": tr("New sites found"),
            }
        )

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.required_raster("POPULATION")
        keep_all = inputs.switch("KEEP_ALL")
        count = int(inputs.number("COUNT")) if inputs.given("COUNT") and not keep_all else None
        percent = None if keep_all else inputs.optional_number("SHARE")
        if keep_all and not inputs.given("CANDIDATES"):
            raise HearthError(tr("Choose the candidates to keep, or clear 'Keep every candidate'."))
        if not keep_all and (count is None) == (percent is None):
            raise HearthError(tr("Give either the number of new sites or the share of people to reach."))
        if percent is not None and percent <= 1:
            raise HearthError(tr("Give the share to reach in percent, such as 90."))
        existing = inputs.features("POINTS")
        candidates = inputs.features("CANDIDATES")
        settlements = inputs.features("SETTLEMENTS")
        read_reach = gather_reach(inputs)

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy, which the plugin must load without.
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.reach import check_near
            from ...engine.planning.sites import count_sites, find_sites, settlements_of
            from ...engine.report.assumption import noting_assumption
            from ...engine.report.reach import of_sites, site_fields

            grid = PopulationGrid(population.path, population.crs)
            positions = {}
            rows = {}
            for features in filter(None, (existing, candidates)):
                positions[features], rows[features] = positions_in(features)
                check_near(grid, positions[features], features.name)
            facilities = positions[existing] if existing else None
            options = positions[candidates] if candidates else None
            step = stage(progress, 0, 0.9)
            if keep_all and options:
                sites = count_sites(grid, read_reach(), options, facilities, step)
            else:
                sites = find_sites(
                    grid,
                    read_reach(),
                    count=count,
                    percent=percent,
                    existing=facilities,
                    candidates=options,
                    progress=step,
                )

            found = sites.positions.size
            names = [tr(SITE, number=rank + 1) for rank in range(found)]
            if candidates and sites.candidate is not None:
                given = names_in(candidates, SITE)
                names = [given[row] for row in rows[candidates][sites.candidate]]
            places = [""] * found
            if settlements:
                known = [*names_in(settlements, SETTLEMENT), ""]
                places = [known[row] for row in settlements_of(grid, sites.positions, settlements.zones)]
            fields = site_fields(sites, names, places)
            shapes = [bytes(QgsGeometry.fromPointXY(QgsPointXY(*place)).asWkb()) for place in zip(*sites.positions)]
            write_layer(outputs, "SITES", shapes, fields, QgsWkbTypes.Type.Point)
            reached, beyond = map(float, sites.reached_and_beyond().people)
            outputs.results.update(
                REACHED=reached, BEYOND=beyond, REACHED_BEFORE=float(sites.curve[0]), SITE_COUNT=found
            )
            summary = of_sites(sites, fields, count, percent)
            summary.notes += [note for features in rows for note in left_out_of(features, rows[features])]
            outputs.summary(noting_assumption(summary, grid))

        return work
