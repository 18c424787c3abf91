"""A building grid from someone else's raster of settlement, such as GHSL's or the World Settlement Footprint."""

from __future__ import annotations

from contextlib import closing
from enum import Enum
from pathlib import Path

import numpy as np

from ..geometry.box import Box
from ..geometry.geodesy import cell_area_m2, cell_frame
from ..geometry.zones import Zones
from ..grids.building_grid import BUILT, FIRST_BANDS, ROOF_AREA, SEEN, SETTLED_LAND, CellSums
from ..imagery.image import Image
from ..imagery.warping import warped
from ..runtime.errors import GridError
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, silent, stage
from ..runtime.staging import scratch_beside
from .accumulator import Accumulator
from .packing import TILE_CELLS, Packer

SAMPLE_SIDE_PX = 2000
LARGEST_CELLS = 6e9  # about 5 million km²


class Units(Enum):
    FOUND = stored("Found from its values")
    SETTLED = stored("Settled or not")
    SHARE = stored("Built share, 0 to 1")
    PERCENT = stored("Built percent")
    AREA = stored("Built m² in the pixel")


def _outline(image: Image) -> tuple[np.ndarray, np.ndarray]:
    along = np.linspace(0, 1, 21)
    x, y = (
        np.concatenate([along, along, along * 0, along * 0 + 1]),
        np.concatenate([along * 0, along * 0 + 1, along, along]),
    )
    return cell_frame(image.frame.longitude).pixels(
        *image.frame.degrees(x * image.pixels.width, y * image.pixels.height)
    )


class Settlement:
    def __init__(self, image: Image, units: Units = Units.FOUND, near: Zones | None = None) -> None:
        self.image, part = image, image.pixels
        if near:
            part &= near.fractions(image.frame).box
        if part.empty:
            raise GridError(
                tr(
                    "'{image}' does not reach '{value}'. Choose layers of the same place.",
                    image=image.name,
                    value=near and near.layer,
                )
            )
        dataset = image.open()
        sample = dataset.GetRasterBand(1).ReadAsArray(
            *part[:2], part.width, part.height, *(min(side, SAMPLE_SIDE_PX) for side in part.shape[::-1])
        )
        levels = np.unique(sample[np.isfinite(sample) & (sample != image.nodata)]).astype(float)
        pixel_m2, most = float(np.prod(image.pixel_m)), levels.max(initial=0)
        if units is Units.FOUND:
            units = self._units(levels, pixel_m2)
        self.units, self.measures_roofs = units, units is not Units.SETTLED
        self._full = {Units.SETTLED: most or 1, Units.SHARE: 1, Units.PERCENT: 100, Units.AREA: pixel_m2}[units]
        # A mask is often saved with "not settled" as its no-data value, so that it draws as clear.
        self._options = {"srcNodata": "None"} if image.nodata == 0 else {}
        if (units is Units.SETTLED and (levels > 0).sum() > 1) or most > 1.05 * self._full or levels.min(initial=0) < 0:
            raise GridError(
                tr(
                    "'{image}' has values from {levels:g} to {most:g}, which do not fit '{units}'. Choose other "
                    "units, set its no-data value, or turn its classes into 0 and 1 in the raster calculator.",
                    image=image.name,
                    levels=levels[0],
                    most=most,
                    units=tr(units.value),
                )
            )

    def _units(self, levels: np.ndarray, pixel_m2: float) -> Units:
        most = levels.max(initial=0)
        if "BUILT_S" in f"{self.image.source.path} {self.image.name}".upper():
            return Units.AREA
        if (levels > 0).sum() <= 1 and most in (0, 1, 100, 255):
            return Units.SETTLED
        if most <= 1:
            return Units.SHARE
        if most > 100 or (most > 30 and len(levels) > 20 and not 110 < pixel_m2 < 1000):
            return Units.AREA if most > 100 else Units.PERCENT
        raise GridError(
            tr(
                "The values of '{image}', up to {most:g}, could be classes, percent or m². Say which in 'Units'.",
                image=self.image.name,
                most=most,
            )
        )

    def shares(self, cells: Box) -> np.ndarray:
        """NaN where the raster has no data."""
        return (warped(self.image, cells, "average", **self._options) / self._full).clip(0, 1)


def grid_from_settlement(settlement: Settlement, area: Zones | None, path: Path, progress: Progress = silent) -> None:
    image = settlement.image
    fractions = area and area.fractions(cell_frame(area.longitude))
    box = fractions.box if fractions else Box.around(*_outline(image))
    if box.width * box.height > LARGEST_CELLS and not area:
        raise GridError(tr("'{image}' spans more than 5 million km². Give an area, or clip it.", image=image.name))
    if area:
        area.check_size()
    tiles = [tile.moved(box.left, box.top) & box for tile in Box(0, 0, box.width, box.height).tiles(2 * TILE_CELLS)]
    with (
        scratch_beside(path) as scratch,
        closing(Accumulator(scratch / "sums", Packer(box, FIRST_BANDS))) as accumulator,
    ):
        for number, tile in enumerate(tiles):
            progress(0.8 * number / len(tiles))
            cells = np.unique(fractions.pieces(tile).cell) if fractions else np.arange(tile.width * tile.height)
            if len(cells):
                shares, (y, x) = settlement.shares(tile).ravel()[cells], np.divmod(cells, tile.width)
                bands = {BUILT: np.nan_to_num(shares) * cell_area_m2(y + tile.top + 0.5), SEEN: np.isfinite(shares)}
                accumulator.add_sums(CellSums(x + tile.left, y + tile.top, bands))
        if not accumulator.has(SEEN):
            raise GridError(tr("'{image}' holds only no-data there. Choose a raster of this place.", image=image.name))
        measure = ROOF_AREA if settlement.measures_roofs else SETTLED_LAND
        record = {
            "measure": measure,
            "model": stored("settlement raster"),
            "settings": {"layer": image.name, "units": settlement.units.name},
        }
        accumulator.save(path, record, stage(progress, 0.8, 1), counts_buildings=False)
