"""What each piece of ground draws its zone's people by."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..geometry.zones import Zones
from ..runtime.progress import Progress
from .ground import Ground, Site
from .rates import Rates
from .zonal_sums import ZonalSums

CHUNK_CELLS = 4096  # keeps the occupancy model's terms in the processor's cache


class Weights:
    """Call `total`, then `tiles`. Learned weights are costly, so between the two they wait in a scratch file."""

    def __init__(self, site: Site, zones: Zones, sums: ZonalSums, rates: Rates, scratch: Path) -> None:
        self._site = site
        self._zones = zones
        self._sums = sums
        self._rates = rates
        self._path = scratch / "weights.npy"

    def _ground(self, progress: Progress) -> Iterator[Ground]:
        return self._site.lay_over(self._zones, self._site.settings.buffer_m, progress, self._sums.unmapped)

    def total(self, progress: Progress) -> NDArray[np.floating]:
        """The weight of each zone."""
        if self._rates.occupancy is None:
            return self._sums.homes.amount(self._rates.measure)
        totals = np.zeros(len(self._zones))
        with self._path.open("wb") as file:
            for ground in self._ground(progress):
                used = np.flatnonzero(ground.homes.room > 0)
                weights = ground.homes.room[used]
                if len(used):
                    x, y = ground.pieces.positions()
                    features = self._site.features(x[used], y[used])
                    chunks = np.array_split(features, len(used) // CHUNK_CELLS + 1)
                    weights *= np.concatenate([self._rates.occupancy(chunk) for chunk in chunks])
                np.save(file, weights)
                totals += np.bincount(ground.pieces.owner[used], weights, len(totals))
        return totals

    def tiles(self, progress: Progress) -> Iterator[tuple[Ground, NDArray[np.floating]]]:
        """Each tile's ground, with the weight of each of its pieces."""
        if self._rates.occupancy is None:
            for ground in self._ground(progress):
                yield ground, ground.homes.amount(self._rates.measure)
            return
        with self._path.open("rb") as file:
            for ground in self._ground(progress):
                weights = np.zeros(len(ground.seen))
                weights[ground.homes.room > 0] = np.load(file)
                yield ground, weights
