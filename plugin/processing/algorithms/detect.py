"""hearth:detect."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.detection import IMAGERY_HELP, add_detection_parameters, chosen_detection
from ..parameters.imagery import add_imagery
from ..parameters.kinds import polygons, raster_output

if TYPE_CHECKING:
    pass


class Detect(HearthAlgorithm):
    """Imagery in, a building grid out."""

    NAME, TITLE = "detect", tr("Detect buildings")
    HELP = tr(
        "Finds roofs in imagery of 1.5 m or finer, or built land in Sentinel-2, and sums them on the 1 arc-second "
        "grid. Band 1 of the building grid is built m², band 2 is buildings, and band 3 is the share of the cell that "
        "was seen.\n"
        "Detection is the slow step. Give its grid to 'Estimate population' to try other counts or settings in "
        "seconds."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        add_imagery(self, IMAGERY_HELP)
        self.add(polygons("AREA", tr("Area")), tr("Only cells that these polygons touch are read. The rest is unseen."))
        self.add(raster_output("BUILDINGS", tr("Buildings")), tr("The building grid."))
        add_detection_parameters(self)

    def gather(self, inputs: Inputs) -> Work:
        request = chosen_detection(inputs)
        area = inputs.features("AREA")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.pipeline import detect_buildings  # needs scipy

            outputs.results["DEVICE_USED"] = detect_buildings(request, outputs, area=area, progress=progress)

        return work
