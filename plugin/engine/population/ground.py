"""Zones laid over the building grid, a tile at a time."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from typing import Callable, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import TILE_ROWS, TileRuns
from ..geometry.coastal_buffer import buffer_pieces, buffered
from ..geometry.geodesy import cell_area_m2, cell_frame
from ..geometry.stretches import Stretches, StretchPieces
from ..geometry.zones import Zones
from ..grids.building_grid import BUILDINGS, BUILT, SEEN, BuildingGrid
from ..imagery.image import Image
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from ..runtime.parallel import on_all_cores
from ..runtime.progress import Progress, silent
from .features import features_of
from .homes import Homes, homes_of, read_bands
from .settings import Settings

MOST_OVERLAP = 0.2  # of a zone's area: a judgement of where slivers end and a second level of boundaries begins
LAST_RESORT = 1e-9  # lets a counted zone that is wholly non-residential keep its people

Result = TypeVar("Result")


class Ground(NamedTuple):
    """One entry for each piece of a zone. A cell with anything built is a stretch of its own."""

    pieces: StretchPieces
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
        self._settings = settings
        self.covariates = covariates
        self._non_residential = non_residential.fractions(grid.frame) if non_residential else None

    @property
    def settings(self) -> Settings:
        """The user's. If those say how much built area is a dwelling, and the grid turns out to need it, that rules."""
        sets_dwellings = self._settings.m2_per_dwelling and not self.grid.counts_buildings
        return self._settings.with_households() if sets_dwellings else self._settings

    def with_households(self) -> Site:
        """The same site with a household to each dwelling, unless the user gave a figure."""
        site = copy.copy(self)
        site._settings = self._settings.with_households()
        return site

    def features(self, x: NDArray[np.int64], y: NDArray[np.int64]) -> NDArray[np.float32]:
        """A row of the occupancy model's features for each of these cells, which lie in one tile."""
        box = Box.around(x + 0.5, y + 0.5)
        cell = (y - box.top) * box.width + x - box.left
        with self.grid.blocks_kept():
            return features_of(self.grid, self.covariates, box, cell)

    def scattered_features(self, x: NDArray[np.int64], y: NDArray[np.int64], progress: Progress) -> NDArray[np.float32]:
        """The same for cells anywhere, read a tile at a time."""
        tile = (y.astype(np.int64) // TILE_ROWS << 32) + x // TILE_ROWS
        order = np.argsort(tile)
        groups = np.split(order, np.flatnonzero(np.diff(tile[order])) + 1)
        rows: list[NDArray[np.float32]] = []
        for features in on_all_cores(lambda group: self.features(x[group], y[group]), groups):
            progress(len(rows) / len(groups))
            rows.append(features)
        return np.concatenate(rows)[np.argsort(order)]

    def lay_over(
        self, zones: Zones, buffer_m: float, progress: Progress, unmapped: NDArray[np.bool_]
    ) -> Iterator[Ground]:
        """The zones' ground tile by tile, with each cell a stretch of its own. `by_tile` is several times faster."""
        return self.by_tile(zones, buffer_m, progress, unmapped, lambda ground: ground, cell_by_cell=True)

    def by_tile(
        self,
        zones: Zones,
        buffer_m: float,
        progress: Progress,
        unmapped: NDArray[np.bool_],
        work: Callable[[Ground], Result],
        cell_by_cell: bool = False,
    ) -> Iterator[Result]:
        """What `work`, which runs on all cores, makes of the zones' ground, tile by tile.

        Zones that are `unmapped` are taken as unseen, whatever the grid says.
        """
        fractions = zones.fractions(self.grid.frame)

        def of_tile(inside: TileRuns) -> list[Result]:
            runs = inside
            if buffer_m:
                beyond = buffer_pieces(fractions, inside.box, buffer_m)
                runs = inside.followed_by(beyond._replace(owner=zones.part_of[beyond.owner]))
            if not len(runs.start):
                return []
            with self.grid.blocks_kept():
                ground = self._ground(runs, cell_by_cell)
                # The coastal buffer, whose runs are a piece each, brings its buildings and not its land.
                ground.habitable_m2[len(ground.seen) - (len(runs.start) - len(inside.start)) :] = 0
                if unmapped.any():
                    for values in (ground.seen, *ground.homes):
                        values[unmapped[ground.pieces.owner]] = 0
                return [work(ground)]

        tiles = fractions.tile_runs(buffered(fractions.box, buffer_m), progress, keep_empty=buffer_m > 0)
        for results in on_all_cores(of_tile, tiles):
            yield from results

    def _ground(self, runs: TileRuns, cell_by_cell: bool) -> Ground:
        box = runs.box
        bands = read_bands(self.grid, box, self.settings)
        marks = [self._non_residential.runs(box)] if self._non_residential else []
        alone = np.ones(box.shape, bool) if cell_by_cell else (bands[BUILT] > 0) | (bands[BUILDINGS] > 0)
        stretches = Stretches(runs, *marks, bands=[bands[SEEN]], alone=alone)
        pieces = stretches.pieces(runs)
        cell = pieces.cell
        bands = {name: values.take(cell) for name, values in bands.items()}
        cell_seen = bands[SEEN]
        cell_zoned = pieces.by_stretch(pieces.share)[pieces.stretch]
        pieces = pieces._replace(share=pieces.share / np.maximum(cell_zoned, 1))  # slivers in two zones count once
        cell_zoned = np.minimum(cell_zoned, 1)

        # Imagery is often clipped to the zones, so in a cell that both only partly fill, they fill the same part.
        share_of_homes = pieces.share / np.maximum(cell_zoned, cell_seen)
        seen = np.where(cell_seen > cell_zoned * 0.999, 1, cell_seen / cell_zoned)

        cell_m2_by_row = cell_area_m2(np.arange(box.top, box.bottom) + 0.5)
        habitable_m2 = pieces.share * cell_m2_by_row[cell // box.width]
        for excluded in map(stretches.pieces, marks):
            residential = 1 - excluded.by_stretch(excluded.share)[pieces.stretch]
            residential[residential < 1e-6] = 0
            share_of_homes = share_of_homes * residential
            habitable_m2 = habitable_m2 * np.maximum(residential, LAST_RESORT)
        homes = homes_of(bands, self.grid, self.settings)
        return Ground(pieces, seen, habitable_m2, Homes(*(amount * share_of_homes for amount in homes)))


def check_zones(zones: Zones, counts: NDArray[np.floating], progress: Progress = silent) -> None:
    """Refuse zones that would lose people or count them twice."""
    zones.check_size()
    fractions = zones.fractions(cell_frame(zones.longitude))

    def covered_and_shared(runs: TileRuns) -> list[np.ndarray]:
        pieces = Stretches(runs).pieces(runs)
        excess = np.clip(pieces.by_stretch(pieces.share) - 1, 0, 1)[pieces.stretch]
        return [pieces.by_owner(share, len(zones)) for share in (pieces.share, pieces.share * excess)]

    area, shared = sum(
        on_all_cores(covered_and_shared, fractions.tile_runs(fractions.box, progress)), np.zeros((2, len(zones)))
    )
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
