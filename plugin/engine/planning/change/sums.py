"""Change summed over areas, and its 90% intervals."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...runtime.arithmetic import ratio
from .pair import Basis

Values = NDArray[np.floating]
NORMAL_90 = 1.645


class Sums(NamedTuple):
    """One direction of change, by cell or by area. Each adds up."""

    buildings: Values
    people: Values
    doubtful: Values
    compared: Values  # buildings of that date on ground seen both times
    compared_people: Values
    total: Values  # buildings of that date, compared or not
    veiled: Values  # of the changed buildings, those where haze or shadow may only hide them on the other date
    # Buildings and people beyond the other date's footprints, where nobody said that those end. They may have changed.
    beyond: Values
    beyond_people: Values


class Figure(NamedTuple):
    """Estimates with their 90% intervals."""

    value: Values
    low: Values
    high: Values

    @property
    def below(self) -> Values:
        """How far the interval reaches down."""
        return self.value - self.low

    @property
    def above(self) -> Values:
        """How far it reaches up."""
        return self.high - self.value

    def widened(self, below: Values, above: Values) -> Figure:
        """With a further error that is independent of its own."""
        return Figure(self.value, self.value - np.hypot(self.below, below), self.value + np.hypot(self.above, above))

    def less(self, other: Figure) -> Figure:
        """The difference, where the two err apart."""
        return Figure._make(values - other.value for values in self).widened(other.above, other.below)

    def with_rate(self, fewest: Values, most: Values) -> Figure:
        """People, with the doubt about how many the same buildings hold. The low ends combine as factors."""
        with np.errstate(divide="ignore"):
            logs = np.log([ratio(self.low, self.value), ratio(fewest, self.value)])
        high = self.value + np.hypot(self.above, most - self.value)
        return Figure(self.value, self.value * np.exp(-np.hypot(*logs)), high)

    def at_most(self, limit: Values) -> Figure:
        """With a high end that does not pass the limit."""
        return self._replace(high=np.maximum(np.minimum(self.high, limit), self.value))


class _Error(NamedTuple):
    """The buildings that may be wrong, as a share of each of three amounts."""

    of_changed: float
    of_doubtful: float
    of_compared: float

    def margin(self, sums: Sums) -> Values:
        """All areas share the detector's faults, so this part does not average out. Chance comes on top."""
        shared = self.of_changed * sums.buildings + self.of_doubtful * sums.doubtful + self.of_compared * sums.compared
        return shared + NORMAL_90 * np.sqrt(shared)


# Called changed in error, and changed but not found. docs/change.md says where each comes from.
ERRORS = {
    Basis.FOOTPRINTS: (_Error(0.02, 0.5, 0), _Error(0.02, 1, 0)),
    Basis.IMAGERY: (_Error(0.2, 0.3, 0.005), _Error(0.25, 0.3, 0.002)),
    Basis.UNLIKE: (_Error(0.2, 0.5, 0.25), _Error(0.25, 0.5, 0.01)),
    Basis.CELLS: (_Error(0.25, 0.3, 0.01), _Error(0.3, 1, 0.02)),
    Basis.BUILT_LAND: (_Error(0.4, 0.2, 0.02), _Error(0.5, 0.5, 0.02)),
}


def buildings_changed(sums: Sums, basis: Basis) -> Figure:
    """The buildings gained, or those lost."""
    false, missed = ERRORS[basis]
    low = sums.buildings - sums.veiled - false.margin(sums)
    return Figure(sums.buildings, low.clip(0), sums.buildings + missed.margin(sums) + sums.beyond)


def people_changed(sums: Sums, basis: Basis) -> Figure:
    """Their people, with only the doubt about which buildings changed."""
    buildings = buildings_changed(sums, basis)
    each = np.where(sums.buildings > 0, ratio(sums.people, sums.buildings), ratio(sums.compared_people, sums.compared))
    above = (buildings.above - sums.beyond) * each + sums.beyond_people
    return Figure(sums.people, sums.people * ratio(buildings.low, sums.buildings), sums.people + above)
