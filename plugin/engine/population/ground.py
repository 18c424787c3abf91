"""Zones laid over the building grid, a tile at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..geometry.box import Box
from ..geometry.cell_fractions import TILE_ROWS, Pieces
from ..geometry.coastal_buffer import buffer_pieces, buffered
from ..geometry.geodesy import cell_area_m2, cell_frame
from ..geometry.zones import Zones
from ..grids.building_grid import BuildingGrid
from ..imagery.image import Image
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent
from .features import features_of
from .homes import Homes, read_homes
from .settings import Settings

MOST_OVERLAP = 0.2
LAST_RESORT = 1e-9  # lets a counted zone that is wholly non-residential keep its people


class Ground(NamedTuple):
    """One entry for each piece of a zone in a cell."""

    pieces: Pieces
    seen: np.ndarray  # share of the piece
    habitable_m2: np.ndarray
    homes: Homes


class Site:
    """Everything known about the land, apart from who was counted on it."""

    def __init__(
        self,
        grid: BuildingGrid,
        settings: Settings,
        non_residential: Zones | None = None,
        covariates: Sequence[Image] = (),
    ) -> None:
        self.grid, self.settings, self.covariates = grid, settings, covariates
        self._non_residential = non_residential.fractions(grid.frame) if non_residential else None

    def features(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """A row for each of these cells, which lie in one tile."""
        box = Box.around(x + 0.5, y + 0.5)
        return features_of(self.grid, self.covariates, box, (y - box.top) * box.width + x - box.left)

    def scattered_features(self, x: np.ndarray, y: np.ndarray, progress: Progress) -> np.ndarray:
        """The same for cells anywhere."""
        tile = (y // TILE_ROWS << 32) + x // TILE_ROWS
        order = np.argsort(tile)
        groups, rows = np.split(order, np.flatnonzero(np.diff(tile[order])) + 1), []
        for number, group in enumerate(groups):
            progress(number / len(groups))
            rows.append(self.features(x[group], y[group]))
        return np.concatenate(rows)[np.argsort(order)]

    def lay_over(self, zones: Zones, buffer_m: float, progress: Progress, unmapped: np.ndarray) -> Iterator[Ground]:
        """Zones that are `unmapped` are taken as unseen, whatever the grid says."""
        fractions = zones.fractions(self.grid.frame)
        for pieces in fractions.tiles(buffered(fractions.box, buffer_m), progress, keep_empty=buffer_m > 0):
            own = len(pieces.cell)
            if buffer_m:
                beyond = buffer_pieces(fractions, pieces.box, buffer_m)
                pieces = Pieces(pieces.box, *map(np.concatenate, zip(pieces[1:], beyond[1:])))
            if len(pieces.cell):
                ground = self._ground(pieces)
                ground.habitable_m2[own:] = 0  # the coastal buffer brings its buildings, not its land
                if unmapped.any():
                    for values in (ground.seen, *ground.homes):
                        values[unmapped[pieces.owner]] = 0
                yield ground

    def _ground(self, pieces: Pieces) -> Ground:
        box = pieces.box
        homes, seen_cells = read_homes(self.grid, box, self.settings)
        zoned, seen = pieces.of(pieces.by_cell(pieces.share)), pieces.of(seen_cells)
        pieces = pieces._replace(share=pieces.share / np.maximum(zoned, 1))  # slivers in two zones count once
        zoned = np.minimum(zoned, 1)
        # Imagery is often clipped to the zones, so in a cell that both only partly fill, they fill the same part.
        part = pieces.share / np.maximum(zoned, seen)
        seen = np.where(seen > zoned * 0.999, 1, seen / zoned)
        area_m2 = pieces.share * cell_area_m2(np.arange(box.top, box.bottom) + 0.5)[pieces.cell // box.width]
        if self._non_residential:
            excluded = self._non_residential.pieces(box)
            residential = 1 - pieces.of(excluded.by_cell(excluded.share))
            residential[residential < 1e-6] = 0
            part, area_m2 = part * residential, area_m2 * np.maximum(residential, LAST_RESORT)
        return Ground(pieces, seen, area_m2, Homes(*(pieces.of(cells) * part for cells in homes)))


def check_zones(zones: Zones, counts: np.ndarray, progress: Progress = silent) -> None:
    """Refuse zones that would lose people or count them twice."""
    zones.check_size()
    fractions = zones.fractions(cell_frame(zones.longitude))
    area, shared = np.zeros((2, len(zones)))
    for pieces in fractions.tiles(fractions.box, progress):
        excess = np.clip(pieces.of(pieces.by_cell(pieces.share)) - 1, 0, 1)
        area += np.bincount(pieces.owner, pieces.share, len(zones))
        shared += np.bincount(pieces.owner, pieces.share * excess, len(zones))
    nowhere = (area == 0) & (counts > 0)
    if nowhere.any():
        raise ZoneError(
            tr(
                "In '{layer}', {names} has a count but no area, so its people would be lost. Draw its boundary, or "
                "add its count to a neighbour's.",
                layer=zones.layer,
                names=zones.listed(nowhere),
            )
        )
    overlapping = shared > MOST_OVERLAP * area
    if overlapping.any():
        raise ZoneError(
            tr(
                "In '{layer}', zones overlap or repeat: {names}. Their people would count twice. Filter the layer to "
                "one level of boundaries, or remove the overlaps.",
                layer=zones.layer,
                names=zones.listed(overlapping),
            )
        )
