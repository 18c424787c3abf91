"""Values for a grid's optional bands on land that only another source describes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ...grids.building_grid import BUILT, GROUND_APPEARANCE, SEEN


def amount_under(band: str) -> str:
    """The band of which this one holds a multiple."""
    return SEEN if band.startswith(GROUND_APPEARANCE) else BUILT


class UsualBands:
    """The mean of some bands over a whole grid. Left at 0, they would tell allocation that the land is black."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._sums: Counter[str] = Counter()

    def add(self, bands: Mapping[str, NDArray[np.floating]]) -> None:
        """Take note of a part of the grid."""
        self._sums.update({name: float(bands[name].sum(dtype=float)) for name in (BUILT, SEEN, *self.names)})

    def scaled(
        self, name: str, bands: Mapping[str, NDArray[np.floating]], amount: NDArray[np.floating]
    ) -> NDArray[np.floating]:
        """One of the `bands` for another amount of roof or seen land: as they have it, or else as is usual."""
        own = bands[amount_under(name)]
        usual = self._sums[name] / (self._sums[amount_under(name)] or 1)
        return amount * np.divide(bands[name], own, out=np.full(own.shape, usual, np.float32), where=own > 0)
