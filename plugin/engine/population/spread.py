"""Put each zone's people on the grid."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, cell_area_m2, cell_frame
from ..geometry.polygonise import outlines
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
from ..runtime.progress import Progress
from .allocation import Allocation
from .ground import Ground
from .target_groups import RECORD_KEY
from .weights import Weights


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
        for ground, piece_weights in weights.tiles(progress):
            tile = ground.pieces.box
            bands, further_here = _bands(ground, _amounts(ground, piece_weights, allocation), allocation)
            further.append(further_here)
            people_grid.write(tile, np.array([bands[name] for name in BANDS]))
            if density_grid:
                density_grid.write(tile, _density(bands, tile)[None])
            unseen_polygons += _unseen_polygons(ground)

        zones = allocation.census.zones
        rings = zones.rings(cell_frame((box.left + box.right) / 2 / CELLS_PER_DEGREE))
        boundaries = Boundaries(
            pack_outlines(rings, len(zones)), fingerprints(rings, len(zones)), np.concatenate(further), zones.names
        )
        people_grid.keep_table({**allocation.table.to_json(), **boundaries.to_json()})
    return unseen_polygons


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
    """One tile of the population grid, and the rows for `Boundaries.further` that its bands have no room for."""
    pieces = ground.pieces
    rank = pieces.rank(amounts[PEOPLE])
    summed = {**amounts, ESTIMATED: pieces.share * np.where(allocation.counted[pieces.owner], 1, ground.seen)}
    bands = {name: pieces.by_cell(values).astype(np.float32) for name, values in summed.items()}

    def band_of(values: NDArray[np.number], chosen: NDArray[np.int64]) -> NDArray[np.float32]:
        band = np.zeros(pieces.box.shape, np.float32)
        band.ravel()[pieces.cell[chosen]] = values[chosen]
        return band

    number = pieces.owner + 1
    second = np.flatnonzero(rank == 1)
    bands[ZONE] = band_of(number, np.flatnonzero(rank == 0))
    bands[SECOND_ZONE] = band_of(number, second)
    bands.update({second_name: band_of(amounts[name], second) for name, second_name in AMOUNTS.items()})

    later = np.flatnonzero(rank > 1)
    x, y = pieces._replace(cell=pieces.cell[later]).positions()
    return bands, np.column_stack([x, y, pieces.owner[later], *(amounts[name][later] for name in AMOUNTS)])


def _density(bands: dict[str, NDArray[np.float32]], tile: Box) -> NDArray[np.floating]:
    cell_km2 = cell_area_m2(np.arange(tile.top, tile.bottom)[:, None] + 0.5) / 1e6
    return np.where(bands[ESTIMATED] > 0, bands[PEOPLE] / cell_km2, np.nan)


def _unseen_polygons(ground: Ground) -> list[bytes]:
    pieces = ground.pieces
    unseen = pieces.by_cell(pieces.share * (ground.habitable_m2 > 0) * (1 - ground.seen)) > 0.5
    if not unseen.any():
        return []
    return [bytes(outline.ExportToWkb()) for _, outline in outlines(unseen, pieces.box, cell_frame(0))]
