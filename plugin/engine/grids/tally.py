"""Who lives in each of some areas, before and after the intervals are worked out."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..runtime.arithmetic import ratio
from .population_grid import ZoneTable
from .zone_parts import ZoneParts


@dataclass(frozen=True)
class Totals:
    """Who lives in each of some polygons. What another maker's grid cannot tell is NaN."""

    people: NDArray[np.floating]
    low: NDArray[np.floating]
    high: NDArray[np.floating]
    dwellings: NDArray[np.floating]
    evenly: NDArray[np.floating]
    covered: NDArray[np.floating]  # share of the polygon for which the grid has an estimate
    groups: dict[str, NDArray[np.floating]] = field(default_factory=dict)
    overlapping: bool = False

    def fields(self) -> dict[str, NDArray[np.floating]]:
        """The fields that every layer of people has."""
        return {
            "pop_est": self.people,
            "pop_low": self.low,
            "pop_high": self.high,
            "dwellings": self.dwellings,
            "pop_evenly": self.evenly,
            **{f"est_{name}": people for name, people in self.groups.items()},
        }


@dataclass(frozen=True)
class Tally:
    """Areas as their parts of a grid's zones. Intervals do not add up, but these do, so areas can still be joined."""

    zones: ZoneTable | None  # None for another maker's grid, whose parts are all of zone 0
    parts: ZoneParts  # merged
    area_cells: NDArray[np.floating]  # by area
    overlapping: bool = False

    def __len__(self) -> int:
        return len(self.area_cells)

    def _summed(self, values: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.bincount(self.parts.polygon, values, len(self)).astype(float)

    @property
    def people(self) -> NDArray[np.floating]:
        """By area."""
        return self._summed(self.parts.people)

    def regrouped(self, group: NDArray[np.integer], groups: int) -> Tally:
        """With each area joined to the others of its `group`, which is below `groups`, or negative to leave it out."""
        parts = self.parts._replace(polygon=group[self.parts.polygon].astype(np.int64))
        kept = group >= 0
        area_cells = np.bincount(group[kept], self.area_cells[kept], groups).astype(float)
        return Tally(self.zones, parts.where(parts.polygon >= 0).merged(), area_cells)

    def together(self) -> Tally:
        """All the areas as one."""
        return self.regrouped(np.zeros(len(self), np.int64), 1)

    def totals(self) -> Totals:
        """Each area's figures, with the interval that the grid's error model gives."""
        people = self.people
        covered = ratio(self._summed(self.parts.covered_cells), self.area_cells).clip(0, 1)
        if not self.zones:
            low, high, dwellings, evenly = np.full((4, len(self)), np.nan)
            return Totals(people, low, high, dwellings, evenly, covered, overlapping=self.overlapping)
        below, above = self.parts.margins(self.zones, len(self))
        if self.zones.changed:
            fewer, more = self.parts.margins_of_change(self.zones, self.zones.changed, len(self))
            below, above = np.hypot(below, fewer), np.hypot(above, more)
        return Totals(
            people=people,
            low=(people - below).clip(0),
            high=people + above,
            dwellings=self._summed(self.parts.dwellings),
            evenly=self._summed(self.parts.evenly),
            covered=covered,
            groups={
                name: self._summed(self.parts.people * shares[self.parts.zone])
                for name, shares in self.zones.group_shares.items()
            },
            overlapping=self.overlapping,
        )
