"""hearth:detect, and the detection step that hearth:estimate shares with it."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputString, QgsProcessingParameterFile

from ..engine.detection.network import Device
from ..engine.imagery.image import ImageSource
from ..engine.packages import require
from ..engine.progress import Progress
from ..engine.zones import Zones
from .algorithm import HearthAlgorithm, Work
from .inputs import Inputs
from .outputs import NUMBER, Outputs
from .parameters import choice, polygon_output, polygons, raster_output, rasters

if TYPE_CHECKING:
    from ..engine.detection.plan import Plan

IMAGERY_HELP = "Aerial, drone or satellite images with pixels of 1.5 m or finer, in any CRS. Overlaps count once."


def add_detection_parameters(algorithm: HearthAlgorithm) -> None:
    algorithm.add(choice("DEVICE", "Device", Device), "Auto takes a GPU if one works, else the CPU.")
    algorithm.add(
        QgsProcessingParameterFile("MODEL", "Model file", optional=True, fileFilter="ONNX models (*.onnx)"),
        "Leave empty to have the model chosen from the imagery.",
        advanced=True,
    )
    algorithm.add(polygon_output("FOOTPRINTS", "Building outlines", False), "A polygon for each building. Slower.")
    algorithm.addOutput(QgsProcessingOutputString("DEVICE_USED", "The device that ran"))


@dataclass(frozen=True)
class Detection:
    sources: list[ImageSource]
    model: Path | None
    device: Device

    @classmethod
    def chosen_in(cls, inputs: Inputs) -> Detection:
        require("onnxruntime")
        return cls(inputs.rasters("IMAGERY"), inputs.file("MODEL"), inputs.choice("DEVICE", Device))

    def plan(self, area: Zones | None, buffer_m: float = 0) -> Plan:
        from ..engine.detection.plan import Plan

        return Plan(self.sources, area, self.model, buffer_m)

    def run(self, plan: Plan, grid: Path, outputs: Outputs, progress: Progress) -> None:
        from ..engine.detection.detect import detect

        outputs.tell(f"Model: {plan.model.reason}.")
        with ExitStack() as files:
            wanted = outputs.wants("FOOTPRINTS")
            take = (
                files.enter_context(outputs.shapes("FOOTPRINTS", {"area_m2": NUMBER, "confidence": NUMBER}))
                if wanted
                else None
            )
            outputs.results["DEVICE_USED"] = detect(plan, grid, self.device, progress, take)


class Detect(HearthAlgorithm):
    NAME, TITLE = "detect", "Detect buildings"
    HELP = (
        "Finds roofs in imagery of 1.5 m or finer, and sums them on the 1 arc-second grid. Band 1 of the building "
        "grid is built m², band 2 is buildings, and band 3 is the share of the cell that was seen.\n"
        "Detection is the slow step. Give its grid to 'Estimate population' to try other counts or settings in seconds."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(rasters("IMAGERY", "Imagery", optional=False), IMAGERY_HELP)
        self.add(polygons("AREA", "Area"), "Only cells that these polygons touch are read. The rest is unseen.")
        self.add(raster_output("BUILDINGS", "Buildings"), "The building grid.")
        add_detection_parameters(self)

    def gather(self, inputs: Inputs) -> Work:
        detection, area = Detection.chosen_in(inputs), inputs.features("AREA")

        def work(outputs: Outputs, progress: Progress) -> None:
            detection.run(detection.plan(area.zones if area else None), outputs.file("BUILDINGS"), outputs, progress)
            outputs.tell(f"Device: {outputs.results['DEVICE_USED']}.")

        return work
