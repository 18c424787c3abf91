"""The building grid: what every detector writes, and all that allocation reads. docs/formats.md describes it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, cell_frame, place_name
from ..runtime.errors import GridError
from ..runtime.language import stored, tr
from .grid_file import GridFile

KIND = stored("building")
BUILT = "built_m2"
BUILDINGS = "buildings"
SEEN = "seen"
FIRST_BANDS = (BUILT, BUILDINGS, SEEN)
# Optional bands, by the roof size in m² that they count up to or from.
BUILDINGS_UNDER = {size_m2: f"buildings_under_{size_m2}m2" for size_m2 in (5, 10, 15, 20, 30)}
BUILT_FROM = {size_m2: f"built_m2_from_{size_m2}m2" for size_m2 in (0, 50, 100, 200, 400, 800, 1600, 3200)}
# A band named with one of these measures appearance, times the cell's built m² or seen share, so that it adds up.
ROOF_APPEARANCE = "roof_"
GROUND_APPEARANCE = "ground_"
LIVING = "living_m2"  # floor area that may be homes, from sources that know floors or use
NOT_HOME = ROOF_APPEARANCE + "not_home"  # built m² whose mapped type is not a home
NOT_HOME_SHARE = 0.05  # a judgement of what that counts for: some people do live in schools and above shops
SIZES_UNKNOWN = "sizes_unknown"  # in a record: most of the buildings are points with no roof area
FOOTPRINTS = stored("footprints")  # as a model's name
USUAL_ROOF_M2 = 60.0  # assumed for a building of which a source gives only the place or the number
SETTLED_M2 = 5.0  # a cell with this much built counts as settled
# How far each term of a file's geotransform may be from the grid's, in cells.
ALIGNMENT_TOLERANCE = (1e-3, 1e-7, 0, 1e-3, 0, 1e-7)


class Measure(str, Enum):
    """What a grid's built m² are. The values are stored in its record."""

    ROOF_AREA = "roof area"
    SETTLED_LAND = "settled land"  # with the yards and streets between the roofs


ROOF_AREA = Measure.ROOF_AREA
SETTLED_LAND = Measure.SETTLED_LAND


class CellSums(NamedTuple):
    """Amounts to add to the cells at columns `x` and rows `y`, by band. A cell may come more than once."""

    x: NDArray[np.number]
    y: NDArray[np.number]
    bands: Mapping[str, np.ndarray]


def count_sums(x: NDArray[np.number], y: NDArray[np.number], roof_m2: NDArray[np.floating]) -> CellSums:
    """The counting bands, for buildings of these sizes."""
    small = {name: roof_m2 < size_m2 for size_m2, name in BUILDINGS_UNDER.items()}
    return CellSums(x, y, {BUILDINGS: np.ones(len(x)), **small})


def size_sums(
    x: NDArray[np.number], y: NDArray[np.number], roof_m2: NDArray[np.floating], part_m2: NDArray[np.floating]
) -> CellSums:
    """The size bands, for parts of buildings whose whole roofs have these sizes."""
    size_class = np.digitize(roof_m2, list(BUILT_FROM)) - 1
    return CellSums(x, y, {name: part_m2 * (size_class == index) for index, name in enumerate(BUILT_FROM.values())})


class BuildingGrid(GridFile):
    """A building grid opened for reading. `box` is its extent in cells, and `frame` puts cells on the Earth."""

    def __init__(self, path: str | Path) -> None:
        super().__init__(path, KIND)
        transform = np.array(self.dataset.GetGeoTransform()) * CELLS_PER_DEGREE
        left = round(transform[0])
        top = round(-transform[3])
        system = self.dataset.GetSpatialRef()
        aligned = (np.abs(transform - [left, 1, 0, -top, 0, -1]) <= ALIGNMENT_TOLERANCE).all()
        if not (aligned and system and system.IsGeographic() and self.dataset.RasterCount >= len(FIRST_BANDS)):
            raise GridError(
                tr(
                    "'{name}' is not a building grid (three bands or more on the 1 arc-second grid in EPSG:4326). "
                    "Make one with 'Detect buildings', and do not reproject it.",
                    name=self.name,
                )
            )
        self.box = self.pixels.moved(left, top)
        self.frame = cell_frame((left + self.box.width / 2) / CELLS_PER_DEGREE)
        self.band_numbers.update({name: number for number, name in enumerate(FIRST_BANDS, 1)})
        self.measures_roofs = self.record.get("measure", ROOF_AREA) == ROOF_AREA
        self.counts_buildings = True  # until a read shows otherwise

    def whereabouts(self) -> str:
        """The position of its middle, as messages give it."""
        x = self.box.left + self.box.width / 2
        y = self.box.top + self.box.height / 2
        return place_name(x / CELLS_PER_DEGREE, -y / CELLS_PER_DEGREE)

    def read(self, box: Box, names: Sequence[str] = FIRST_BANDS) -> dict[str, NDArray[np.floating]]:
        """Bands over a box of cells, 0 wherever nothing was seen. Buildings are NaN if the source cannot count."""
        pixels = box.moved(-self.box.left, -self.box.top)
        bands = {name: self.read_band(self.band_numbers[name], pixels) for name in {BUILT, SEEN, *names}}
        self.forget_blocks()
        unseen = ~((bands[SEEN] > 0) & (bands[BUILT] >= 0))
        if unseen.any():
            for values in bands.values():
                np.copyto(values, 0, where=unseen)
        if BUILDINGS in bands and np.isnan(bands[BUILDINGS]).any():
            self.counts_buildings = False
        np.minimum(bands[SEEN], 1, out=bands[SEEN])
        return bands
