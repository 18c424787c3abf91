"""The error model that a population grid carries, from which any polygon gets its 90% interval."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

from ..runtime.arithmetic import ratio

ASSUMED_LOG_ERROR = math.log(2)  # with nothing to check against: a factor of 2 either way, which is itself unchecked
ASSUMPTION_ZONES = 2  # what that assumption weighs beside a handful of real errors
# Between the errors of any two zones, beyond what their shared rates explain. Set on the totals of the benchmark in
# which one of Boston's block groups in five is counted.
REGIONAL_CORRELATION = 0.04
WIDENING_LIMITS = (0.5, 3)  # a judgement, so that the trend with size is not carried far beyond the counted zones


@dataclass(frozen=True)
class ErrorModel:
    """Bounds on log(true / estimate) for a typical zone, which widen for fewer people and narrow for more."""

    low: float = -ASSUMED_LOG_ERROR
    high: float = ASSUMED_LOG_ERROR
    typical_people: float = 1.0
    exponent: float = 0.0
    zones: int = 0  # held-out zones that it was calibrated on
    correlation: float = 1.0  # between any two zones' errors: that of a mere assumption is the same in all
    shared: float = 0.0  # of an assumption: a further bound either way, which is the same for any number of people

    @property
    def is_assumed(self) -> bool:
        """Whether no count has checked it."""
        return self.zones == 0

    def widening(self, people: NDArray[np.floating]) -> NDArray[np.floating]:
        """How many times wider than a typical zone's the log bounds are, for this many people."""
        relative_size = np.maximum(people, 1) / self.typical_people
        least, most = WIDENING_LIMITS
        # A shared error stands for what does not shrink, so beside one the rest may go on shrinking.
        return np.clip(relative_size**-self.exponent, 0 if self.shared else least, most)

    def bounds(self, people: NDArray[np.floating]) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """For people predicted with no count of their own."""
        widening = self.widening(people)
        below = np.hypot(self.low * widening, self.shared)
        above = np.hypot(self.high * widening, self.shared)
        return people * np.exp(-below), people * np.exp(above)

    def bounds_of_part(
        self, part: NDArray[np.floating], whole: NDArray[np.floating], evenly: NDArray[np.floating]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """For part of a counted zone, of which `evenly` had no buildings to go by.

        The rest of the zone errs the other way, so the error is put on the part's odds, and never passes the count.
        """
        log_odds = special.logit(np.clip(ratio(part, whole), 0, 1))
        placing_error = (self.high - self.low) / 2 * np.hypot(self.widening(part), self.widening(whole - part))
        spreading_error = 2 * ASSUMED_LOG_ERROR * ratio(evenly, part)
        # Town and country each err in their own way, so a total does not cancel what places share.
        error = np.sqrt(placing_error**2 + spreading_error**2 + self.shared**2)
        low = whole * special.expit(log_odds - error)
        high = whole * special.expit(log_odds + error)
        return np.minimum(low, part), np.maximum(high, part)


def learned_correlation(zones: int) -> float:
    """Between the errors of any two zones whose rates were learned from this many others."""
    return 1 / (zones + ASSUMPTION_ZONES) + REGIONAL_CORRELATION


def margins_of_sums(
    margins: NDArray[np.floating], correlation: float, group: NDArray[np.int64], groups: int
) -> NDArray[np.floating]:
    """Errors partly cancel in the sum of a group, but not the part that all its members share."""
    if_independent = np.bincount(group, margins**2, groups)
    if_alike = np.bincount(group, margins, groups) ** 2
    return np.sqrt((1 - correlation) * if_independent + correlation * if_alike)


class MissedMargins(NamedTuple):
    """How many fewer or more people each zone could have in homes that the source did not find."""

    below: NDArray[np.floating]
    above: NDArray[np.floating]
    correlation: float = 1.0
