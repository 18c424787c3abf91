"""Kinds of settlement, the strata that they form, and how many plots each stratum gets."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runtime.arithmetic import ratio
from .fields import DENSE, JOINER, KINDS, LARGE_ROOFS, NONE_FOUND, SCATTERED, VILLAGE

LARGE_ROOF_M2 = 300  # on average: flats, works and warehouses
DENSE_FROM = 15  # buildings a hectare
VILLAGE_FROM = 3
FEWEST_IN_A_STRATUM = 2  # one plot says nothing of how plots differ
BLANK = KINDS.index(NONE_FOUND)


def kind_of(
    buildings: NDArray[np.floating], built_m2: NDArray[np.floating], area_m2: NDArray[np.floating]
) -> NDArray[np.int64]:
    """The kind of each piece of land, as its position in KINDS."""
    a_hectare = ratio(buildings, area_m2 / 1e4)
    tests = {
        NONE_FOUND: (built_m2 <= 0) & (buildings <= 0),
        LARGE_ROOFS: built_m2 >= LARGE_ROOF_M2 * np.maximum(buildings, 1),
        DENSE: a_hectare >= DENSE_FROM,
        VILLAGE: a_hectare >= VILLAGE_FROM,
    }
    return np.select(list(tests.values()), list(map(KINDS.index, tests)), KINDS.index(SCATTERED))


class Stratum(NamedTuple):
    """Plots of the frame that are drawn from together."""

    name: str
    plots: NDArray[np.intp]  # in the frame's order
    drawn: int  # how many of them


def _joined(size_by_kind: NDArray[np.floating], count: int) -> list[list[int]]:
    """The settled kinds in groups, each large enough to earn the fewest plots of a stratum out of `count`."""
    groups = [[kind] for kind in np.flatnonzero(size_by_kind[:BLANK]).tolist()]
    while len(groups) > 1:
        sizes = np.array([size_by_kind[group].sum() for group in groups])
        smallest = int(sizes.argmin())
        if count * sizes[smallest] >= FEWEST_IN_A_STRATUM * sizes.sum():
            break
        beside = [place for place in (smallest - 1, smallest + 1) if 0 <= place < len(groups)]
        first = min(smallest, min(beside, key=sizes.__getitem__))
        groups[first : first + 2] = [groups[first] + groups[first + 1]]
    return groups


def _shared_out(count: int, sizes: NDArray[np.floating], available: NDArray[np.integer]) -> NDArray[np.int64]:
    """`count` plots in proportion to `sizes`, by Sainte-Laguë's rule, with no more than are `available` to each."""
    counts = np.minimum(FEWEST_IN_A_STRATUM, available).astype(np.int64)
    for _ in range(count - counts.sum()):
        counts[np.where(counts < available, sizes / (counts + 0.5), -1).argmax()] += 1
    return counts


def stratify(kind: NDArray[np.integer], size: NDArray[np.floating], count: int, blank_share: float) -> list[Stratum]:
    """Strata for a draw of `count` plots, of which `blank_share` go to land where no building was found."""
    count = min(count, len(kind))
    blank = np.flatnonzero(kind == BLANK)
    on_blank = min(max(round(count * blank_share), FEWEST_IN_A_STRATUM), len(blank))
    on_settled = min(count - on_blank, len(kind) - len(blank))

    groups = _joined(np.bincount(kind, size, len(KINDS)).astype(float), on_settled)
    members = [np.flatnonzero(np.isin(kind, group)) for group in groups]
    sizes = np.array([size[plots].sum() for plots in members])
    counts = _shared_out(on_settled, sizes, np.array(list(map(len, members)), int))
    strata = [
        Stratum(JOINER.join(KINDS[index] for index in group), plots, int(drawn))
        for group, plots, drawn in zip(groups, members, counts)
    ]
    return [*strata, Stratum(NONE_FOUND, blank, count - on_settled)] if len(blank) else strata
