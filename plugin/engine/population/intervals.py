"""90% intervals, from how far held-out zones fell from their counts."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray
from scipy import special

from ..grids.error_model import ASSUMED_LOG_ERROR, ASSUMPTION_ZONES, ErrorModel, learned_correlation
from .first_estimate import model
from .first_estimate.camps import CAMP_SPREAD
from .first_estimate.sources import source_of
from .ground import Site

FEWEST_FOR_RANKS = 19  # the fewest errors whose extremes hold a further one 90% of the time
NORMAL_95 = 1.645  # the normal distribution's 95th percentile
# How fast relative errors shrink as zones grow: 0 is not at all, and 0.5 is as if each home erred on its own.
EXPONENTS = (0.1, 0.2, 0.3, 0.4)
ASSUMED_EXPONENT = 0.2  # where there are too few errors to choose
PLAIN_SHORTFALL = 2 * ASSUMED_LOG_ERROR  # a judgement: a count down to a quarter of its prediction is no outlier


def assumed_errors(site: Site) -> ErrorModel:
    """The error model for when no count gives a rate. The site's grid must have been read."""
    if site.settings.has_own_rate:
        return ErrorModel()
    return errors_of(CAMP_SPREAD if site.settings.camp else model.FITTED.spreads[source_of(site.grid)])


def errors_of(spread: model.Spread) -> ErrorModel:
    """The error model of a first estimate that varies this much between places and within them."""
    within = math.log(spread.zone)
    return ErrorModel(
        low=-within,
        high=within,
        typical_people=model.TYPICAL_PEOPLE,
        exponent=spread.exponent,
        shared=math.log(spread.place),
    )


def calibrate(true: NDArray[np.floating], held_out: NDArray[np.floating]) -> ErrorModel:
    """The error model for zones like these, given their counts and their predictions without those counts."""
    usable = held_out > 0
    if not usable.any():
        return ErrorModel()
    true = true[usable]
    held_out = held_out[usable]
    errors = np.log((true + 0.5) / (held_out + 0.5))  # half a person keeps an empty zone's error finite
    typical_people = max(float(np.median(held_out)), 1.0)
    if len(errors) < FEWEST_FOR_RANKS:
        return _blended_with_assumption(errors, typical_people)
    return _from_ranks(errors, held_out, typical_people)


def middle_90(values: NDArray[np.floating]) -> tuple[float, float]:
    """The bounds that hold a further value 90% of the time, or the extremes if there are too few for that."""
    count = len(values)
    low, high = np.interp([0.05 * (count + 1), 0.95 * (count + 1)], np.arange(1, count + 1), np.sort(values))
    return float(low), float(high)


def students_bound(errors: NDArray[np.floating]) -> float:
    """Half of a Student's t interval, in which the assumed error counts as a few more zones."""
    freedom = len(errors) + ASSUMPTION_ZONES
    assumed_variance = (ASSUMED_LOG_ERROR / NORMAL_95) ** 2
    variance = (np.square(errors).sum() + ASSUMPTION_ZONES * assumed_variance) / freedom
    return float(special.stdtrit(freedom, 0.95) * math.sqrt(variance))


def _blended_with_assumption(errors: NDArray[np.floating], typical_people: float) -> ErrorModel:
    """For too few errors to rank.

    A zone that is empty, or nearly, has a log error without limit. It shows that another could be empty, not that one
    could be thousands of times fuller. So for the high end, a shortfall counts only as far as the largest excess.
    """
    deepest = max(float(errors.max()), PLAIN_SHORTFALL)
    return ErrorModel(
        low=-students_bound(errors),
        high=students_bound(np.maximum(errors, -deepest)),
        typical_people=typical_people,
        exponent=ASSUMED_EXPONENT,
        zones=len(errors),
        correlation=learned_correlation(len(errors)),
    )


def _from_ranks(errors: NDArray[np.floating], held_out: NDArray[np.floating], typical_people: float) -> ErrorModel:
    """A conformal interval: the errors' own percentiles, once all are scaled to a zone of typical size."""

    def widening(exponent: float) -> NDArray[np.floating]:
        return ErrorModel(typical_people=typical_people, exponent=exponent).widening(held_out)

    def width(exponent: float) -> float:
        """The Laplace likelihood of the errors, as the geometric mean of the scales that it gives them."""
        factors = widening(exponent)
        return float(np.abs(errors / factors).mean() * np.exp(np.log(factors).mean()))

    exponent = min(EXPONENTS, key=width)
    zones = len(errors)
    low, high = middle_90(errors / widening(exponent))
    return ErrorModel(
        low=min(low, 0),
        high=max(high, 0),
        typical_people=typical_people,
        exponent=exponent,
        zones=zones,
        correlation=learned_correlation(zones),
    )
