"""Two building grids as one, where either cannot tell single buildings: the coarser fills the finer's gaps."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...geometry.box import Box
from ...geometry.geodesy import CELLS_PER_DEGREE
from ...grids import roof_map
from ...grids.building_grid import BUILDINGS, BUILT, FIRST_BANDS, SEEN, BuildingGrid, Measure
from ...runtime.progress import Progress, stage
from ..accumulator import accumulator_beside
from ..cells import tile_sums
from ..extent import shown_cells
from ..packing import TILE_CELLS, Packer
from .usual_bands import UsualBands, amount_under

TURN_CELLS = 360 * CELLS_PER_DEGREE


class Part(NamedTuple):
    """One of the two grids."""

    grid: BuildingGrid
    name: str  # of its source
    m2_per_dwelling: float  # the built area that stands for one building if it counts none


def beside(box: Box, other: Box) -> Box:
    """The same cells, on the side of the date line that is nearest to the other's."""
    return box.moved(TURN_CELLS * round((other.left - box.left) / TURN_CELLS), 0)


def fill(
    first: Part,
    second: Part,
    path: Path,
    progress: Progress,
    record: Mapping[str, Any],
    wanted: Box,
    only: BuildingGrid | None = None,
) -> None:
    """Write the `first` grid with its unseen land filled from the `second`. `record` is added to the grid's own.

    It is cut to the `wanted` cells, and to the land that the grid `only` covers, if one is given.
    """
    wanted_here = beside(wanted, first.grid.box)
    turn = beside(second.grid.box, first.grid.box).left - second.grid.box.left
    boxes = [box & wanted_here for box in (first.grid.box, second.grid.box.moved(turn, 0))]
    boxes = [box for box in boxes if not box.empty]
    shown = shown_cells(only) if only else None
    tiles = sorted({tile for box in boxes for tile in box.tiles(TILE_CELLS)})
    # A roof map would show the filled land as empty.
    optional = [name for name in first.grid.band_numbers if name not in ("", *FIRST_BANDS)]
    optional = [name for name in optional if not name.startswith(roof_map.PREFIX)]
    usual = UsualBands([name for name in optional if not name.startswith(BUILDINGS)])  # those are counts
    for tile in first.grid.box.tiles(TILE_CELLS):
        usual.add(first.grid.read(tile, usual.names))

    same_measure = first.grid.measures_roofs == second.grid.measures_roofs
    to_first_m2 = 1 if same_measure else first.m2_per_dwelling / second.m2_per_dwelling
    totals = {BUILT: np.zeros(2), SEEN: np.zeros(2)}  # of the first, and of the second
    with accumulator_beside(path, Packer(Box.union(boxes), (*FIRST_BANDS, *optional))) as accumulator:
        for done, tile in enumerate(tiles):
            progress(0.7 * done / len(tiles))
            own = first.grid.read(tile, [*FIRST_BANDS, *optional])
            other = second.grid.read(tile.moved(-turn, 0))
            is_kept = np.zeros(tile.shape, bool)
            is_kept[(tile & wanted_here).within(tile)] = True
            if shown:
                is_kept &= shown(beside(tile, wanted))
            own, other = ({name: values * is_kept for name, values in part.items()} for part in (own, other))
            more_seen = np.maximum(other[SEEN] - own[SEEN], 0)
            share = more_seen / np.maximum(other[SEEN], 1e-9)
            buildings = np.where(np.isnan(other[BUILDINGS]), other[BUILT] / second.m2_per_dwelling, other[BUILDINGS])
            added = {SEEN: more_seen, BUILT: other[BUILT] * share * to_first_m2, BUILDINGS: buildings * share}
            for name, total in totals.items():
                total += own[name].sum(dtype=float), added[name].sum(dtype=float)
            bands = {**own, **{name: np.nan_to_num(own[name]) + added[name] for name in FIRST_BANDS}}
            bands.update({name: usual.scaled(name, own, bands[amount_under(name)]) for name in usual.names})
            accumulator.add_sums(tile_sums(tile, bands[SEEN] > 0, bands))
        second_share = float(totals[SEEN][1] / totals[SEEN].sum())
        filled = {
            "first": first.name,
            "second": second.name,
            "first_built_m2": round(totals[BUILT][0]),
            "second_built_m2": round(totals[BUILT][1]),
            "second_seen_share": second_share,
        }
        # Allocation allows for what a source misses by its record, so the grid goes by the one that saw the most.
        main = second if second_share > 0.5 else first
        measure = Measure.ROOF_AREA if first.grid.measures_roofs else Measure.SETTLED_LAND
        own_record = {**main.grid.record, "measure": measure, "filled": filled}
        accumulator.save(path, {**own_record, **record}, stage(progress, 0.7, 1), first.grid.counts_buildings)
