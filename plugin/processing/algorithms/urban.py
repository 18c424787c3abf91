"""hearth:urban."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsWkbTypes

from ...engine.runtime.language import stored, tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import NUMBER, Outputs
from ..parameters.distances import KM_OUTPUTS, km_results
from ..parameters.kinds import number, polygon_output, raster, raster_output


class UrbanClusters(HearthAlgorithm):
    NAME, TITLE = "urban", tr("Urban clusters")
    HELP = tr(
        "Finds urban clusters: touching 1 km cells of equal area, each with 300 people or more, that together hold "
        "5,000. Gives the urban share, a layer of the distance to the nearest cluster, and the distances within which "
        "90, 95 and 99% of people live.\n"
        "A town outside the grid is unknown to it, so distances near the edge can be too long."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("People per pixel."))
        self.add(number("LEAST_DENSITY", tr("Least people per km²"), 300, 1, 1e6), tr("In each cell of a cluster."))
        self.add(
            number("LEAST_PEOPLE", tr("Least people in a cluster"), 5000, 1, 1e9), tr("In all its cells together.")
        )
        self.add(polygon_output("CLUSTERS", tr("Urban clusters")), tr("Largest first."))
        self.add(raster_output("DISTANCE", tr("Distance to the nearest cluster")), tr("In km."))
        self.add_report()
        self.add_numbers({"URBAN_SHARE": tr("Percent of people in clusters"), **KM_OUTPUTS})

    def gather(self, inputs: Inputs) -> Work:
        grid, density, people = (
            inputs.required_raster("POPULATION"),
            inputs.number("LEAST_DENSITY"),
            inputs.number("LEAST_PEOPLE"),
        )

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.distances import distance_to_clusters
            from ...engine.planning.urban import find_clusters
            from ...engine.report.checks import of_distances

            clusters, curve = (
                find_clusters(PopulationGrid(grid.path, grid.crs), density, people, stage(progress, 0, 0.7)),
                None,
            )
            if clusters.number.any():
                curve = distance_to_clusters(clusters, outputs.file("DISTANCE"), stage(progress, 0.7, 1))
                if outputs.wants("CLUSTERS"):
                    columns = dict.fromkeys(("cluster", "people", "km2"), NUMBER)
                    with outputs.shapes("CLUSTERS", columns, QgsWkbTypes.Type.MultiPolygon) as add:
                        add(clusters.polygons())
            outputs.results.update(km_results(curve), URBAN_SHARE=clusters.urban_percent)
            summary = of_distances(
                tr("{urban_percent:.1f}% of people live in urban clusters", urban_percent=clusters.urban_percent),
                tr("urban cluster"),
                curve,
            )
            summary.sheets = {
                stored("Urban"): {
                    stored("Clusters"): [clusters.number.max()],
                    stored("Urban share, %"): [clusters.urban_percent],
                },
                **summary.sheets,
            }
            outputs.summary(summary)

        return work
