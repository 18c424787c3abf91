"""hearth:evaluate, and the error outputs that hearth:estimate shares with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from qgis.core import QgsProcessingOutputNumber, QgsProcessingOutputString, QgsProcessingParameterRasterLayer

from ..engine.errors import HearthError
from ..engine.progress import Progress
from .algorithm import HearthAlgorithm, Work
from .features import Features
from .inputs import Inputs
from .outputs import Outputs, plain_number
from .parameters import field, polygon_output, polygons, report_output

if TYPE_CHECKING:
    from ..engine.validation.comparison import Comparison

BASIS_FIELD, COUNTED = "pop_basis", "counted"
METRICS = {
    "SUM_DELTA": "Sum of absolute differences",
    "RMSE": "Root mean square error",
    "PEARSON": "Pearson correlation",
    "AVG_REL_DELTA": "Mean absolute relative error, %",
    "R2": "R², as 1 - SSE/SST",
    "REGRESSION_R2": "R² of the regression of true on estimated",
}


def add_error_outputs(algorithm: HearthAlgorithm) -> None:
    algorithm.add(polygon_output("ERRORS", "Relative error"), "rel_delta is 100 × (true − estimate) / true.")
    algorithm.add(report_output(), "The summary as a web page.")
    for name, label in METRICS.items():
        algorithm.addOutput(QgsProcessingOutputNumber(name, label))
    algorithm.addOutput(QgsProcessingOutputString("SUMMARY", "The summary as HTML"))


def write_errors(outputs: Outputs, features: Features, comparison: Comparison) -> None:
    columns = {
        "pop_true": comparison.true,
        "pop_est": comparison.estimate,
        "rel_delta": comparison.rel_delta,
        "unscored": comparison.unscored,
    }
    outputs.table("ERRORS", features, columns, comparison.title)
    metrics = comparison.metrics()
    outputs.results.update({name: plain_number(getattr(metrics, name.lower())) for name in METRICS})


class Evaluate(HearthAlgorithm):
    NAME, TITLE = "evaluate", "Evaluate estimates"
    HELP = (
        "Scores estimates against true counts with the ImageCLEF 2017 measures, and maps the relative error. The "
        "estimates are a field of the zones, or any raster of people per pixel, summed with exact pixel fractions.\n"
        "A zone is left out, and counted, if it has no true count, if under 90% of it has an estimate, or if Hearth "
        "was given that very count. A true count of 0 is left out of AvgRelDelta alone."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(polygons("ZONES", "Zones", optional=False), "Polygons with true counts.")
        self.add(field("TRUE_FIELD", "True count field", "ZONES", optional=False), "People counted in each zone.")
        self.add(field("ESTIMATE_FIELD", "Estimate field", "ZONES"), "Give this or a population grid.")
        self.add(
            QgsProcessingParameterRasterLayer("POPULATION", "Population grid", optional=True),
            "People per pixel, not per km².",
        )
        self.add(field("REGION_FIELD", "Region field", "ZONES"), "The report also scores each region apart.")
        add_error_outputs(self)

    def gather(self, inputs: Inputs) -> Work:
        zones, grid = inputs.required_features("ZONES"), inputs.raster("POPULATION")
        true_field, estimate_field, region_field = map(inputs.field, ("TRUE_FIELD", "ESTIMATE_FIELD", "REGION_FIELD"))
        if bool(estimate_field) == bool(grid):
            raise HearthError("Give the estimates as either an estimate field or a population grid.")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ..engine.population.query import PopulationGrid
            from ..engine.summary import of_comparison
            from ..engine.validation.comparison import AGAINST_REFERENCE, against_grid, compare

            true = zones.counts(true_field)
            if grid:
                comparison = against_grid(PopulationGrid(grid.path, grid.crs), zones.zones, true, progress)
            else:
                estimates = zones.counts(estimate_field)
                counted = np.array([basis == COUNTED for basis in zones.columns.get(BASIS_FIELD, [None])])
                comparison = compare(AGAINST_REFERENCE, true, estimates, counted & (np.abs(estimates - true) <= 0.5))
            if not comparison.scored.any():
                raise HearthError(
                    f"No zone of '{zones.name}' can be scored: {comparison.left_out() or 'it is empty'}. "
                    "Use true counts for the same place that the estimates were not made from."
                )
            write_errors(outputs, zones, comparison)
            regions = [str(name or "(blank)") for name in zones.column(region_field)] if region_field else []
            outputs.summary(of_comparison(comparison, comparison.by_region(regions) if regions else {}))

        return work
