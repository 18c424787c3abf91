"""The building grid: what every detector writes, and all that allocation reads. docs/formats.md describes it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .box import Box
from .errors import GridError
from .geodesy import CELLS_PER_DEGREE, cell_frame
from .grid_file import GridFile, GridWriter, new_grid
from .progress import Progress

KIND = "building"
BUILT, BUILDINGS, SEEN = "built_m2", "buildings", "seen"
FIRST_BANDS = (BUILT, BUILDINGS, SEEN)
# Optional bands, by the roof size in m² that they count up to or from.
BUILDINGS_UNDER = {size_m2: f"buildings_under_{size_m2}m2" for size_m2 in (5, 10, 15, 20, 30)}
BUILT_FROM = {size_m2: f"built_m2_from_{size_m2}m2" for size_m2 in (0, 50, 100, 200, 400, 800, 1600, 3200)}
# Any band named with one of these is a trait, times the cell's built m² or its seen share, so that it adds up.
ROOF_TRAIT, GROUND_TRAIT = "roof_", "ground_"
LIVING = "living_m2"  # floor area that may be homes, from sources that know floors or use
ROOF_AREA = "roof area"
SETTLED_M2 = 5.0
TILE_CELLS = 256


class CellSums(NamedTuple):
    """Amounts to add to the cells at columns `x` and rows `y`, by band. A cell may come more than once."""

    x: np.ndarray
    y: np.ndarray
    bands: Mapping[str, np.ndarray]


def count_sums(x: np.ndarray, y: np.ndarray, roof_m2: np.ndarray) -> CellSums:
    """The counting bands, for buildings of these sizes."""
    small = {name: (roof_m2 < size_m2).astype(float) for size_m2, name in BUILDINGS_UNDER.items()}
    return CellSums(x, y, {BUILDINGS: np.ones(len(x)), **small})


def size_sums(x: np.ndarray, y: np.ndarray, roof_m2: np.ndarray, part_m2: np.ndarray) -> CellSums:
    """The size bands, for parts of buildings whose whole roofs have these sizes."""
    size_class = np.digitize(roof_m2, list(BUILT_FROM)) - 1
    return CellSums(x, y, {name: part_m2 * (size_class == index) for index, name in enumerate(BUILT_FROM.values())})


class BuildingGridBuilder:
    """Adds up a detector's sums in a scratch file, so that memory does not grow with the area."""

    def __init__(self, scratch: Path, box: Box, bands: Sequence[str]) -> None:
        self._bands, self._box = list(bands), box
        self._sums = GridWriter(scratch / "sums.tif", box, bands)
        self._touched: set[Box] = set()
        self.seen_anything = False

    def add(self, sums: CellSums) -> None:
        x, y = sums.x - self._box.left, sums.y - self._box.top
        if not len(x):
            return
        self.seen_anything |= SEEN in sums.bands and bool(sums.bands[SEEN].any())
        reach = Box(int(x.min()), int(y.min()), int(x.max()) + 1, int(y.max()) + 1)
        reach &= Box(0, 0, self._box.width, self._box.height)
        for tile in reach.tiles(TILE_CELLS):
            part = tile & reach
            inside = (x >= part.left) & (x < part.right) & (y >= part.top) & (y < part.bottom)
            if not inside.any():
                continue
            cell = (y[inside] - part.top) * part.width + x[inside] - part.left
            for name, values in sums.bands.items():
                band = self._sums.dataset.GetRasterBand(self._bands.index(name) + 1)
                added = np.bincount(cell, values[inside], part.width * part.height).reshape(part.shape)
                band.WriteArray(band.ReadAsArray(part.left, part.top, part.width, part.height) + added, *part[:2])
            if tile not in self._touched:
                self._touched.add(tile)
                self._sums.dataset.FlushCache()

    def save(self, path: Path, record: Mapping[str, Any], progress: Progress) -> None:
        with new_grid(path, self._box, KIND, self._bands, record) as grid:
            for number, tile in enumerate(sorted(self._touched)):
                progress(number / len(self._touched))
                part = tile & Box(0, 0, self._box.width, self._box.height)
                bands = self._sums.dataset.ReadAsArray(part.left, part.top, part.width, part.height)
                self._sums.dataset.FlushCache()
                seen = bands[self._bands.index(SEEN)]
                seen[seen > 0.999] = 1
                # Three digits are plenty for the optional bands, and zeros compress.
                bands[len(FIRST_BANDS) :].view(np.uint32)[...] &= 0xFFFFE000
                grid.write(part.moved(self._box.left, self._box.top), bands * (seen > 0))

    def close(self) -> None:
        self._sums.close()


class BuildingGrid(GridFile):
    def __init__(self, path: str | Path) -> None:
        super().__init__(path, KIND)
        transform = np.array(self.dataset.GetGeoTransform()) * CELLS_PER_DEGREE
        left, top = round(transform[0]), round(-transform[3])
        system = self.dataset.GetSpatialRef()
        aligned = (np.abs(transform - [left, 1, 0, -top, 0, -1]) <= [1e-3, 1e-7, 0, 1e-3, 0, 1e-7]).all()
        if not (aligned and system and system.IsGeographic() and self.dataset.RasterCount >= len(FIRST_BANDS)):
            raise GridError(
                f"'{self.name}' is not a building grid (three bands or more on the 1 arc-second grid in EPSG:4326). "
                "Make one with 'Detect buildings', and do not reproject it."
            )
        self.box = self.pixels.moved(left, top)
        self.frame = cell_frame((left + self.box.width / 2) / CELLS_PER_DEGREE)
        self.band_numbers.update({name: number for number, name in enumerate(FIRST_BANDS, 1)})
        self.measures_roofs = self.record.get("measure", ROOF_AREA) == ROOF_AREA
        self.counts_buildings = True  # until a read shows otherwise

    def read(self, box: Box, names: Sequence[str] = FIRST_BANDS) -> dict[str, np.ndarray]:
        """Bands over a box of cells, 0 wherever nothing was seen. Buildings are NaN if the source cannot count."""
        pixels = box.moved(-self.box.left, -self.box.top)
        bands = {name: self.read_band(self.band_numbers[name], pixels) for name in {BUILT, SEEN, *names}}
        self.forget_blocks()
        unseen = ~((bands[SEEN] > 0) & (bands[BUILT] >= 0))
        for values in bands.values():
            values[unseen] = 0
        if BUILDINGS in bands and np.isnan(bands[BUILDINGS]).any():
            self.counts_buildings = False
        np.minimum(bands[SEEN], 1, out=bands[SEEN])
        return bands
