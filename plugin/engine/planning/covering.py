"""The maximal covering problem: which few candidates reach the most people.

A greedy start is improved by local search. Each site in turn moves to the best place for it given the others. Then,
many times over, a few neighbouring sites are taken up and set down afresh. A small loss is put up with at first, as in
simulated annealing, since the best arrangement may lie beyond a worse one.

scipy's solver of integer programs is not used: a district is too large for it, and the library behind it can hang when
it is called from a passing thread, as a task's is (ERGO-Code/HiGHS#1886).
"""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..geometry.cell_fractions import ranges
from ..runtime.progress import Progress, silent

# Set so that small cases come within 1% of the optimum, and a district takes seconds: see test/benchmarks/reach.py.
SMALL_CASE_PAIRS = 200_000
SMALL_CASE_SHAKES = 1500
LEAST_SHAKES = 200
SHAKES_A_SITE = 3
MOST_SHAKEN = 4  # sites taken up at once
LOCAL_SHAKES = 0.7  # as a share of all
FIRST_TOLERANCE = 0.25  # the usual loss that a shake may bring, as a share of one site's people
NOISE = 1e-9  # of all people: a smaller gain is only rounding


class Covering:
    """A choice of sites that is being improved.

    `reaches` has a row for each candidate and a column for each lot of `people`, with an entry where the one reaches
    the other. `places` has a row of coordinates for each candidate, to tell which are neighbours.
    """

    def __init__(self, reaches: sparse.csr_matrix, people: NDArray[np.float64], places: NDArray[np.floating]) -> None:
        self.sites: list[int] = []
        self.reached = 0.0
        self._people = people
        self._places = places
        self._lots = np.split(reaches.indices, reaches.indptr[1:-1])
        by_lot = reaches.tocsc()
        self._reached_from = by_lot.indices
        self._first_of_lot = by_lot.indptr
        self._times_reached = np.zeros(len(people), np.int32)
        self._gain = reaches @ people  # by candidate: the people whom it would add
        self._noise = NOISE * people.sum()
        self._random = np.random.RandomState(0)

    def choose(self, count: int, progress: Progress = silent) -> list[int]:
        """The best `count` candidates, or fewer if those reach all who can be reached."""
        best = list(self.fill(count))
        most = self.reached
        for _ in self._search(progress):
            if self.reached > most + self._noise:
                best = list(self.sites)
                most = self.reached
        return self.improve(best)

    def fewest_for(self, people: float, progress: Progress = silent) -> list[int]:
        """The fewest candidates that reach this many people, or all who can be reached."""
        enough = list(self.fill(people=people))
        wanted = min(people, self.reached) - self._noise
        for _ in self._search(progress):
            while self.reached >= wanted and self.sites:
                enough = list(self.sites)
                self._take_up(min(self.sites, key=self._loss))
        return enough

    def improve(self, sites: list[int]) -> list[int]:
        """Start from these candidates, and move each in turn until none gains."""
        self._go_back_to(sites)
        self._settle(list(sites))
        return self.sites

    def centred(self, sites: list[int], lot_places: NDArray[np.floating]) -> list[int]:
        """These sites, each moved as near to the people whom it alone reaches as it can go and lose nobody."""
        rounding = self._noise / max(len(sites), 1)
        self._go_back_to(sites)
        for site in list(self.sites):
            self._take_up(site)
            own = self._lots[site][self._times_reached[self._lots[site]] == 0]
            if not len(own):
                continue
            middle = np.average(lot_places[own], axis=0, weights=self._people[own])
            as_good = np.flatnonzero(self._gain >= self._gain[site] - rounding)
            self._set_down(int(as_good[((self._places[as_good] - middle) ** 2).sum(1).argmin()]))
        return self.sites

    def fill(self, count: float = math.inf, people: float = math.inf) -> list[int]:
        """Add the candidate that gains most, until there are `count`, they reach these people, or none gains."""
        while len(self.sites) < count and self.reached < people - self._noise and len(self._gain):
            best = int(self._gain.argmax())
            if self._gain[best] <= self._noise:
                break
            self._set_down(best)
        return self.sites

    def _search(self, progress: Progress) -> Iterator[None]:
        """Improve the sites, and stop after each step to let the caller look."""
        is_small = len(self._reached_from) <= SMALL_CASE_PAIRS
        shakes = max(SMALL_CASE_SHAKES if is_small else LEAST_SHAKES, SHAKES_A_SITE * len(self.sites))
        self._settle(list(self.sites))
        yield
        for shake in range(shakes):
            if not self.sites or self._gain.max() <= self._noise:
                return
            progress(shake / shakes)
            tolerance = FIRST_TOLERANCE * (1 - shake / shakes) * self.reached / len(self.sites)
            self._shake(self._random.exponential(tolerance) if is_small else self._noise)
            yield
        self._settle(list(self.sites))
        yield

    def _loss(self, site: int) -> float:
        """The people whom only this site reaches."""
        lots = self._lots[site]
        return float(self._people[lots[self._times_reached[lots] == 1]].sum())

    def _count_in(self, lots: NDArray[np.int32], sign: int) -> None:
        """Note that these lots have come into reach (1) or left it (-1)."""
        if not len(lots):
            return
        lot, entry = ranges(self._first_of_lot[lots], self._first_of_lot[lots + 1])
        candidates = self._reached_from[entry]
        people = sign * self._people[lots]
        lowest = candidates.min()
        change = np.bincount(candidates - lowest, people[lot])
        self._gain[lowest : lowest + len(change)] -= change
        self.reached += people.sum()

    def _set_down(self, site: int) -> None:
        lots = self._lots[site]
        self._times_reached[lots] += 1
        self._count_in(lots[self._times_reached[lots] == 1], 1)
        self.sites.append(site)

    def _take_up(self, site: int) -> None:
        lots = self._lots[site]
        self._times_reached[lots] -= 1
        self._count_in(lots[self._times_reached[lots] == 0], -1)
        self.sites.remove(site)

    def _move(self, site: int) -> int:
        """Move one site to the best place for it, and return that."""
        self._take_up(site)
        best = int(self._gain.argmax())
        if self._gain[best] <= self._gain[site] + self._noise:
            best = site
        self._set_down(best)
        return best

    def _settle(self, sites: list[int]) -> None:
        """Move these sites in turn until none gains."""
        staying = 0
        while staying < len(sites):
            site = sites.pop(0)
            sites.append(self._move(site))
            staying = staying + 1 if sites[-1] == site else 1

    def _nearest_sites(self, candidate: int, count: int) -> list[int]:
        offsets = self._places[self.sites] - self._places[candidate]
        return [self.sites[index] for index in np.argsort((offsets**2).sum(1))[:count]]

    def _go_back_to(self, sites: list[int]) -> None:
        for site in set(self.sites) - set(sites):
            self._take_up(site)
        for site in set(sites) - set(self.sites):
            self._set_down(site)

    def _shake(self, tolerance: float) -> None:
        """Put a site where people are missed and rearrange its neighbours, unless that loses more people than this."""
        before = list(self.sites)
        reached_before = self.reached
        odds = np.cumsum(self._gain.clip(0))
        newcomer = int(np.searchsorted(odds, self._random.uniform(0, odds[-1])))
        if newcomer in before:
            return
        # As a rule, the newcomer displaces its own neighbours. Else it draws a site away from another part of the map.
        is_local = self._random.rand() < LOCAL_SHAKES
        vacated = newcomer if is_local else before[self._random.randint(len(before))]
        for site in self._nearest_sites(vacated, self._random.randint(1, MOST_SHAKEN + 1)):
            self._take_up(site)
        self._set_down(newcomer)
        self.fill(len(before))
        around = [site for place in (vacated, newcomer) for site in self._nearest_sites(place, MOST_SHAKEN)[::-1]]
        self._settle(list(dict.fromkeys([*around, *self.sites[-1:]])))
        if self.reached < reached_before - tolerance:
            self._go_back_to(before)
