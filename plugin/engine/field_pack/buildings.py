"""The outlines of the buildings on a pack's pages, each with its people, its zone and its area."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..buildings.footprints import Mapped
from ..buildings.footprints.uses import NOT_HOMES, Uses, filled_floors
from ..geometry.box import Box
from ..geometry.cell_fractions import Rings
from ..geometry.containment import containing
from ..geometry.geodesy import WGS84, Frame, cell_frame, cell_size_m, reproject, unwrapped
from ..geometry.zones import Zones
from ..grids.building_grid import NOT_HOME_SHARE, USUAL_ROOF_M2
from ..grids.population_grid import EVENLY, PEOPLE
from ..grids.query import PopulationGrid
from ..grids.zone_outlines import unpack_outlines
from ..runtime.arithmetic import ratio

SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)])


class Outlines(NamedTuple):
    """Buildings as rings in degrees, whose owners count from 0. The other arrays are by building."""

    rings: Rings
    floors_of_homes: NDArray[np.floating]  # its floors, or a small part of them if its type is no home
    buildings: NDArray[np.floating]  # how many touching buildings the outline holds

    def __len__(self) -> int:
        return len(self.buildings)

    def rings_in(self, frame: Frame) -> Rings:
        """The rings in a frame's pixels."""
        x, y = frame.pixels(self.rings.x, self.rings.y)
        return self.rings._replace(x=x, y=y)

    def middles(self) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The mean longitude and latitude of each building's corners."""
        owner = np.repeat(self.rings.owners, self.rings.lengths)
        counts = np.ones(len(owner))
        counts[np.cumsum(self.rings.lengths) - 1] = 0  # a ring ends on its first corner
        corners = np.bincount(owner, counts)
        return np.bincount(owner, self.rings.x * counts) / corners, np.bincount(owner, self.rings.y * counts) / corners

    def roof_m2(self, crs: str) -> NDArray[np.floating]:
        """Each building's area, in a `crs` of metres."""
        x, y = reproject(self.rings.x, self.rings.y, WGS84, crs)
        return self.rings._replace(x=x, y=y).fractions().areas(len(self))

    def shapes(self, crs: str) -> Iterator[bytes]:
        """Each building as the WKB of a multipolygon."""
        points = np.column_stack(reproject(self.rings.x, self.rings.y, WGS84, crs)).astype("<f8")
        ends = np.cumsum(self.rings.lengths).tolist()
        polygons: list[list[list[bytes]]] = [[] for _ in range(len(self))]
        for end, length, owner, is_hole in zip(ends, *(values.tolist() for values in self.rings[2:])):
            if not is_hole:
                polygons[owner].append([])
            polygons[owner][-1].append(struct.pack("<I", length) + points[end - length : end].tobytes())
        for parts in polygons:
            bodies = (struct.pack("<BII", 1, 3, len(rings)) + b"".join(rings) for rings in parts)
            yield struct.pack("<BII", 1, 6, len(parts)) + b"".join(bodies)


def _points_as_squares(batch: Mapped) -> Mapped:
    """A building that is only a point becomes a square of its roof's area."""
    is_point = batch.lengths == 1
    lengths = np.where(is_point, len(SQUARE), batch.lengths)
    copies = np.where(np.repeat(is_point, batch.lengths), len(SQUARE), 1)
    longitude = np.repeat(batch.longitude, copies)
    latitude = np.repeat(batch.latitude, copies)
    corners = np.repeat(is_point, lengths)
    roof_m2 = batch.point_m2[batch.owners[is_point]]
    offsets_m = (np.sqrt(np.where(roof_m2 > 0, roof_m2, USUAL_ROOF_M2))[:, None, None] * SQUARE).reshape(-1, 2)
    cells = cell_frame(0)
    width_m, height_m = cell_size_m(cells.pixels(longitude[corners], latitude[corners])[1])
    east, north = cells.degrees(offsets_m[:, 0] / width_m, offsets_m[:, 1] / height_m)
    longitude[corners] += east
    latitude[corners] += north
    return batch._replace(longitude=longitude, latitude=latitude, lengths=lengths)


def outlines_on(pages: Zones, batches: Iterable[Mapped]) -> Outlines | None:
    """The buildings that lie on these polygons, if any do. Only they are kept in memory."""
    frame = cell_frame(pages.longitude)
    page_rings = pages.rings(frame)
    uses = Uses()
    found = []
    count = 0
    for batch in batches:
        starts = np.cumsum(batch.lengths) - batch.lengths
        is_on = containing(page_rings, *frame.pixels(batch.longitude[starts], batch.latitude[starts])) >= 0
        codes = uses.add(list(batch.uses), batch.floors)
        kept = np.unique(batch.owners[is_on])
        batch = _points_as_squares(batch.only_rings(np.isin(batch.owners, kept)))
        owners = count + np.searchsorted(kept, batch.owners)
        count += len(kept)
        rings = Rings(unwrapped(batch.longitude, pages.longitude), batch.latitude, batch.lengths, owners, batch.holes)
        buildings = np.ones(len(kept)) if batch.buildings is None else batch.buildings[kept]
        found.append((*rings, batch.floors[kept], codes[kept], buildings))
    if not count:
        return None
    *ring_arrays, floors, codes, buildings = map(np.concatenate, zip(*found))
    home_share = np.where(uses.among(NOT_HOMES)[codes], NOT_HOME_SHARE, 1)
    return Outlines(Rings(*ring_arrays), filled_floors(floors, uses.usual_floors()[codes]) * home_share, buildings)


def _placed_people(grid: PopulationGrid, box: Box) -> NDArray[np.float32]:
    bands = grid.read_bands(box, [EVENLY])
    return (bands[PEOPLE] - np.nan_to_num(bands.get(EVENLY, 0))).clip(0)


def people_by_grid(outlines: Outlines, homes: NDArray[np.floating], grid: PopulationGrid) -> NDArray[np.floating]:
    """Each cell's people, shared among the roofs in it by area times `homes`. Those spread evenly are in no roof."""
    fractions = outlines.rings_in(grid.cell_frame).fractions()
    people = np.zeros(len(outlines))
    for pieces in fractions.tiles(fractions.box & grid.box):
        room = pieces.share * homes[pieces.owner]
        per_room = ratio(_placed_people(grid, pieces.box), pieces.by_cell(room))
        people += np.bincount(pieces.owner, room * pieces.of(per_room), len(outlines))
    return people


def people_by_area(
    room: NDArray[np.floating], area: NDArray[np.integer], area_people: NDArray[np.floating]
) -> NDArray[np.floating]:
    """Each area's people, shared among its buildings by their `room`. NaN for a building whose `area` is -1."""
    inside = area >= 0
    per_room = ratio(area_people, np.bincount(area[inside], room[inside], len(area_people)))
    return np.where(inside, room * per_room[area], np.nan)


def zones_by_grid(grid: PopulationGrid, longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> list[str]:
    """The name of the grid's zone at each place, or "" where the grid does not tell."""
    if not grid.boundaries or not grid.boundaries.names:
        return [""] * len(longitude)
    rings = unpack_outlines(grid.boundaries.outlines, np.arange(len(grid.boundaries.outlines)))
    names = [*grid.boundaries.names, ""]
    return [names[zone] for zone in containing(rings, *grid.cell_frame.pixels(longitude, latitude)).tolist()]
