"""Where more plots would narrow a survey's interval most."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .estimator import ASSUMED_PLOT_ERROR, FEWEST_FOR_OWN_SPREAD, SurveyRates
from .fields import NONE_FOUND
from .weighting import Sampling

MORE_PLOTS = 10
POOLING_PLOTS = 4  # a stratum's own scatter leans towards that of all strata, which counts as this many plots


class Advice(NamedTuple):
    """How to spend MORE_PLOTS."""

    plots: dict[str, int]  # by stratum, the most first
    narrowing: float  # the interval's width with them, as a share of what it is now
    next_plots: NDArray[np.bool_]  # those of the layer to count first: main plots that are left, then spares


def still_to_count(
    sampling: Sampling, counted: NDArray[np.bool_], unreachable: NDArray[np.bool_] | np.bool_
) -> NDArray[np.bool_]:
    """The main plots that are not counted, not given up, and not in a stratum where spares have made up for them."""
    _, stratum = np.unique(sampling.stratum, return_inverse=True)
    is_short = np.bincount(stratum, counted) < np.bincount(stratum, ~sampling.is_spare)
    return np.asarray(~counted & ~sampling.is_spare & ~unreachable & is_short[stratum])


def where_more_help(
    rates: SurveyRates,
    sampling: Sampling,
    counted: NDArray[np.bool_],
    unreachable: NDArray[np.bool_] | np.bool_ = np.False_,
) -> Advice:
    """Each plot goes to the stratum whose variance it lowers most. A stratum with none counted comes first."""
    names = [name for name in dict.fromkeys(sampling.stratum.tolist()) if name]
    members = sampling.stratum == np.array(names)[:, None]
    have = (members & counted).sum(1).astype(float)
    main = members & ~sampling.is_spare
    left = np.rint(main @ sampling.drawn_weight) - have  # about as many plots as the frame still has
    size = main @ (sampling.drawn_weight * sampling.size) * (np.array(names) != NONE_FOUND)
    share = size / max(size.sum(), 1e-9)

    # A stratum's variance is its scatter over its number of plots.
    variances = {stratum.name: stratum.variance for stratum in rates.strata}
    scatter = have * np.array([variances.get(name, 0) for name in names])
    usual = (have * scatter)[share > 0].sum() / max((have * share**2).sum(), 1e-9)
    if have[share > 0].sum() < FEWEST_FOR_OWN_SPREAD:
        usual = max(usual, ASSUMED_PLOT_ERROR**2)
    scatter = (have * scatter + POOLING_PLOTS * usual * share**2) / (have + POOLING_PLOTS)

    def variance(more: NDArray[np.floating]) -> NDArray[np.floating]:
        unsampled = (left - more).clip(0) / np.maximum(left + have, 1)
        return scatter * unsampled / np.maximum(have + more, 0.5)

    more = np.zeros(len(names))
    for _ in range(MORE_PLOTS):
        gain = np.where((have + more == 0) & (left > 0), np.inf, variance(more) - variance(more + 1))
        more[gain.argmax()] += gain.max() > 0
    is_open = still_to_count(sampling, counted, unreachable) | (sampling.is_spare & ~counted & ~unreachable)
    next_plots = np.zeros(len(counted), bool)
    for own, count in zip(members, more.astype(int)):
        waiting = np.flatnonzero(own & is_open)
        next_plots[waiting[np.argsort(sampling.is_spare[waiting], kind="stable")][:count]] = True
    before = variance(np.zeros(len(names))).sum()
    return Advice(
        plots={names[stratum]: int(more[stratum]) for stratum in np.argsort(-more, kind="stable") if more[stratum]},
        narrowing=float(np.sqrt(variance(more).sum() / before)) if before else 1.0,
        next_plots=next_plots,
    )
