"""hearth:urban: the degree of urbanisation of a population grid."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsWkbTypes

from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import NUMBER, Outputs
from ..parameters.distances import KM_OUTPUTS, km_results
from ..parameters.kinds import number, polygon_output, raster, raster_output


class UrbanClusters(HearthAlgorithm):
    """Urban clusters, the share of people in them, and the distances to them."""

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
        grid = inputs.required_raster("POPULATION")
        least_density = inputs.number("LEAST_DENSITY")
        least_people = inputs.number("LEAST_PEOPLE")

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy, which the plugin must load without.
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.distances import distance_to_clusters
            from ...engine.planning.urban import find_clusters
            from ...engine.report.checks import of_clusters

            population = PopulationGrid(grid.path, grid.crs)
            clusters = find_clusters(population, least_density, least_people, stage(progress, 0, 0.7))
            curve = None
            if clusters.number.any():
                curve = distance_to_clusters(clusters, outputs.file("DISTANCE"), stage(progress, 0.7, 1))
                if outputs.wants("CLUSTERS"):
                    columns = dict.fromkeys(("cluster", "people", "km2"), NUMBER)
                    with outputs.shapes("CLUSTERS", columns, QgsWkbTypes.Type.MultiPolygon) as add:
                        add(clusters.polygons())
            outputs.results.update(km_results(curve), URBAN_SHARE=clusters.urban_percent)
            outputs.summary(of_clusters(clusters, curve))

        return work
