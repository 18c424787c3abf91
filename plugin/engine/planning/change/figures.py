"""What a comparison comes to in each of some areas, and the fields of the layer CHANGES."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...grids.error_model import ErrorModel
from ...grids.query import Totals
from ...runtime.arithmetic import ratio
from .pair import Basis
from .sums import Figure, Sums, Values, buildings_changed, people_changed

# Judgements: new buildings may stand empty, and those that went need not have been as full as those that came.
LEAST_OCCUPANCY_FACTOR = 1.5
RATES_APART = 0.25


class Amounts(NamedTuple):
    """By cell or by area. Each adds up."""

    lost: Sums
    gained: Sums
    seen_m2: Values  # both times
    lost_unmapped: Values  # people, where the population grid has no estimate
    gained_unmapped: Values

    def stacked(self) -> Values:
        """As the rows of one array."""
        return np.array([*self.lost, *self.gained, *self[2:]])

    @classmethod
    def of(cls, rows: Values) -> Amounts:
        """The reverse of `stacked`."""
        size = len(Sums._fields)
        return cls(Sums(*rows[:size]), Sums(*rows[size : 2 * size]), *rows[2 * size :])


ROWS = 2 * len(Sums._fields) + len(Amounts._fields) - 2


@dataclass(frozen=True)
class Figures:
    """The change in each of some areas."""

    amounts: Amounts
    basis: Basis
    errors: ErrorModel
    has_counts: bool = False  # whether any zone of the first date was counted
    before: Totals | None = None  # these three are by the population grids, if there are any
    lost: Totals | None = None
    after: Totals | None = None

    @property
    def buildings(self) -> tuple[Figure, Figure]:
        """Gained, and lost."""
        gained, lost = (buildings_changed(sums, self.basis) for sums in (self.amounts.gained, self.amounts.lost))
        return gained, lost.at_most(np.maximum(self.amounts.lost.total, self.amounts.lost.compared))

    def _rate_bounds(self, people: Values) -> tuple[Values, Values]:
        fewest, most = self.errors.bounds(people)
        return np.minimum(fewest, people / LEAST_OCCUPANCY_FACTOR), np.maximum(most, people * LEAST_OCCUPANCY_FACTOR)

    def _found(self) -> tuple[Figure, Figure]:
        """People gained and lost, with only the doubt about the buildings."""
        gained, lost = (people_changed(sums, self.basis) for sums in (self.amounts.gained, self.amounts.lost))
        return gained, lost.at_most(self.before.people + self.amounts.lost_unmapped) if self.before else lost

    @property
    def people(self) -> tuple[Figure, Figure]:
        """Gained, and lost. No more can be lost than lived there."""
        gained, lost = self._found()
        gained = gained.with_rate(*self._rate_bounds(gained.value))
        if not (self.before and self.lost):
            return gained, lost.with_rate(*self._rate_bounds(lost.value))
        fewest, most = self._rate_bounds(self.amounts.lost_unmapped)
        return gained, lost.with_rate(self.lost.low + fewest, self.lost.high + most).at_most(self.before.high + most)

    @property
    def net_found(self) -> Figure:
        """People gained less lost, with only the doubt about the buildings."""
        return Figure.less(*self._found())

    @property
    def net_people(self) -> Figure:
        """Gained less lost. With no counts, one rate stands behind both, so its error scales their difference."""
        if self.has_counts:
            return Figure.less(*self.people)
        net = self.net_found
        size = np.abs(net.value)
        fewest, most = self._rate_bounds(size)
        nearer, further = size - fewest, most - size
        apart = RATES_APART * np.minimum(self.amounts.gained.people, self.amounts.lost.people)
        is_gain = net.value > 0
        return net.widened(np.where(is_gain, nearer, further), np.where(is_gain, further, nearer)).widened(apart, apart)

    def fields(self, area_m2: Values) -> dict[str, Values]:
        """Those of the layer CHANGES. An area of which nothing was seen both times has no change."""
        columns = {"bld_before": self.amounts.lost.compared}
        by_noun = {"bld": (*self.buildings, Figure.less(*self.buildings)), "pop": (*self.people, self.net_people)}
        for noun, figures in by_noun.items():
            for kind, figure in zip(("gain", "loss", "net"), figures):
                columns.update(zip((f"{noun}_{kind}", f"{noun[0]}_{kind}_lo", f"{noun[0]}_{kind}_hi"), figure))
        columns = {name: np.where(self.amounts.seen_m2 > 0, values, np.nan) for name, values in columns.items()}
        columns["coverage"] = ratio(self.amounts.seen_m2, area_m2).clip(0, 1)
        if self.before and self.after:
            people = {"pop_before": self.before.people, **self.after.fields()}
            columns.update({name: np.where(self.before.covered > 0, values, np.nan) for name, values in people.items()})
        return columns
