"""90% intervals, from how far held-out zones fell from their counts."""

from __future__ import annotations

import math

import numpy as np
from scipy import special

from ..grids.error_model import ASSUMED_LOG_ERROR, ASSUMPTION_ZONES, ErrorModel

FEWEST_FOR_RANKS = 19  # the fewest errors whose extremes hold a further one 90% of the time
NORMAL_95 = 1.645


def calibrate(true: np.ndarray, held_out: np.ndarray) -> ErrorModel:
    usable = held_out > 0
    true, held_out = true[usable], held_out[usable]
    errors, zones = np.log((true + 0.5) / (held_out + 0.5)), len(true)
    if not zones:
        return ErrorModel()
    typical = max(float(np.median(held_out)), 1.0)
    if zones < FEWEST_FOR_RANKS:
        freedom = zones + ASSUMPTION_ZONES
        variance = (np.square(errors).sum() + ASSUMPTION_ZONES * (ASSUMED_LOG_ERROR / NORMAL_95) ** 2) / freedom
        bound = float(special.stdtrit(freedom, 0.95) * math.sqrt(variance))
        return ErrorModel(-bound, bound, typical, 0.2, zones)

    def width(exponent: float) -> float:
        """The Laplace likelihood of the errors, as the geometric mean of the scales that it gives them."""
        widening = ErrorModel(typical_people=typical, exponent=exponent).widening(held_out)
        return float(np.abs(errors / widening).mean() * np.exp(np.log(widening).mean()))

    exponent = min((0.1, 0.2, 0.3, 0.4), key=width)
    scaled = errors / ErrorModel(typical_people=typical, exponent=exponent).widening(held_out)
    low, high = np.interp([0.05 * (zones + 1), 0.95 * (zones + 1)], np.arange(1, zones + 1), np.sort(scaled))
    return ErrorModel(min(float(low), 0), max(float(high), 0), typical, exponent, zones)
