"""Zones laid over the building grid, a tile at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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

MOST_OVERLAP = 0.2  # of a zone's area: a judgement of where slivers end and a second level of boundaries begins
LAST_RESORT = 1e-9  # lets a counted zone that is wholly non-residential keep its people


class Ground(NamedTuple):
    """One entry for each piece of a zone in a cell."""

    pieces: Pieces
    seen: NDArray[np.floating]  # share of the piece
    habitable_m2: NDArray[np.floating]
    homes: Homes

    @property
    def blank(self) -> NDArray[np.bool_]:
        """The pieces in which no home was found."""
        return self.homes.built_m2 == 0


class Site:
    """Everything known about the land, apart from who was counted on it."""

    def __init__(
        self,
        grid: BuildingGrid,
        settings: Settings,
        non_residential: Zones | None = None,
        covariates: Sequence[Image] = (),
    ) -> None:
        self.grid = grid
        self.settings = settings
        self.covariates = covariates
        self._non_residential = non_residential.fractions(grid.frame) if non_residential else None

    def features(self, x: NDArray[np.int64], y: NDArray[np.int64]) -> NDArray[np.float32]:
        """A row of the occupancy model's features for each of these cells, which lie in one tile."""
        box = Box.around(x + 0.5, y + 0.5)
        cell = (y - box.top) * box.width + x - box.left
        return features_of(self.grid, self.covariates, box, cell)

    def scattered_features(self, x: NDArray[np.int64], y: NDArray[np.int64], progress: Progress) -> NDArray[np.float32]:
        """The same for cells anywhere, read a tile at a time."""
        tile = (y // TILE_ROWS << 32) + x // TILE_ROWS
        order = np.argsort(tile)
        groups = np.split(order, np.flatnonzero(np.diff(tile[order])) + 1)
        rows = []
        for number, group in enumerate(groups):
            progress(number / len(groups))
            rows.append(self.features(x[group], y[group]))
        return np.concatenate(rows)[np.argsort(order)]

    def lay_over(
        self, zones: Zones, buffer_m: float, progress: Progress, unmapped: NDArray[np.bool_]
    ) -> Iterator[Ground]:
        """The zones' ground, tile by tile. Zones that are `unmapped` are taken as unseen, whatever the grid says."""
        fractions = zones.fractions(self.grid.frame)
        for pieces in fractions.tiles(buffered(fractions.box, buffer_m), progress, keep_empty=buffer_m > 0):
            inside_zones = len(pieces.cell)
            if buffer_m:
                beyond = buffer_pieces(fractions, pieces.box, buffer_m)
                pieces = Pieces(
                    pieces.box,
                    np.concatenate([pieces.owner, beyond.owner]),
                    np.concatenate([pieces.cell, beyond.cell]),
                    np.concatenate([pieces.share, beyond.share]),
                )
            if not len(pieces.cell):
                continue
            ground = self._ground(pieces)
            ground.habitable_m2[inside_zones:] = 0  # the coastal buffer brings its buildings, not its land
            if unmapped.any():
                for values in (ground.seen, *ground.homes):
                    values[unmapped[pieces.owner]] = 0
            yield ground

    def _ground(self, pieces: Pieces) -> Ground:
        box = pieces.box
        homes, seen_cells = read_homes(self.grid, box, self.settings)
        cell_seen = pieces.of(seen_cells)
        cell_zoned = pieces.of(pieces.by_cell(pieces.share))
        pieces = pieces._replace(share=pieces.share / np.maximum(cell_zoned, 1))  # slivers in two zones count once
        cell_zoned = np.minimum(cell_zoned, 1)

        # Imagery is often clipped to the zones, so in a cell that both only partly fill, they fill the same part.
        share_of_homes = pieces.share / np.maximum(cell_zoned, cell_seen)
        seen = np.where(cell_seen > cell_zoned * 0.999, 1, cell_seen / cell_zoned)

        cell_m2_by_row = cell_area_m2(np.arange(box.top, box.bottom) + 0.5)
        habitable_m2 = pieces.share * cell_m2_by_row[pieces.cell // box.width]
        if self._non_residential:
            excluded = self._non_residential.pieces(box)
            residential = 1 - pieces.of(excluded.by_cell(excluded.share))
            residential[residential < 1e-6] = 0
            share_of_homes = share_of_homes * residential
            habitable_m2 = habitable_m2 * np.maximum(residential, LAST_RESORT)
        return Ground(pieces, seen, habitable_m2, Homes(*(pieces.of(cells) * share_of_homes for cells in homes)))


def check_zones(zones: Zones, counts: NDArray[np.floating], progress: Progress = silent) -> None:
    """Refuse zones that would lose people or count them twice."""
    zones.check_size()
    fractions = zones.fractions(cell_frame(zones.longitude))
    area = np.zeros(len(zones))
    shared = np.zeros(len(zones))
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
