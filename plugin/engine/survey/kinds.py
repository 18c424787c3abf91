"""Weights that differ by kind of settlement, for rates that a survey learns kind by kind."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..geometry.geodesy import cell_area_m2
from ..grids.building_grid import BUILDINGS, BUILT
from ..population.ground import Ground, Site
from ..population.homes import m2_per_dwelling
from ..population.weights import Weights
from ..runtime.progress import Progress, stage
from .fields import KINDS
from .frame import AROUND_CELLS
from .strata import BLANK, kind_of

SETTLED_KINDS = KINDS[:BLANK]


def kinds_of(site: Site, ground: Ground) -> NDArray[np.int64]:
    """The kind of each piece that has buildings, by the cells around it."""
    kinds = np.zeros(len(ground.seen), np.int64)
    chosen = np.flatnonzero((ground.homes.built_m2 > 0) | (ground.homes.dwellings > 0))
    if not len(chosen):
        return kinds
    margin = AROUND_CELLS // 2
    box = ground.pieces.box
    bands = site.grid.read(box.grown(margin))
    by_area = bands[BUILT] / m2_per_dwelling(site.grid, site.settings)
    row, column = np.divmod(ground.pieces.cell[chosen], box.width)
    buildings, built_m2 = (
        ndimage.uniform_filter(cells, AROUND_CELLS)[row + margin, column + margin]
        for cells in (np.where(np.isnan(bands[BUILDINGS]), by_area, bands[BUILDINGS]), bands[BUILT])
    )
    cells = AROUND_CELLS**2
    kind = kind_of(buildings * cells, built_m2 * cells, cell_area_m2(row + box.top + 0.5) * cells)
    kinds[chosen] = np.minimum(kind, BLANK - 1)
    return kinds


class WeightsByKind(Weights):
    """Call `by_kind`, set the `factors`, and then call `tiles`."""

    factors: NDArray[np.floating] = np.ones(len(SETTLED_KINDS))

    def by_kind(self, progress: Progress) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Each zone's weight before any factor, and its dwellings, with a column for each of the SETTLED_KINDS."""
        zones = len(self.total(stage(progress, 0, 0.5)))
        kinds = len(SETTLED_KINDS)

        def summed(ground: Ground) -> NDArray[np.floating]:
            slot = ground.pieces.owner * kinds + kinds_of(self._site, ground)
            amounts = (Weights._of(self, ground), ground.homes.dwellings)
            return np.array([np.bincount(slot, values, zones * kinds) for values in amounts], float)

        totals = np.zeros((2, zones * kinds))
        for of_tile in self._lay_over(stage(progress, 0.5, 1), summed):
            totals += of_tile
        return totals[0].reshape(zones, kinds), totals[1].reshape(zones, kinds)

    def _of(self, ground: Ground) -> NDArray[np.floating]:
        return super()._of(ground) * self.factors[kinds_of(self._site, ground)]
