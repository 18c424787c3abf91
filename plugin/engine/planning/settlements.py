"""Towns, villages and hamlets, with their people, names and zones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_shapes import owners_of_cells
from ..geometry.geodesy import unwrapped
from ..geometry.plus_codes import plus_codes
from ..geometry.tracing import multipolygons
from ..geometry.zones import Zones
from ..grids.population_grid import ESTIMATED, EVENLY, ZONE
from ..grids.query import PopulationGrid
from ..grids.tally import Totals
from ..grids.zone_outlines import unpack_outlines
from ..runtime.language import stored
from ..runtime.progress import Progress, silent, stage
from .cells import Cells, settled_cells, tally_land
from .clustering import Patches, cut_at_necks, patches_of
from .defaults import GAP_M, NAME_REACH_M
from .ground_scale import GroundScale
from .grouping import best_of, sums
from .places import Matches, Places

TOWN, VILLAGE, HAMLET = stored("town"), stored("village"), stored("hamlet")
LEAST_TOWN = 5000  # people, as for an urban cluster in the degree of urbanisation
LEAST_VILLAGE = 250  # a judgement: about fifty households
NO_NAME = stored("no name")
NO_SETTLEMENT = stored("no settlement")
ONLY_SPREAD = stored("people only spread evenly")
UNSEEN = stored("unseen land")


class Unmatched(NamedTuple):
    """An entry for each place. Those that named no settlement, though the grid covers them, have a flag."""

    names: Sequence[str]
    flag: NDArray[np.str_]
    distance_m: NDArray[np.floating]  # to the nearest settled cell
    outside: int  # how many lie beyond the grid's zones, or have no position or name


@dataclass(frozen=True)
class Settlements:
    """`shapes` (WKB in EPSG:4326) and `fields` have an entry for each settlement, the most populous first."""

    shapes: list[bytes]
    fields: dict[str, NDArray[Any]]
    together: Totals
    elsewhere: Totals  # the people in no settlement, who are all spread evenly
    unseen_km2: float  # of the zones' land that has no estimate
    unmatched: Unmatched | None


def find_settlements(
    grid: PopulationGrid,
    *,
    gap_m: float = GAP_M,
    places: Places | None = None,
    name_reach_m: float = NAME_REACH_M,
    zones: Zones | None = None,
    progress: Progress = silent,
) -> Settlements:
    """A place names the nearest settlement within `name_reach_m`. `zones` are by default the grid's own."""
    scale = GroundScale(grid)
    cells = settled_cells(grid, stage(progress, 0, 0.15))
    patches = patches_of(cells, scale, gap_m)
    progress(0.25)
    patches = _largest_first(cut_at_necks(patches, cells, scale, gap_m), cells)
    count = patches.total

    def label_of(land: Cells) -> NDArray[np.integer]:
        return np.append(patches.of_run, count)[patches.land.holding(land.x, land.y)]

    tally = tally_land(grid, label_of, count + 1, stage(progress, 0.45, 0.75))
    is_rest = np.arange(count + 1) == count
    totals = tally.regrouped(np.where(is_rest, -1, np.arange(count + 1)), count).totals()
    longitude, latitude = patches.middles(cells).degrees(grid.cell_frame)
    names: list[list[str]] = [[] for _ in range(count)]
    unmatched = None
    if places:
        matches = places.matched(grid, cells, patches, name_reach_m)
        names = places.names_by_owner(matches.place, matches.settlement, count)
        unmatched = _left_over(grid, places, matches)
    progress(0.85)
    land = patches.land
    run_km2 = (land.stop - land.start) * scale.cell_m(land.y + 0.5).prod(axis=1) / 1e6
    fields = {
        "id": np.array(plus_codes(longitude, latitude), str),
        "name": np.array([own[0] if own else "" for own in names], object),
        "other_names": np.array(["; ".join(own[1:]) for own in names], object),
        "kind": np.array([HAMLET, VILLAGE, TOWN])[np.digitize(totals.people.round(), [LEAST_VILLAGE, LEAST_TOWN])],
        "zone": _zone_names(grid, zones, cells, patches),
        "flag": np.array([NO_NAME if places and not own else "" for own in names], str),
        **totals.fields(),
        "km2": sums(run_km2, patches.of_run, count),
        "lon": unwrapped(longitude, 0),
        "lat": latitude,
    }
    return Settlements(
        shapes=multipolygons(land.rings(patches.of_run), count, grid.cell_frame),
        fields=fields,
        together=tally.regrouped(np.where(is_rest, -1, 0), 1).totals(),
        elsewhere=tally.regrouped(np.where(is_rest, 0, -1), 1).totals(),
        unseen_km2=_unseen_km2(grid, scale),
        unmatched=unmatched,
    )


def _largest_first(patches: Patches, cells: Cells) -> Patches:
    people = sums(cells.people, patches.of_cell, patches.total)
    rank = np.argsort(np.argsort(-people, kind="stable"))
    return Patches(rank[patches.of_cell], patches.land, rank[patches.of_run])


def _left_over(grid: PopulationGrid, places: Places, matches: Matches) -> Unmatched:
    is_left = matches.settlement < 0
    cells = np.floor(matches.points[is_left]).astype(int).tolist()
    flag = np.full(len(places.names), "", object)
    flag[matches.place[is_left]] = [_why_unmatched(grid, x, y) for x, y in cells]
    distance_m = np.full(len(flag), np.nan)
    distance_m[matches.place] = np.where(np.isfinite(matches.distance_m), matches.distance_m.round(), np.nan)
    outside = len(flag) - np.count_nonzero(~is_left) - np.count_nonzero(flag)
    return Unmatched(places.names, flag.astype(str), distance_m, int(outside))


def _why_unmatched(grid: PopulationGrid, x: int, y: int) -> str:
    """Nothing, for a place that the grid does not cover."""
    cell = Box(x, y, x + 1, y + 1)
    if (cell & grid.box).empty:
        return ""
    if not grid.zones:
        return NO_SETTLEMENT
    bands = grid.read_bands(cell, [ZONE, ESTIMATED, EVENLY])
    if not bands[ZONE].item():
        return ""
    if bands[EVENLY].item():
        return ONLY_SPREAD
    return NO_SETTLEMENT if bands[ESTIMATED].item() else UNSEEN


def _zone_names(grid: PopulationGrid, zones: Zones | None, cells: Cells, patches: Patches) -> NDArray[Any]:
    """The zone with most of each settlement's people. A grid that kept no names gives the zone's number."""
    if zones:
        names = zones.names
        rings = zones.rings(grid.cell_frame)
    elif grid.boundaries:
        numbers = np.arange(len(grid.boundaries.outlines))
        names = list(grid.boundaries.names) or [str(number + 1) for number in numbers]
        rings = unpack_outlines(grid.boundaries.outlines, numbers)
    else:
        return np.full(patches.total, "", object)
    zone = owners_of_cells(rings, cells.x, cells.y)
    if not zones and grid.zones:
        zone = np.append(grid.zones.zone_of, -1)[zone]
    inside = zone >= 0
    keys, part = np.unique(patches.of_cell[inside].astype(np.int64) * len(names) + zone[inside], return_inverse=True)
    settlement, zone = np.divmod(keys, len(names))
    largest = best_of(sums(cells.people[inside], part), settlement, patches.total)
    return np.array([*names, ""], object)[np.append(zone, -1)[largest]]


def _unseen_km2(grid: PopulationGrid, scale: GroundScale) -> float:
    """About how much of the grid's zones has no estimate, because it was neither seen nor counted."""
    if not grid.zones or not grid.boundaries:
        return 0.0
    zones = len(grid.boundaries.outlines)
    area_cells = unpack_outlines(grid.boundaries.outlines, np.arange(zones)).fractions().areas(zones)
    unseen_cells = (area_cells - grid.zones.covered_cells)[~grid.zones.counted].clip(0).sum()
    return float(unseen_cells * scale.typical_m.prod() / 1e6)
