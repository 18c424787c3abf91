"""A building grid against labelled footprints."""

from __future__ import annotations

import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..buildings.footprints import Mapped, grid_from_footprints
from ..geometry.zones import Zones
from ..grids.building_grid import BUILT, SEEN, SETTLED_M2, BuildingGrid
from ..runtime.errors import GridError
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, silent, stage
from ..runtime.scratch import temporary_folder

LABELLED_M2 = 10  # a cell with less than this, but some, is neither settled nor empty: labels are not that exact
TILE_CELLS = 256  # bounds memory


def _share(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


class DetectionScore(NamedTuple):
    """Numbers of labelled cells, by what the building grid made of them."""

    hits: float
    alarms: float
    misses: float
    seen: float
    labelled: float

    @property
    def precision(self) -> float:
        """The share of the cells found that are truly settled."""
        return _share(self.hits, self.hits + self.alarms)

    @property
    def recall(self) -> float:
        """The share of the settled cells that were found."""
        return _share(self.hits, self.hits + self.misses)

    @property
    def seen_share(self) -> float:
        """The share of the labelled cells that were seen."""
        return _share(self.seen, self.labelled)


class CellOutcomes(NamedTuple):
    """Masks of the cells that were seen, by their label and what was found in them."""

    hits: NDArray[np.bool_]
    misses: NDArray[np.bool_]
    alarms: NDArray[np.bool_]
    empty: NDArray[np.bool_]  # with the alarms


def cell_outcomes(
    true_m2: NDArray[np.floating], found_m2: NDArray[np.floating], seen: NDArray[np.bool_]
) -> CellOutcomes:
    """Compare labelled and found roof area, cell by cell."""
    found = found_m2 >= SETTLED_M2
    settled = seen & (true_m2 >= LABELLED_M2)
    empty = seen & (true_m2 == 0)
    return CellOutcomes(hits=settled & found, misses=settled & ~found, alarms=empty & found, empty=empty)


def score_detection(
    grid: BuildingGrid,
    layer: str,
    footprints: Iterable[Mapped],
    area: Zones,
    cell_arcsec: int,
    urban: Zones | None = None,
    progress: Progress = silent,
) -> dict[str, DetectionScore]:
    """Scores for all the land and, given `urban` areas, for urban and rural land apart.

    Only cells that lie wholly in `area` count, since a roof just outside it would pass for a false alarm.
    """

    def coarse(cells: NDArray[np.floating]) -> NDArray[np.floating]:
        return cells.reshape(len(cells) // cell_arcsec, cell_arcsec, -1, cell_arcsec).sum((1, 3))

    towns = urban.fractions(grid.frame) if urban else None
    sums = np.zeros((2, len(DetectionScore._fields)))
    with temporary_folder() as folder:
        grid_from_footprints(
            layer, footprints, area, Path(folder, "labels.tif"), progress=stage(progress, 0, 0.6), frame=grid.frame
        )
        labels = BuildingGrid(Path(folder, "labels.tif"))
        tiles = list(labels.box.tiles(TILE_CELLS // cell_arcsec * cell_arcsec))
        for number, tile in enumerate(tiles):
            progress(0.6 + 0.4 * number / len(tiles))
            true = labels.read(tile, ())
            ours = grid.read(tile, ())
            labelled = coarse(true[SEEN]) > 0.999 * cell_arcsec**2
            seen = labelled & (coarse(ours[SEEN]) >= cell_arcsec**2 / 2)
            cells = cell_outcomes(coarse(true[BUILT]), coarse(ours[BUILT]), seen)
            in_town = np.zeros(seen.shape, bool)
            if towns:
                pieces = towns.pieces(tile)
                in_town = coarse(pieces.by_cell(pieces.share)) >= cell_arcsec**2 / 2
            kinds = np.array([cells.hits, cells.alarms, cells.misses, seen, labelled])
            sums += [(kinds & domain).sum((1, 2)) for domain in (in_town, ~in_town)]
        labels.close()
    scores = {stored("All"): DetectionScore(*sums.sum(0))}
    if not scores[stored("All")].seen:
        raise GridError(
            tr(
                "'{grid}' has seen no whole cell of '{layer}' (near {place}). Choose layers of the same place, or "
                "smaller cells.",
                grid=grid.name,
                layer=area.layer,
                place=area.whereabouts(),
            )
        )
    if urban:
        scores[stored("Urban")] = DetectionScore(*sums[0])
        scores[stored("Rural")] = DetectionScore(*sums[1])
    return scores
