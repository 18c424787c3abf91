"""hearth:adapt, which fits the Sentinel-2 network to a scene from totals alone."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputBoolean, QgsProcessingOutputString

from ...engine.buildings.choices import Choices
from ...engine.buildings.rasters import Settlement, Units
from ...engine.census.census import Census
from ...engine.imagery.image import Image
from ...engine.imagery.sentinel import Offset
from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ...engine.runtime.packages import require
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.building_data import UNITS_HELP
from ..parameters.imagery import add_band_order, add_imagery, chosen_imagery
from ..parameters.kinds import choice, field, model_output, polygons, raster

ERRORS = {"ERROR_BEFORE": tr("Error before, on totals kept back"), "ERROR_AFTER": tr("Error after")}


class Adapt(HearthAlgorithm):
    """Writes a model file that is adapted to a scene."""

    NAME = "adapt"
    TITLE = tr("Adapt to a Sentinel-2 scene")
    HELP = tr(
        "Adapts the Sentinel-2 network to your scene by convolutional expectation-maximisation, from a coarse "
        "built-up layer such as GHSL or from counted zones. If that does not better predict totals that were kept "
        "back, the file holds the shipped network. Give the file to 'Model file' in a run.\n"
        "A model adapted to counts has seen them: check its map against other counts only."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        """Declare the parameters and outputs."""
        add_imagery(self, tr("Sentinel-2 layers: stacks, or one for each band."))
        add_band_order(self)
        self.add(
            raster("SETTLEMENT", tr("Settlement raster"), optional=True),
            tr("A coarse map of built-up land to start from."),
        )
        self.add(choice("UNITS", tr("Units"), Units), UNITS_HELP)
        self.add(
            polygons("ZONES", tr("Boundaries")), tr("Counted zones to start from instead, or the area to learn in.")
        )
        self.add(
            field("POPULATION_FIELD", tr("Population field"), "ZONES"),
            tr("People counted in each zone; empty where unknown."),
        )
        self.add(model_output("MODEL", tr("Adapted model")), tr("An ONNX file."))
        self.add_numbers(ERRORS)
        self.addOutput(QgsProcessingOutputBoolean("IMPROVED", tr("Whether adapting helped")))
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("The summary as HTML")))

    def gather(self, inputs: Inputs) -> Work:
        """Read the parameters, and return the work for a background thread."""
        require("onnxruntime")
        if inputs.given("SETTLEMENT") == (inputs.given("ZONES") and inputs.given("POPULATION_FIELD")):
            raise HearthError(tr("Choose a settlement raster, or boundaries with a population field: one of them."))
        sources = chosen_imagery(inputs)
        choices = Choices(
            band_order=inputs.text("BAND_ORDER"), sentinel_offset=inputs.choice("SENTINEL_OFFSET", Offset)
        )
        layer = inputs.raster("SETTLEMENT")
        units = inputs.choice("UNITS", Units)
        zones = inputs.features("ZONES")
        count_field = inputs.field("POPULATION_FIELD")

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy and onnxruntime.
            from ...engine.buildings.fine_tuning.adapt import WINDOW_PX, adapt
            from ...engine.buildings.plan import Plan
            from ...engine.report.learning import of_adapting

            area = zones.zones if zones else None
            plan = Plan(sources, area, choices, window_px=WINDOW_PX)
            if layer:
                guide: Census | Settlement = Settlement(Image(layer), units, area)
            elif zones:
                guide = Census(zones.zones, zones.counts(count_field))
            adapted = adapt(plan, guide, outputs.file("MODEL"), progress)
            outputs.results.update(
                ERROR_BEFORE=adapted.error_before, ERROR_AFTER=adapted.error_after, IMPROVED=adapted.improved
            )
            outputs.summary(of_adapting(adapted))

        return work
