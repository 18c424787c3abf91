"""The land cut into the blocks that work areas are made of, and what it costs to put a border between two."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph

from ...geometry.faces import Faces
from ...runtime.arithmetic import ratio
from ..ground_scale import GroundScale
from ..grouping import connected, maxima, pairs_of, sums
from .limits import Limits, widths_of
from .seeds import Seeds

SOMEBODY = 1e-4  # people: less is the rounding of a cell's share
# Judgements, made on maps of Lampung and Boston.
ALONG_LINES = 0.05  # the cost of a border on a road or river, against one across the same land
NARROWEST_NECK_M = 25  # an area joined by less would look like two on a page
LINE_DETOUR = 0.4  # of an area's width: how much further apart a line makes the blocks on its two sides


class Links(NamedTuple):
    """An entry for each pair of neighbouring blocks of one zone."""

    one: NDArray[np.int64]
    other: NDArray[np.int64]
    cost: NDArray[np.floating]  # of a border between them
    metres: NDArray[np.floating]  # from one to the other, with a detour for a line; infinite through a narrow neck
    is_line: NDArray[np.bool_]  # whether a road or river parts them all along

    def where(self, chosen: NDArray[np.bool_]) -> Links:
        """The entries that a mask picks."""
        return Links._make(values[chosen] for values in self)

    def passable(self) -> Links:
        """Those that can hold an area together."""
        return self.where(np.isfinite(self.metres))


class Blocks(NamedTuple):
    """An entry for each block, and the links between them."""

    people: NDArray[np.floating]
    area_m2: NDArray[np.floating]
    position: NDArray[np.floating]  # rows of x and y in metres
    extents: NDArray[np.floating]  # of its homes; minus infinity if it has none
    links: Links

    def where(self, chosen: NDArray[np.bool_]) -> Blocks:
        """Some of the blocks, numbered anew."""
        number = np.cumsum(chosen) - 1
        links = self.links.where(chosen[self.links.one] & chosen[self.links.other])
        links = links._replace(one=number[links.one], other=number[links.other])
        return Blocks(self.people[chosen], self.area_m2[chosen], self.position[chosen], self.extents[chosen], links)

    def parted(self, label: NDArray[np.integer]) -> Blocks:
        """With no link between blocks of different labels."""
        return self._replace(links=self.links.where(label[self.links.one] == label[self.links.other]))

    def joined(self, group: NDArray[np.int64]) -> Blocks:
        """With each group as one block. Groups are numbered from 0, and each is connected and crossed by no line."""
        size = np.bincount(group)
        position = np.column_stack([sums(at, group) / size for at in self.position.T])
        links = self.links.where(group[self.links.one] != group[self.links.other])
        one, other, link = pairs_of(group[links.one], group[links.other])
        detour_m = links.metres - np.hypot(*(self.position[links.one] - self.position[links.other]).T)
        metres = np.hypot(*(position[one] - position[other]).T) - maxima(-detour_m, link, len(one))
        links = Links(one, other, sums(links.cost, link), metres, is_line=sums(~links.is_line, link) == 0)
        extents = maxima(self.extents, group, len(size))
        return Blocks(sums(self.people, group), sums(self.area_m2, group), position, extents, links)

    def pieces(self, label: NDArray[np.integer]) -> NDArray[np.int64]:
        """Each block's connected piece of the land that has its label."""
        ways = self.parted(label).links.passable()
        return connected(len(label), ways.one, ways.other)


class Land(NamedTuple):
    """An entry for each face."""

    faces: Faces
    seed: NDArray[np.intp]
    zone: NDArray[np.int64]  # -1 if it is left out
    people: NDArray[np.floating]


def _kept_whole(
    land: Land,
    seeds: Seeds,
    one: NDArray[np.int64],
    other: NDArray[np.int64],
    area_m2: NDArray[np.floating],
    limits: Limits,
) -> NDArray[np.int64]:
    """Each face's block. A small village is one block, and so is a small plot with streets all round it."""
    count = len(land.seed)
    village = seeds.village[land.seed]
    inhabited = land.people > SOMEBODY
    in_village = (village[one] >= 0) & (village[one] == village[other])
    # Empty land beyond a river stays out of a village, unless only that holds the village together.
    joined = in_village & inhabited[one] & inhabited[other]
    part = connected(count, one[joined], other[joined])
    whole = connected(count, one[in_village], other[in_village])
    _, first = np.unique(np.where(inhabited, part, -1), return_index=True)
    parts = sums(inhabited[first], whole[first], count)
    joined |= in_village & (parts[whole[one]] > 1)

    across_land = land.seed[one] != land.seed[other]
    plot = connected(count, one[across_land], other[across_land])
    is_small = (
        (sums(land.people, plot) <= limits.block_people)
        & (sums(area_m2, plot) <= (limits.block_m / 2) ** 2)
        & (sums(village >= 0, plot) == 0)
    )
    # The strip between a road's two carriageways is small, but long.
    is_small &= widths_of(maxima(seeds.extents[land.seed], plot, len(is_small))) <= limits.walk_m / 2
    joined |= across_land & is_small[plot[one]]
    return connected(count, one[joined], other[joined])


def _is_wide(links: Links, length_m: NDArray[np.floating], count: int) -> NDArray[np.bool_]:
    """Whether blocks share enough border to be one area. A sliver keeps its widest link, on its own side of a line."""
    narrowness = sparse.csr_matrix((1 / (1 + length_m) + links.is_line, (links.one, links.other)), (count, count))
    one, other, _ = pairs_of(*csgraph.minimum_spanning_tree(narrowness).nonzero())
    return (length_m >= NARROWEST_NECK_M) | np.isin(links.one * count + links.other, one * count + other)


def blocks_of(land: Land, seeds: Seeds, scale: GroundScale, limits: Limits) -> tuple[Blocks, NDArray[np.int64]]:
    """The blocks, and each face's. A face that is left out is a block with no links and nobody in it."""
    faces = land.faces
    side = np.flatnonzero(faces.beyond > faces.sides.owner)
    one, other = faces.sides.owner[side], faces.beyond[side]
    is_inner = (land.zone[one] >= 0) & (land.zone[one] == land.zone[other])
    side, one, other = side[is_inner], one[is_inner], other[is_inner]
    length_m = np.hypot(*((faces.sides.end[side] - faces.sides.start[side]) * scale.typical_m).T)
    people = np.where((land.zone >= 0) & (land.people > SOMEBODY), land.people, 0)
    area_m2 = faces.areas * scale.typical_m.prod()

    # A border is measured against the width of an area of such land, so it is cheap in the gaps between settlements.
    seed_people = sums(people, land.seed)[land.seed]
    seed_m2 = sums(area_m2, land.seed)[land.seed]
    patch = seeds.patch[land.seed]
    density = ratio(seed_people[one] + seed_people[other], seed_m2[one] + seed_m2[other]) * (patch[one] == patch[other])
    width_m = np.maximum(density / limits.target, limits.walk_m**-2) ** -0.5
    on_line = land.seed[one] == land.seed[other]  # only a line cuts a seed's cell within a zone
    cost = length_m / width_m * np.where(on_line, ALONG_LINES, 1)

    block = _kept_whole(land, seeds, one, other, area_m2, limits)
    count = int(block.max()) + 1
    corners = scale.metres(faces.sides.start)
    corner_block = block[faces.sides.owner]
    position = (maxima(corners, corner_block, count) - maxima(-corners, corner_block, count)) / 2
    inhabited = people > 0

    between = block[one] != block[other]
    one, other, link = pairs_of(block[one[between]], block[other[between]])
    shared_m, line_m, cost, detour_m = (
        sums(values[between], link, len(one))
        for values in (length_m, length_m * on_line, cost, length_m * on_line * width_m * LINE_DETOUR)
    )
    metres = np.hypot(*(position[one] - position[other]).T) + 1 + ratio(detour_m, shared_m)
    links = Links(one, other, cost, metres, is_line=line_m == shared_m)
    metres[~_is_wide(links, shared_m, count)] = np.inf
    extents = maxima(seeds.extents[land.seed[inhabited]], block[inhabited], count)
    return Blocks(sums(people, block), sums(area_m2, block), position, extents, links), block
