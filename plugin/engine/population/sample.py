"""A bounded sample of each zone's built cells, for learning from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class Sample(NamedTuple):
    """One entry for each sampled cell, in zone order. `room` includes that of the cells that it stands for."""

    zone: np.ndarray
    room: np.ndarray
    x: np.ndarray
    y: np.ndarray

    def where(self, chosen: np.ndarray) -> Sample:
        return Sample(*(values[chosen] for values in self))

    @classmethod
    def joined(cls, parts: Sequence[Sample]) -> Sample:
        return cls(*map(np.concatenate, zip(*parts)))


class Sampler:
    """Priority sampling (Duffield, Lund and Thorup): one pass, favours roomy cells, and is exact for small zones."""

    def __init__(self, wanted: np.ndarray) -> None:
        zones = max(int(wanted.sum()), 1)
        self._each = int(min(np.clip(20_000 // zones, 64, 1000), max(1_000_000 // zones, 4)))
        self._budget = 2 * self._each * zones
        self._bar = np.where(wanted, 0, np.inf)  # the highest priority turned away in each zone
        self._random = np.random.RandomState(0)
        self._parts: list[Sample] = []
        self._priorities: list[np.ndarray] = []

    def _best(self, zone: np.ndarray, priority: np.ndarray) -> np.ndarray:
        order = np.lexsort((-priority, zone))
        rank = np.arange(len(order)) - np.searchsorted(zone[order], zone[order])
        first_out = order[rank == self._each]
        self._bar[zone[first_out]] = np.maximum(self._bar[zone[first_out]], priority[first_out])
        return order[rank < self._each]

    def _thin(self) -> None:
        sample, priority = Sample.joined(self._parts), np.concatenate(self._priorities)
        best = self._best(sample.zone, priority)
        self._parts, self._priorities = [sample.where(best)], [priority[best]]

    def add(self, cells: Sample) -> None:
        zone, priority = cells.zone, cells.room / (1 - self._random.random_sample(len(cells.room)))
        chosen = np.flatnonzero(priority > self._bar[zone])
        if len(chosen):
            chosen = chosen[self._best(zone[chosen], priority[chosen])]
            self._parts.append(cells.where(chosen))
            self._priorities.append(priority[chosen])
            if sum(map(len, self._priorities)) > self._budget:
                self._thin()

    def finish(self, zone_room: np.ndarray) -> Sample | None:
        if not self._parts:
            return None
        self._thin()
        (sample,) = self._parts
        room = np.maximum(sample.room, self._bar[sample.zone])
        return sample._replace(room=room * zone_room[sample.zone] / np.bincount(sample.zone, room)[sample.zone])
