"""Who lives in these polygons, by a finished population grid: Hearth's, or anyone's that holds people per pixel."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..geometry.box import Box
from ..geometry.cell_fractions import Pieces
from ..geometry.geodesy import WGS84, Frame, check_crs
from ..geometry.zones import Zones
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from .grid_file import GridFile
from .population_grid import BANDS, DWELLINGS, ESTIMATED, EVENLY, KIND, SECOND_PEOPLE, SECOND_ZONE, ZONE, ZoneTable


@dataclass(frozen=True)
class Totals:
    """Who lives in each of some polygons. What another maker's grid cannot tell is NaN."""

    people: NDArray[np.float64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]
    dwellings: NDArray[np.float64]
    evenly: NDArray[np.float64]
    covered: NDArray[np.float64]  # share of the polygon for which the grid has an estimate
    groups: dict[str, NDArray[np.float64]] = field(default_factory=dict)
    overlapping: bool = False


class PopulationGrid(GridFile):
    """A raster of people per pixel. `crs` overrules that of another maker's file."""

    def __init__(self, path: str | Path, crs: str = "") -> None:
        super().__init__(path, KIND)
        table = self.table()
        whole = table and all(name in self.band_numbers for name in BANDS)
        self.zones = ZoneTable.from_json(table) if whole else None
        crs = WGS84 if self.zones else crs or self.dataset.GetProjection()
        check_crs(self.name, crs)
        frame = Frame(crs, self.dataset.GetGeoTransform())
        longitude, _ = frame.degrees(np.array([self.pixels.width / 2]), np.array([self.pixels.height / 2]))
        self.frame = replace(frame, longitude=float(longitude[0]))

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
        fractions = areas.fractions(self.frame)
        count = len(areas)
        people, dwellings, evenly, covered_cells = np.zeros((4, count))
        overlapping = False
        by_zone = _ByZone(count, len(self.zones.people) if self.zones else 0)
        for pieces in fractions.tiles(fractions.box & self.pixels, progress):
            overlapping = overlapping or bool(pieces.by_cell(pieces.share).max() > 1 + 1e-6)
            cell_people = pieces.of(self.read_people(pieces.box))
            people += np.bincount(pieces.owner, cell_people * pieces.share, count)
            if not self.zones:
                covered_cells += np.bincount(pieces.owner, pieces.share, count)
                continue
            cells = {name: pieces.of(self.read_band(self.band_numbers[name], pieces.box)) for name in BANDS[1:]}
            dwellings += np.bincount(pieces.owner, cells[DWELLINGS] * pieces.share, count)
            evenly += np.bincount(pieces.owner, cells[EVENLY] * pieces.share, count)
            covered_cells += np.bincount(pieces.owner, np.minimum(pieces.share, cells[ESTIMATED]), count)
            evenly_share = ratio(cells[EVENLY], cell_people)
            by_zone.add(pieces, cells[ZONE], cell_people - cells[SECOND_PEOPLE], evenly_share)
            by_zone.add(pieces, cells[SECOND_ZONE], cells[SECOND_PEOPLE], evenly_share)

        covered = ratio(covered_cells, fractions.areas(count)).clip(0, 1)
        if not self.zones:
            low, high, dwellings, evenly = np.full((4, count), np.nan)
            return Totals(people, low, high, dwellings, evenly, covered, overlapping=overlapping)
        below, above = by_zone.margins(self.zones)
        groups = {name: by_zone.people @ shares for name, shares in self.zones.group_shares.items()}
        return Totals(people, (people - below).clip(0), people + above, dwellings, evenly, covered, groups, overlapping)

    def people_in_all(self, areas: Zones, progress: Progress = silent) -> tuple[Totals, Totals]:
        """Each polygon, and all of them together with shared ground counted once."""
        each = self.people_in(areas, stage(progress, 0, 0.5))
        if len(areas) == 1:
            return each, each
        union = areas.dissolved() if each.overlapping else areas.as_one()
        return each, self.people_in(union, stage(progress, 0.5, 1))


class _ByZone:
    """People, and those of them spread evenly, with a row a polygon and a column a zone of the grid."""

    def __init__(self, polygons: int, zones: int) -> None:
        self.people = sparse.csr_matrix((polygons, zones))
        self.evenly = sparse.csr_matrix((polygons, zones))

    def add(
        self,
        pieces: Pieces,
        zone_number: NDArray[np.float32],
        people: NDArray[np.float32],
        evenly_share: NDArray[np.float64],
    ) -> None:
        used = np.flatnonzero((people > 0) & (zone_number > 0))
        polygon = pieces.owner[used]
        zone = zone_number[used].astype(int) - 1
        inside = people[used] * pieces.share[used]
        self.people += sparse.csr_matrix((inside, (polygon, zone)), self.people.shape)
        evenly = inside * evenly_share[used]
        some = evenly > 0
        self.evenly += sparse.csr_matrix((evenly[some], (polygon[some], zone[some])), self.evenly.shape)

    def margins(self, zones: ZoneTable) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """How far each polygon's interval reaches below and above its people."""
        parts = self.people.tocoo()
        if not parts.nnz:
            return np.zeros(parts.shape[0]), np.zeros(parts.shape[0])
        evenly = np.asarray(self.evenly[parts.row, parts.col]).ravel()
        whole = np.fmax(zones.people[parts.col], parts.data)
        low, high = np.where(
            zones.counted[parts.col],
            zones.errors.bounds_of_part(parts.data, whole, evenly),
            zones.errors.bounds(parts.data),
        )
        below = zones.errors.margins_of_sums(parts.data - low, parts.row, parts.shape[0])
        above = zones.errors.margins_of_sums(high - parts.data, parts.row, parts.shape[0])
        return below, above
