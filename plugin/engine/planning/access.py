"""Who the existing facilities miss, and which of them any new sites would reach. This is exact, cell by cell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.cell_shapes import rings_around
from ..geometry.tracing import multipolygons
from ..grids.query import PopulationGrid
from ..grids.tally import Tally
from ..runtime.progress import Progress, silent
from .cells import Cells, inhabited_cells, tally_land
from .empty_land import label_empty_land
from .reach import Reach
from .travel import Pairs, Positions


class Served(NamedTuple):
    """The missed cells that one site reaches, and the metres to each."""

    cell: NDArray[np.integer]
    metres: NDArray[np.floating]


class Access:
    """Made once, in seconds. It then tells the effect of a site in milliseconds, and keeps no file open."""

    def __init__(
        self, grid: PopulationGrid, reach: Reach, existing: Positions | None = None, progress: Progress = silent
    ) -> None:
        self.reach = reach
        self.frame = grid.cell_frame
        self.travel = reach.travel_over(grid)
        self._existing = self.travel.from_facilities(existing) if existing else None
        tiles = []
        is_missed = []
        for cells in inhabited_cells(grid, progress):
            tiles.append(cells)
            is_missed.append(self._misses(self.positions_of(cells)))
        self.inhabited = Cells._make(map(np.concatenate, zip(*tiles)))
        self._is_missed = np.concatenate(is_missed)
        self.missed = self.inhabited.where(self._is_missed)
        self.people = float(self.inhabited.people.sum(dtype=float))
        self.reached_before = float(self.inhabited.people[~self._is_missed].sum(dtype=float))
        self._destinations = self.travel.to_places(self.positions_of(self.missed))

    def positions_of(self, cells: Cells) -> Positions:
        """The middles of some of the grid's cells."""
        return Positions(*cells.degrees(self.frame))

    def _misses(self, places: Positions) -> NDArray[np.bool_]:
        if self._existing is None:
            return np.ones(places.size, bool)
        return self._existing.nearest(places)[1] > self.reach.limit_m

    def served_by(self, sites: Positions) -> list[Served]:
        """For each site."""
        if not sites.size:
            return []
        pairs = Pairs.joined(self._destinations.within(sites, self.reach.limit_m))
        order = np.argsort(pairs.origin, kind="stable")
        groups = np.split(order, np.searchsorted(pairs.origin[order], np.arange(1, sites.size)))
        return [Served(pairs.destination[group], pairs.metres[group]) for group in groups]

    def still_missed(self, served: Sequence[Served]) -> Cells:
        """The cells that these sites leave out too."""
        is_left = np.ones(len(self.missed.x), bool)
        for cell, _ in served:
            is_left[cell] = False
        return self.missed.where(is_left)

    def curve(self, served: Sequence[Served]) -> NDArray[np.float64]:
        """The people reached with none of these sites, with the first, with the first two, and so on."""
        is_left = np.ones(len(self.missed.x), bool)
        added = [self.reached_before]
        for cell, _ in served:
            added.append(self.missed.people[cell[is_left[cell]]].sum(dtype=float))
            is_left[cell] = False
        return np.cumsum(added)

    def tally(
        self, grid: PopulationGrid, sites: Positions, served: Sequence[Served], progress: Progress = silent
    ) -> Tally:
        """An area for each site, of the missed people nearest to it; then those reached before; then the rest."""
        before = sites.size
        beyond = sites.size + 1
        site = np.full(len(self.missed.x), beyond, np.int32)
        least_m = np.full(len(site), np.inf)
        for number, (cell, metres) in enumerate(served):
            is_nearer = metres < least_m[cell]
            site[cell[is_nearer]] = number
            least_m[cell[is_nearer]] = metres[is_nearer]
        inhabited = np.full(len(self._is_missed), before, np.int32)
        inhabited[self._is_missed] = site
        # Empty land bears only on the margin for homes that the source missed, and many grids have none.
        has_margin = grid.zones is not None and (grid.zones.missed.below.any() or grid.zones.missed.above.any())
        new = self.travel.from_facilities(sites) if sites.size and has_margin else None
        done = 0

        def label_at(places: Positions) -> NDArray[np.integer]:
            label = np.where(self._misses(places), beyond, before)
            if new is None:
                return label
            nearest, metres = new.nearest(places)
            return np.where((label == beyond) & (metres <= self.reach.limit_m), nearest, label)

        def label_of(cells: Cells) -> NDArray[np.integer]:
            nonlocal done
            is_empty = cells.people == 0
            start = done
            done += int(np.count_nonzero(~is_empty))
            label = np.full(len(cells.x), -1)
            label[~is_empty] = inhabited[start:done]
            if has_margin:
                label[is_empty] = label_empty_land(cells.where(is_empty), self.frame, label_at)
            return label

        return tally_land(grid, label_of, beyond + 1, progress)


class Trial:
    """Some sites that are being moved about by hand. `curve` follows them, and `first_curve` is how it began."""

    def __init__(self, access: Access, sites: Positions) -> None:
        self.access = access
        self._served = access.served_by(sites)
        self.first_curve = self.curve = access.curve(self._served)

    def move(self, site: int, longitude: float, latitude: float) -> None:
        """Put one of the sites here."""
        (self._served[site],) = self.access.served_by(Positions(np.array([longitude]), np.array([latitude])))
        self.curve = self.access.curve(self._served)

    def homes_of(self, site: int) -> bytes:
        """WKB in EPSG:4326 around the cells that one site reaches, and no existing facility does."""
        x, y, _, _ = self.access.missed.where(self._served[site].cell)
        return multipolygons(rings_around(x, y, np.zeros(len(x), np.intp)), 1, self.access.frame)[0]
