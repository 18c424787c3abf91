"""What in the building grid may explain a zone's error."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..geometry.zones import Zones
from ..grids.building_grid import BUILT, BUILT_FROM, SEEN, SETTLED_M2, BuildingGrid
from ..runtime.language import stored
from ..runtime.progress import Progress
from .comparison import Comparison

LARGE_ROOF_M2 = 800  # where allocation starts to discount a roof
LARGE_ROOF_SHARE = 0.25  # of a zone's built area; a judgement, which only words a hint

LITTLE_SEEN = stored("little seen")
NO_BUILDINGS = stored("no buildings found")
LARGE_ROOFS = stored("very large roofs")


def likely_causes(grid: BuildingGrid, zones: Zones, comparison: Comparison, progress: Progress) -> NDArray[np.str_]:
    """A cause, or "", for each zone that is more than 50% off."""
    large = [name for size_m2, name in BUILT_FROM.items() if size_m2 >= LARGE_ROOF_M2 and name in grid.band_numbers]
    fractions = zones.fractions(grid.frame)
    sums = np.zeros((3, len(zones)))
    for pieces in fractions.tiles(fractions.box & grid.box, progress):
        bands = grid.read(pieces.box, large)
        in_large_roofs = sum((bands[name] for name in large), np.zeros(pieces.box.shape))
        for total, cells in zip(sums, (bands[SEEN], bands[BUILT], in_large_roofs)):
            total += np.bincount(pieces.owner, pieces.of(cells) * pieces.share, len(zones))
    seen_cells, built_m2, large_m2 = sums

    excess = np.where(comparison.scored, comparison.estimate - comparison.true, 0)
    wrong = np.abs(excess) > np.maximum(comparison.true / 2, 0.5)
    signs = {
        LITTLE_SEEN: seen_cells < fractions.areas(len(zones)) / 2,
        NO_BUILDINGS: built_m2 < SETTLED_M2,
        LARGE_ROOFS: (excess > 0) & (large_m2 > LARGE_ROOF_SHARE * built_m2),
    }
    return np.select([wrong & sign for sign in signs.values()], list(signs), "")
