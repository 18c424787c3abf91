"""Zones with what is known of their people."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..geometry.zones import Zones


@dataclass(frozen=True)
class Census:
    """Arrays have one entry a zone, NaN where it is unknown."""

    zones: Zones
    counts: np.ndarray
    dwellings: np.ndarray | None = None
    groups: dict[str, np.ndarray] = field(default_factory=dict)  # counts by sex and age
    growth: np.ndarray | float = 1.0  # from the date of the counts to the target year
    notes: tuple[str, ...] = ()

    @property
    def people(self) -> np.ndarray:
        return self.counts * self.growth

    def per_person(self, amounts: np.ndarray) -> np.ndarray:
        """Each zone's amount for each person, or that of all the zones together where it has none of its own."""
        known = ~np.isnan(amounts) & (self.counts > 0)
        pooled = amounts[known].sum() / self.counts[known].sum() if known.any() else np.nan
        return np.divide(amounts, self.counts, out=np.full(len(amounts), pooled), where=known)
