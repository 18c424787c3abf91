"""The ImageCLEF 2017 measures, and R²."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np


class Metrics(NamedTuple):
    """NaN marks a measure that these zones do not define."""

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
        return self.regression_r2**-0.5 if self.regression_r2 > 0 else np.nan


def relative_delta(true: np.ndarray, estimate: np.ndarray) -> np.ndarray:
    """In percent: negative for an overestimate, NaN where the true count is 0."""
    return np.divide(100 * (true - estimate), true, out=np.full(len(true), np.nan), where=true > 0)


def measure(true: np.ndarray, estimate: np.ndarray) -> Metrics:
    if not len(true):
        return Metrics(0, *[np.nan] * 8)
    delta, relative = true - estimate, np.abs(relative_delta(true, estimate))[true > 0]
    varies = np.ptp(true) > 0
    pearson = float(np.corrcoef(true, estimate)[0, 1]) if varies and np.ptp(estimate) > 0 else np.nan
    slope = pearson * float(true.std()) / (float(estimate.std()) or np.nan)
    return Metrics(
        len(true),
        float(np.abs(delta).sum()),
        float(np.sqrt(np.mean(delta**2))),
        pearson,
        float(relative.mean()) if len(relative) else np.nan,
        float(1 - np.mean(delta**2) / true.var()) if varies else np.nan,
        pearson**2,
        slope,
        float(true.mean() - slope * estimate.mean()),
    )
