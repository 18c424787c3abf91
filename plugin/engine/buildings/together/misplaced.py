"""Footprints that show the imagery's buildings, but further off than lining up reaches, as a wrong datum puts them.

The pattern of the roofs is looked for among the footprints all around. That needs no common ground, so it also shows
footprints that have slid nearly off the imagery. The constants are judgement.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from .lining_up import roofs_of
from .shapes import ShapeStore
from .votes import FURTHEST_M, Roofs, pairs_of

SEARCH_M = 1000  # old national datums lie some hundreds of metres from WGS 84
SEARCH_CELLS = 64  # that far, up to 60° of latitude
MOST_PAIRS = 1_000_000  # these two bound the time and the memory
MOST_ROOFS = 300
FEWEST_ROOFS = 30  # that are kept, however many footprints there are
BIN_M = 2
PEAK_BINS = 4  # to each side: the votes there belong to the same step
FEWEST_VOTES = 6
LEAST_LEAD = 2  # over the next best step, which shows what chance and rows of like houses give


def _clear_winner(steps_m: NDArray[np.floating]) -> NDArray[np.float64] | None:
    side = 2 * SEARCH_M // BIN_M + 1
    column, row = ((steps_m + SEARCH_M) // BIN_M).astype(int).T
    counts = np.bincount(row * side + column, minlength=side**2).reshape(side, side)
    votes = counts[:-1, :-1] + counts[1:, :-1] + counts[:-1, 1:] + counts[1:, 1:]  # around each corner of the bins
    y, x = divmod(int(votes.argmax()), side - 1)
    best = votes[y, x]
    votes[max(y - PEAK_BINS, 0) : y + PEAK_BINS + 1, max(x - PEAK_BINS, 0) : x + PEAK_BINS + 1] = 0
    if best < max(FEWEST_VOTES, LEAST_LEAD * votes.max()):
        return None
    return (np.array([x, y]) + 1.0) * BIN_M - SEARCH_M


def misplaced_by_m(footprints: ShapeStore, detected: ShapeStore, cells: Box) -> float | None:
    """How far the footprints lie from the roofs in these cells, if that is clearly more than can be lined up."""
    mapped = roofs_of(footprints.within(cells.grown(SEARCH_CELLS)), cells)
    found = roofs_of(detected.within(cells), cells)
    if min(len(mapped.m2), len(found.m2)) < FEWEST_VOTES:
        return None
    most = int(np.clip(MOST_PAIRS // len(mapped.m2), FEWEST_ROOFS, MOST_ROOFS))
    drawn = np.random.default_rng(0).permutation(len(found.m2))[:most]
    step_m = _clear_winner(pairs_of(mapped, Roofs(found.middles_m[drawn], found.m2[drawn]), SEARCH_M)[1])
    distance_m = 0.0 if step_m is None else float(np.hypot(*step_m))
    return distance_m if distance_m > FURTHEST_M + BIN_M else None
