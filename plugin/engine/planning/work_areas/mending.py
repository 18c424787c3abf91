"""Making work areas better: by cutting the worst anew with their neighbours, and by handing single blocks over."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..grouping import maxima, pairs_of, renumbered, sums
from .blocks import Blocks
from .limits import AIM, Limits, People, widths_of
from .splitting import split

LEAST_GAIN = 1e-6  # less is rounding
HOPELESS_AFTER = 2  # attempts; then an area is left alone if all around it are under the target too
MOST_SWEEPS = 30  # over the borders; few blocks still move after ten


def _costs(blocks: Blocks, area: NDArray[np.int64], limits: Limits) -> NDArray[np.floating]:
    """By block: its share of its area's misfit, and half of the borders that it lies on."""
    links = blocks.links.where(area[blocks.links.one] != area[blocks.links.other])
    border = sums(links.cost, links.one, len(area)) + sums(links.cost, links.other, len(area))
    return border / 2 + (limits.misfit(sums(blocks.people, area)) / np.bincount(area))[area]


def recut(blocks: Blocks, area: NDArray[np.int64], limits: Limits, attempt: int) -> NDArray[np.int64]:
    """Pool each area that is off the target with one to three neighbours, cut that anew, and keep what costs less."""
    people = sums(blocks.people, area)
    is_off = (np.abs(people / limits.target - 1) > AIM) & (people > 0)
    ways = blocks.links.passable()
    one, other, _ = pairs_of(area[ways.one], area[ways.other])
    one, other = np.append(one, other), np.append(other, one)
    if attempt >= HOPELESS_AFTER:
        most_nearby = maxima(people[other], one, len(people))
        is_off &= most_nearby > (1 - AIM) * limits.target
    chosen = np.random.RandomState(attempt).permutation(np.flatnonzero(is_off[one] & (one != other)))
    pools = [-1] * len(people)
    room = [attempt % 3 + 1] * len(people)
    for poor, neighbour in zip(one[chosen].tolist(), other[chosen].tolist()):
        if pools[poor] in (-1, poor) and pools[neighbour] == -1 and room[poor]:
            pools[poor] = pools[neighbour] = poor
            room[poor] -= 1
    pool = np.array(pools)[area]
    is_pooled = pool >= 0
    if not is_pooled.any():
        return area

    pooled = blocks.where(is_pooled)
    pool = pool[is_pooled]
    before = area[is_pooled]
    after = split(pooled, pool, limits, attempt) + len(people)
    gain = sums(_costs(pooled, renumbered(before), limits) - _costs(pooled, renumbered(after), limits), pool)
    area = area.copy()
    area[is_pooled] = np.where(gain[pool] > LEAST_GAIN, after, before)
    return renumbered(area)


class Borders:
    """Hands blocks from one area to the next wherever that lowers the cost, and keeps each area in one piece."""

    def __init__(self, blocks: Blocks, limits: Limits) -> None:
        self._blocks = blocks
        self._limits = limits
        links = blocks.links
        self._from = np.append(links.one, links.other)
        self._to = np.append(links.other, links.one)
        self._cost = np.tile(links.cost, 2)
        self._is_passable = np.tile(np.isfinite(links.metres), 2)
        graph = sparse.csr_matrix((self._is_passable, (self._from, self._to)), (len(blocks.people),) * 2)
        self._touching = np.split(graph.indices.copy(), graph.indptr[1:-1])
        graph.eliminate_zeros()
        indices, bounds = graph.indices.tolist(), graph.indptr.tolist()
        self._neighbours = [indices[start:stop] for start, stop in zip(bounds, bounds[1:])]

    def _offers(self, area: NDArray[np.int64], people: NDArray[np.floating]) -> list[tuple[int, int, float]]:
        """Each block that would be better off next door, with that area and the border saved; the best first."""
        is_inner = area[self._from] == area[self._to]
        held = sums(self._cost * is_inner, self._from, len(area))
        outer = ~is_inner
        keys, offer = np.unique(self._from[outer] * len(people) + area[self._to[outer]], return_inverse=True)
        block, taker = np.divmod(keys, len(people))
        saved = sums(self._cost[outer], offer) - held[block]
        moved = self._blocks.people[block]
        gain = saved + self._fit_gained(people[area[block]], people[taker], moved)
        good = np.flatnonzero((gain > LEAST_GAIN) & (sums(self._is_passable[outer], offer) > 0))
        good = good[np.argsort(-gain[good], kind="stable")]
        return list(zip(block[good].tolist(), taker[good].tolist(), saved[good].tolist()))

    def _fit_gained(self, giver: People, taker: People, moved: People) -> People:
        misfit = self._limits.misfit
        return misfit(giver) + misfit(taker) - misfit(giver - moved) - misfit(taker + moved)

    def _can_leave(self, block: int, area: list[int]) -> bool:
        """Whether its neighbours in its area can still reach each other without it."""
        own = area[block]
        unreached = {other for other in self._neighbours[block] if area[other] == own}
        if not unreached:
            return False
        queue = [unreached.pop()]
        seen = {block, *queue}
        for here in queue:
            if not unreached:
                break
            for other in self._neighbours[here]:
                if other not in seen and area[other] == own:
                    seen.add(other)
                    queue.append(other)
                    unreached.discard(other)
        return not unreached

    def _sweep(self, area: NDArray[np.int64]) -> NDArray[np.int64]:
        blocks = self._blocks
        totals = sums(blocks.people, area)
        extents = maxima(blocks.extents, area, len(totals))
        people, moved_to = totals.tolist(), area.tolist()
        is_stale = np.zeros(len(area), bool)  # beside a block that has moved, the border saved is no longer known
        for block, taker, saved in self._offers(area, totals):
            giver = moved_to[block]
            moved = float(blocks.people[block])
            if is_stale[block] or saved + self._fit_gained(people[giver], people[taker], moved) <= LEAST_GAIN:
                continue
            widened = np.maximum(extents[taker], blocks.extents[block])
            is_too_far = moved and (people[giver] - moved < LEAST_GAIN or widths_of(widened) > self._limits.walk_m)
            if is_too_far or not self._can_leave(block, moved_to):
                continue
            moved_to[block] = taker
            people[giver] -= moved
            people[taker] += moved
            extents[taker] = widened
            is_stale[block] = is_stale[self._touching[block]] = True
        return np.array(moved_to)

    def smoothed(self, area: NDArray[np.int64]) -> NDArray[np.int64]:
        """Each block's area, once no single move helps."""
        for _ in range(MOST_SWEEPS):
            before, area = area, self._sweep(area)
            if (before == area).all():
                break
        return area
