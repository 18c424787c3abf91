"""hearth:distance."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from ..engine.language import tr
from ..engine.progress import Progress
from ..engine.report.legend import PERCENTILES
from .algorithm import HearthAlgorithm, Work
from .inputs import Inputs
from .outputs import Outputs
from .parameters import points, raster, raster_output

if TYPE_CHECKING:
    from ..engine.analysis.distances import Curve

KM_OUTPUTS = {f"KM_{percent}": tr("Km within which {percent}% live", percent=percent) for percent in PERCENTILES}


def km_results(curve: Curve | None) -> dict[str, float | None]:
    return {name: curve.km_holding(percent) if curve else None for name, percent in zip(KM_OUTPUTS, PERCENTILES)}


class DistanceToPoints(HearthAlgorithm):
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
        grid, places = inputs.required_raster("POPULATION"), inputs.required_features("POINTS")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ..engine.analysis.distances import Targets, distance_to_points
            from ..engine.population.query import PopulationGrid
            from ..engine.report.checks import of_distances

            targets = Targets(*(degrees[~np.isnan(degrees)] for degrees in places.positions()))
            curve = distance_to_points(PopulationGrid(grid.path, grid.crs), targets, outputs.file("DISTANCE"), progress)
            outputs.results.update(km_results(curve))
            outputs.summary(
                of_distances(
                    tr("{total:,.0f} people", total=curve.total), tr("point of '{places}'", places=places.name), curve
                )
            )

        return work
