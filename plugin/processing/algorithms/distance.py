"""hearth:distance: how far people live from the nearest of some points."""

from __future__ import annotations

from typing import Any

from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..io.places import positions_in
from ..parameters.distances import KM_OUTPUTS, km_results
from ..parameters.kinds import points, raster, raster_output


class DistanceToPoints(HearthAlgorithm):
    """A layer of distances to the nearest point, and the curve of people by distance."""

    NAME, TITLE = "distance", tr("Distance to points")
    HELP = tr(
        "Maps the straight-line distance to the nearest point (clinics, masts), and gives the curve of people by "
        "distance, with the distances within which 90, 95 and 99% of them live."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("People per pixel."))
        self.add(
            points("POINTS", tr("Points")), tr("Include those outside the mapped area that its people could reach.")
        )
        self.add(raster_output("DISTANCE", tr("Distance to the nearest point")), tr("In km."))
        self.add_report()
        self.add_numbers(KM_OUTPUTS)

    def gather(self, inputs: Inputs) -> Work:
        grid = inputs.required_raster("POPULATION")
        places = inputs.required_features("POINTS")

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy, which the plugin must load without.
            from ...engine.grids.query import PopulationGrid
            from ...engine.planning.distances import Targets, distance_to_points
            from ...engine.report.checks import of_distances

            positions, _ = positions_in(places)
            targets = Targets(*positions)
            curve = distance_to_points(PopulationGrid(grid.path, grid.crs), targets, outputs.file("DISTANCE"), progress)
            outputs.results.update(km_results(curve))
            headline = tr("{total:,.0f} people", total=curve.total)
            target = tr("point of '{places}'", places=places.name)
            outputs.summary(of_distances(headline, target, curve))

        return work
