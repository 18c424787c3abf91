"""Change from the sums of cells alone, for grids with no roof map. It finds new and vanished quarters, and lone houses
in open country, but not one house among many.

The constants were chosen on the places that docs/change.md lists.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ...grids.building_grid import BUILDINGS, BUILT, SEEN
from ...grids.roof_map import WHOLLY_SEEN
from ...runtime.arithmetic import ratio
from .missing import Missing

NEIGHBOURS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1))
MARGIN_CELLS = len(NEIGHBOURS) + 2  # over which a cell's answer depends on others

Bands = Mapping[str, NDArray[np.floating]]


class Rule(NamedTuple):
    """A cell is called changed if its unmatched roof passes a fixed area, plus a share of the most built nearby."""

    least_m2: float
    share_of_nearby: float
    share_of_own: float  # and this share of its own


COUNTED = Rule(least_m2=25, share_of_nearby=0.15, share_of_own=0.3)
BUILT_LAND = Rule(least_m2=120, share_of_nearby=0.5, share_of_own=0.7)


def _unmatched_m2(own: NDArray[np.floating], other: NDArray[np.floating]) -> NDArray[np.floating]:
    """The roof that a cell has over the other date's, less what a shift could have moved to the cells beside it."""
    excess = (own - other).clip(0)
    lack = (other - own).clip(0)
    for down, across in NEIGHBOURS:
        matched = np.minimum(excess, np.roll(lack, (down, across), (0, 1)))
        excess -= matched
        lack -= np.roll(matched, (-down, -across), (0, 1))
    return excess


def missing_in_cells(own: Bands, other: Bands, rule: Rule, m2_per_dwelling: float) -> Missing:
    """The roof area of `own` that `other` lacks. The answer within MARGIN_CELLS of the arrays' edge is not sound."""
    seen = np.minimum(own[SEEN], other[SEEN]) >= WHOLLY_SEEN
    unmatched_m2 = _unmatched_m2(own[BUILT], other[BUILT]) * seen
    nearby_m2 = ndimage.maximum_filter(np.minimum(own[BUILT], other[BUILT]), 3)
    is_changed = unmatched_m2 >= np.maximum(
        rule.least_m2 + rule.share_of_nearby * nearby_m2, rule.share_of_own * own[BUILT]
    )
    # The thin edge of a quarter that has changed has changed too.
    is_changed |= ndimage.maximum_filter(is_changed, 3) & (other[BUILT] == 0)
    share = ratio(unmatched_m2, own[BUILT])
    buildings = np.where(np.isnan(own[BUILDINGS]), own[BUILT] / m2_per_dwelling, own[BUILDINGS])
    return Missing(
        buildings=buildings * share * is_changed,
        share=share * is_changed,
        doubtful=buildings * share * ~is_changed,
        compared=buildings * seen,
        seen=seen.astype(np.float32),
    )
