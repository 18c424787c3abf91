"""How many people each zone has, and how many of them go to its buildings. docs/method.md gives the rules."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .zonal_sums import WELL_SEEN


class Shares(NamedTuple):
    """People by zone, by where they are put."""

    in_buildings: np.ndarray
    on_seen: np.ndarray  # evenly, for want of buildings
    on_unseen: np.ndarray  # evenly

    @property
    def total(self) -> np.ndarray:
        return self.in_buildings + self.on_seen + self.on_unseen


def share_out(counts: np.ndarray, seen_share: np.ndarray, weight: np.ndarray, implied: np.ndarray) -> Shares:
    """`counts` is NaN for a zone with none; `implied` is the people that each zone's seen buildings suggest."""
    counted, has_buildings = ~np.isnan(counts), weight > 0
    seen = np.where(counted & (seen_share >= WELL_SEEN), counts * seen_share, np.fmin(implied, counts))
    return Shares(seen * has_buildings, seen * ~has_buildings, np.where(counted, counts - seen, 0))
