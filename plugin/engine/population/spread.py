"""Put each zone's people on the grid."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from ..geometry.box import Box
from ..geometry.geodesy import cell_area_m2, cell_frame
from ..geometry.polygonise import outlines
from ..grids.grid_file import new_grid
from ..grids.population_grid import BANDS, KIND
from ..runtime.arithmetic import ratio
from ..runtime.language import stored
from ..runtime.progress import Progress
from .allocation import Allocation, Weights
from .ground import Ground


def _bands(ground: Ground, weights: np.ndarray, allocation: Allocation) -> np.ndarray:
    pieces, shares, zonal_sums, zone = ground.pieces, allocation.shares, allocation.zonal_sums, ground.pieces.owner
    seen_m2 = ground.habitable_m2 * ground.seen
    evenly = seen_m2 * ratio(shares.on_seen, zonal_sums.seen_m2)[zone]
    evenly += (ground.habitable_m2 - seen_m2) * ratio(shares.on_unseen, zonal_sums.unseen_m2)[zone]
    people = evenly + weights * ratio(shares.in_buildings, allocation.weight)[zone]
    per_person = allocation.dwellings_per_person
    dwellings = ground.homes.dwellings if per_person is None else people * per_person[zone]
    estimated = pieces.share * np.where(allocation.counted[zone], 1, ground.seen)
    rank = pieces.rank(people)
    first, second = rank == 0, (rank == 1) & (people > 0)
    by_piece = (people, dwellings, evenly, estimated, (zone + 1) * first, (zone + 1) * second, people * second)
    return np.array([pieces.by_cell(values) for values in by_piece], np.float32)


def spread(
    allocation: Allocation,
    weights: Weights,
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
        density_grid = density and files.enter_context(
            new_grid(density, box, stored("density"), ["people_per_km2"], record, np.nan)
        )
        for ground, drawn in weights.tiles(progress):
            pieces, tile = ground.pieces, ground.pieces.box
            bands = _bands(ground, drawn, allocation)
            people_grid.write(tile, bands)
            if density_grid:
                cell_km2 = cell_area_m2(np.arange(tile.top, tile.bottom)[:, None] + 0.5) / 1e6
                density_grid.write(tile, np.where(bands[3] > 0, bands[0] / cell_km2, np.nan)[None])
            unseen = pieces.by_cell(pieces.share * (ground.habitable_m2 > 0) * (1 - ground.seen)) > 0.5
            if unseen.any():
                patches = outlines(unseen, tile, cell_frame(0))
                unseen_polygons += [bytes(outline.ExportToWkb()) for _, outline in patches]
    return unseen_polygons
