"""GeoTIFFs on the 1 arc-second grid: named bands, and a record of what the file is and how it was made."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from .box import Box
from .errors import GridError
from .geodesy import CELLS_PER_DEGREE, WGS84, reference_system
from .staging import staged

FORMAT_VERSION = 1
LARGEST_BOX_CELLS = 50e9
SPARSE_TILES = ["TILED=YES", "SPARSE_OK=YES", "BIGTIFF=IF_SAFER", "INTERLEAVE=BAND"]
# Small blocks, because allocation reads a margin around each tile and would else decode its neighbours whole.
COMPRESSED = ["COMPRESS=DEFLATE", "ZLEVEL=1", "BLOCKXSIZE=64", "BLOCKYSIZE=64"]


class GridWriter:
    def __init__(self, path: Path, box: Box, bands: Sequence[str], options: Sequence[str] = ()) -> None:
        if box.width * box.height > LARGEST_BOX_CELLS:
            raise GridError(
                f"The inputs span {box.width / CELLS_PER_DEGREE:.0f}° by {box.height / CELLS_PER_DEGREE:.0f}°, "
                "too much for one grid. Run far-apart places one at a time."
            )
        self.box = box
        self.dataset = gdal.GetDriverByName("GTiff").Create(
            str(path), box.width, box.height, len(bands), gdal.GDT_Float32, [*SPARSE_TILES, *options]
        )
        self.dataset.SetSpatialRef(reference_system(WGS84))
        self.dataset.SetGeoTransform([value / CELLS_PER_DEGREE for value in (box.left, 1, 0, -box.top, 0, -1)])
        for number, name in enumerate(bands, 1):
            self.dataset.GetRasterBand(number).SetDescription(name)

    def write(self, box: Box, bands: np.ndarray) -> None:
        self.dataset.WriteArray(bands.astype(np.float32), box.left - self.box.left, box.top - self.box.top)
        self.dataset.FlushCache()  # else GDAL keeps written blocks up to a twentieth of the machine's memory

    def keep_table(self, table: Mapping[str, Any]) -> None:
        """Store something long, in a metadata domain that viewers do not list."""
        self.dataset.SetMetadataItem("TABLE", json.dumps(table, separators=(",", ":")), "HEARTH")

    def close(self) -> None:
        self.dataset = None


@contextmanager
def new_grid(
    path: Path, box: Box, kind: str, bands: Sequence[str], record: Mapping[str, Any], nodata: float | None = None
) -> Iterator[GridWriter]:
    with staged(path) as partial:
        writer = GridWriter(partial, box, bands, COMPRESSED)
        try:
            writer.dataset.SetMetadata(
                {"HEARTH_KIND": kind, "HEARTH_FORMAT": str(FORMAT_VERSION), "HEARTH_RECORD": json.dumps(record)}
            )
            if nodata is not None:
                writer.dataset.GetRasterBand(1).SetNoDataValue(nodata)
            yield writer
        finally:
            writer.close()


class GridFile:
    """A raster opened for reading. One that Hearth wrote must be of the `kind` asked for."""

    def __init__(self, path: str | Path, kind: str) -> None:
        self.name = Path(path).name
        try:
            self.dataset = gdal.Open(str(path))
        except RuntimeError as error:
            raise GridError(f"Cannot open '{self.name}' ({error}). Choose a {kind} grid file.") from error
        metadata = self.dataset.GetMetadata()
        if metadata.get("HEARTH_KIND", kind) != kind:
            raise GridError(f"'{self.name}' is a {metadata['HEARTH_KIND']} grid. Choose the {kind} grid instead.")
        if int(metadata.get("HEARTH_FORMAT", FORMAT_VERSION)) > FORMAT_VERSION:
            raise GridError(f"'{self.name}' was written by a newer Hearth. Update the plugin to open it.")
        self.record: dict[str, Any] = json.loads(metadata.get("HEARTH_RECORD", "{}"))
        self.pixels = Box(0, 0, self.dataset.RasterXSize, self.dataset.RasterYSize)
        self.band_numbers = {
            self.dataset.GetRasterBand(number).GetDescription(): number
            for number in range(1, self.dataset.RasterCount + 1)
        }

    def table(self) -> dict[str, Any]:
        return json.loads(self.dataset.GetMetadataItem("TABLE", "HEARTH") or "{}")

    def read_band(self, number: int, box: Box) -> np.ndarray:
        """A box of the file's own pixels, with NaN for no-data and beyond its edge."""
        values = np.full(box.shape, np.nan, np.float32)
        inside = box & self.pixels
        if not inside.empty:
            band, part = self.dataset.GetRasterBand(number), values[inside.within(box)]
            try:
                band.ReadAsArray(inside.left, inside.top, inside.width, inside.height, buf_obj=part)
                if band.GetMaskFlags() != gdal.GMF_ALL_VALID:
                    part[band.GetMaskBand().ReadAsArray(inside.left, inside.top, *inside.shape[::-1]) == 0] = np.nan
            except RuntimeError as error:
                raise GridError(f"'{self.name}' is damaged ({error}). Copy or make it again.") from error
            if band.GetScale() or band.GetOffset():
                part[:] = part * (band.GetScale() or 1) + (band.GetOffset() or 0)
        return values

    def close(self) -> None:
        self.dataset = None

    def forget_blocks(self) -> None:
        self.dataset.FlushCache()
