"""hearth:estimate: the main job."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from qgis.core import (
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFile,
)

from ...engine.buildings.rasters import Units
from ...engine.credits import Role
from ...engine.request import DetectionRequest, Request
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.building_data import add_building_data
from ..parameters.census import add_census_parameters, chosen_dates, chosen_settings, chosen_table
from ..parameters.detection import IMAGERY_HELP, add_detection_parameters, chosen_detection
from ..parameters.imagery import add_imagery
from ..parameters.kinds import field, polygon_output, polygons, raster, raster_output, text
from ..parameters.scores import add_error_outputs, metric_results
from ..parameters.totals import TOTALS

CREDITED = {
    "IMAGERY": Role.IMAGERY,
    "BUILDING_DATA": Role.BUILDINGS,
    "BUILDINGS": Role.BUILDINGS,
    "ZONES": Role.BOUNDARIES,
    "SURVEY": Role.SURVEY,
    "REFERENCE": Role.REFERENCE,
    "NON_RESIDENTIAL": Role.NON_RESIDENTIAL,
    "COVARIATES": Role.COVARIATE,
}


def chosen_request(inputs: Inputs) -> Request:
    """The request that these parameters make."""
    has_imagery = inputs.given("IMAGERY") or inputs.given("SCENES")
    detection = chosen_detection(inputs) if has_imagery else DetectionRequest()
    request = Request(
        **vars(detection),
        zones=inputs.features("ZONES") or "",
        building_data=inputs.building_data("BUILDING_DATA"),
        mapped_area=inputs.features("MAPPED_AREA"),
        units=inputs.choice("UNITS", Units),
        least_confidence=inputs.optional_number("MIN_CONFIDENCE"),
        buildings=inputs.raster("BUILDINGS"),
        earlier_grid=inputs.file("EARLIER_GRID"),
        population_field=inputs.field("POPULATION_FIELD"),
        table=chosen_table(inputs),
        known_total=inputs.optional_number("KNOWN_TOTAL"),
        dwelling_field=inputs.field("DWELLING_FIELD"),
        group_fields=inputs.fields("GROUP_FIELDS"),
        target_groups=inputs.text("TARGET_GROUPS"),
        place=inputs.text("PLACE"),
        confirm_counts=inputs.switch("CONFIRM_COUNTS"),
        dates=chosen_dates(inputs),
        reference=inputs.features("REFERENCE"),
        reference_field=inputs.field("REFERENCE_FIELD"),
        survey=inputs.features("SURVEY"),
        survey_field=inputs.field("SURVEY_FIELD"),
        households=inputs.file("HOUSEHOLDS"),
        household_field=inputs.text("HOUSEHOLD_FIELD"),
        non_residential=inputs.features("NON_RESIDENTIAL"),
        covariates=inputs.rasters("COVARIATES"),
        settings=chosen_settings(inputs),
    )
    return replace(
        request, credits=[credit for name, role in CREDITED.items() for credit in inputs.credits(name, role)]
    )


class Estimate(HearthAlgorithm):
    """Fills in the engine's request from QGIS's layers, and hands its results back."""

    NAME, TITLE = "estimate", tr("Estimate population")
    HELP = tr(
        "Turns imagery, mapped buildings or both into a population map on the 1 arc-second grid.\n"
        "A zone with a count keeps it, spread over its buildings. A zone without one is estimated, with an interval, "
        "from rates learned on the counted zones. With no counts at all, the total is an assumption. Land that "
        "the imagery does not show is unseen, not empty.\n"
        "The error layer checks the map against a reference of finer true counts. Without one, it shows each zone as "
        "predicted from the others."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        add_imagery(self, IMAGERY_HELP)
        add_building_data(self)
        self.add(
            raster("BUILDINGS", tr("Building grid"), optional=True),
            tr("Made earlier; instead of imagery."),
        )
        self.add(
            polygons("ZONES", tr("Boundaries")),
            tr("The zones to map. They must not overlap. Left empty: all that the imagery or the buildings cover."),
        )
        self.add(
            field("POPULATION_FIELD", tr("Population field"), "ZONES"),
            tr("People counted in each zone; empty where unknown."),
        )
        self.add(
            polygons("REFERENCE", tr("Reference")), tr("Polygons with true counts, used only to measure the error.")
        )
        self.add(
            field("REFERENCE_FIELD", tr("Reference field"), "REFERENCE"),
            tr("People counted in each reference polygon."),
        )
        add_detection_parameters(self)
        add_census_parameters(self)
        self.add(
            text("PLACE", tr("Name of the place")),
            tr("For the report's title. Left empty, it is taken from the boundaries."),
            advanced=True,
        )
        earlier = QgsProcessingParameterFile("EARLIER_GRID", tr("Earlier building grid"), optional=True)
        earlier.setFlags(earlier.flags() | QgsProcessingParameterDefinition.Flag.FlagHidden)
        self.add(earlier, tr("Saves detecting again, if it was made from the same imagery, area and model."))
        self.add(raster_output("POPULATION", tr("People per cell")), tr("Band 1 sums to the counts."))
        self.add(raster_output("DENSITY", tr("Population density")), tr("People per km², for looking at."))
        self.add(
            polygon_output("ESTIMATES", tr("Estimates per zone")), tr("The zones, with people, interval and dwellings.")
        )
        self.add(raster_output("DETECTED", tr("Buildings")), tr("The building grid, unless one was given."))
        self.add(
            polygon_output("UNSEEN", tr("Unseen land")), tr("Land in the zones that was not seen, if there is any.")
        )
        self.add(
            polygon_output("ADDED", tr("What each source added")),
            tr("With footprints and imagery together: the land where only one of them has buildings."),
        )
        add_error_outputs(self)
        self.add_numbers(TOTALS)

    def gather(self, inputs: Inputs) -> Work:
        request = chosen_request(inputs)

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.pipeline import estimate_population  # needs scipy

            result = estimate_population(request, outputs, progress=progress)
            outputs.results.update(zip(TOTALS, (result.total, result.low, result.high)), DEVICE_USED=result.device)
            outputs.results.update(metric_results(result.metrics))

        return work
