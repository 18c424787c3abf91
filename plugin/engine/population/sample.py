"""A bounded sample of each zone's built cells, for learning from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# These bound the fit's time and memory. Where there are very many zones, the last two overrule the first two.
WANTED_CELLS = 20_000
CELLS_A_ZONE = (64, 1000)
MOST_CELLS = 1_000_000
FEWEST_CELLS_A_ZONE = 4


class Sample(NamedTuple):
    """One entry for each sampled cell, in zone order. `room` includes that of the cells that it stands for."""

    zone: NDArray[np.int64]
    room: NDArray[np.floating]
    x: NDArray[np.int64]
    y: NDArray[np.int64]

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.int64]) -> Sample:
        """The entries that a mask or a list of positions picks."""
        return Sample(self.zone[chosen], self.room[chosen], self.x[chosen], self.y[chosen])

    @classmethod
    def joined(cls, parts: Sequence[Sample]) -> Sample:
        """Several samples, end to end."""
        return cls(*map(np.concatenate, zip(*parts)))


class Sampler:
    """Priority sampling (Duffield, Lund and Thorup): one pass, favours roomy cells, and is exact for small zones."""

    def __init__(self, wanted: NDArray[np.bool_]) -> None:
        zones = max(int(wanted.sum()), 1)
        affordable = max(MOST_CELLS // zones, FEWEST_CELLS_A_ZONE)
        self._cells_a_zone = min(int(np.clip(WANTED_CELLS // zones, *CELLS_A_ZONE)), affordable)
        self._most_held = 2 * self._cells_a_zone * zones
        self._threshold = np.where(wanted, 0, np.inf)  # the highest priority turned away in each zone
        self._random = np.random.RandomState(0)
        self._parts: list[Sample] = []
        self._priorities: list[NDArray[np.floating]] = []

    def add(self, cells: Sample) -> None:
        """Offer the cells of one tile."""
        priority = cells.room / (1 - self._random.random_sample(len(cells.room)))
        chosen = np.flatnonzero(priority > self._threshold[cells.zone])
        if not len(chosen):
            return
        chosen = chosen[self._best(cells.zone[chosen], priority[chosen])]
        self._parts.append(cells.where(chosen))
        self._priorities.append(priority[chosen])
        if sum(map(len, self._priorities)) > self._most_held:
            self._thin()

    def finish(self, zone_room: NDArray[np.floating]) -> Sample | None:
        """The sample, scaled to add up to each zone's room. None if no cell was wanted."""
        if not self._parts:
            return None
        self._thin()
        (sample,) = self._parts
        room = np.maximum(sample.room, self._threshold[sample.zone])
        sampled_room = np.bincount(sample.zone, room)
        return sample._replace(room=room * zone_room[sample.zone] / sampled_room[sample.zone])

    def _best(self, zone: NDArray[np.int64], priority: NDArray[np.floating]) -> NDArray[np.int64]:
        """The positions of each zone's highest priorities. The first one left out raises that zone's threshold."""
        order = np.argsort(-priority)
        place = np.arange(len(order))
        order = order[
            np.sort(zone[order].astype(np.int64) * len(order) + place) % len(order)
        ]  # by zone too; lexsort is far slower
        rank = place - np.maximum.accumulate(place * (np.diff(zone[order], prepend=-1) != 0))
        first_out = order[rank == self._cells_a_zone]
        self._threshold[zone[first_out]] = np.maximum(self._threshold[zone[first_out]], priority[first_out])
        return order[rank < self._cells_a_zone]

    def _thin(self) -> None:
        sample = Sample.joined(self._parts)
        priority = np.concatenate(self._priorities)
        best = self._best(sample.zone, priority)
        self._parts = [sample.where(best)]
        self._priorities = [priority[best]]
