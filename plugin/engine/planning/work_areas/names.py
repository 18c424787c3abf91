"""The places that each work area serves."""

from __future__ import annotations

import numpy as np

from ...geometry.cell_fractions import Rings
from ...geometry.cell_shapes import owners_of_cells
from ...geometry.containment import containing
from ...grids.query import PopulationGrid
from ..cells import Cells
from ..clustering import cut_at_necks, patches_of
from ..defaults import NAME_REACH_M
from ..ground_scale import GroundScale
from ..grouping import sums
from ..places import Places

LEAST_NAMED = 5  # people, about a household: with fewer, an area only grazes a settlement


def names_in_areas(grid: PopulationGrid, places: Places, cells: Cells, areas: Rings, gap_m: float) -> list[list[str]]:
    """For each area: the settlements that it has people of, the most first, and then any other places in it.

    Part of a settlement goes by its places that lie in the area, such as a town's quarters, or else by its name.
    """
    scale = GroundScale(grid)
    patches = cut_at_necks(patches_of(cells, scale, gap_m), cells, scale, gap_m)
    matches = places.matched(grid, cells, patches, NAME_REACH_M)
    area_of_place = containing(areas, *matches.points.T)
    in_settlement: dict[int, list[int]] = {}
    for match, settlement in enumerate(matches.settlement.tolist()):
        in_settlement.setdefault(settlement, []).append(match)

    area_of_cell = owners_of_cells(areas, cells.x, cells.y)
    counts = (area_of_cell >= 0) & np.isin(patches.of_cell, matches.settlement)
    keys, part = np.unique(
        area_of_cell[counts].astype(np.int64) * patches.total + patches.of_cell[counts], return_inverse=True
    )
    people = sums(cells.people[counts], part)
    order = np.argsort(-people, kind="stable")
    named = []
    for key in keys[order[people[order] >= LEAST_NAMED]].tolist():
        area, settlement = divmod(key, patches.total)
        own = in_settlement[settlement]
        named += [(match, area) for match in [match for match in own if area_of_place[match] == area] or own[:1]]
    match, owner = np.array([*named, *enumerate(area_of_place)], int).reshape(-1, 2).T
    return places.names_by_owner(matches.place[match], owner, int(areas.owners.max()) + 1)
