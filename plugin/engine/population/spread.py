"""Put each zone's people on the grid."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, cell_area_m2, cell_frame
from ..geometry.polygonise import outlines
from ..geometry.stretches import Stretches
from ..grids.grid_file import new_grid
from ..grids.population_grid import (
    AMOUNTS,
    BANDS,
    DWELLINGS,
    ESTIMATED,
    EVENLY,
    KIND,
    PEOPLE,
    SECOND_ZONE,
    ZONE,
    Boundaries,
)
from ..grids.zone_outlines import fingerprints, pack_outlines
from ..runtime.arithmetic import ratio
from ..runtime.language import stored
from ..runtime.parallel import on_all_cores
from ..runtime.progress import Progress
from .allocation import Allocation
from .ground import Ground
from .target_groups import RECORD_KEY
from .weights import Weights


class _Tile(NamedTuple):
    """A tile of the outputs, ready to be written."""

    box: Box
    bands: NDArray[np.float32]
    density: NDArray[np.float32]
    further: NDArray[np.floating]
    unseen_polygons: list[bytes]


def spread(
    allocation: Allocation,
    weights: Weights,
    *,
    box: Box,
    population: Path,
    density: Path | None,
    record: Mapping[str, Any],
    progress: Progress,
) -> list[bytes]:
    """Write the grids, and return the mostly unseen cells of the zones as polygons in EPSG:4326."""
    unseen_polygons = []
    further = []
    if target_groups := allocation.census.target_groups:
        record = {**record, RECORD_KEY: target_groups}
    with ExitStack() as files:
        people_grid = files.enter_context(new_grid(population, box, KIND, BANDS, record))
        density_grid = None
        if density:
            new_density = new_grid(density, box, stored("density"), ["people_per_km2"], record, nodata=np.nan)
            density_grid = files.enter_context(new_density)
        # One thread keeps ahead of the writing, and more would only hold more whole tiles.
        for tile in on_all_cores(
            lambda weighed: _tile(allocation.rows, *weighed), weights.tiles(progress), most_threads=1
        ):
            people_grid.write(tile.box, tile.bands)
            if density_grid:
                density_grid.write(tile.box, tile.density[None])
            further.append(tile.further)
            unseen_polygons += tile.unseen_polygons

        boundaries = _boundaries(allocation, box, np.concatenate(further))
        people_grid.keep_table({**allocation.table.to_json(), **boundaries.to_json()})
    return unseen_polygons


def _tile(allocation: Allocation, ground: Ground, weights: NDArray[np.floating]) -> _Tile:
    stretches = ground.pieces.stretches
    by_stretch, further = _bands(ground, _amounts(ground, weights, allocation), allocation)
    return _Tile(
        box=stretches.box,
        bands=stretches.by_cell(np.array([by_stretch[name] for name in BANDS], np.float32)),
        density=stretches.by_cell(_density(by_stretch, stretches).astype(np.float32)),
        further=further,
        unseen_polygons=_unseen_polygons(ground),
    )


def _boundaries(allocation: Allocation, box: Box, further: NDArray[np.floating]) -> Boundaries:
    """A part of a zone has an outline of its own, but the name and fingerprint of the whole zone."""
    frame = cell_frame((box.left + box.right) / 2 / CELLS_PER_DEGREE)
    zones = allocation.census.zones
    rows = allocation.rows.census.zones
    of_zones = fingerprints(zones.rings(frame), len(zones))
    packed = pack_outlines(rows.rings(frame), len(rows))
    return Boundaries(packed, [of_zones[zone] for zone in rows.part_of], further, rows.names)


def _amounts(ground: Ground, weights: NDArray[np.floating], allocation: Allocation) -> dict[str, NDArray[np.floating]]:
    """Each piece's people and dwellings, by the names of their bands."""
    zone = ground.pieces.owner
    shares = allocation.shares
    sums = allocation.zonal_sums

    # Where a zone has both homes and blank land, the homes that were missed are on the blank land.
    seen_m2 = ground.habitable_m2 * ground.seen
    blank_only = (allocation.weight > 0) & (sums.blank_m2 > 0)
    per_m2 = ratio(shares.on_seen, np.where(blank_only, sums.blank_m2, sums.seen_m2))
    evenly = seen_m2 * per_m2[zone] * (ground.blank | ~blank_only[zone])
    evenly += (ground.habitable_m2 - seen_m2) * ratio(shares.on_unseen, sums.unseen_m2)[zone]
    people = evenly + weights * ratio(shares.in_buildings, allocation.weight)[zone]
    if not allocation.dwellings_were_counted:
        return {PEOPLE: people, DWELLINGS: ground.homes.dwellings, EVENLY: evenly}

    # Dwellings follow a zone's people; where it has none, its buildings; and where it has neither, its land.
    dwellings = np.zeros(len(zone))
    left = np.nan_to_num(allocation.dwellings)
    for by_piece, by_zone in (
        (people, shares.total),
        (weights, allocation.weight),
        (ground.habitable_m2, sums.seen_m2 + sums.unseen_m2),
    ):
        dwellings += by_piece * ratio(left, by_zone)[zone]
        left = np.where(by_zone > 0, 0, left)
    return {PEOPLE: people, DWELLINGS: dwellings, EVENLY: evenly}


def _bands(
    ground: Ground, amounts: dict[str, NDArray[np.floating]], allocation: Allocation
) -> tuple[dict[str, NDArray[np.float32]], NDArray[np.floating]]:
    """A tile's bands by stretch, and the rows for `Boundaries.further` that they have no room for."""
    pieces = ground.pieces
    rank = pieces.rank(amounts[PEOPLE])
    summed = {**amounts, ESTIMATED: pieces.share * np.where(allocation.covers_unseen[pieces.owner], 1, ground.seen)}
    bands = {name: pieces.by_stretch(values).astype(np.float32) for name, values in summed.items()}

    def band_of(values: NDArray[np.number], chosen: NDArray[np.int64]) -> NDArray[np.float32]:
        band = np.zeros(len(pieces.stretches), np.float32)
        band[pieces.stretch[chosen]] = values[chosen]
        return band

    number = pieces.owner + 1
    second = np.flatnonzero(rank == 1)
    bands[ZONE] = band_of(number, np.flatnonzero(rank == 0))
    bands[SECOND_ZONE] = band_of(number, second)
    bands.update({second_name: band_of(amounts[name], second) for name, second_name in AMOUNTS.items()})

    later = np.flatnonzero(rank > 1)
    piece, x, y = pieces.where(later).each_cell()
    later = later[piece]
    return bands, np.column_stack([x, y, pieces.owner[later], *(amounts[name][later] for name in AMOUNTS)])


def _density(bands: dict[str, NDArray[np.float32]], stretches: Stretches) -> NDArray[np.floating]:
    tile = stretches.box
    cell_km2 = (cell_area_m2(np.arange(tile.top, tile.bottom) + 0.5) / 1e6)[stretches.first_cell // tile.width]
    return np.where(bands[ESTIMATED] > 0, bands[PEOPLE] / cell_km2, np.nan)


def _unseen_polygons(ground: Ground) -> list[bytes]:
    pieces = ground.pieces
    unseen = pieces.by_stretch(pieces.share * (ground.habitable_m2 > 0) * (1 - ground.seen)) > 0.5
    if not unseen.any():
        return []
    cells = pieces.stretches.by_cell(unseen)
    return [bytes(outline.ExportToWkb()) for _, outline in outlines(cells, pieces.box, cell_frame(0))]
