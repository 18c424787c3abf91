"""Everyone by their nearest facility, in bands of distance, and the settlements that are out of reach."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.cell_fractions import Rings
from ..geometry.cell_runs import CellRuns, cell_keys
from ..geometry.cell_shapes import owners_of_cells
from ..geometry.geodesy import WGS84
from ..geometry.tracing import multipolygons
from ..geometry.zones import Zones
from ..grids.query import PopulationGrid
from ..grids.tally import Tally, Totals
from ..grids.zone_parts import ZoneParts
from ..runtime.arithmetic import ratio
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from .cells import Cells, inhabited_cells, tally_land
from .empty_land import label_empty_land
from .ground_scale import LARGEST_CELL_M
from .grouping import best_of
from .reach import Reach, cell_m
from .settlements import find_settlements
from .travel import Positions


class Facilities(NamedTuple):
    """Named places. One may have several positions: `owner` numbers the name of each."""

    names: list[str]
    positions: Positions
    owner: NDArray[np.intp]

    @classmethod
    def joined(cls, several: Sequence[Facilities]) -> Facilities:
        """Several lists of facilities, end to end."""
        names: list[str] = []
        owners = []
        for facilities in several:
            owners.append(facilities.owner + len(names))
            names += facilities.names
        return cls(names, Positions.joined(*(facilities.positions for facilities in several)), np.concatenate(owners))


class Homes(NamedTuple):
    """The settled cells, each with its nearest facility and the metres to it."""

    x: NDArray[np.int32]
    y: NDArray[np.int32]
    people: NDArray[np.float32]
    facility: NDArray[np.int32]
    metres: NDArray[np.float32]
    is_beyond: NDArray[np.bool_]


@dataclass(frozen=True)
class Catchments:
    """An entry for each facility and band that has land. Land with no way to any facility has facility -1."""

    reach: Reach
    facilities: Facilities
    facility: NDArray[np.intp]
    band: NDArray[np.intp]  # counted from the facility outwards
    tally: Tally
    shapes: list[bytes]  # WKB in EPSG:4326
    homes: Homes

    @property
    def is_reached(self) -> NDArray[np.bool_]:
        """By entry."""
        return self.band <= self.reach.edges_m.index(self.reach.limit_m)

    def by_band(self) -> Totals:
        """For all facilities together."""
        return self.tally.regrouped(self.band, len(self.reach.edges_m) + 1).totals()

    def reached_and_beyond(self) -> Totals:
        """Two entries: those within reach, and the rest."""
        return self.tally.regrouped((~self.is_reached).astype(np.intp), 2).totals()

    def by_facility(self, chosen: NDArray[np.bool_]) -> Totals:
        """Of the chosen entries."""
        return self.tally.regrouped(np.where(chosen, self.facility, -1), len(self.facilities.names)).totals()


def _runs_of(cells: Cells, label: NDArray[np.integer]) -> NDArray[np.int64]:
    """A tile's cells as stretches of one label along a row. The rows of the array are y, start, stop and label."""
    last = np.flatnonzero((np.diff(cells.x) != 1) | (np.diff(cells.y) != 0) | (np.diff(label) != 0))
    first = np.append(0, last + 1)
    return np.array([cells.y[first], cells.x[first], cells.x[np.append(last, -1)] + 1, label[first]], np.int64)


def _outlines_of(runs: NDArray[np.int64]) -> Rings:
    y, start, stop, label = runs[:, np.argsort(cell_keys(runs[1], runs[0]))]
    return CellRuns(y, start, stop).rings(label)


def find_catchments(
    grid: PopulationGrid, facilities: Facilities, reach: Reach, progress: Progress = silent
) -> Catchments:
    """Give each cell of land to its nearest facility. A cell is where its middle is."""
    next(inhabited_cells(grid))  # which stops if there are none
    nearest = reach.travel_over(grid).from_facilities(facilities.positions)
    owner = np.append(facilities.owner, -1)  # the last stands for no way
    bands = len(reach.edges_m) + 1
    labels = (len(facilities.names) + 1) * bands
    runs = []
    homes = []

    def measured(places: Positions) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
        position, metres = nearest.nearest(places)
        return (owner[position] + 1) * bands + np.searchsorted(reach.edges_m, metres), metres

    def label_of(cells: Cells) -> NDArray[np.integer]:
        label = np.empty(len(cells.x), np.intp)
        is_empty = cells.people == 0
        label[is_empty] = label_empty_land(cells.where(is_empty), grid.cell_frame, lambda places: measured(places)[0])
        label[~is_empty], metres = measured(Positions(*cells.where(~is_empty).degrees(grid.cell_frame)))
        runs.append(_runs_of(cells, label))
        x, y, people, _ = cells.where(cells.settled)
        facility = (label[cells.settled] // bands - 1).astype(np.int32)
        metres = metres[cells.settled[~is_empty]]
        homes.append(Homes(x, y, people, facility, metres.astype(np.float32), metres > reach.limit_m))
        return label

    tally = tally_land(grid, label_of, labels, stage(progress, 0.1, 0.9))
    used = np.flatnonzero(tally.area_cells)
    entry = np.full(labels, -1)
    entry[used] = np.arange(len(used))
    shapes = multipolygons(_outlines_of(np.hstack(runs)), labels, grid.cell_frame)
    return Catchments(
        reach=reach,
        facilities=facilities,
        facility=used // bands - 1,
        band=used % bands,
        tally=tally.regrouped(entry, len(used)),
        shapes=[shapes[label] for label in used],
        homes=Homes._make(map(np.concatenate, zip(*homes))),
    )


@dataclass(frozen=True)
class Unreached:
    """The settlements with people beyond reach: first those that nobody reaches, and within that the largest."""

    out_of: int  # settlements in all
    names: list[str]
    shapes: list[bytes]  # WKB in EPSG:4326
    totals: Totals  # of the whole settlement
    share_beyond: NDArray[np.floating]
    facility: NDArray[np.intp]  # the nearest to any of its homes, or -1 if there is no way
    metres: NDArray[np.floating]  # from that home

    @property
    def wholly(self) -> NDArray[np.bool_]:
        """Whether nobody in each is reached."""
        return self.share_beyond == 1

    @property
    def people_beyond(self) -> NDArray[np.floating]:
        """By settlement."""
        return self.totals.people * self.share_beyond


def _found_settlements(grid: PopulationGrid, progress: Progress) -> tuple[Rings, list[str]]:
    """There are none in a grid whose pixels are too coarse to show them."""
    found = find_settlements(grid, progress=progress) if cell_m(grid) <= LARGEST_CELL_M else None
    if not found or not found.shapes:
        return _outlines_of(np.zeros((4, 0), np.int64)), []
    codes = found.fields["id"].tolist()
    return Zones(grid.name, WGS84, found.shapes, codes).rings(grid.cell_frame), codes


def find_unreached(
    grid: PopulationGrid, homes: Homes, settlements: tuple[Zones, list[str]] | None, progress: Progress = silent
) -> Unreached:
    """Of these polygons with these names, or else of the grid's own settlements, which go by their ids."""
    if settlements:
        polygons, names = settlements
        outlines = polygons.rings(grid.cell_frame)
    else:
        outlines, names = _found_settlements(grid, progress)
    count = len(names)
    settlement = owners_of_cells(outlines, homes.x, homes.y)
    if settlements and len(homes.x) and (settlement < 0).all():
        raise ZoneError(
            tr(
                "Nobody in '{grid}' lives in '{layer}'. Choose settlements of the same place, or leave them out.",
                grid=grid.name,
                layer=polygons.layer,
            )
        )
    homes = Homes._make(values[settlement >= 0] for values in homes)
    settlement = settlement[settlement >= 0]
    beyond = np.bincount(settlement, homes.people * homes.is_beyond, count)
    share_beyond = ratio(beyond, np.bincount(settlement, homes.people, count))
    listed = np.lexsort((-beyond, share_beyond < 1))
    listed = listed[beyond[listed] > 0]

    nearest_home = best_of(-homes.metres, settlement, count)[listed]
    entry = np.full(count, -1)
    entry[listed] = np.arange(len(listed))
    shapes = multipolygons(outlines, count, grid.cell_frame)
    tally = grid.tally(outlines, count) if count else Tally(grid.zones, ZoneParts.joined([]), np.zeros(0))
    return Unreached(
        out_of=count,
        names=[names[number] for number in listed],
        shapes=[shapes[number] for number in listed],
        totals=tally.regrouped(entry, len(listed)).totals(),
        share_beyond=share_beyond[listed],
        facility=homes.facility[nearest_home].astype(np.intp),
        metres=homes.metres[nearest_home].astype(float),
    )
