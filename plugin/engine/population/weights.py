"""What each piece of ground draws its zone's people by."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Callable

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.zones import Zones
from ..runtime.progress import Progress
from .ground import Ground, Result, Site
from .homes import Measure
from .rates import Rates
from .zonal_sums import ZonalSums


class Weights:
    """Call `total`, then `tiles`. Learned weights are costly, so between the two they wait in a scratch file."""

    def __init__(self, site: Site, zones: Zones, sums: ZonalSums, rates: Rates, scratch: Path) -> None:
        # A household size spares working out the people that the first estimate expects, which are not needed.
        self._site = site if rates.measure is Measure.EXPECTED else site.with_households()
        self._zones = zones
        self._sums = sums
        self._rates = rates
        self._path = scratch / "weights"
        self._offsets: dict[Box, int] = {}  # of each tile's weights in the file

    def _lay_over(self, progress: Progress, work: Callable[[Ground], Result]) -> Iterator[Result]:
        return self._site.by_tile(self._zones, self._site.settings.buffer_m, progress, self._sums.unmapped, work)

    def total(self, progress: Progress) -> NDArray[np.floating]:
        """The weight of each zone."""
        occupancy = self._rates.occupancy
        if occupancy is None:
            return self._sums.homes.amount(self._rates.measure)

        def learned(ground: Ground) -> tuple[Box, NDArray[np.integer], NDArray[np.floating]]:
            used = np.flatnonzero(ground.homes.room > 0)
            pieces = ground.pieces.where(used)
            weights = ground.homes.room[used]
            if len(used):
                weights *= occupancy(self._site.features(*pieces.positions()))
            return pieces.box, pieces.owner, weights

        totals = np.zeros(len(self._zones))
        with self._path.open("wb") as file:
            for tile, zone, weights in self._lay_over(progress, learned):
                self._offsets[tile] = file.tell()
                file.write(weights.tobytes())
                totals += np.bincount(zone, weights, len(totals))
        return totals

    def tiles(self, progress: Progress) -> Iterator[tuple[Ground, NDArray[np.floating]]]:
        """Each tile's ground, with the weight of each of its pieces."""
        return self._lay_over(progress, lambda ground: (ground, self._of(ground)))

    def _of(self, ground: Ground) -> NDArray[np.floating]:
        if self._rates.occupancy is None:
            return ground.homes.amount(self._rates.measure)
        used = np.flatnonzero(ground.homes.room > 0)
        weights = np.zeros(len(ground.seen))
        weights[used] = np.fromfile(self._path, count=len(used), offset=self._offsets[ground.pieces.box])
        return weights
