"""The second date's population grid: the first date's, less those whose buildings went, plus those of new ones."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...buildings.packing import TILE_CELLS
from ...credits import credits_in_record, credits_record
from ...geometry.box import Box
from ...geometry.cell_fractions import Pieces
from ...grids.error_model import MissedMargins
from ...grids.grid_file import new_grid
from ...grids.population_grid import (
    BANDS,
    DWELLINGS,
    ESTIMATED,
    EVENLY,
    KIND,
    PEOPLE,
    SECOND_DWELLINGS,
    SECOND_EVENLY,
    SECOND_PEOPLE,
    SECOND_ZONE,
    ZONE,
    ZoneTable,
)
from ...grids.query import PopulationGrid
from ...grids.zone_outlines import unpack_outlines
from ...grids.zone_parts import ZoneParts
from ...runtime.arithmetic import ratio
from ...runtime.progress import Progress
from .grid import PEOPLE_GAINED, SEEN_BOTH, SHARE_LOST, ChangeGrid
from .pair import Pair

Cells = NDArray[np.floating]


def shares_of_homes(pieces: Pieces, seen: Cells) -> Cells:
    """Imagery is often clipped to the zones, so in a cell that both only partly fill, they fill the same part."""
    zoned = np.minimum(pieces.by_cell(pieces.share), 1)
    return ratio(pieces.share, pieces.of(np.maximum(zoned, seen)))


class LaterGrid:
    """Keeps each zone's part of each cell, so that the new grid answers for any polygon as exactly as the old."""

    def __init__(self, population: PopulationGrid, pair: Pair, changes: ChangeGrid) -> None:
        self.population = population
        self._pair = pair
        self._changes = changes
        self._zones = zones = ZoneTable.from_json(population.table())
        in_buildings = np.nan_to_num(zones.people - zones.evenly)
        dwellings = np.nan_to_num(zones.dwellings)
        usual = dwellings.sum() / max(in_buildings.sum(), 1)
        self._dwellings_a_person = np.where(in_buildings > 0, ratio(dwellings, in_buildings), usual)
        self._outlines = None
        if boundaries := population.boundaries:
            self._outlines = unpack_outlines(boundaries.outlines, np.flatnonzero(~np.isnan(zones.people))).fractions()

    def _zone_pieces(self, tile: Box, bands: Mapping[str, Cells]) -> Pieces:
        """A grid of 0.2.0 has no outlines, so a cell goes to its first zone."""
        if self._outlines:
            return self._outlines.pieces(tile)
        cell = np.flatnonzero(bands[ZONE] * bands[ESTIMATED])
        return Pieces(tile, bands[ZONE].flat[cell].astype(np.intp) - 1, cell, bands[ESTIMATED].flat[cell])

    def _further_rows(self, tile: Box) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows of `further` that lie in a tile, and their cells."""
        x, y = self._further[:, :2].T.astype(np.intp)
        rows = np.flatnonzero((x >= tile.left) & (x < tile.right) & (y >= tile.top) & (y < tile.bottom))
        return rows, (y[rows] - tile.top) * tile.width + x[rows] - tile.left

    def _take_away(self, tile: Box, bands: Mapping[str, Cells], lost: Cells) -> None:
        cell = np.flatnonzero(lost * bands[ZONE])
        parts = self._parts(Pieces(tile, np.zeros_like(cell), cell, lost.flat[cell]), bands)
        self._people -= np.bincount(parts.zone, parts.people - parts.evenly, len(self._people))
        self._dwellings -= np.bincount(parts.zone, parts.dwellings, len(self._people))
        for people, dwellings, evenly in (
            (PEOPLE, DWELLINGS, EVENLY),
            (SECOND_PEOPLE, SECOND_DWELLINGS, SECOND_EVENLY),
        ):
            bands[people][:] -= (bands[people] - bands[evenly]).clip(0) * lost
            bands[dwellings][:] *= 1 - lost
        rows, cell = self._further_rows(tile)
        self._further[rows, 3] -= (self._further[rows, 3] - self._further[rows, 5]) * lost.flat[cell]
        self._further[rows, 4] *= 1 - lost.flat[cell]

    def _parts(self, pieces: Pieces, bands: Mapping[str, Cells]) -> ZoneParts:
        """Each zone's amounts in these shares of cells."""
        whole = pieces._replace(owner=np.arange(len(pieces.cell)), share=np.ones(len(pieces.cell)))
        parts, _ = self.population.parts_in(whole, {name: values.astype(np.float32) for name, values in bands.items()})
        share = pieces.share[parts.polygon]
        return parts._replace(
            people=parts.people * share, dwellings=parts.dwellings * share, evenly=parts.evenly * share
        )

    def _add(self, tile: Box, bands: Mapping[str, Cells], gained: Cells, seen: Cells) -> None:
        pieces = self._zone_pieces(tile, bands)
        slivers = np.maximum(pieces.of(pieces.by_cell(pieces.share)), 1)  # under two zones, they count once
        people = pieces.of(gained) * shares_of_homes(pieces, seen) / slivers
        dwellings = people * self._dwellings_a_person[pieces.owner]
        is_second = pieces.of(bands[SECOND_ZONE]) == pieces.owner + 1
        rows, cell = self._further_rows(tile)
        row_of = dict(zip(zip(cell.tolist(), self._further[rows, 2].tolist()), rows.tolist()))
        later = np.flatnonzero((people > 0) & ~is_second & (pieces.of(bands[ZONE]) != pieces.owner + 1))
        for amount, total, name, second, column in (
            (people, self._people, PEOPLE, SECOND_PEOPLE, 3),
            (dwellings, self._dwellings, DWELLINGS, SECOND_DWELLINGS, 4),
        ):
            total += np.bincount(pieces.owner, amount, len(total))
            bands[name][:] += pieces.by_cell(amount)
            bands[second][:] += pieces.by_cell(amount * is_second)
            for piece in later.tolist():
                if (row := row_of.get((pieces.cell[piece], pieces.owner[piece]))) is not None:
                    self._further[row, column] += amount[piece]

    def write(self, path: Path, margins: MissedMargins | None, progress: Progress) -> None:
        """`margins` are the doubt about each zone's change. With none, the gains are left out."""
        population = self.population
        self._people = np.zeros(len(self._zones.people))  # added, by zone
        self._dwellings = np.zeros(len(self._zones.people))
        self._further = population.boundaries.further.copy() if population.boundaries else np.zeros((0, 6))
        names = [name for name in BANDS if name in population.band_numbers]
        tiles = [tile & population.box for tile in population.box.tiles(TILE_CELLS)]
        with new_grid(path, population.box, KIND, names, self._record()) as grid:
            for done, tile in enumerate(tiles):
                progress(done / len(tiles))
                pixels = tile.moved(-population.box.left, -population.box.top)
                if population.is_blank(population.band_numbers[ZONE], pixels):
                    continue
                read = population.read_bands(tile, names)
                bands = {name: np.nan_to_num(read.get(name, np.zeros(tile.shape))).astype(float) for name in BANDS}
                lost, gained, seen = self._changes.read(tile, SHARE_LOST, PEOPLE_GAINED, SEEN_BOTH)
                if lost.any():
                    self._take_away(tile, bands, lost)
                if margins and gained.any():
                    self._add(tile, bands, gained, seen)
                grid.write(tile, np.array([bands[name] for name in names]))
            boundaries = population.boundaries and replace(population.boundaries, further=self._further)
            grid.keep_table({**self._table(margins).to_json(), **(boundaries.to_json() if boundaries else {})})

    def _record(self) -> dict[str, Any]:
        record = self.population.record
        after = self._pair.after
        return {
            **record,
            **credits_record(dict.fromkeys([*credits_in_record(record), *credits_in_record(after.record)])),
            "buildings": after.record,
            "made": date.today().isoformat(),
            "change": {"before": self._pair.before.name, "after": after.name},
        }

    def _table(self, margins: MissedMargins | None) -> ZoneTable:
        zones = self._zones
        if margins and zones.changed:  # it had itself been brought forward
            margins = margins._replace(
                below=np.hypot(margins.below, zones.changed.below), above=np.hypot(margins.above, zones.changed.above)
            )
        people = (zones.people + self._people).clip(0)
        return replace(
            zones,
            people=people,
            dwellings=(zones.dwellings + self._dwellings).clip(0),
            changed=margins,
        )
