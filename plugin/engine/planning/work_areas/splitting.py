"""Cutting regions of blocks in two, again and again, until each is fit to be a work area. All are cut at once."""

from __future__ import annotations

from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph

from ..grouping import best_of, maxima, renumbered, sums
from .blocks import Blocks
from .limits import Limits, widths_of

POLES = 6  # blocks around a region's edge, between pairs of which cuts are tried
TURN = np.pi * (3 - np.sqrt(5))  # the golden angle, by which the poles move on, so that no try repeats another
LEAST_STEP_M = 1e-3  # less is rounding


def _cuts(
    blocks: Blocks, region: NDArray[np.int64], lead: NDArray[np.floating], limits: Limits
) -> tuple[NDArray[np.floating], NDArray[np.bool_]]:
    """The score of each region's best cut across the order of `lead`, lower being better; and each block's side."""
    regions = int(region.max()) + 1
    order = np.lexsort((lead, region))
    rank = np.empty_like(order)
    rank[order] = np.arange(len(order))
    region_at = region[order]

    def running(values: NDArray[np.floating]) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        totals = sums(values, region)
        before = np.cumsum(values[order]) - (np.cumsum(totals) - totals)[region_at]
        return before.clip(0), (totals[region_at] - before).clip(0)

    links = blocks.links
    opens, closes = np.sort([rank[links.one], rank[links.other]], axis=0)
    border = np.cumsum(sums(links.cost, opens, len(rank)) - sums(links.cost, closes, len(rank)))
    misfit = sum(map(limits.misfit_if_divided, running(blocks.people)))
    # Even cuts make compact areas, and few rounds. Sparse land weighs by its size.
    before, after = running(np.maximum(blocks.people / limits.target, 2 * blocks.area_m2 / limits.walk_m**2))
    evenness = (before * after + 1e-12) / (before + after) ** 2
    score = (border + misfit + 1) / evenness**0.75

    is_valid = np.append((np.diff(region_at) == 0) & (np.diff(lead[order]) > LEAST_STEP_M), False)
    is_valid &= np.minimum(*running((blocks.people > 0).astype(float))) > 0
    score[~is_valid] = np.inf
    best = best_of(-score, region_at, regions)
    return score[best], rank > best[region]


def _halves(blocks: Blocks, region: NDArray[np.int64], limits: Limits, angle: float) -> NDArray[np.bool_]:
    """Each block's side of its region's cut. A region that cannot be cut is all on one side.

    Blocks are put in order of how much nearer they are to one pole than to another, over the region's own land. Any cut
    across that order leaves both sides connected, and it tends to fall on a line, since crossing one is a detour.
    """
    regions = int(region.max()) + 1
    blocks = blocks.parted(region)
    ways = blocks.links.passable()
    graph = sparse.csr_matrix((ways.metres, (ways.one, ways.other)), (len(region),) * 2)
    graph += graph.T
    inhabited = np.flatnonzero(blocks.people > 0)
    distances = []
    for bearing in angle + np.arange(POLES) * 2 * np.pi / POLES:
        reach = blocks.position[inhabited] @ (np.cos(bearing), np.sin(bearing))
        poles = inhabited[best_of(reach, region[inhabited], regions)]
        distances.append(csgraph.dijkstra(graph, indices=poles, min_only=True))

    lowest = np.full(regions, np.inf)
    side = np.zeros(len(region), bool)
    for near, far in zip(distances[: POLES // 2], distances[POLES // 2 :]):
        score, its_side = _cuts(blocks, region, near - far, limits)
        side = np.where((score < lowest)[region], its_side, side)
        lowest = np.minimum(lowest, score)
    return side


def split(blocks: Blocks, region: NDArray[np.int64], limits: Limits, attempt: int = 0) -> NDArray[np.int64]:
    """Each block's area, within its region. Regions must be connected. Each `attempt` tries other cuts."""
    area = renumbered(region)
    is_open = np.ones(len(area), bool)
    for round_number in count(attempt):
        areas = int(area.max()) + 1
        is_crowded = limits.areas_for(sums(blocks.people, area)) > 1
        is_wide = widths_of(maxima(blocks.extents[is_open], area[is_open], areas)) > limits.walk_m
        is_open &= (is_crowded | is_wide)[area]
        if not is_open.any():
            break
        side = np.zeros(len(area), bool)
        side[is_open] = _halves(blocks.where(is_open), renumbered(area[is_open]), limits, round_number * TURN)
        is_open &= (sums(side, area) > 0)[area]
        area = renumbered(2 * area + side)
    return area
