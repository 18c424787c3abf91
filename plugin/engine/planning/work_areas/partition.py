"""From blocks to work areas."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...runtime.progress import Progress
from ..grouping import best_of, connected, maxima, renumbered, sums
from .blocks import Blocks
from .limits import TOLERANCE, Limits, widths_of
from .mending import Borders, recut
from .splitting import split

PASSES = 4  # of mending, each with some attempts at cutting anew; a judgement between time and fit
ATTEMPTS = 4
SQUARE_BLOCKS = 1.5  # a judgement: five such squares span the longest walk


def _regions(blocks: Blocks, limits: Limits) -> NDArray[np.int64]:
    """Land that lines enclose is divided on its own, if its people make whole areas. The rest is pooled."""

    def is_enough(region: NDArray[np.int64]) -> NDArray[np.bool_]:
        people = sums(blocks.people, region)
        return np.abs(people / limits.areas_for(people) / limits.target - 1) <= TOLERANCE * 0.75

    ways = blocks.links.passable()
    enclosed = connected(len(blocks.people), ways.one[~ways.is_line], ways.other[~ways.is_line])
    region = blocks.pieces(np.where(is_enough(enclosed)[enclosed], enclosed, -1))

    # What is still too small, or cannot be divided well, goes to the neighbour that it has the costliest border with.
    one, other = region[np.append(ways.one, ways.other)], region[np.append(ways.other, ways.one)]
    needy = np.flatnonzero(~is_enough(region)[one] & (one != other))
    best = best_of(np.tile(ways.cost, 2)[needy], one[needy], len(region))
    link = needy[best[best >= 0]]
    return connected(len(region), one[link], other[link])[region]


def _squares(blocks: Blocks, limits: Limits) -> NDArray[np.int64]:
    """Groups of blocks to cut as one. Among scattered homes, each a block of its own, that saves most of the work."""
    x, y = (blocks.position // (SQUARE_BLOCKS * limits.block_m)).astype(int).T
    ways = blocks.links.passable()
    ways = ways.where(~ways.is_line & (x[ways.one] == x[ways.other]) & (y[ways.one] == y[ways.other]))
    square = connected(len(x), ways.one, ways.other)
    is_small = sums(blocks.people, square) <= limits.block_people
    is_small &= widths_of(maxima(blocks.extents, square, len(is_small))) <= limits.walk_m / 2
    return renumbered(np.where(is_small[square], square, len(x) + np.arange(len(x))))


def _mended(
    blocks: Blocks, area: NDArray[np.int64], limits: Limits, passes: range, progress: Progress
) -> NDArray[np.int64]:
    borders = Borders(blocks, limits)
    for number in passes:
        area = borders.smoothed(area)
        for attempt in range(number * ATTEMPTS, (number + 1) * ATTEMPTS):
            progress(attempt / (PASSES * ATTEMPTS))
            area = recut(blocks, area, limits, attempt)
    return borders.smoothed(area)


def partition(blocks: Blocks, limits: Limits, progress: Progress) -> NDArray[np.int64]:
    """Each block's area. Land that is cut off from everybody makes areas with nobody in them."""
    square = _squares(blocks, limits)
    coarse = blocks.joined(square)
    region = _regions(coarse, limits)
    # Only the last pass may cross the lines around a region, for the areas that are still off the target.
    coarse = coarse.parted(region)
    area = split(coarse, region, limits)
    area = _mended(coarse, area, limits, range(PASSES - 1), progress)
    return _mended(blocks, area[square], limits, range(PASSES - 1, PASSES), progress)
