"""The parameters of detection, which hearth:detect and hearth:estimate share."""

from __future__ import annotations

from qgis.core import QgsProcessingOutputString

from ...engine.buildings.choices import Choices, Preset, Quality
from ...engine.credits import Role
from ...engine.imagery.sentinel import Offset
from ...engine.inference.devices import Device
from ...engine.inference.model_file import ModelSettings, Scaling
from ...engine.request import LIMITS, DetectionRequest
from ...engine.runtime.language import tr
from ...engine.runtime.packages import require
from ...installation.folders import own_folder
from ..algorithm import HearthAlgorithm
from ..io.inputs import Inputs
from .imagery import add_band_order, chosen_imagery
from .kinds import choice, model_file, number, polygon_output, switch, text

IMAGERY_HELP = tr(
    "Images with pixels of 1.5 m or finer, online layers, or Sentinel-2, in any CRS. Overlaps count once."
)


def add_detection_parameters(algorithm: HearthAlgorithm) -> None:
    """Add all that `chosen_detection` reads but the imagery, and the outputs of detection but its grid."""
    algorithm.add(
        choice("QUALITY", tr("Quality"), Quality),
        tr("Careful has stronger networks redraw the roofs and take a second look at doubts. Fast does not."),
    )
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
            number("THRESHOLD", tr("Roof threshold"), None, *LIMITS["threshold"]),
            tr("The probability from which a pixel is roof."),
        ),
        (
            number("MODEL_RESOLUTION", tr("Model's pixel, cm"), None, *LIMITS["resolution_cm"]),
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


def chosen_detection(inputs: Inputs) -> DetectionRequest:
    """The imagery and how to detect in it, as these parameters have them."""
    require("scipy")
    require("onnxruntime")
    return DetectionRequest(
        imagery=chosen_imagery(inputs),
        choices=Choices(
            model=inputs.file("MODEL"),
            model_settings=ModelSettings(
                resolution_cm=inputs.optional_number("MODEL_RESOLUTION"),
                building_class=inputs.text("MODEL_CLASS"),
                threshold=inputs.optional_number("THRESHOLD"),
                scaling=inputs.choice("MODEL_SCALING", Scaling),
            ),
            preset=inputs.choice("CASCADE", Preset),
            upsample=inputs.switch("UPSAMPLE"),
            band_order=inputs.text("BAND_ORDER"),
            sentinel_offset=inputs.choice("SENTINEL_OFFSET", Offset),
            quality=inputs.choice("QUALITY", Quality),
        ),
        device=inputs.choice("DEVICE", Device),
        scheduler=inputs.text("SCHEDULER"),
        outlines=inputs.given("FOOTPRINTS"),
        unfinished=own_folder("unfinished"),
        credits=inputs.credits("IMAGERY", Role.IMAGERY),
    )
