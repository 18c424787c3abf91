"""The change grid, which docs/change.md describes."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...buildings.together.filling import beside
from ...geometry.box import Box
from ...grids.grid_file import GridFile
from ...runtime.language import stored

KIND = stored("change")
NET = "buildings_change"
BUILDINGS_GAINED = "buildings_gained"
BUILDINGS_LOST = "buildings_lost"
PEOPLE_GAINED = "people_gained"
PEOPLE_LOST = "people_lost"
SHARE_LOST = "share_of_roof_lost"
SEEN_BOTH = "seen_both"
BANDS = (NET, BUILDINGS_GAINED, BUILDINGS_LOST, PEOPLE_GAINED, PEOPLE_LOST, SHARE_LOST, SEEN_BOTH)


class ChangeGrid(GridFile):
    """One that has just been written over `box`."""

    def __init__(self, path: Path, box: Box) -> None:
        super().__init__(path, KIND)
        self.box = box

    def read(self, cells: Box, *names: str) -> list[NDArray[np.floating]]:
        """Bands over a box of cells, 0 wherever nothing was compared."""
        pixels = beside(cells, self.box).moved(-self.box.left, -self.box.top)
        bands = [np.nan_to_num(self.read_band(self.band_numbers[name], pixels)) for name in names]
        self.forget_blocks()
        return bands
