"""What a work area should be, and what it costs to fall short of that."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ..defaults import GAP_M, TARGET_PEOPLE, walk_for
from ..grouping import maxima

TOLERANCE = 0.2  # an area further than this share from the target is flagged
AIM = 0.97 * TOLERANCE  # so that no area is on the very edge of it
DIRECTIONS = 8  # in which widths are measured; the greatest distance is then at most 2% more
_ANGLES = np.arange(2 * DIRECTIONS) * np.pi / DIRECTIONS
COMPASS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])
People = TypeVar("People", float, NDArray[np.floating])


@dataclass(frozen=True)
class Limits:
    """The user's three figures, and the sizes that follow from them. The ratios are judgements."""

    target: float = TARGET_PEOPLE
    longest_walk_m: float | None = None  # the farthest apart that two homes of an area may be
    gap_m: float = GAP_M

    @cached_property
    def walk_m(self) -> float:
        """The longest walk, as given or else as suits the target."""
        return self.longest_walk_m or walk_for(self.target)

    @property
    def whole_people(self) -> float:
        """The most in a village that is never divided."""
        return self.target

    @property
    def block_people(self) -> float:
        """About the most in a block, so that moving one keeps an area within the tolerance."""
        return self.target / 5

    @property
    def block_m(self) -> float:
        """The spacing of blocks on thinly settled land."""
        return self.walk_m / 8

    @property
    def open_m(self) -> float:
        """The spacing of blocks on open land, which must not fit in the gaps within a small village."""
        return max(self.block_m, min(self.gap_m, self.walk_m / 2))

    def misfit(self, people: People) -> People:
        """The cost of an area of this size, in units of which a compact area's border costs about 2.

        It is gentle near the target, which leaves room for simple borders, and jumps just inside the tolerance. That
        keeps an area on sparse land, which cannot reach the target, from dragging its neighbours down with it.
        """
        error = people / self.target - 1
        return error * error * (8 + 20 * (error > AIM)) + 3 * (abs(error) > AIM)

    def areas_for(self, people: NDArray[np.floating]) -> NDArray[np.floating]:
        """How many areas bring this many people nearest to the target."""
        fewer = np.maximum(people // self.target, 1)
        return fewer + (people / fewer - self.target > self.target - people / (fewer + 1))

    def misfit_if_divided(self, people: NDArray[np.floating]) -> NDArray[np.floating]:
        """The cost of all the areas that these people would make, at best."""
        areas = self.areas_for(people)
        return areas * self.misfit(people / areas)


def extents_of(metres: NDArray[np.floating], group: NDArray[np.integer], groups: int) -> NDArray[np.floating]:
    """How far each group's points reach in each direction of the COMPASS. Those of a union are the maxima."""
    order = np.argsort(group, kind="stable")
    metres, group = metres[order], group[order]
    return np.column_stack([maxima(metres @ direction, group, groups) for direction in COMPASS.T])


def widths_of(extents: NDArray[np.floating]) -> NDArray[np.floating]:
    """A distance that no two of the points exceed."""
    widest = (extents[..., :DIRECTIONS] + extents[..., DIRECTIONS:]).max(axis=-1)
    return np.maximum(widest, 0) / np.cos(np.pi / DIRECTIONS / 2)
