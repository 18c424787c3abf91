"""90% intervals, from how far held-out zones fell from their counts."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

ASSUMED_LOG_ERROR = math.log(2)  # with nothing to check against: a factor of 2 either way
ASSUMPTION_ZONES = 2  # what that assumption weighs beside a handful of real errors
FEWEST_FOR_RANKS = 19  # the fewest errors whose extremes hold a further one 90% of the time
REGIONAL_CORRELATION = 0.04  # between the errors of any two zones, beyond what their shared rates explain
NORMAL_95 = 1.645


@dataclass(frozen=True)
class ErrorModel:
    """Bounds on log(true / estimate) for a typical zone, which widen for fewer people and narrow for more."""

    low: float = -ASSUMED_LOG_ERROR
    high: float = ASSUMED_LOG_ERROR
    typical_people: float = 1.0
    exponent: float = 0.0
    zones: int = 0  # held-out zones that it was calibrated on

    def widening(self, people: np.ndarray) -> np.ndarray:
        return np.clip((np.maximum(people, 1) / self.typical_people) ** -self.exponent, 0.5, 3)

    def bounds(self, people: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For people predicted with no count of their own."""
        return people * np.exp(self.low * self.widening(people)), people * np.exp(self.high * self.widening(people))

    def bounds_of_part(self, part: np.ndarray, whole: np.ndarray, evenly: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For part of a counted zone, of which `evenly` had no buildings to go by. The rest errs the other way."""
        share = np.clip(part / whole, 0, 1)
        placing = (self.high - self.low) / 2 * np.hypot(self.widening(part), self.widening(whole - part))
        spread = np.hypot(placing, 2 * ASSUMED_LOG_ERROR * evenly / part)
        low, high = (whole * special.expit(special.logit(share) + side * spread) for side in (-1, 1))
        return np.minimum(low, part), np.maximum(high, part)

    def margins_of_sums(self, margins: np.ndarray, group: np.ndarray, groups: int) -> np.ndarray:
        """Errors partly cancel in a sum, but not the part that comes from rates that all its zones share."""
        shared = 1 / (self.zones + ASSUMPTION_ZONES) + REGIONAL_CORRELATION
        apart, together = np.bincount(group, margins**2, groups), np.bincount(group, margins, groups) ** 2
        return np.sqrt((1 - shared) * apart + shared * together)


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
