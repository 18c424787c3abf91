"""hearth:evaluate."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ...engine.census.urban_field import parse_urban
from ...engine.runtime.errors import GridError, HearthError
from ...engine.runtime.language import stored, tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.features import Features
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import field, polygons, raster
from ..parameters.scores import add_error_outputs, require_scores, write_errors

if TYPE_CHECKING:
    from ...engine.validation.comparison import Comparison


def _dwellings(zones: Features, people: Comparison, true_field: str, estimate_field: str) -> Comparison:
    from ...engine.validation.comparison import GIVEN, compare

    estimates = zones.counts(estimate_field) if estimate_field else people.dwellings
    if estimates is None or np.isnan(estimates).all():
        raise HearthError(tr("To score dwellings, choose the field of estimated dwellings too."))
    return compare(tr("Dwellings"), zones.counts(true_field), estimates, people.unscored == GIVEN)


def _regions(zones: Features, region_field: str) -> NDArray[np.str_]:
    """Each zone's region as text. Only a missing value is blank: 0 is a region like any other."""
    names = ("" if value is None else str(value).strip() for value in zones.column(region_field))
    return np.array([name or stored("(blank)") for name in names])


class Evaluate(HearthAlgorithm):
    """Scores a field of estimates, or a population grid, against true counts."""

    NAME = "evaluate"
    TITLE = tr("Evaluate estimates")
    HELP = tr(
        "Scores estimates against true counts with the ImageCLEF 2017 measures, and maps the relative error. The "
        "estimates are a field of the zones, or any raster of people per pixel, summed with exact pixel fractions.\n"
        "A zone is left out, and counted, if it has no true count, if under 90% of it has an estimate, or if Hearth "
        "was given that very count. A true count of 0 is left out of AvgRelDelta alone."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(polygons("ZONES", tr("Zones"), optional=False), tr("Polygons with true counts."))
        self.add(
            field("TRUE_FIELD", tr("True count field"), "ZONES", optional=False), tr("People counted in each zone.")
        )
        self.add(field("ESTIMATE_FIELD", tr("Estimate field"), "ZONES"), tr("Give this or a population grid."))
        self.add(
            raster("POPULATION", tr("Population grid"), optional=True),
            tr("People per pixel, not per km²."),
        )
        self.add(field("REGION_FIELD", tr("Region field"), "ZONES"), tr("The report also scores each region apart."))
        for parameter, help_text in (
            (
                field("URBAN_FIELD", tr("Urban or rural field"), "ZONES"),
                tr("Without it, a grid's own urban clusters tell them apart."),
            ),
            (field("TRUE_DWELLINGS_FIELD", tr("True dwellings field"), "ZONES"), tr("To score dwellings too.")),
            (field("DWELLINGS_FIELD", tr("Estimated dwellings field"), "ZONES"), tr("Not needed with Hearth's grid.")),
        ):
            self.add(parameter, help_text, advanced=True)
        add_error_outputs(self)

    def gather(self, inputs: Inputs) -> Work:
        zones = inputs.required_features("ZONES")
        grid = inputs.raster("POPULATION")
        true_field = inputs.field("TRUE_FIELD")
        estimate_field = inputs.field("ESTIMATE_FIELD")
        region_field = inputs.field("REGION_FIELD")
        urban_field = inputs.field("URBAN_FIELD")
        true_dwellings = inputs.field("TRUE_DWELLINGS_FIELD")
        dwellings_field = inputs.field("DWELLINGS_FIELD")
        if bool(estimate_field) == bool(grid):
            raise HearthError(tr("Give the estimates as either an estimate field or a population grid."))

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.grids.query import PopulationGrid
            from ...engine.output_fields import BASIS_FIELD, COUNTED
            from ...engine.planning.urban import find_clusters
            from ...engine.report.errors import of_evaluation
            from ...engine.validation.comparison import AGAINST_REFERENCE, against_grid, compare

            true = zones.counts(true_field)
            urban = parse_urban(zones.column(urban_field), urban_field) if urban_field else None
            if grid:
                population = PopulationGrid(grid.path, grid.crs)
                comparison = against_grid(population, zones.zones, true, stage(progress, 0, 0.7))
                require_scores(zones, comparison)
                if urban is None and (outputs.wants("REPORT") or outputs.wants("XLSX")):
                    with suppress(GridError):  # a world grid is too large for clusters, and can be scored all the same
                        urban = find_clusters(population, progress=stage(progress, 0.7, 1)).mostly_urban(zones.zones)
            else:
                estimates = zones.counts(estimate_field)
                counted = np.array([basis == COUNTED for basis in zones.columns.get(BASIS_FIELD, [None])])
                given = counted & (np.abs(estimates - true) <= 0.5)
                comparison = compare(AGAINST_REFERENCE, true, estimates, given)
                require_scores(zones, comparison)
            write_errors(outputs, zones, comparison)
            dwellings = _dwellings(zones, comparison, true_dwellings, dwellings_field) if true_dwellings else None
            regions = _regions(zones, region_field) if region_field else None
            outputs.summary(of_evaluation(zones.zones, comparison, dwellings, regions, urban))

        return work
