"""Move a population grid's people, dwellings and groups onto a target's pixels, and write those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ...geometry.box import Box
from ...geometry.cell_fractions import Pieces
from ...geometry.geodesy import Frame, reference_system
from ...grids.grid_file import LARGEST_BOX_CELLS, SPARSE_TILES
from ...grids.overviews import Overviews
from ...grids.population_grid import BAND_ROUNDING, DWELLINGS, ESTIMATED, EVENLY, PEOPLE, SECOND_ZONE, ZONE, ZoneTable
from ...grids.query import Bands, PopulationGrid
from ...runtime.errors import CrsError, GridError
from ...runtime.language import tr
from ...runtime.parallel import default_threads, in_order
from ...runtime.progress import Progress, silent, stage
from ...runtime.staging import scratch_beside, staged
from ..cells import TILE_CELLS
from .blocks import Blocks
from .overlap import overlaps
from .target import Target

LARGEST_RASTER_PX = 4 * LARGEST_BOX_CELLS  # room for the whole world at 100 m


class Exported(NamedTuple):
    """What an export holds."""

    totals: dict[str, float]  # by band, for those that are amounts
    pixels: Box  # in the target's frame
    beyond: float  # the people outside the target's own extent, for whom the file reaches further
    is_torn: bool  # whether the target's map ends on the date line, and the place lies at both its edges

    @property
    def people(self) -> float:
        """All of them."""
        return self.totals[PEOPLE]


def _groups_by_cell(grid: PopulationGrid, zones: ZoneTable, box: Box, bands: Bands) -> Bands:
    """Each zone in a cell has shares of its own."""
    if not zones.group_shares:
        return {}
    first_zone = bands[ZONE].astype(np.intp) - 1
    shared = np.flatnonzero(bands[SECOND_ZONE])
    parts, _ = grid.parts_in(Pieces(box, np.arange(len(shared)), shared, np.ones(len(shared))), bands)
    groups = {}
    for name, shares in zones.group_shares.items():
        shares = np.nan_to_num(shares).astype(np.float32)
        people = bands[PEOPLE] * shares[first_zone]
        people.ravel()[shared] = np.bincount(parts.polygon, parts.people * shares[parts.zone], len(shared))
        groups[f"est_{name}"] = people
    return groups


def _band_names(grid: PopulationGrid) -> list[str]:
    """A clipped copy of a grid, or an earlier export, has lost its zones but still names its bands."""
    if not grid.zones:
        amounts = [name for name in (DWELLINGS, EVENLY) if name in grid.band_numbers]
        return [PEOPLE, *amounts, ESTIMATED, *(name for name in grid.band_numbers if name.startswith("est_"))]
    return [PEOPLE, DWELLINGS, EVENLY, ESTIMATED, *(f"est_{name}" for name in grid.zones.group_shares)]


def _tiles(grid: PopulationGrid, progress: Progress) -> Iterator[tuple[Box, Bands]]:
    """Boxes of the file's own pixels that have any estimate, with the bands to export."""
    tiles = [tile & grid.pixels for tile in grid.pixels.tiles(TILE_CELLS)]
    for done, pixels in enumerate(tiles):
        progress(done / len(tiles))
        if grid.zones and all(grid.is_blank(grid.band_numbers[name], pixels) for name in (PEOPLE, ESTIMATED)):
            continue
        box = pixels.moved(grid.box.left, grid.box.top)
        bands = grid.read_bands(box)
        if grid.zones:
            bands.update(_groups_by_cell(grid, grid.zones, box, bands))
        else:
            bands[ESTIMATED] = np.isfinite(grid.read_band(1, pixels)).astype(np.float32)
            for name in grid.band_numbers.keys() & _band_names(grid)[1:]:
                bands[name] = np.nan_to_num(grid.read_band(grid.band_numbers[name], pixels))
        if bands[ESTIMATED].any() or bands[PEOPLE].any():
            yield pixels, {name: bands[name] for name in _band_names(grid)}


def _moved(tile: Box, bands: Bands, source: Frame, target: Frame) -> list[tuple[Box, NDArray[np.float32]]]:
    """What one tile adds to boxes of the target's pixels."""
    added = []
    for overlap in overlaps(tile, source, target):
        sums = np.zeros((len(bands), *overlap.pixels.shape), np.float32)
        for index, (name, values) in enumerate(bands.items()):
            patch = values[overlap.cells.within(tile)]
            if patch.any():
                sums[index] = overlap.averaged(patch) if name == ESTIMATED else overlap.summed(patch)
        added.append((overlap.pixels, sums))
    return added


def _box_of(where: NDArray[np.bool_], block: Box) -> Box:
    rows, columns = np.nonzero(where)
    return Box(int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1).moved(*block[:2])


def _extent(blocks: Blocks, own: Box | None) -> tuple[Box, float]:
    """The pixels to write, and the people outside the target's `own` extent.

    That extent is grown until it holds everybody, and is dropped if it holds no land of the grid.
    """
    land = []
    inhabited = []
    beyond = 0.0
    for block, sums in blocks:
        land.append(_box_of(sums.any(axis=0), block))
        people = sums[0]
        if people.any():
            inhabited.append(_box_of(people > 0, block))
        if own and not (own & block).empty:
            people[(own & block).within(block)] = 0
        beyond += float(people.sum(dtype=float)) if own else 0
    if own and any(not (own & box).empty for box in land):
        return Box.union([own, *inhabited]), beyond
    return Box.union(land), beyond


def _is_torn(grid: PopulationGrid, target: Frame, pixels: Box) -> bool:
    middle = np.full(2, grid.pixels.height / 2)
    with suppress(CrsError):  # another maker's grid may have its edges off the Earth
        longitude, latitude = grid.frame.degrees(np.array([0, grid.pixels.width]), middle)
        west, east = target.pixels(longitude, latitude)[0]
        return bool(np.abs(longitude).max() > 180 and west - east > pixels.width / 2)
    return False


def _new_raster(path: Path, frame: Frame, pixels: Box, names: Sequence[str]) -> gdal.Dataset:
    if pixels.width * pixels.height > LARGEST_RASTER_PX:
        raise GridError(
            tr(
                "The export would be {width:,} by {height:,} pixels, too many for one file. Choose larger cells, or a "
                "coordinate reference system that is made for this place.",
                width=pixels.width,
                height=pixels.height,
            )
        )
    options = [*SPARSE_TILES, "COMPRESS=DEFLATE", "ZLEVEL=1"]
    raster = gdal.GetDriverByName("GTiff").Create(
        str(path), pixels.width, pixels.height, len(names), gdal.GDT_Float32, options
    )
    raster.SetSpatialRef(reference_system(frame.crs))
    raster.SetGeoTransform(frame.transform_at(pixels.left, pixels.top))
    for number, name in enumerate(names, 1):
        raster.GetRasterBand(number).SetDescription(name)
        raster.GetRasterBand(number).SetNoDataValue(np.nan)
    return raster


def _fill(
    raster: gdal.Dataset, pixels: Box, blocks: Blocks, names: Sequence[str], progress: Progress
) -> dict[str, float]:
    """Write the blocks, with no-data where nothing has an estimate, and return the total of each amount."""
    totals = np.zeros(len(names))
    overviews = Overviews(raster)
    for done, (block, sums) in enumerate(blocks):
        progress(done / len(blocks))
        common = block & pixels
        if common.empty:
            continue
        sums = sums[(..., *common.within(block))]
        totals += sums.sum(axis=(1, 2), dtype=float)
        estimated = sums[names.index(ESTIMATED)]
        estimated[estimated > 1 - BAND_ROUNDING] = 1
        in_file = common.moved(-pixels.left, -pixels.top)
        raster.WriteArray(np.where(sums.any(axis=0), sums, np.float32(np.nan)), in_file.left, in_file.top)
        raster.FlushCache()
        overviews.add(in_file)
    overviews.finish()
    return {name: total for name, total in zip(names, totals.tolist()) if name != ESTIMATED}


def export(grid: PopulationGrid, target: Target, path: Path, progress: Progress = silent) -> Exported:
    """Write a GeoTIFF on the target's pixels. Each cell's people are shared among them by area."""
    names = _band_names(grid)
    with scratch_beside(path) as scratch:
        blocks = Blocks(scratch, len(names))
        tiles = _tiles(grid, stage(progress, 0, 0.9))
        for added in in_order(lambda tile: _moved(*tile, grid.frame, target.frame), tiles, default_threads()):
            for box, sums in added:
                blocks.add(box, sums)
        if not len(blocks):
            raise GridError(tr("'{grid}' holds nobody. Choose a grid of people per pixel.", grid=grid.name))
        pixels, beyond = _extent(blocks, target.extent)
        with staged(path) as partial:
            raster = _new_raster(partial, target.frame, pixels, names)
            try:
                totals = _fill(raster, pixels, blocks, names, stage(progress, 0.9, 1))
            finally:
                del raster
    return Exported(totals, pixels, beyond, is_torn=not target.extent and _is_torn(grid, target.frame, pixels))
