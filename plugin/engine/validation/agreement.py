"""A building grid against one or two other settlement layers."""

from __future__ import annotations

import heapq
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, cell_area_m2
from ..grids.building_grid import BUILT, SEEN, SETTLED_M2, BuildingGrid
from ..grids.grid_file import GridWriter, new_grid
from ..imagery.image import Image
from ..imagery.warping import warped
from ..runtime.errors import GridError, ZoneError
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, silent
from ..runtime.staging import scratch_beside

TILE_CELLS = 1024  # bounds memory
MOST_PATCHES = 5000  # more than anyone will review
FINE_PIXEL_M = 20  # a cell holds several finer pixels, and is settled if any of them is

ONLY_OURS = stored("only Hearth")
ONLY_THEIRS = stored("all but Hearth")
VERDICTS = (stored("false positive"), stored("false negative"), stored("valid"), stored("undetermined"))
UNREVIEWED = stored("not yet reviewed")


class Patch(NamedTuple):
    """Touching cells on which Hearth disagrees with all the other layers."""

    km2: float
    kind: str  # ONLY_OURS or ONLY_THEIRS
    wkb: bytes  # in EPSG:4326


class Agreement(NamedTuple):
    """How much land each combination of layers calls settled."""

    names: list[str]  # ours first
    km2: NDArray[np.float64]  # by combination: bit n is set where layer n is settled
    patches: list[Patch]  # where ours stands alone, largest first
    patch_count: int


def combination_labels(names: Sequence[str]) -> list[str]:
    """The names of the layers that are settled, for each combination in order."""
    return [
        " + ".join(name for bit, name in enumerate(names) if code >> bit & 1) or tr("None")
        for code in range(2 ** len(names))
    ]


def _settled(layer: Image, tile: Box) -> NDArray[np.floating]:
    """1 or 0, and NaN beyond the layer's edge. Inside it, no-data is how such layers mark empty land."""
    values = warped(layer, tile, "max" if max(layer.pixel_m) < FINE_PIXEL_M else "near")
    inside = ~np.isnan(values) | ~np.isnan(warped(layer, tile, "near", srcNodata="None"))
    return np.where(inside, values > 0, np.nan)


def _largest_patches(lone: GridWriter, scratch: Path, progress: Progress) -> tuple[list[Patch], int]:
    """The largest patches of more than one cell, and how many there are in all. `lone` is 1 for ours, 2 for theirs."""
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(scratch / "patches.gpkg"))
    layer = store.CreateLayer("patches", options=["SPATIAL_INDEX=NO"])
    layer.CreateField(ogr.FieldDefn("kind", ogr.OFTInteger))
    band = lone.dataset.GetRasterBand(1)
    layer.StartTransaction()
    gdal.Polygonize(band, band, layer, 0)
    layer.CommitTransaction()
    largest: list[Patch] = []
    count = 0
    for feature in layer:
        progress(0.9)
        shape = feature.GetGeometryRef()
        cells = round(shape.GetArea() * CELLS_PER_DEGREE**2)
        if cells <= 1:
            continue
        count += 1
        _, _, south, north = shape.GetEnvelope()
        km2 = cells * float(cell_area_m2((south + north) / 2 * CELLS_PER_DEGREE)) / 1e6
        kind = ONLY_OURS if feature.GetField(0) == 1 else ONLY_THEIRS
        heapq.heappush(largest, Patch(km2, kind, bytes(shape.ExportToWkb())))
        if len(largest) > MOST_PATCHES:
            heapq.heappop(largest)
    return sorted(largest, reverse=True), count


def compare_settlement(
    grid: BuildingGrid, others: Sequence[Image], path: Path, progress: Progress = silent
) -> Agreement:
    """Compare the layers, and write each cell's combination to `path`: NaN where any layer has not seen it."""
    if not 1 <= len(others) <= 2:
        raise GridError(tr("Choose one or two other settlement layers."))
    names = ["Hearth", *(layer.name for layer in others)]
    km2 = np.zeros(2 ** len(names))
    only_ours = 1
    all_but_ours = len(km2) - 2
    tiles = list(grid.pixels.tiles(TILE_CELLS))
    record = {"combinations": combination_labels(names)}
    with (
        scratch_beside(path) as scratch,
        new_grid(path, grid.box, "agreement", ["combination"], record, nodata=np.nan) as out,
    ):
        lone = GridWriter(scratch / "lone.tif", grid.box, ["kind"])
        for number, pixels in enumerate(tiles):
            progress(0.8 * number / len(tiles))
            tile = pixels.moved(grid.box.left, grid.box.top) & grid.box
            ours = grid.read(tile, ())
            if ours[SEEN].any():
                code = np.where(ours[SEEN] >= 0.5, ours[BUILT] >= SETTLED_M2, np.nan)
                code += sum(_settled(layer, tile) * 2**bit for bit, layer in enumerate(others, 1))
                out.write(tile, code[None])
                lone.write(tile, np.select([code == only_ours, code == all_but_ours], [1, 2])[None])
                rows, columns = np.nonzero(~np.isnan(code))
                cell_km2 = cell_area_m2(rows + tile.top + 0.5) / 1e6
                km2 += np.bincount(code[rows, columns].astype(int), cell_km2, len(km2))
        if not km2.any():
            raise GridError(
                tr(
                    "No land seen by '{grid}' lies in all the other layers. Choose layers of the same place.",
                    grid=grid.name,
                )
            )
        patches, count = _largest_patches(lone, scratch, progress)
        lone.close()
    return Agreement(names, km2, patches, count)


def verdict_totals(verdicts: Sequence[object], amounts: NDArray[np.float64]) -> dict[str, NDArray[np.float64]]:
    """For each verdict, the number of areas and the sum of each column of `amounts`."""
    given = np.array([str(verdict or UNREVIEWED).strip().lower() for verdict in verdicts], str)
    unknown = set(given) - {*VERDICTS, UNREVIEWED}
    if unknown:
        raise ZoneError(
            tr("'{min}' is not a verdict. Use one of: {names}.", min=min(unknown), names=", ".join(VERDICTS))
        )
    return {name: np.array([np.sum(given == name), *amounts[given == name].sum(0)]) for name in (*VERDICTS, UNREVIEWED)}
