"""The error layer and the measures of error, which several algorithms give."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from ..io.features import Features
from ..io.outputs import Outputs, plain_number
from .kinds import polygon_output

if TYPE_CHECKING:
    from ...engine.validation.comparison import Comparison
    from ...engine.validation.metrics import Metrics

METRICS = {
    "SUM_DELTA": tr("Sum of absolute differences"),
    "RMSE": tr("Root mean square error"),
    "PEARSON": tr("Pearson correlation"),
    "AVG_REL_DELTA": tr("Mean absolute relative error, %"),
    "R2": tr("R², as 1 - SSE/SST"),
    "REGRESSION_R2": tr("R² of the regression of true on estimated"),
    "ERROR_FACTOR": tr("The HRSL paper's error factor"),
}


def add_error_outputs(algorithm: HearthAlgorithm) -> None:
    """Declare the error layer, the report and the measures of error."""
    algorithm.add(polygon_output("ERRORS", tr("Relative error")), tr("rel_delta is 100 × (true − estimate) / true."))
    algorithm.add_report()
    algorithm.add_numbers(METRICS)


def write_errors(outputs: Outputs, features: Features, comparison: Comparison) -> None:
    """Write the error layer, and give the measures of error as results."""
    from ...engine.output_fields import error_fields  # needs scipy

    outputs.table("ERRORS", features, error_fields(comparison), comparison.title)
    outputs.results.update(metric_results(comparison.metrics()))


def metric_results(metrics: Metrics | None) -> dict[str, float | None]:
    """The measures of error by the names of METRICS, with None for any that is unknown."""
    if metrics is None:
        return dict.fromkeys(METRICS)
    return {
        "SUM_DELTA": plain_number(metrics.sum_delta),
        "RMSE": plain_number(metrics.rmse),
        "PEARSON": plain_number(metrics.pearson),
        "AVG_REL_DELTA": plain_number(metrics.avg_rel_delta),
        "R2": plain_number(metrics.r2),
        "REGRESSION_R2": plain_number(metrics.regression_r2),
        "ERROR_FACTOR": plain_number(metrics.error_factor),
    }


def require_scores(zones: Features, comparison: Comparison) -> None:
    """Stop, with the reasons, if no zone can be scored."""
    if not comparison.scored.any():
        raise HearthError(
            tr(
                "No zone of '{zones}' can be scored: {left_out}. Use true counts for the same place that the "
                "estimates were not made from.",
                zones=zones.name,
                left_out=comparison.left_out(),
            )
        )
