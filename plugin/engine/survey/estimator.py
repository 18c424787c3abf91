"""From the counts of plots that were drawn by chance, to the people of the land that was not counted.

It is a ratio estimator. Each kind of settlement has a factor, the people counted over the people that their buildings
suggested, in which each plot weighs as the uncounted land that it stands for. docs/method.md gives the reasons.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import spatial, special

from ..grids.error_model import ASSUMED_LOG_ERROR
from ..grids.surveyed import IMPUTED_ERROR, DesignError
from ..runtime.arithmetic import ratio

LEAST_STANDS_FOR = 1e-6  # so that plots which were all certain still give a rate
POOLING_PLOTS = 2  # a kind's factor leans towards that of all kinds, which counts as this many plots of its own
NEIGHBOURS = 3  # that each plot is set against
FEWEST_FOR_OWN_SPREAD = 6  # with fewer plots, each that is lacking is taken to be off by ASSUMED_PLOT_ERROR
ASSUMED_PLOT_ERROR = 0.6  # relative
SAME_LAND = 0.8  # plots that stand for this share of the zones' people are taken to have been drawn from all of them
LARGEST_LOG_ERROR = np.log(20)


class CountedPlots(NamedTuple):
    """Arrays have one entry, or row, a plot."""

    people: NDArray[np.floating]
    imputed: NDArray[np.floating]  # of those people
    amounts: NDArray[np.floating]  # what its buildings suggest, with a column for each kind of settlement
    weight: NDArray[np.floating]
    stratum: NDArray[np.str_]
    place_m: NDArray[np.floating]
    is_inside: NDArray[np.bool_]  # the land to be estimated

    @property
    def stands_for(self) -> NDArray[np.floating]:
        """How many uncounted plots like it there are."""
        return np.maximum(self.weight - 1, LEAST_STANDS_FOR)

    @property
    def is_blank(self) -> NDArray[np.bool_]:
        """The plots in which no building was found."""
        return np.asarray(self.amounts.sum(1) == 0)


class StratumError(NamedTuple):
    """What one stratum adds to the doubt about the total."""

    name: str
    plots: int
    variance: float  # as a share of the square of the estimate


@dataclass(frozen=True)
class SurveyRates:
    """What the plots say of the land that was not counted."""

    factors: NDArray[np.floating]  # by kind of settlement: the people for each one that buildings suggest
    on_blank_land: float  # people in the land to be estimated, where no building was found
    held_out: NDArray[np.floating]  # each plot's people, as predicted from the others
    error: DesignError
    strata: list[StratumError]
    unreached_share: float  # of the estimate, that on land for which no counted plot stands


def _factors(plots: CountedPlots) -> NDArray[np.floating]:
    """A row of factors without each plot in turn, and a last one with them all. NaN where no plot has buildings."""
    amounts = plots.stands_for[:, None] * plots.amounts
    people = amounts * ratio(plots.people, plots.amounts.sum(1))[:, None]  # a mixed plot's, shared among its kinds

    def sums(values: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.vstack([(values.sum(0) - values).clip(0), values.sum(0)])

    people, amounts = sums(people), sums(amounts)
    all_people = people.sum(1, keepdims=True)
    all_amounts = amounts.sum(1, keepdims=True)
    pooling = POOLING_PLOTS / max(int((~plots.is_blank).sum()), 1)
    factors = ratio(people + pooling * all_people, amounts + pooling * all_amounts)
    # Pooling moves people between kinds, and must leave their weighted sum as it was counted.
    factors *= ratio(all_people, (factors * amounts).sum(1, keepdims=True))
    return np.where(all_amounts > 0, factors, np.nan)


def _variance(misses: NDArray[np.floating], place_m: NDArray[np.floating]) -> float:
    """Of the sum of one stratum's weighted misses.

    The draw spreads its plots over the land, so a trend across it adds little error: each plot is set against its
    neighbours, and not against the whole stratum.
    """
    if len(misses) == 1:
        return float(misses[0] ** 2)
    near = min(NEIGHBOURS + 1, len(misses))
    _, group = spatial.cKDTree(place_m).query(place_m, near)
    return float(misses[group].var(axis=1, ddof=1).sum())


def _strata(plots: CountedPlots, predicted: NDArray[np.floating], held_out: NDArray[np.floating]) -> list[StratumError]:
    estimate = plots.stands_for @ predicted
    misses = ratio(plots.stands_for * np.nan_to_num(plots.people - held_out), np.full(len(predicted), estimate))
    members = {str(name): plots.stratum == name for name in dict.fromkeys(plots.stratum.tolist())}
    return [
        StratumError(name, int(own.sum()), _variance(misses[own], plots.place_m[own])) for name, own in members.items()
    ]


def _sampling_error(plots: CountedPlots, predicted: NDArray[np.floating], variance: float, people: float) -> float:
    """Half the 90% interval of the log of so many uncounted `people`, given the `variance` of their rate."""
    shares = plots.stands_for * plots.amounts.sum(1)
    count = shares.sum() ** 2 / (shares**2).sum()  # as many plots of equal weight would tell as much
    # The uncounted plots scatter about the true rate too, which matters once few of them are left.
    variance *= 1 + ratio(shares.sum(), (plots.stands_for * shares).sum()) * plots.stands_for @ predicted / max(
        people, 1
    )
    lacking = max(FEWEST_FOR_OWN_SPREAD - count, 0)
    freedom = count - 1 + lacking
    variance = (variance * (count - 1) + lacking * ASSUMED_PLOT_ERROR**2 / count) / freedom
    return float(special.stdtrit(freedom, 0.95) * np.sqrt(variance))


def learn_rates(plots: CountedPlots, uncounted: NDArray[np.floating]) -> SurveyRates:
    """`uncounted` is what the buildings of the land to estimate suggest, by kind. Some plot must have buildings."""
    all_factors = _factors(plots)
    factors = all_factors[-1]
    held_out = (all_factors[:-1] * plots.amounts).sum(1)
    predicted = np.where(plots.is_blank, plots.people, plots.amounts @ factors)

    # The plots may have been drawn from more land than is to be estimated, or from less.
    stood_for = plots.stands_for * plots.amounts.sum(1)
    inside = stood_for[plots.is_inside].sum()
    reached = float(ratio(stood_for.sum(), uncounted.sum())) if uncounted.any() else 1.0
    frame_share = stood_for.sum() / inside if inside and reached >= SAME_LAND else reached
    unreached_share = 1 - min(reached, 1) if inside else 1.0

    missed = plots.stands_for * plots.people * plots.is_blank
    on_blank_land = float(missed.sum() / max(frame_share, SAME_LAND))
    people = (uncounted @ factors + on_blank_land) * frame_share
    strata = _strata(plots, predicted, held_out)
    errors = [
        _sampling_error(plots, predicted, sum(stratum.variance for stratum in strata), people),
        IMPUTED_ERROR * ratio(plots.stands_for @ plots.imputed, plots.stands_for @ plots.people),
        ASSUMED_LOG_ERROR * unreached_share,
    ]
    error = DesignError(float(min(np.linalg.norm(errors), LARGEST_LOG_ERROR)), float(people))
    return SurveyRates(factors, on_blank_land, held_out, error, strata, unreached_share)
