"""The parameters of detection, which hearth:detect and hearth:estimate share."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputString

from ...engine.buildings.choices import Choices, Preset
from ...engine.geometry.zones import Zones
from ...engine.imagery.image import Image, ImageSource
from ...engine.inference.devices import Device
from ...engine.inference.model_file import ModelSettings, Scaling
from ...engine.runtime.language import tr
from ...engine.runtime.packages import require
from ...engine.runtime.progress import Progress
from ...installation.folders import own_folder
from ..algorithm import HearthAlgorithm
from ..io.inputs import Inputs
from ..io.outputs import NUMBER, Outputs
from .imagery import add_band_order, chosen_imagery
from .kinds import choice, model_file, number, polygon_output, switch, text

if TYPE_CHECKING:
    from ...engine.buildings.plan import Plan

IMAGERY_HELP = tr(
    "Images with pixels of 1.5 m or finer, online layers, or Sentinel-2, in any CRS. Overlaps count once."
)


def add_detection_parameters(algorithm: HearthAlgorithm) -> None:
    algorithm.add(
        choice("DEVICE", tr("Device"), Device), tr("Auto takes a GPU if one works and is faster, else the CPU.")
    )
    for parameter, help_text in (
        (
            model_file("MODEL", tr("Model file")),
            tr("A taught model, or a segmentation model in the Deepness convention. Left empty, it suits the imagery."),
        ),
        (
            choice("CASCADE", tr("Cascade"), Preset),
            tr("Which stages run. The default screens ground for the shipped model only."),
        ),
        (switch("UPSAMPLE", tr("Enlarge with a network first")), tr("Doubles coarse imagery, at five times the cost.")),
        (
            number("THRESHOLD", tr("Roof threshold"), None, 0.01, 0.99),
            tr("The probability from which a pixel is roof."),
        ),
        (
            number("MODEL_RESOLUTION", tr("Model's pixel, cm"), None, 1, 3000),
            tr("For a model from elsewhere whose file does not say. Left empty: about 50."),
        ),
        (text("MODEL_CLASS", tr("Building class")), tr("Its name or number. Found if left empty.")),
        (choice("MODEL_SCALING", tr("Model's input"), Scaling), tr("How a model from elsewhere wants its pixels.")),
        (
            text("SCHEDULER", tr("Dask scheduler")),
            tr("Such as tcp://10.0.0.5:8786. Left empty, this machine does the work."),
        ),
    ):
        algorithm.add(parameter, help_text, advanced=True)
    add_band_order(algorithm)
    algorithm.add(
        polygon_output("FOOTPRINTS", tr("Building outlines"), False), tr("A polygon for each building. Slower.")
    )
    algorithm.addOutput(QgsProcessingOutputString("DEVICE_USED", tr("The device that ran")))


@dataclass(frozen=True)
class Detection:
    sources: list[ImageSource | Image]
    choices: Choices
    device: Device
    scheduler: str
    unfinished: Path

    @classmethod
    def chosen_in(cls, inputs: Inputs) -> Detection:
        require("onnxruntime")
        settings = ModelSettings(
            inputs.optional_number("MODEL_RESOLUTION"),
            inputs.text("MODEL_CLASS"),
            inputs.optional_number("THRESHOLD"),
            inputs.choice("MODEL_SCALING", Scaling),
        )
        choices = Choices(
            inputs.file("MODEL"),
            settings,
            inputs.choice("CASCADE", Preset),
            inputs.switch("UPSAMPLE"),
            inputs.text("BAND_ORDER"),
        )
        device, scheduler = inputs.choice("DEVICE", Device), inputs.text("SCHEDULER")
        return cls(chosen_imagery(inputs), choices, device, scheduler, own_folder("unfinished"))

    def plan(self, area: Zones | None, buffer_m: float = 0) -> Plan:
        from ...engine.buildings.plan import Plan

        return Plan(self.sources, area, self.choices, buffer_m)

    def run(self, plan: Plan, grid: Path, outputs: Outputs, progress: Progress) -> None:
        from ...engine.buildings.detect import detect

        outputs.tell(tr("Model: {reason}.", reason=plan.detector.reason))
        with ExitStack() as files:
            wanted = outputs.wants("FOOTPRINTS") and plan.detector.counts_buildings
            take = (
                files.enter_context(outputs.shapes("FOOTPRINTS", {"area_m2": NUMBER, "confidence": NUMBER}))
                if wanted
                else None
            )
            outputs.results["DEVICE_USED"] = detect(
                plan, grid, self.device, progress, take, None, self.unfinished, self.scheduler, outputs.announce
            )
