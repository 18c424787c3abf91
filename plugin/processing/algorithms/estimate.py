"""hearth:estimate: the main job."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from qgis.core import (
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFile,
)

from ...engine.census.census import Census
from ...engine.census.reading import read_census
from ...engine.geometry.zones import Zones
from ...engine.grids.building_grid import BuildingGrid
from ...engine.imagery.image import Image
from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ...engine.runtime.staging import staged
from ..algorithm import HearthAlgorithm, Work
from ..io.features import Features
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.census import add_census_parameters, chosen_dates, chosen_settings, chosen_table
from ..parameters.detection import IMAGERY_HELP, Detection, add_detection_parameters
from ..parameters.imagery import add_imagery
from ..parameters.kinds import field, polygon_output, polygons, raster, raster_output
from ..parameters.scores import BASIS_FIELD, COUNTED, METRICS, add_error_outputs, write_errors
from ..parameters.totals import TOTALS

if TYPE_CHECKING:
    from ...engine.population.allocation import Allocation

DETECTION_SHARE = 0.92


def _census_of(counted: tuple[Features, str] | None) -> Census | None:
    return Census(counted[0].zones, counted[0].counts(counted[1])) if counted else None


def _estimate_columns(allocation: Allocation) -> dict[str, np.ndarray]:
    from ...engine.report.population import zone_notes

    people, seen_share = allocation.people, allocation.zonal_sums.seen_share
    area_km2 = allocation.census.zones.area_m2 / 1e6 * np.where(allocation.counted, 1, seen_share)
    return {
        "pop_est": people,
        "pop_low": allocation.bounds[0],
        "pop_high": allocation.bounds[1],
        "dwellings": allocation.dwellings,
        "density": people / np.where(area_km2 > 0, area_km2, np.nan),
        "coverage": seen_share,
        BASIS_FIELD: np.where(allocation.counted, COUNTED, "estimated"),
        "pop_note": zone_notes(allocation),
        **{f"est_{name}": people * shares for name, shares in allocation.table.group_shares.items()},
    }


def _detect_or_reuse(
    detection: Detection, area: Zones, buffer_m: float, earlier: Path | None, outputs: Outputs, progress: Progress
) -> Path:
    plan = detection.plan(area, buffer_m)
    grid = outputs.file("DETECTED", at_once=True)
    if earlier and not outputs.wants("FOOTPRINTS") and plan.was_run_for(earlier):
        with staged(grid) as partial:
            shutil.copyfile(earlier, partial)
    else:
        detection.run(plan, grid, outputs, progress)
    return grid


class Estimate(HearthAlgorithm):
    NAME, TITLE = "estimate", tr("Estimate population")
    HELP = tr(
        "Turns imagery, or a building grid made earlier, into a population map on the 1 arc-second grid.\n"
        "A zone with a count keeps it, spread over its buildings. A zone without one is estimated, with an interval, "
        "from rates learned on the counted zones. With no counts at all, people per dwelling applies. Land that the "
        "imagery does not show is unseen, not empty.\n"
        "The error layer checks the map against a reference of finer true counts. Without one, it shows each zone as "
        "predicted from the others."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        add_imagery(self, IMAGERY_HELP)
        self.add(
            raster("BUILDINGS", tr("Building grid"), optional=True),
            tr("Made earlier; instead of imagery."),
        )
        self.add(polygons("ZONES", tr("Boundaries"), optional=False), tr("The zones to map. They must not overlap."))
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
        earlier = QgsProcessingParameterFile("EARLIER_GRID", tr("Earlier building grid"), optional=True)
        earlier.setFlags(earlier.flags() | QgsProcessingParameterDefinition.Flag.FlagHidden)
        self.add(earlier, tr("Saves detecting again, if it was made from the same imagery, area and model."))
        self.add(raster_output("POPULATION", tr("People per cell")), tr("Band 1 sums to the counts."))
        self.add(raster_output("DENSITY", tr("Population density")), tr("People per km², for looking at."))
        self.add(
            polygon_output("ESTIMATES", tr("Estimates per zone")), tr("The zones, with people, interval and dwellings.")
        )
        self.add(raster_output("DETECTED", tr("Buildings")), tr("The building grid, if made from imagery."))
        self.add(
            polygon_output("UNSEEN", tr("Unseen land")), tr("Land in the zones that was not seen, if there is any.")
        )
        add_error_outputs(self)
        self.add_numbers(TOTALS)

    def gather(self, inputs: Inputs) -> Work:
        if (inputs.given("IMAGERY") or inputs.given("SCENES")) == inputs.given("BUILDINGS"):
            raise HearthError(tr("Choose imagery or a building grid: one of them, not both."))
        source = inputs.raster("BUILDINGS") or Detection.chosen_in(inputs)
        earlier, zones = inputs.file("EARLIER_GRID"), inputs.required_features("ZONES")
        reference = inputs.counted_features("REFERENCE", "REFERENCE_FIELD")
        survey = inputs.counted_features("SURVEY", "SURVEY_FIELD")
        non_residential, covariates = inputs.features("NON_RESIDENTIAL"), inputs.rasters("COVARIATES")
        count_field, dwelling_field = inputs.field("POPULATION_FIELD"), inputs.field("DWELLING_FIELD")
        group_fields, table, dates = inputs.fields("GROUP_FIELDS"), chosen_table(inputs), chosen_dates(inputs)
        settings = chosen_settings(inputs)

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.estimate import estimate
            from ...engine.population.ground import Site, check_zones
            from ...engine.report.population import of_estimate
            from ...engine.validation.causes import likely_causes

            # Everything that can be wrong with the small inputs shows before the slow step.
            census = read_census(zones.zones, zones.columns, count_field, table, dwelling_field, group_fields, dates)
            check_zones(census.zones, census.counts, stage(progress, 0, 0.01))
            true, surveyed, layers = _census_of(reference), _census_of(survey), [Image(c) for c in covariates]
            excluded = non_residential.zones if non_residential else None
            outputs.results.update(dict.fromkeys([*METRICS, "DEVICE_USED"]))
            if isinstance(source, Detection):
                area = census.zones.as_one(surveyed.zones) if surveyed else census.zones
                detecting = stage(progress, 0.01, DETECTION_SHARE)
                grid: Path | str = _detect_or_reuse(source, area, settings.buffer_m, earlier, outputs, detecting)
                progress = stage(progress, DETECTION_SHARE, 1)
            else:
                grid = source.path

            population = outputs.file("POPULATION")
            density = outputs.file("DENSITY") if outputs.wants("DENSITY") else None
            site = Site(BuildingGrid(grid), settings, excluded, layers)
            result = estimate(site, census, population, density, true, surveyed, stage(progress, 0.01, 0.99))
            outputs.table("ESTIMATES", zones, _estimate_columns(result.allocation))
            if result.comparison:
                against = reference[0] if reference and result.comparison is result.reference else zones
                causes = likely_causes(site.grid, result.compared, result.comparison, stage(progress, 0.99, 1))
                write_errors(outputs, against, result.comparison, cause=causes)
            if result.unseen and outputs.wants("UNSEEN"):
                with outputs.shapes("UNSEEN", {}) as add:
                    add((wkb,) for wkb in result.unseen)
            outputs.results.update(zip(TOTALS, result.allocation.total()))
            outputs.summary(of_estimate(result, outputs.results["DEVICE_USED"]))

        return work
