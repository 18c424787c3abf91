"""How many people each zone has, and how many of them go to its buildings. docs/method.md gives the rules."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runtime.arithmetic import ratio
from .missed import Missed
from .zonal_sums import ZonalSums


class Shares(NamedTuple):
    """People by zone, by where they are put."""

    in_buildings: NDArray[np.floating]
    on_seen: NDArray[np.floating]  # evenly, over the land on which no home was found
    on_unseen: NDArray[np.floating]  # evenly

    @property
    def total(self) -> NDArray[np.floating]:
        """All of each zone's people."""
        return self.in_buildings + self.on_seen + self.on_unseen


def share_out(
    sums: ZonalSums, *, weight: NDArray[np.floating], implied: NDArray[np.floating], missed: Missed
) -> Shares:
    """`implied` is the people that each zone's seen buildings suggest, and `weight` is that of those buildings."""
    counted = ~np.isnan(sums.counts)
    expected = implied + missed.people
    seen_people = np.where(sums.checkable, sums.seen_people, np.fmin(expected, sums.counts))
    unplaced_share = np.where(sums.checkable, missed.share, ratio(missed.people, expected))
    on_seen = seen_people * np.where(weight > 0, unplaced_share, 1)
    return Shares(
        in_buildings=seen_people - on_seen,
        on_seen=on_seen,
        on_unseen=np.where(counted, sums.counts - seen_people, 0),
    )
