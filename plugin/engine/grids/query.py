"""Who lives in these polygons, by a finished population grid: Hearth's, or anyone's that holds people per pixel."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import Pieces, Rings
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_frame, check_crs, reference_system
from ..geometry.overlay import Edges
from ..geometry.zones import Zones
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from .cell_parts import divide, parts_in_tile
from .grid_file import GridFile
from .population_grid import (
    AMOUNTS,
    BAND_ROUNDING,
    DWELLINGS,
    ESTIMATED,
    EVENLY,
    KIND,
    PEOPLE,
    REQUIRED_BANDS,
    SECOND_ZONE,
    ZONE,
    Boundaries,
    ZoneTable,
)
from .zone_outlines import fingerprints
from .zone_parts import ZoneParts

CELL_SIZE_TOLERANCE = 1e-3  # relative: clipping may stretch pixels a little, to fit a whole number of them


@dataclass(frozen=True)
class Totals:
    """Who lives in each of some polygons. What another maker's grid cannot tell is NaN."""

    people: NDArray[np.floating]
    low: NDArray[np.floating]
    high: NDArray[np.floating]
    dwellings: NDArray[np.floating]
    evenly: NDArray[np.floating]
    covered: NDArray[np.floating]  # share of the polygon for which the grid has an estimate
    groups: dict[str, NDArray[np.floating]] = field(default_factory=dict)
    overlapping: bool = False


class PopulationGrid(GridFile):
    """A raster of people per pixel. `crs` overrules that of another maker's file."""

    def __init__(self, path: str | Path, crs: str = "") -> None:
        super().__init__(path, KIND)
        if self.is_hearths and not self._has_own_cells():
            raise GridError(
                tr(
                    "'{name}' is a copy of a population grid with other pixels, and resampling does not keep the "
                    "number of people. Choose the original, which serves layers in any coordinate reference system.",
                    name=self.name,
                )
            )
        table = self.table()
        whole = table and all(name in self.band_numbers for name in REQUIRED_BANDS)
        self.zones = ZoneTable.from_json(table) if whole else None
        self._boundaries = Boundaries.from_json(table) if whole else None
        crs = WGS84 if self.zones else crs or self.dataset.GetProjection()
        check_crs(self.name, crs)
        frame = Frame(crs, self.dataset.GetGeoTransform())
        longitude, _ = frame.degrees(np.array([self.pixels.width / 2]), np.array([self.pixels.height / 2]))
        self.frame = replace(frame, longitude=float(longitude[0]))

    def _has_own_cells(self) -> bool:
        """Whether the pixels are still 1 arc-second a side."""
        crs = self.dataset.GetProjection()
        _, width, _, _, _, height = self.dataset.GetGeoTransform()
        sides = np.abs([width, height]) * CELLS_PER_DEGREE
        is_projected = bool(crs) and reference_system(crs).IsProjected()
        return not is_projected and np.allclose(sides, 1, rtol=CELL_SIZE_TOLERANCE)

    def read_people(self, box: Box) -> NDArray[np.float32]:
        """The people in a box of pixels, with 0 for no-data."""
        people = np.nan_to_num(self.read_band(1, box))
        self.forget_blocks()
        if (people < 0).any():
            raise GridError(
                tr(
                    "'{name}' holds {min:g}, which cannot be people. If that marks empty land, declare it as the "
                    "file's no-data value.",
                    name=self.name,
                    min=people.min(),
                )
            )
        return people

    def people_in(self, areas: Zones, progress: Progress = silent) -> Totals:
        """The figures of each polygon. They may overlap."""
        if not self.zones:
            return self._people_only(areas, progress)
        return _totals(self.zones, *self._zone_parts(self.zones, areas, progress))

    def people_in_all(self, areas: Zones, progress: Progress = silent) -> tuple[Totals, Totals]:
        """Each polygon, and all of them together with shared ground counted once."""
        if not self.zones:
            each = self._people_only(areas, stage(progress, 0, 0.5))
            if len(areas) == 1:
                return each, each
            union = areas.dissolved() if each.overlapping else areas.as_one()
            return each, self._people_only(union, stage(progress, 0.5, 1))

        parts, area_cells, overlapping = self._zone_parts(self.zones, areas, stage(progress, 0, 0.7))
        each = _totals(self.zones, parts, area_cells, overlapping)
        together = parts._replace(polygon=np.zeros_like(parts.polygon)).merged()
        # Polygons too small to overfill a cell give their overlap away by holding more than a whole zone.
        most = self.zones.people[together.zone] * (1 + BAND_ROUNDING) + BAND_ROUNDING
        too_many = self._boundaries and (together.people > most).any()
        if len(areas) > 1 and (overlapping or too_many):
            return each, self.people_in(areas.dissolved(), stage(progress, 0.7, 1))
        return each, _totals(self.zones, together, area_cells.sum(keepdims=True), overlapping=False)

    def _people_only(self, areas: Zones, progress: Progress) -> Totals:
        """For another maker's grid, whose people lie evenly over each pixel."""
        fractions = areas.fractions(self.frame)
        count = len(areas)
        people, covered_cells = np.zeros((2, count))
        overlapping = False
        for pieces in fractions.tiles(fractions.box & self.pixels, progress):
            overlapping = overlapping or _overlap(pieces)
            people += np.bincount(pieces.owner, pieces.of(self.read_people(pieces.box)) * pieces.share, count)
            covered_cells += np.bincount(pieces.owner, pieces.share, count)
        low, high, dwellings, evenly = np.full((4, count), np.nan)
        covered = ratio(covered_cells, fractions.areas(count)).clip(0, 1)
        return Totals(people, low, high, dwellings, evenly, covered, overlapping=overlapping)

    @property
    def _box(self) -> Box:
        """Where one of Hearth's own grids lies, in cell coordinates."""
        west, _, _, north, _, _ = self.frame.transform
        return self.pixels.moved(round(west * CELLS_PER_DEGREE), round(-north * CELLS_PER_DEGREE))

    def _zone_parts(
        self, zones: ZoneTable, areas: Zones, progress: Progress
    ) -> tuple[ZoneParts, NDArray[np.floating], bool]:
        """The polygons' parts of each zone, their areas in cells, and whether they overlap.

        A polygon that is one of the zones gets that zone's own figures. The cells would give the same, but for a
        coastal buffer, whose people lie beyond the zone, and for slivers that it shares with a neighbour.
        """
        box = self._box
        rings = areas.rings(cell_frame((box.left + box.right) / 2 / CELLS_PER_DEGREE))
        own_zone = np.full(len(areas), -1)
        if self._boundaries:
            numbers = {fingerprint: zone for zone, fingerprint in enumerate(self._boundaries.fingerprints)}
            own_zone = np.array([numbers.get(fingerprint, -1) for fingerprint in fingerprints(rings, len(areas))])
        is_own = own_zone >= 0
        own = ZoneParts.whole(zones, polygon=np.flatnonzero(is_own), zone=own_zone[is_own])
        if is_own.all():
            return own, rings.fractions().areas(len(areas)), len(np.unique(own_zone)) < len(areas)

        parts, area_cells, overlapping = self._parts_by_cell(zones, rings, len(areas), progress)
        kept = ~is_own[parts.polygon]
        if not overlapping and self.record.get("settings", {}).get("buffer_m"):
            kept &= ~np.isin(parts.zone, own.zone)  # those people of the buffer have gone to their zone
        return ZoneParts.joined([own, parts.where(kept)]), area_cells, overlapping

    def _parts_by_cell(
        self, zones: ZoneTable, rings: Rings, polygons: int, progress: Progress
    ) -> tuple[ZoneParts, NDArray[np.floating], bool]:
        fractions = rings.fractions()
        edges = None
        strips = []
        overlapping = False
        for _, strip in groupby(fractions.tiles(fractions.box & self._box, progress), lambda tile: tile.box.top):
            found = []
            cut = []
            for pieces in strip:
                overlapping = overlapping or _overlap(pieces)
                plain, cut_cells = parts_in_tile(pieces, self._read_bands(pieces.box), self._boundaries)
                found.append(plain)
                if len(cut_cells.x):
                    cut.append(cut_cells)
            if cut and self._boundaries:
                edges = edges or Edges(rings)
                found.append(divide(cut, edges, zones, self._boundaries))
            strips.append(ZoneParts.joined(found).merged())
        return ZoneParts.joined(strips).merged(), fractions.areas(polygons), overlapping

    def _read_bands(self, cells: Box) -> dict[str, NDArray[np.float32]]:
        pixels = cells.moved(-self._box.left, -self._box.top)
        names = [DWELLINGS, EVENLY, ESTIMATED, ZONE, SECOND_ZONE]
        bands = {name: self.read_band(self.band_numbers[name], pixels) for name in names}
        if bands[SECOND_ZONE].any():
            names = [name for name in AMOUNTS.values() if name in self.band_numbers]
            bands.update({name: self.read_band(self.band_numbers[name], pixels) for name in names})
        return {**bands, PEOPLE: self.read_people(pixels)}


def _overlap(pieces: Pieces) -> bool:
    return bool(pieces.by_cell(pieces.share).max() > 1 + 1e-6)


def _totals(zones: ZoneTable, parts: ZoneParts, area_cells: NDArray[np.floating], overlapping: bool) -> Totals:
    def summed(values: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.bincount(parts.polygon, values, len(area_cells)).astype(float)

    people = summed(parts.people)
    below, above = parts.margins(zones, len(area_cells))
    return Totals(
        people=people,
        low=(people - below).clip(0),
        high=people + above,
        dwellings=summed(parts.dwellings),
        evenly=summed(parts.evenly),
        covered=ratio(summed(parts.covered_cells), area_cells).clip(0, 1),
        groups={name: summed(parts.people * shares[parts.zone]) for name, shares in zones.group_shares.items()},
        overlapping=overlapping,
    )
