"""Who lives in these polygons, by a finished population grid: Hearth's, or anyone's that holds people per pixel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import CellFractions, Pieces, Rings, TileRuns
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_frame, check_crs, reference_system
from ..geometry.stretches import Stretches
from ..geometry.zones import Zones
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.parallel import on_all_cores
from ..runtime.progress import Progress, silent, stage
from .cell_parts import Cells, CutCells, divide, parts_in_tile, stretched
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
from .tally import Tally, Totals
from .zone_outlines import fingerprints
from .zone_parts import ZoneParts

CELL_SIZE_TOLERANCE = 1e-3  # relative: clipping may stretch pixels a little, to fit a whole number of them
Bands = dict[str, NDArray[np.float32]]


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
        self.boundaries = Boundaries.from_json(table) if whole else None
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
        people = self.read_band(1, box)
        if not np.isfinite(people).all():
            people = np.nan_to_num(people)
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
        return self._tally_of(areas, progress).totals()

    def people_in_all(self, areas: Zones, progress: Progress = silent) -> tuple[Totals, Totals]:
        """Each polygon, and all of them together with shared ground counted once."""
        each, together = self.tallies_of(areas, progress)
        return each.totals(), together.totals()

    def tallies_of(self, areas: Zones, progress: Progress = silent) -> tuple[Tally, Tally]:
        """The same, before their intervals are worked out."""
        each = self._tally_of(areas, stage(progress, 0, 0.7))
        together = each.together()
        if len(areas) > 1 and (each.overlapping or self._holds_too_many(together.parts)):
            return each, self._tally_of(areas.dissolved(), stage(progress, 0.7, 1))
        return each, together

    def own_zones(self) -> Tally:
        """Each row of the zone table of one of Hearth's own grids."""
        if not self.zones:
            raise ValueError(tr("Another maker's grid has no zones"))
        each = np.arange(len(self.zones.people), dtype=np.int64)
        figures = (self.zones.people, self.zones.dwellings, self.zones.evenly, self.zones.covered_cells)
        parts = ZoneParts(each, each, *map(np.nan_to_num, figures))
        return Tally(self.zones, parts, parts.covered_cells)

    def _holds_too_many(self, parts: ZoneParts) -> bool:
        """Polygons too small to overfill a cell give their overlap away by holding more than a whole zone."""
        if not self.zones or not self.boundaries:
            return False
        most = self.zones.people[parts.zone] * (1 + BAND_ROUNDING) + BAND_ROUNDING
        return bool((parts.people > most).any())

    @cached_property
    def box(self) -> Box:
        """Where the grid lies in `cell_frame`."""
        if not self.zones:
            return self.pixels
        west, _, _, north, _, _ = self.frame.transform
        return self.pixels.moved(round(west * CELLS_PER_DEGREE), round(-north * CELLS_PER_DEGREE))

    @cached_property
    def cell_frame(self) -> Frame:
        """The frame in which cells are counted: the global one for Hearth's own grids, and else the file's pixels."""
        if not self.zones:
            return self.frame
        return cell_frame((self.box.left + self.box.right) / 2 / CELLS_PER_DEGREE)

    def _tally_of(self, areas: Zones, progress: Progress) -> Tally:
        """A polygon that is one of the zones gets that zone's own figures.

        The cells would give the same, but for a coastal buffer, whose people lie beyond the zone, and for slivers that
        it shares with a neighbour.
        """
        rings = areas.rings(self.cell_frame)
        fractions = areas.fractions(self.cell_frame)
        if not self.zones or not self.boundaries:
            return self.tally(rings, len(areas), progress, fractions)
        numbers = dict(zip(self.boundaries.fingerprints, self.zones.zone_of.tolist()))
        own_zone = np.array([numbers.get(fingerprint, -1) for fingerprint in fingerprints(rings, len(areas))])
        is_own = own_zone >= 0
        own = ZoneParts.whole(self.zones, polygon=np.flatnonzero(is_own), zone=own_zone[is_own])
        if is_own.all():
            return Tally(self.zones, own, fractions.areas(len(areas)), len(np.unique(own_zone)) < len(areas))

        by_cell = self.tally(rings, len(areas), progress, fractions)
        kept = ~is_own[by_cell.parts.polygon]
        if not by_cell.overlapping and self.buffer_m:
            kept &= ~np.isin(by_cell.parts.zone, own.zone)  # those people of the buffer have gone to their zone
        return replace(by_cell, parts=ZoneParts.joined([own, by_cell.parts.where(kept)]))

    @property
    def buffer_m(self) -> float:
        """The width of the coastal buffer that the grid was made with."""
        return float(self.record.get("settings", {}).get("buffer_m") or 0)

    def tally(
        self, rings: Rings, polygons: int, progress: Progress = silent, fractions: CellFractions | None = None
    ) -> Tally:
        """Who lives in polygons that are drawn in `cell_frame`. Give their `fractions` if those are at hand."""
        fractions = fractions or rings.fractions()

        def of_strip(strip: list[TileRuns]) -> tuple[ZoneParts, bool]:
            found = []
            cut = []
            for runs in strip:
                bands = self.read_bands(runs.box)
                pieces, cells = stretched(runs, bands)
                plain, cut_cells = self.parts_in(pieces, bands, cells)
                found.append(plain)
                if cut_cells and len(cut_cells.x):
                    cut.append(cut_cells)
            if cut and self.zones and self.boundaries:
                found.append(divide(cut, rings, self.zones, self.boundaries))
            return ZoneParts.joined(found).merged(), any(map(_overlap, strip))

        tiles = fractions.tile_runs(fractions.box & self.box, progress)
        strips = list(on_all_cores(of_strip, (list(strip) for _, strip in groupby(tiles, lambda runs: runs.box.top))))
        parts = ZoneParts.joined([parts for parts, _ in strips]).merged()
        return Tally(self.zones, parts, fractions.areas(polygons), any(overlapping for _, overlapping in strips))

    def parts_in(self, pieces: Pieces, bands: Bands, cells: Cells = 1) -> tuple[ZoneParts, CutCells | None]:
        """As `parts_in_tile`. Another maker's people lie evenly over each pixel, and all count as of zone 0."""
        if self.zones:
            return parts_in_tile(pieces, bands, self.boundaries, cells)
        none = np.zeros(len(pieces.cell))
        covered = pieces.share * cells
        people = pieces.of(bands[PEOPLE]) * covered
        return ZoneParts(pieces.owner, np.zeros_like(pieces.owner), people, none, none, covered).merged(), None

    def read_bands(self, cells: Box, names: Sequence[str] = (DWELLINGS, EVENLY, ESTIMATED, ZONE, SECOND_ZONE)) -> Bands:
        """The people in a box of `cell_frame`, and these bands too if the grid is Hearth's own."""
        pixels = cells.moved(-self.box.left, -self.box.top)
        bands = {name: self.read_band(self.band_numbers[name], pixels) for name in names if self.zones}
        if SECOND_ZONE in bands and bands[SECOND_ZONE].any():
            names = [name for name in AMOUNTS.values() if name in self.band_numbers]
            bands.update({name: self.read_band(self.band_numbers[name], pixels) for name in names})
        return {**bands, PEOPLE: self.read_people(pixels)}


def _overlap(runs: TileRuns) -> bool:
    pieces = Stretches(runs).pieces(runs)
    return bool(pieces.by_stretch(pieces.share).max() > 1 + 1e-6)
