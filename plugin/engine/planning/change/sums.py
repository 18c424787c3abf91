"""Change summed over areas, and its 90% intervals."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...grids.error_model import ErrorModel
from ...runtime.arithmetic import ratio
from .pair import Basis

Values = NDArray[np.floating]
NORMAL_90 = 1.645
LEAST_OCCUPANCY_FACTOR = 1.5  # a judgement: new buildings may stand empty, and old ones may have done


class Sums(NamedTuple):
    """One direction of change, by cell or by area. Each adds up."""

    buildings: Values
    people: Values
    doubtful: Values
    compared: Values  # buildings of that date on ground seen both times
    compared_people: Values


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

    def less(self, other: Figure) -> Figure:
        """The difference, where the two err apart."""
        net = self.value - other.value
        return Figure(net, net - np.hypot(self.below, other.above), net + np.hypot(self.above, other.below))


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
    Basis.UNLIKE: (_Error(0.2, 0.5, 0.15), _Error(0.25, 0.5, 0.01)),
    Basis.CELLS: (_Error(0.25, 0.3, 0.01), _Error(0.3, 1, 0.02)),
    Basis.BUILT_LAND: (_Error(0.4, 0.2, 0.02), _Error(0.5, 0.5, 0.02)),
}


def buildings_changed(sums: Sums, basis: Basis) -> Figure:
    """The buildings gained, or those lost."""
    false, missed = ERRORS[basis]
    return Figure(sums.buildings, (sums.buildings - false.margin(sums)).clip(0), sums.buildings + missed.margin(sums))


def people_changed(sums: Sums, basis: Basis, errors: ErrorModel) -> Figure:
    """Their people. The doubt about the buildings and that about how many each holds are taken to be independent."""
    buildings = buildings_changed(sums, basis)
    usual = ratio(sums.compared_people, sums.compared)
    each = np.where(sums.buildings > 0, ratio(sums.people, sums.buildings), usual)
    fewest, most = errors.bounds(sums.people)
    fewest = np.minimum(fewest, sums.people / LEAST_OCCUPANCY_FACTOR)
    most = np.maximum(most, sums.people * LEAST_OCCUPANCY_FACTOR)
    with np.errstate(divide="ignore"):
        logs = np.log([ratio(buildings.low, sums.buildings), ratio(fewest, sums.people)])
    above = np.hypot(buildings.above * each, most - sums.people)
    return Figure(sums.people, sums.people * np.exp(-np.hypot(*logs)), sums.people + above)
