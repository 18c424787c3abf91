"""Put each zone's people on the grid."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.geodesy import cell_area_m2, cell_frame
from ..geometry.polygonise import outlines
from ..grids.grid_file import new_grid
from ..grids.population_grid import BANDS, DWELLINGS, ESTIMATED, EVENLY, KIND, PEOPLE, SECOND_PEOPLE, SECOND_ZONE, ZONE
from ..runtime.arithmetic import ratio
from ..runtime.language import stored
from ..runtime.progress import Progress
from .allocation import Allocation
from .ground import Ground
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
    with ExitStack() as files:
        people_grid = files.enter_context(new_grid(population, box, KIND, BANDS, record))
        people_grid.keep_table(allocation.table.to_json())
        density_grid = None
        if density:
            new_density = new_grid(density, box, stored("density"), ["people_per_km2"], record, nodata=np.nan)
            density_grid = files.enter_context(new_density)
        for ground, piece_weights in weights.tiles(progress):
            tile = ground.pieces.box
            bands = _bands(ground, piece_weights, allocation)
            people_grid.write(tile, np.array([bands[name] for name in BANDS]))
            if density_grid:
                density_grid.write(tile, _density(bands, tile)[None])
            unseen_polygons += _unseen_polygons(ground)
    return unseen_polygons


def _bands(ground: Ground, weights: NDArray[np.floating], allocation: Allocation) -> dict[str, NDArray[np.float32]]:
    """One tile of the population grid."""
    pieces = ground.pieces
    zone = pieces.owner
    shares = allocation.shares
    sums = allocation.zonal_sums

    seen_m2 = ground.habitable_m2 * ground.seen
    evenly = seen_m2 * ratio(shares.on_seen, sums.seen_m2)[zone]
    evenly += (ground.habitable_m2 - seen_m2) * ratio(shares.on_unseen, sums.unseen_m2)[zone]
    people = evenly + weights * ratio(shares.in_buildings, allocation.weight)[zone]
    per_person = allocation.dwellings_per_person

    rank = pieces.rank(people)
    second = (rank == 1) & (people > 0)
    by_piece = {
        PEOPLE: people,
        DWELLINGS: ground.homes.dwellings if per_person is None else people * per_person[zone],
        EVENLY: evenly,
        ESTIMATED: pieces.share * np.where(allocation.counted[zone], 1, ground.seen),
        ZONE: (zone + 1) * (rank == 0),
        SECOND_ZONE: (zone + 1) * second,
        SECOND_PEOPLE: people * second,
    }
    return {name: pieces.by_cell(values).astype(np.float32) for name, values in by_piece.items()}


def _density(bands: dict[str, NDArray[np.float32]], tile: Box) -> NDArray[np.floating]:
    cell_km2 = cell_area_m2(np.arange(tile.top, tile.bottom)[:, None] + 0.5) / 1e6
    return np.where(bands[ESTIMATED] > 0, bands[PEOPLE] / cell_km2, np.nan)


def _unseen_polygons(ground: Ground) -> list[bytes]:
    pieces = ground.pieces
    unseen = pieces.by_cell(pieces.share * (ground.habitable_m2 > 0) * (1 - ground.seen)) > 0.5
    if not unseen.any():
        return []
    return [bytes(outline.ExportToWkb()) for _, outline in outlines(unseen, pieces.box, cell_frame(0))]
