"""Two building grids in; the change grid, the change by zone, and the second date's people out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np
from numpy.typing import NDArray

from ...buildings.packing import TILE_CELLS
from ...buildings.together.shapes import metres_a_cell
from ...credits import credits_in_record, credits_record
from ...geometry.box import Box
from ...geometry.geodesy import cell_area_m2
from ...geometry.zones import Zones
from ...grids.building_grid import BUILDINGS, SEEN, BuildingGrid
from ...grids.grid_file import new_grid
from ...grids.query import PopulationGrid
from ...grids.roof_map import SIDE
from ...population.settings import Settings
from ...runtime.arithmetic import ratio
from ...runtime.errors import ZoneError
from ...runtime.language import tr
from ...runtime.parallel import on_all_cores
from ...runtime.progress import Progress, silent, stage
from ...runtime.staging import scratch_beside
from . import grid as bands
from .figures import ROWS, Amounts, Figures
from .later import LaterGrid, shares_of_homes
from .lining_up import NO_STEP, usual_step
from .missing import Missing
from .pair import Pair, has_no_stated_edge
from .people import Occupants, check_population, check_population_file, settings_of
from .populations import bring_forward
from .sums import Sums, Values
from .tiles import Outline, Tile, changes_in
from .veils import is_veiled


@dataclass(frozen=True)
class Change:
    """A finished comparison."""

    pair: Pair
    path: Path  # of the change grid
    whole: Figures  # of the zones together, or else of all the ground
    zones: Zones | None
    by_zone: Figures | None
    shift_m: float | None  # between the dates, where it could be measured
    settings: Settings
    has_rates: bool  # whether a population grid said how full the buildings are


def _sums(
    missing: Missing, people: Values, own: BuildingGrid, other: BuildingGrid, box: Box, each: float | None
) -> Sums:
    """`people` are in the cells' buildings. `each` is the user's figure for one building, if that is what counts."""
    total = np.nan_to_num(own.read(box)[BUILDINGS])
    beyond = (total - missing.compared).clip(0) * has_no_stated_edge(other)
    return Sums(
        buildings=missing.buildings,
        people=missing.buildings * each if each else people * missing.share,
        doubtful=missing.doubtful,
        compared=missing.compared,
        compared_people=people * (missing.compared > 0),
        total=total,
        veiled=missing.buildings * is_veiled(other, own, box) if missing.buildings.any() else missing.buildings,
        beyond=beyond,
        beyond_people=people * ratio(beyond, total),
    )


def _amounts(tile: Tile, pair: Pair, occupants: Occupants) -> Amounts:
    box = tile.box
    before, after = occupants.in_cells(box)
    lost = _sums(tile.lost, before, pair.before, pair.after, box, occupants.each)
    gained = _sums(tile.gained, after, pair.after, pair.before, box, occupants.each)
    is_unmapped = occupants.mapped(box)[2] == 0
    return Amounts(
        lost=lost,
        gained=gained,
        seen_m2=tile.lost.seen * cell_area_m2(np.arange(box.top, box.bottom)[:, None] + 0.5),
        lost_unmapped=lost.people * is_unmapped,
        gained_unmapped=gained.people * is_unmapped,
    )


def _bands(tile: Tile, amounts: Amounts) -> Values:
    gained, lost = amounts.gained, amounts.lost
    net = gained.buildings - lost.buildings
    values = [net, gained.buildings, lost.buildings, gained.people, lost.people, tile.lost.share, tile.lost.seen]
    is_compared = (tile.lost.seen > 0) | (gained.buildings > 0)
    return np.where(is_compared, np.array(values), np.nan)


class _Summing:
    """Amounts for all the zones together, for each, and for each zone of the population grid."""

    def __init__(self, zones: Zones | None, pair: Pair, mapped_zones: int) -> None:
        self._fractions = zones.fractions(pair.before.frame) if zones else None
        self.whole = np.zeros((ROWS, 1))
        self.by_zone = np.zeros((ROWS, len(zones) if zones else 0))
        self.by_mapped_zone = np.zeros((ROWS, mapped_zones + 1))

    def add(self, tile: Tile, amounts: Amounts, mapped_zone: NDArray[np.intp]) -> None:
        rows = amounts.stacked().reshape(ROWS, -1)
        self.by_mapped_zone += [np.bincount(mapped_zone.ravel(), row, self.by_mapped_zone.shape[1]) for row in rows]
        if not self._fractions:
            self.whole[:, 0] += rows.sum(1)
            return
        pieces = self._fractions.pieces(tile.box)
        share = shares_of_homes(pieces, tile.lost.seen)
        self.by_zone += [np.bincount(pieces.owner, row[pieces.cell] * share, self.by_zone.shape[1]) for row in rows]
        self.whole[:, 0] += rows @ np.minimum(pieces.by_cell(share), 1).ravel()


def _tiles_seen(pair: Pair, progress: Progress) -> Iterator[Box]:
    """By either date, so that what could not be compared is known too."""
    boxes = (pair.before.box, pair.after.box)
    whole = Box.union(boxes)
    tiles = sorted({tile & whole for box in boxes for tile in box.tiles(TILE_CELLS)}, key=lambda tile: tile[1::-1])
    for done, tile in enumerate(tiles):
        progress(done / len(tiles))
        if any(grid.read(tile, [SEEN])[SEEN].any() for grid in (pair.before, pair.after)):
            yield tile


def compare_dates(
    before: str | Path,
    after: str | Path,
    path: Path,
    *,
    zones: Zones | None = None,
    population: str | Path | None = None,
    later: Path | None = None,
    settings: Settings | None = None,
    names: tuple[str, str] | None = None,
    take_outlines: Callable[[Iterable[Outline]], None] = lambda outlines: None,
    progress: Progress = silent,
) -> Change:
    """Write the change grid to `path`. With the first date's `population` grid, write the second's to `later`.

    `settings` say who lives in a building if there is no population grid. `names` are the dates' in messages.
    """
    with ExitStack() as files:
        grids = [files.enter_context(closing(BuildingGrid(grid))) for grid in (before, after)]
        for grid, name in zip(grids, names or ()):
            grid.name = name
        pair = Pair(*grids)
        if population:
            check_population_file(population)
        mapped = files.enter_context(closing(PopulationGrid(population))) if population else None
        if mapped:
            check_population(mapped, pair)
        if zones and (zones.fractions(pair.before.frame).box & pair.box).empty:
            raise _zones_elsewhere(zones, pair)
        settings = settings_of(mapped) if mapped else settings or Settings()
        occupants = Occupants(pair, mapped, settings, stage(progress, 0, 0.1))
        step = usual_step(pair) if pair.basis.is_by_roof else None
        summing = _Summing(zones, pair, len(mapped.zones.people) if mapped and mapped.zones else 0)

        def work(box: Box) -> tuple[Tile, Amounts, NDArray[np.intp]]:
            tile = changes_in(pair, box, NO_STEP if step is None else step, settings)
            return tile, _amounts(tile, pair, occupants), occupants.mapped(box)[1]

        sources = [credit for grid in grids for credit in credits_in_record(grid.record)]
        record = {"before": pair.before.record, "after": pair.after.record, **credits_record(sources)}
        with new_grid(path, pair.box, bands.KIND, bands.BANDS, record, nodata=np.nan) as written:
            tiles = _tiles_seen(pair, stage(progress, 0.1, 0.8 if mapped else 1))
            for tile, amounts, mapped_zone in files.enter_context(closing(on_all_cores(work, tiles))):
                if not (shared := tile.box & pair.box).empty:
                    written.write(shared, _bands(tile, amounts)[(..., *shared.within(tile.box))])
                summing.add(tile, amounts, mapped_zone)
                take_outlines(tile.outlines)
            if not Amounts.of(summing.by_mapped_zone).seen_m2.any():
                raise pair.no_common_ground()
            if zones and not Amounts.of(summing.whole).seen_m2.any():
                raise _zones_elsewhere(zones, pair)

        whole, by_zone, by_mapped_zone = (
            Figures(Amounts.of(rows), pair.basis, occupants.errors, occupants.has_counts)
            for rows in (summing.whole, summing.by_zone, summing.by_mapped_zone[:, 1:])
        )
        if mapped:
            scratch = files.enter_context(scratch_beside(path))
            writer = LaterGrid(mapped, pair, files.enter_context(closing(bands.ChangeGrid(path, pair.box))))
            whole, by_zone = bring_forward(
                writer,
                later or scratch / "later.tif",
                scratch,
                zones=zones,
                figures=(whole, by_zone, by_mapped_zone),
                progress=stage(progress, 0.8, 1),
            )
        return Change(
            pair=pair,
            path=path,
            whole=whole,
            zones=zones,
            by_zone=by_zone if zones else None,
            shift_m=None if step is None else float(np.hypot(*step[::-1] * metres_a_cell(pair.box.top).ravel()) / SIDE),
            settings=settings,
            has_rates=occupants.has_rates,
        )


def _zones_elsewhere(zones: Zones, pair: Pair) -> ZoneError:
    return ZoneError(
        tr(
            "No part of '{layer}' (near {place}) was seen on both dates (near {other_place}). Choose zones of the same "
            "place, or leave them out.",
            layer=zones.layer,
            place=zones.whereabouts(),
            other_place=pair.before.whereabouts(),
        )
    )
