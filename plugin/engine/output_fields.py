"""The fields that the main job adds to its layers. docs/formats.md describes them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .population.allocation import Allocation
from .report.population import zone_notes
from .survey.allocating import SurveyedAllocation
from .validation.comparison import Comparison

BASIS_FIELD = "pop_basis"
COUNTED = "counted"


def estimate_fields(allocation: Allocation) -> dict[str, NDArray[Any]]:
    """Those of the layer ESTIMATES, with an entry for each zone."""
    people = allocation.people
    seen_share = allocation.zonal_sums.seen_share
    # A zone with no count has an estimate for its seen part only.
    area_km2 = allocation.census.zones.area_m2 / 1e6 * np.where(allocation.is_known, 1, seen_share)
    return {
        "pop_est": people,
        "pop_low": allocation.bounds[0],
        "pop_high": allocation.bounds[1],
        "dwellings": allocation.dwellings,
        "density": people / np.where(area_km2 > 0, area_km2, np.nan),
        "coverage": seen_share,
        BASIS_FIELD: np.where(allocation.is_known, COUNTED, "estimated"),
        "pop_note": zone_notes(allocation),
        "pop_evenly": allocation.unplaced,
        **{f"est_{name}": group for name, group in allocation.groups.items()},
        **({"pop_survey": allocation.surveyed} if isinstance(allocation, SurveyedAllocation) else {}),
    }


def error_fields(comparison: Comparison) -> dict[str, NDArray[Any]]:
    """Those of the layer ERRORS, with an entry for each zone compared."""
    return {
        "pop_true": comparison.true,
        "pop_est": comparison.estimate,
        "rel_delta": comparison.rel_delta,
        "unscored": comparison.unscored,
    }
