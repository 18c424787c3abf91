"""How far apart two maps of the same buildings lie.

Each pair of a footprint and a detected roof of about its size votes for the step from one to the other. Pairs that
are one building agree, and the others scatter, so the step can be found however many buildings either source lacks.
The constants are judgement, tried on synthetic villages, Kampala and Banepa.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, spatial, special

FURTHEST_M = 30  # imagery and open footprints are seldom more than 15 m apart
AGREEMENT_M = 2.0  # how near to the true step the pairs of one building fall
MOST_SIZE_RATIO = 2.0
SIGNIFICANCE = 0.01  # the chance that scattered votes make such a peak anywhere
LEAST_LIFT = 1.5  # over chance. Streets give scattered votes a pattern, which a whole city would make significant.
NEARLY_AS_GOOD = 0.9  # tents in rows also agree one row on, so the shortest step with this share of the best wins

STEPS_M = np.arange(-FURTHEST_M, FURTHEST_M + 1)  # the middles of the bins
LENGTH_M = np.hypot(STEPS_M[:, None], STEPS_M)
NEAR = LENGTH_M[FURTHEST_M - 2 : FURTHEST_M + 3, FURTHEST_M - 2 : FURTHEST_M + 3] <= AGREEMENT_M + 0.3
PLACES = (LENGTH_M <= FURTHEST_M).sum() / NEAR.sum()  # at which a peak could stand


class Roofs(NamedTuple):
    """Where buildings are, and how large."""

    middles_m: NDArray[np.floating]  # rows of x and y
    m2: NDArray[np.floating]  # NaN where unknown


def pairs_of(
    footprints: Roofs, detected: Roofs, furthest_m: float = FURTHEST_M
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """For each pair that may be one building: the footprint's index, and the step from it to the detected roof."""
    trees = [spatial.cKDTree(roofs.middles_m.reshape(-1, 2)) for roofs in (footprints, detected)]
    near = trees[0].sparse_distance_matrix(trees[1], furthest_m, output_type="ndarray")
    mapped_m2 = footprints.m2[near["i"]]
    found_m2 = detected.m2[near["j"]]
    near = near[~((mapped_m2 > MOST_SIZE_RATIO * found_m2) | (found_m2 > MOST_SIZE_RATIO * mapped_m2))]
    return near["i"], detected.middles_m[near["j"]] - footprints.middles_m[near["i"]]


def agree(steps_m: NDArray[np.floating], step_m: NDArray[np.floating]) -> NDArray[np.bool_]:
    """Which of these rows are votes for that step."""
    return np.hypot(*(steps_m - step_m).T) <= AGREEMENT_M


class Votes:
    """Steps, counted in bins of a metre."""

    def __init__(self) -> None:
        self._counts = np.zeros(LENGTH_M.shape, np.float32)

    def add(self, steps_m: NDArray[np.floating]) -> Votes:
        """Count some rows of x and y, and return these votes."""
        column, row = (np.rint(steps_m).astype(int) + FURTHEST_M).T
        self._counts += np.bincount(row * len(STEPS_M) + column, minlength=LENGTH_M.size).reshape(LENGTH_M.shape)
        return self

    def winner(self) -> NDArray[np.float64] | None:
        """The step that more pairs agree on than chance explains, if there is one."""
        smooth = ndimage.gaussian_filter(self._counts, AGREEMENT_M / 2, mode="constant")
        is_peak = (smooth == ndimage.maximum_filter(smooth, 3)) & (smooth >= NEARLY_AS_GOOD * smooth.max())
        row, column = np.unravel_index(np.where(is_peak, LENGTH_M, np.inf).argmin(), smooth.shape)
        around = np.pad(self._counts, len(NEAR) // 2)[row : row + len(NEAR), column : column + len(NEAR)] * NEAR
        agreeing = float(around.sum())
        by_chance = max(float(self._counts.sum()) - agreeing, 1) / PLACES
        # The incomplete gamma function is the upper tail of Poisson's distribution.
        if agreeing < LEAST_LIFT * by_chance or special.gammainc(agreeing, by_chance) * PLACES > SIGNIFICANCE:
            return None
        down, across = np.array(ndimage.center_of_mass(around)) - len(NEAR) // 2
        return np.array([STEPS_M[column] + across, STEPS_M[row] + down])
