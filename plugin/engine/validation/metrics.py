"""The ImageCLEF 2017 measures, and R²."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Metrics(NamedTuple):
    """How far estimates lie from true counts. NaN marks a measure that these zones do not define."""

    zones: int
    sum_delta: float
    rmse: float
    pearson: float
    avg_rel_delta: float
    r2: float  # 1 - SSE/SST, which punishes bias
    regression_r2: float  # the HRSL paper's figure, which does not
    slope: float  # of true regressed on estimated
    intercept: float

    @property
    def error_factor(self) -> float:
        """The HRSL paper's 1 / √R²."""
        return self.regression_r2**-0.5 if self.regression_r2 > 0 else np.nan


def relative_delta(true: NDArray[np.float64], estimate: NDArray[np.float64]) -> NDArray[np.float64]:
    """In percent: negative for an overestimate, NaN where the true count is 0."""
    return np.divide(100 * (true - estimate), true, out=np.full(len(true), np.nan), where=true > 0)


def measure(true: NDArray[np.float64], estimate: NDArray[np.float64]) -> Metrics:
    """All the measures, over zones that each have both numbers."""
    if not len(true):
        return Metrics(0, *[np.nan] * 8)
    delta = true - estimate
    mean_square = np.mean(delta**2)
    relative = np.abs(relative_delta(true, estimate))[true > 0]
    varies = np.ptp(true) > 0
    pearson = float(np.corrcoef(true, estimate)[0, 1]) if varies and np.ptp(estimate) > 0 else np.nan
    slope = pearson * float(true.std()) / (float(estimate.std()) or np.nan)
    return Metrics(
        zones=len(true),
        sum_delta=float(np.abs(delta).sum()),
        rmse=float(np.sqrt(mean_square)),
        pearson=pearson,
        avg_rel_delta=float(relative.mean()) if len(relative) else np.nan,
        r2=float(1 - mean_square / true.var()) if varies else np.nan,
        regression_r2=pearson**2,
        slope=slope,
        intercept=float(true.mean() - slope * estimate.mean()),
    )
