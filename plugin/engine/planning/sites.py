"""Where new posts reach the most people who are missed, or how few reach a given share.

A small case is searched cell by cell. In a large one, the search gathers cells into blocks, and then tries finer places
around each site. Either way, the people reached are counted on the cells themselves.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, spatial

from ..geometry.cell_runs import cell_keys
from ..geometry.cell_shapes import owners_of_cells
from ..geometry.zones import Zones
from ..grids.query import PopulationGrid
from ..grids.tally import Tally, Totals
from ..runtime.errors import HearthError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from .access import Access, Served
from .cells import Cells
from .covering import NOISE, Covering
from .distances import geocentric
from .grouping import best_of, renumbered
from .reach import Reach, cell_m
from .travel import Pairs, Positions

MOST_SITES = 5000
# These trade the search's time against its result. The last two are for each million inhabited cells.
CANDIDATES_A_REACH = 6  # blocks of candidates are no smaller than the reach over this...
FEW_CANDIDATES = 1500  # ...unless there are then fewer than these
MOST_CANDIDATES = 25_000
MOST_PAIRS = 4_000_000  # of a candidate and a block that it may reach
FINER = 3  # times, on the second look
NEIGHBOURS = 16  # that each site may then move to
AIM_HIGH = 1.02  # blocks flatter a choice a little, and a site too many is easier dropped than one too few found


@dataclass(frozen=True)
class Sites:
    """New sites, each the one that adds most to those before it."""

    reach: Reach
    positions: Positions
    candidate: NDArray[np.intp] | None  # which of the candidates each is, if any were given
    curve: NDArray[np.float64]  # the people reached with no new site, with the first, with the first two...
    tally: Tally  # see `Access.tally`

    @property
    def people(self) -> float:
        """Everyone on the grid."""
        return float(self.tally.people.sum())

    def each(self) -> Totals:
        """Those who had been missed, by their nearest site."""
        count = self.positions.size
        return self.tally.regrouped(np.append(np.arange(count), [-1, -1]), count).totals()

    def reached_and_beyond(self) -> Totals:
        """Two entries: those within reach of any site or facility, and the rest."""
        return self.tally.regrouped(np.append(np.zeros(self.positions.size + 1, np.intp), 1), 2).totals()


def _gathered(cells: Cells, side: int) -> Cells:
    """A cell for each block: the one nearest to the middle of its people, holding them all."""
    if side == 1:
        return cells
    block = renumbered(cell_keys(cells.x // side, cells.y // side))
    people = np.bincount(block, cells.people)
    across, down = (at - (np.bincount(block, at * cells.people.astype(float)) / people)[block] for at in cells[:2])
    return cells.where(best_of(-(across**2 + down**2), block, len(people)))._replace(people=people.astype(np.float32))


def _larger(side: int, times: float) -> int:
    return max(side + 1, round(side * times))


class _Search:
    """Chooses among the `given` candidates, or else on settled land."""

    def __init__(self, access: Access, cell_m: float, given: Positions | None) -> None:
        self._access = access
        self._cell_m = cell_m
        self._reach_cells = access.reach.limit_m / cell_m
        self._scale = max(1, len(access.inhabited.x) / 1e6)
        self._given = given

    def _land_for(self, missed: Cells) -> tuple[Cells, Cells, int]:
        """The settled cells, the candidates among them, and the side of the blocks that those stand for."""
        land = self._access.inhabited
        land = land.where(land.settled) if land.settled.any() else land
        # A block's candidate leans to its people who are missed, so that the last few can still be reached.
        is_missed = np.isin(cell_keys(land.x, land.y), cell_keys(missed.x, missed.y))
        land = land._replace(people=land.people * np.where(is_missed, 1, 1e-6))
        side = max(1, int(min(self._reach_cells / CANDIDATES_A_REACH, math.sqrt(len(land.x) / FEW_CANDIDATES))))
        while len((candidates := _gathered(land, side)).x) > MOST_CANDIDATES * self._scale:
            side = _larger(side, math.sqrt(len(candidates.x) / MOST_CANDIDATES / self._scale))
        return land, candidates, side

    def _covering(
        self, candidates: Positions, missed: Cells, progress: Progress
    ) -> tuple[Covering, NDArray[np.floating]]:
        """With the missed people in the smallest blocks that MOST_PAIRS allows; and where those blocks are."""
        lots_each = MOST_PAIRS * self._scale / max(candidates.size, 1)
        largest = round(self._reach_cells * math.sqrt(math.pi / lots_each))  # no candidate then reaches more
        side = 1
        lots = missed
        while len(lots.x) > lots_each and side < largest:
            side = min(_larger(side, math.sqrt(len(lots.x) / lots_each)), largest)
            lots = _gathered(missed, side)
        travel = self._access.travel.coarsened(side * self._cell_m if side > 1 else 0)
        found = []
        places = self._access.positions_of(lots)
        for pairs in travel.to_places(places).within(candidates, self._access.reach.limit_m):
            progress(0)
            found.append(Pairs(pairs.origin.astype(np.int32), pairs.destination.astype(np.int32), np.zeros(0)))
        origin, lot, _ = Pairs.joined(found)
        reaches = sparse.csr_matrix((np.ones(len(lot), bool), (origin, lot)), (candidates.size, len(lots.x)))
        return Covering(reaches, lots.people.astype(float), geocentric(*candidates)), geocentric(*places)

    def choose(self, missed: Cells, count: int | None, people: float, progress: Progress) -> Positions:
        """At most `count` sites or, with no count, the fewest that reach so many of the missed people."""
        if self._given:
            candidates = self._given
        else:
            land, cells, side = self._land_for(missed)
            candidates = self._access.positions_of(cells)
        covering, lot_places = self._covering(candidates, missed, stage(progress, 0, 0.4))
        if not self._given and side > 1:
            people = min(people * AIM_HIGH, (people + missed.people.sum(dtype=float)) / 2)
        if count:
            chosen = covering.choose(count, stage(progress, 0.4, 0.8))
        elif len(covering.fill(MOST_SITES + 1, people)) > MOST_SITES:
            raise HearthError(
                tr(
                    "That share would take more than {most:,} new sites. Ask for a smaller share or a longer distance.",
                    most=MOST_SITES,
                )
            )
        else:
            chosen = covering.fewest_for(people, stage(progress, 0.4, 0.8))
        chosen = covering.centred(chosen, lot_places)
        if self._given or side == 1 or not chosen:
            return candidates.where(chosen)
        finer = _gathered(land, math.ceil(side / FINER))
        return self._looked_at_again(cells.where(np.array(chosen)), finer, missed, stage(progress, 0.8, 1))

    def _looked_at_again(self, sites: Cells, finer: Cells, missed: Cells, progress: Progress) -> Positions:
        """The sites, each moved to the best of the finer candidates around it."""
        tree = spatial.cKDTree(np.column_stack([finer.x, finer.y]), balanced_tree=False)
        _, near = tree.query(np.column_stack([sites.x, sites.y]), min(NEIGHBOURS, tree.n))
        candidates = Positions.joined(*map(self._access.positions_of, (sites, finer.where(np.unique(near)))))
        covering, lot_places = self._covering(candidates, missed, progress)
        chosen = covering.improve(list(range(len(sites.x))))
        return candidates.where(covering.centred(chosen, lot_places))


def _ranked(access: Access, sites: Positions, served: Sequence[Served]) -> list[int]:
    """The sites that add anyone, each the one that adds most to those before it."""
    if not served:
        return []
    cells = np.concatenate([cell for cell, _ in served])
    first = np.cumsum([0, *(len(cell) for cell, _ in served)])
    reaches = sparse.csr_matrix((np.ones(len(cells), bool), cells, first), (sites.size, len(access.missed.x)))
    return Covering(reaches, access.missed.people.astype(float), geocentric(*sites)).fill()


def find_sites(
    grid: PopulationGrid,
    reach: Reach,
    *,
    count: int | None = None,
    percent: float | None = None,
    existing: Positions | None = None,
    candidates: Positions | None = None,
    progress: Progress = silent,
) -> Sites:
    """The best `count` new sites, or the fewest with which `percent` of all people are reached.

    There are fewer, or they reach less, where no further site would add anyone.
    """
    access = Access(grid, reach, existing, stage(progress, 0, 0.2))
    search = _Search(access, cell_m(grid), candidates)
    wanted = math.inf if percent is None else access.people * (percent / 100 - NOISE)
    sites = Positions.joined()
    served: list[Served] = []
    curve = access.curve(served)
    # Blocks can hide a few people, so the search goes on for those who turn out to be left.
    while curve[-1] < wanted and sites.size != count and len((missed := access.still_missed(served)).x):
        reached = curve[-1]
        step = stage(progress, 0.8, 0.8) if served else stage(progress, 0.2, 0.8)
        more = search.choose(missed, count and count - sites.size, wanted - reached, step)
        sites = Positions.joined(sites, more)
        served += access.served_by(more)
        order = _ranked(access, sites, served)
        order = order[: np.searchsorted(access.curve([served[site] for site in order]), wanted)]
        sites = sites.where(order)
        served = [served[site] for site in order]
        curve = access.curve(served)
        if curve[-1] <= reached + NOISE * access.people:
            break
    numbers = spatial.cKDTree(np.column_stack(candidates)).query(np.column_stack(sites))[1] if candidates else None
    return Sites(reach, sites, numbers, curve, access.tally(grid, sites, served, stage(progress, 0.8, 1)))


def count_sites(
    grid: PopulationGrid, reach: Reach, sites: Positions, existing: Positions | None = None, progress: Progress = silent
) -> Sites:
    """These very sites, as their own candidates. Those that add nobody come last."""
    if sites.size > MOST_SITES:
        raise HearthError(tr("One run keeps {most:,} sites at most. Select fewer candidates.", most=MOST_SITES))
    access = Access(grid, reach, existing, stage(progress, 0, 0.5))
    served = access.served_by(sites)
    order = list(dict.fromkeys([*_ranked(access, sites, served), *range(sites.size)]))
    served = [served[site] for site in order]
    tally = access.tally(grid, sites.where(order), served, stage(progress, 0.5, 1))
    return Sites(reach, sites.where(order), np.array(order), access.curve(served), tally)


def settlements_of(grid: PopulationGrid, sites: Positions, settlements: Zones) -> NDArray[np.int64]:
    """The polygon that each site's cell is in, or -1."""
    x, y = np.floor(grid.cell_frame.pixels(*sites)).astype(np.int64)
    return owners_of_cells(settlements.rings(grid.cell_frame), x, y)
