"""Who lives in these polygons, by a finished population grid: Hearth's, or anyone's that holds people per pixel."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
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
from .population_grid import BANDS, KIND, ZoneTable


@dataclass(frozen=True)
class Totals:
    """One entry a polygon. What another maker's grid cannot tell is NaN."""

    people: np.ndarray
    low: np.ndarray
    high: np.ndarray
    dwellings: np.ndarray
    evenly: np.ndarray
    covered: np.ndarray  # share of the polygon for which the grid has an estimate
    groups: dict[str, np.ndarray] = field(default_factory=dict)
    overlapping: bool = False


class PopulationGrid(GridFile):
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

    def read_people(self, box: Box) -> np.ndarray:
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

    def _values(self, pieces: Pieces) -> list[np.ndarray]:
        others = [self.read_band(self.band_numbers[name], pieces.box) for name in BANDS[1:] if self.zones]
        return [pieces.of(cells) for cells in (self.read_people(pieces.box), *others)]

    def people_in(self, areas: Zones, progress: Progress = silent) -> Totals:
        fractions, count = areas.fractions(self.frame), len(areas)
        sums, overlapping = np.zeros((4, count)), False
        # By polygon and zone: people in the real part, and those spread evenly in the imaginary part.
        by_zone = sparse.csr_matrix((count, len(self.zones.people) + 1 if self.zones else 1), dtype=complex)
        for pieces in fractions.tiles(fractions.box & self.pixels, progress):
            overlapping = overlapping or pieces.by_cell(pieces.share).max() > 1 + 1e-6
            share, (people, *others) = pieces.share, self._values(pieces)
            amounts = [people * share, share * np.nan, share * np.nan, share]
            if others:
                dwellings, evenly, estimated, first, second, second_people = others
                amounts[1:] = dwellings * share, evenly * share, np.minimum(share, estimated)
                per_person = share * (1 + 1j * ratio(evenly, people))
                for zone, part in ((first, people - second_people), (second, second_people)):
                    used = part > 0
                    where = pieces.owner[used], zone[used].astype(int)
                    by_zone += sparse.csr_matrix(((part * per_person)[used], where), by_zone.shape)
            sums += [np.bincount(pieces.owner, values, count) for values in amounts]
        people, dwellings, evenly, estimated = sums
        unknown = np.full(count, np.nan)
        totals = Totals(
            people, unknown, unknown, dwellings, evenly, ratio(estimated, fractions.areas(count)).clip(0, 1)
        )
        totals = replace(totals, overlapping=bool(overlapping))
        return _with_zone_facts(totals, by_zone[:, 1:], self.zones) if self.zones else totals

    def people_in_all(self, areas: Zones, progress: Progress = silent) -> tuple[Totals, Totals]:
        """Each polygon, and all of them together with shared ground counted once."""
        each = self.people_in(areas, stage(progress, 0, 0.5))
        if len(areas) == 1:
            return each, each
        return each, self.people_in(areas.dissolved() if each.overlapping else areas.as_one(), stage(progress, 0.5, 1))


def _with_zone_facts(totals: Totals, by_zone: sparse.csr_matrix, zones: ZoneTable) -> Totals:
    parts = by_zone.tocoo()
    part, zone = parts.data.real, parts.col
    own = zones.errors.bounds(part)
    placed = zones.errors.bounds_of_part(part, np.fmax(zones.people[zone], part), parts.data.imag)
    below, above = (
        zones.errors.margins_of_sums(np.abs(np.where(zones.counted[zone], b, a) - part), parts.row, parts.shape[0])
        for a, b in zip(own, placed)
    )
    groups = {name: by_zone.real @ shares for name, shares in zones.group_shares.items()}
    return replace(totals, low=(totals.people - below).clip(0), high=totals.people + above, groups=groups)
