"""Zones with what is known of their people."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..geometry.zones import Zones


@dataclass(frozen=True)
class Census:
    """Zones and their counts. Arrays have one entry a zone, NaN where it is unknown."""

    zones: Zones
    counts: NDArray[np.float64]
    dwellings: NDArray[np.float64] | None = None
    groups: dict[str, NDArray[np.float64]] = field(default_factory=dict)  # counts by sex and age
    growth: NDArray[np.float64] | float = 1.0  # from the date of the counts to the target year
    notes: tuple[str, ...] = ()
    confirmed: bool = False  # the user vouches for counts that do not look like people
    target_groups: dict[str, float] = field(default_factory=dict)  # shares that the user assumes for every zone
    total: float | None = None  # the people of all the zones together, where some have no count

    @property
    def people(self) -> NDArray[np.float64]:
        """The counts, brought to the target year."""
        return self.counts * self.growth

    @property
    def counts_dwellings(self) -> bool:
        """Whether any zone came with a count of dwellings."""
        return self.dwellings is not None and not np.isnan(self.dwellings).all()

    @property
    def group_shares(self) -> dict[str, NDArray[np.floating]]:
        """Each zone's share of each group: those that were counted, then the target groups."""
        counted = {name: self.per_person(counts) for name, counts in self.groups.items()}
        return {**counted, **{name: np.full(len(self.counts), share) for name, share in self.target_groups.items()}}

    def per_person(self, amounts: NDArray[np.float64]) -> NDArray[np.float64]:
        """Each zone's amount for each person, or that of all the zones together where it has none of its own."""
        known = ~np.isnan(amounts) & (self.counts > 0)
        pooled = amounts[known].sum() / self.counts[known].sum() if known.any() else np.nan
        return np.divide(amounts, self.counts, out=np.full(len(amounts), pooled), where=known)
