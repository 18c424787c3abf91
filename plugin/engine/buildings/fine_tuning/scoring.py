"""How a model does on the user's marks, and whether another does better by more than chance."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, special

from ...geometry.morphology import grown
from ...grids.building_grid import SETTLED_M2
from .examples import MIDDLE
from .marks import Spot

SIGNIFICANCE = 0.05  # of a one-sided sign test, which takes five gains with no loss
LOSS_WEIGHT = 2  # a model that merely says "roof" more often, or less often, must not win
MOST_NEW_COVER = 0.02  # of unmarked ground; a model that finds more than this and doubles its roofs has gone wrong


def is_better(changes: NDArray[np.intp]) -> bool:
    """Whether mistakes put right (above 0) outnumber new ones (below 0) by a margin that chance would rarely give."""
    gains = int(changes[changes > 0].sum())
    losses = -LOSS_WEIGHT * int(changes[changes < 0].sum())
    return bool(gains > 0 and special.bdtr(losses, gains + losses, 0.5) < SIGNIFICANCE)


class Score(NamedTuple):
    """A model's mistakes, in an order that is the same for every model on the same spots."""

    misses: NDArray[np.intp]  # 1 or 0 for each marked building
    alarms: NDArray[np.intp]  # 1 or 0 for each marked false alarm, and a count for each spot's mapped land
    unmarked_cover: float  # the share of other ground taken for roof

    @property
    def buildings(self) -> int:
        """How many buildings are marked."""
        return len(self.misses)

    @property
    def recall(self) -> float:
        """The share of marked buildings that it found."""
        return 1 - float(self.misses.mean())

    @property
    def precision(self) -> float:
        """The share of what it found on marks and mapped land that is a building."""
        found = self.buildings - int(self.misses.sum())
        return found / max(found + int(self.alarms.sum()), 1)

    def beats(self, other: Score) -> bool:
        """By a margin that chance would rarely give, and without roofs spreading over unmarked ground."""
        changes = np.append(other.misses - self.misses, other.alarms - self.alarms)
        return is_better(changes) and self.unmarked_cover < max(2 * other.unmarked_cover, MOST_NEW_COVER)


def score(spots: Sequence[Spot], roofs: Sequence[NDArray[np.bool_]]) -> Score:
    """Score the roofs that a model found in each spot."""
    misses = []
    alarms = []
    unmarked_px = covered_px = 0
    for spot, roof in zip(spots, roofs):
        patches, count = ndimage.label(roof & spot.seen)
        sizes = np.bincount(patches.ravel())
        patches[(sizes * spot.pixel_m**2 < SETTLED_M2)[patches]] = 0
        misses += list(~np.isin(spot.own_buildings, spot.buildings[grown(patches > 0, 1)]))

        stray = ~np.isin(patches, [0, *patches[grown(spot.buildings > 0, 2)]])
        alarms += list(np.isin(spot.own_alarms, spot.alarms[stray]))
        stray &= ~np.isin(patches, patches[spot.alarms > 0])
        in_mapped_px = np.bincount(patches[MIDDLE][(stray & spot.mapped)[MIDDLE]], minlength=count + 1)
        alarms.append((in_mapped_px > sizes / 2).sum())

        unmarked_px += int((spot.seen & ~spot.mapped)[MIDDLE].sum())
        covered_px += int((stray & ~spot.mapped)[MIDDLE].sum())
    return Score(np.array(misses, np.intp), np.array(alarms, np.intp), float(covered_px / max(unmarked_px, 1)))
