"""The error model that a population grid carries, from which any polygon gets its 90% interval."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

ASSUMED_LOG_ERROR = math.log(2)  # with nothing to check against: a factor of 2 either way
ASSUMPTION_ZONES = 2  # what that assumption weighs beside a handful of real errors
REGIONAL_CORRELATION = 0.04  # between the errors of any two zones, beyond what their shared rates explain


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
