"""How many people each zone has, and how many of them go to its buildings. docs/method.md gives the rules."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .zonal_sums import WELL_SEEN


class Shares(NamedTuple):
    """People by zone, by where they are put."""

    in_buildings: NDArray[np.float64]
    on_seen: NDArray[np.float64]  # evenly, for want of buildings
    on_unseen: NDArray[np.float64]  # evenly

    @property
    def total(self) -> NDArray[np.float64]:
        """All of each zone's people."""
        return self.in_buildings + self.on_seen + self.on_unseen


def share_out(
    counts: NDArray[np.float64],
    seen_share: NDArray[np.float64],
    weight: NDArray[np.float64],
    implied: NDArray[np.float64],
) -> Shares:
    """`counts` is NaN for a zone with none; `implied` is the people that each zone's seen buildings suggest."""
    counted = ~np.isnan(counts)
    has_buildings = weight > 0
    seen_people = np.where(counted & (seen_share >= WELL_SEEN), counts * seen_share, np.fmin(implied, counts))
    return Shares(
        in_buildings=seen_people * has_buildings,
        on_seen=seen_people * ~has_buildings,
        on_unseen=np.where(counted, counts - seen_people, 0),
    )
