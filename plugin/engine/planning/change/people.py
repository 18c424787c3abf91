"""The people of the buildings that changed."""

from __future__ import annotations

from contextlib import closing
from dataclasses import fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...buildings.packing import TILE_CELLS
from ...buildings.together.filling import beside
from ...geometry.box import Box
from ...grids.building_grid import BUILT, SEEN, BuildingGrid
from ...grids.population_grid import ESTIMATED, EVENLY, PEOPLE, ZONE
from ...grids.query import PopulationGrid
from ...population.ground import Site
from ...population.homes import Homes, read_homes
from ...population.intervals import assumed_errors
from ...population.settings import Settings
from ...runtime.arithmetic import ratio
from ...runtime.errors import GridError
from ...runtime.language import tr
from ...runtime.progress import Progress
from .pair import Pair

FEWEST_DWELLINGS = 10  # from which a zone's own rate is used for its new buildings
# A population grid is the second date's if, of the cells built on one date only, this many times more side with that.
SECOND_DATE_RATIO = 9
FEWEST_TELLING_CELLS = 5
SURELY_BUILT_M2 = 15


def settings_of(population: PopulationGrid) -> Settings:
    """Those with which the grid was made, as far as they bear on what a building holds."""
    kept = population.record.get("settings", {})
    return Settings(
        **{field.name: kept[field.name] for field in fields(Settings) if field.name in kept.keys() - {"method"}}
    )


def check_population_file(path: str | Path) -> None:
    """Stop unless it is one of Hearth's own population grids."""
    with closing(PopulationGrid(path)) as population:
        is_whole = bool(population.zones)
    if not is_whole:
        raise GridError(
            tr(
                "'{name}' is not a whole population grid of Hearth's, so it does not say who lived in which buildings. "
                "Run 'Estimate population' on the first date and use its 'People per cell', or leave it out.",
                name=population.name,
            )
        )


def check_population(population: PopulationGrid, pair: Pair) -> None:
    """Stop unless it can be a map of the first date's people."""
    if (beside(population.box, pair.box) & pair.box).empty:
        raise GridError(
            tr(
                "'{name}' maps none of the ground that the two dates share (near {place}). Choose the population grid "
                "of this place, or leave it out.",
                name=population.name,
                place=pair.before.whereabouts(),
            )
        )
    if _was_made_from(population, pair.after) and not _was_made_from(population, pair.before):
        raise _of_second_date(population)


def _was_made_from(population: PopulationGrid, grid: BuildingGrid) -> bool:
    made_from = population.record.get("buildings", {}).get("fingerprint")
    return bool(made_from) and made_from == grid.record.get("fingerprint")


def _of_second_date(population: PopulationGrid) -> GridError:
    return GridError(
        tr(
            "'{name}' has its people in the second date's buildings, so the change would count twice. Choose the "
            "population grid of the first date or leave it out, and check the order of the dates.",
            name=population.name,
        )
    )


class Occupants:
    """Who lives in each cell's buildings. With no population grid, the first estimate says so for both dates.

    With one, the first date's people are its own. New buildings are as full as the old ones of their zone.
    """

    def __init__(self, pair: Pair, population: PopulationGrid | None, settings: Settings, progress: Progress) -> None:
        self._pair = pair
        self._population = population
        self._settings = settings
        self.errors = assumed_errors(Site(pair.after, settings))
        self.has_rates = False  # whether the population grid had people in buildings to learn from
        self.has_counts = bool(
            population and population.zones and (population.zones.counted.any() or population.zones.total_is_known)
        )
        self.each = None if population else settings.people_per_dwelling  # the user's figure, where it stands alone
        self._factors = np.ones(1)  # on the first estimate, by zone from 1; the first is for land in no zone
        if population and population.zones:
            self._learn(len(population.zones.people), progress)
            self.errors = population.zones.errors if self.has_rates else self.errors

    def _homes(self, grid: BuildingGrid, box: Box) -> Homes:
        return read_homes(grid, box, self._settings)[0]

    def mapped(self, box: Box) -> tuple[NDArray[np.floating], NDArray[np.intp], NDArray[np.floating]]:
        """By cell of the population grid: the people in buildings, the zone from 1, and the share with an estimate."""
        if not self._population:
            return np.zeros(box.shape), np.zeros(box.shape, np.intp), np.zeros(box.shape)
        read = self._population.read_bands(beside(box, self._population.box), (EVENLY, ESTIMATED, ZONE))
        bands = {name: np.nan_to_num(values) for name, values in read.items()}
        return (bands[PEOPLE] - bands[EVENLY]).clip(0), bands[ZONE].astype(np.intp), bands[ESTIMATED].clip(0, 1)

    def _cells_by_date(self, box: Box, has_people: NDArray[np.bool_], is_mapped: NDArray[np.bool_]) -> list[int]:
        """Of the cells that are built on one date only, how many side with the first and how many with the second."""
        grids = (self._pair.before, self._pair.after)
        first, second = (
            np.where(bands[SEEN] > 0, bands[BUILT], np.nan) for bands in (grid.read(box) for grid in grids)
        )
        only_first = (first >= SURELY_BUILT_M2) & (second == 0) & is_mapped
        only_second = (second >= SURELY_BUILT_M2) & (first == 0) & is_mapped
        with_first = int((only_first & has_people).sum() + (only_second & ~has_people).sum())
        return [with_first, int(only_first.sum() + only_second.sum()) - with_first]

    def _check_date(self, with_first: float, with_second: float) -> None:
        is_later = with_second >= max(FEWEST_TELLING_CELLS, SECOND_DATE_RATIO * with_first)
        if is_later and self._population and not _was_made_from(self._population, self._pair.before):
            raise _of_second_date(self._population)

    def _learn(self, zones: int, progress: Progress) -> None:
        sums = np.zeros((3, zones + 1))
        dated = np.zeros(2)
        tiles = list(Box.union([self._pair.before.box, self._pair.after.box]).tiles(TILE_CELLS))
        for done, tile in enumerate(tiles):
            progress(done / len(tiles))
            people, zone, estimated = self.mapped(tile)
            if zone.any():
                homes, seen = read_homes(self._pair.before, tile, self._settings)
                dated += self._cells_by_date(tile, people > 0, estimated > 0)
                inside = ratio(estimated, np.maximum(estimated, seen))
                for total, values in zip(
                    sums, (people * (homes.expected > 0), homes.expected * inside, homes.dwellings * inside)
                ):
                    total += np.bincount(zone.ravel(), values.ravel(), zones + 1)
        self._check_date(*dated)
        people, expected, dwellings = sums
        self.has_rates = bool(people.sum() > 0 and expected.sum() > 0)
        overall = people.sum() / expected.sum() if self.has_rates else 1.0
        self._factors = np.where((dwellings >= FEWEST_DWELLINGS) & (people > 0), ratio(people, expected), overall)

    def in_cells(self, box: Box) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The people in the first date's buildings, and those that the second date's would hold."""
        people, zone, estimated = self.mapped(box)
        factor = self._factors[zone]
        before = np.where(estimated > 0, people, self._homes(self._pair.before, box).expected * factor)
        return before, self._homes(self._pair.after, box).expected * factor
