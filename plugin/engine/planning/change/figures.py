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


class Amounts(NamedTuple):
    """By cell or by area. Each adds up."""

    lost: Sums
    gained: Sums
    seen_m2: Values  # both times
    buildings_before: Values  # compared or not
    buildings_after: Values
    lost_beyond: Values  # people, where the population grid has no estimate
    gained_beyond: Values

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
    before: Totals | None = None  # by the population grids, if there are any
    after: Totals | None = None

    @property
    def buildings(self) -> tuple[Figure, Figure]:
        """Gained, and lost."""
        return buildings_changed(self.amounts.gained, self.basis), buildings_changed(self.amounts.lost, self.basis)

    @property
    def people(self) -> tuple[Figure, Figure]:
        """Gained, and lost."""
        gained, lost = (
            people_changed(sums, self.basis, self.errors) for sums in (self.amounts.gained, self.amounts.lost)
        )
        return gained, lost

    @property
    def net_people(self) -> Figure:
        """Gained less lost."""
        return Figure.less(*self.people)

    def fields(self, area_m2: Values) -> dict[str, Values]:
        """Those of the layer CHANGES. An area of which nothing was seen both times has no change."""
        columns = {"bld_before": self.amounts.lost.compared}
        for noun, (gained, lost) in (("bld", self.buildings), ("pop", self.people)):
            for kind, figure in (("gain", gained), ("loss", lost), ("net", gained.less(lost))):
                columns.update(zip((f"{noun}_{kind}", f"{noun[0]}_{kind}_lo", f"{noun[0]}_{kind}_hi"), figure))
        columns = {name: np.where(self.amounts.seen_m2 > 0, values, np.nan) for name, values in columns.items()}
        columns["coverage"] = ratio(self.amounts.seen_m2, area_m2).clip(0, 1)
        if self.before and self.after:
            people = {"pop_before": self.before.people, **self.after.fields()}
            columns.update({name: np.where(self.before.covered > 0, values, np.nan) for name, values in people.items()})
        return columns
