"""GeoTIFFs on the 1 arc-second grid: named bands, and a record of what the file is and how it was made."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, reference_system
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.staging import staged
from .overviews import Overviews, write_blocks

FORMAT_VERSION = 1
LARGEST_BOX_CELLS = 50e9  # about 60° by 60°; even unwritten blocks take room in the file's index
SPARSE_TILES = ["TILED=YES", "SPARSE_OK=YES", "BIGTIFF=IF_SAFER", "INTERLEAVE=BAND"]
# Small blocks, because allocation reads a margin around each tile and would else decode its neighbours whole.
COMPRESSED = ["COMPRESS=DEFLATE", "ZLEVEL=1", "BLOCKXSIZE=64", "BLOCKYSIZE=64"]


class GridWriter:
    """A new sparse GeoTIFF over a box of cells. Make one with `new_grid`."""

    def __init__(self, path: Path, box: Box, bands: Sequence[str], nodata: float | None = None) -> None:
        if box.width * box.height > LARGEST_BOX_CELLS:
            raise GridError(
                tr(
                    "The inputs span {width:.0f}° by {height:.0f}°, too much for one grid. Run far-apart places one "
                    "at a time.",
                    width=box.width / CELLS_PER_DEGREE,
                    height=box.height / CELLS_PER_DEGREE,
                )
            )
        self.box = box
        self.dataset = gdal.GetDriverByName("GTiff").Create(
            str(path), box.width, box.height, len(bands), gdal.GDT_Float32, [*SPARSE_TILES, *COMPRESSED]
        )
        self.dataset.SetSpatialRef(reference_system(WGS84))
        in_cells = (box.left, 1, 0, -box.top, 0, -1)
        self.dataset.SetGeoTransform([term / CELLS_PER_DEGREE for term in in_cells])
        for number, name in enumerate(bands, 1):
            self.dataset.GetRasterBand(number).SetDescription(name)
        if nodata is not None:
            self.dataset.GetRasterBand(1).SetNoDataValue(nodata)
        self._overviews: Overviews | None = Overviews(self.dataset)

    def write(self, box: Box, bands: np.ndarray) -> None:
        """Write all bands over a box of cells, from an array by band, row and column."""
        pixels = box.moved(-self.box.left, -self.box.top)
        bands = np.asarray(bands, np.float32)
        for number, values in enumerate(bands, 1):
            write_blocks(self.dataset.GetRasterBand(number), values, pixels.left, pixels.top)
        if self._overviews:
            self._overviews.add(pixels, bands)

    def keep_table(self, table: Mapping[str, Any]) -> None:
        """Store something long, in a metadata domain that viewers do not list."""
        self.dataset.SetMetadataItem("TABLE", json.dumps(table, separators=(",", ":")), "HEARTH")

    def finish(self) -> None:
        """Complete the overviews and the index. Unlike `close`, this raises any fault in writing."""
        if self._overviews:
            self._overviews.finish()
        self.dataset.FlushCache()

    def close(self) -> None:
        """Release the file."""
        self._overviews = None
        self.dataset = None


@contextmanager
def new_grid(
    path: Path, box: Box, kind: str, bands: Sequence[str], record: Mapping[str, Any], nodata: float | None = None
) -> Iterator[GridWriter]:
    """A grid to fill, which gets its overviews and its name when the block ends well. `record` is stored as JSON."""
    with staged(path) as partial:
        writer = GridWriter(partial, box, bands, nodata)
        try:
            writer.dataset.SetMetadata(
                {"HEARTH_KIND": kind, "HEARTH_FORMAT": str(FORMAT_VERSION), "HEARTH_RECORD": json.dumps(record)}
            )
            yield writer
            writer.finish()
        finally:
            writer.close()


class _Encoding(NamedTuple):
    """How a band's stored numbers become values."""

    has_mask: bool
    scale: float
    offset: float

    @classmethod
    def of(cls, band: gdal.Band) -> _Encoding:
        return cls(band.GetMaskFlags() != gdal.GMF_ALL_VALID, band.GetScale() or 1, band.GetOffset() or 0)


class _ThreadState(threading.local):
    """What each thread has of a file, since a GDAL dataset serves one at a time. It is closed when the thread ends."""

    dataset: gdal.Dataset | None = None
    keeps_blocks = False


class GridFile:
    """A raster that any number of threads may read. One that Hearth wrote must be of the `kind` asked for."""

    def __init__(self, path: str | Path, kind: str) -> None:
        self.name = Path(path).name
        self._path = str(path)
        self._kind = kind
        self._thread = _ThreadState()
        metadata = self.dataset.GetMetadata()
        if metadata.get("HEARTH_KIND", kind) != kind:
            raise GridError(
                tr(
                    "'{name}' is a {hearth_kind} grid. Choose the {kind} grid instead.",
                    name=self.name,
                    hearth_kind=tr(metadata["HEARTH_KIND"]),
                    kind=tr(kind),
                )
            )
        if int(metadata.get("HEARTH_FORMAT", FORMAT_VERSION)) > FORMAT_VERSION:
            raise GridError(tr("'{name}' was written by a newer Hearth. Update the plugin to open it.", name=self.name))
        self.is_hearths = "HEARTH_KIND" in metadata  # GDAL's tools pass that on to a copy
        self.record: dict[str, Any] = json.loads(metadata.get("HEARTH_RECORD", "{}"))
        self.pixels = Box(0, 0, self.dataset.RasterXSize, self.dataset.RasterYSize)
        bands = {number: self.dataset.GetRasterBand(number) for number in range(1, self.dataset.RasterCount + 1)}
        self.band_numbers = {band.GetDescription(): number for number, band in bands.items()}
        # Asked once, because the answer takes parsing all the metadata, which may be megabytes.
        self._encodings = {number: _Encoding.of(band) for number, band in bands.items()}

    @property
    def dataset(self) -> gdal.Dataset:
        """The file, as the calling thread has it open."""
        if self._thread.dataset is None:
            try:
                self._thread.dataset = gdal.Open(self._path)
            except RuntimeError as error:
                raise GridError(
                    tr(
                        "Cannot open '{name}' ({error}). Choose a {kind} grid file.",
                        name=self.name,
                        error=error,
                        kind=tr(self._kind),
                    )
                ) from error
        return self._thread.dataset

    def table(self) -> dict[str, Any]:
        """What `GridWriter.keep_table` stored."""
        return json.loads(self.dataset.GetMetadataItem("TABLE", "HEARTH") or "{}")

    def read_band(self, number: int, box: Box) -> NDArray[np.float32]:
        """A box of the file's own pixels, with NaN for no-data and beyond its edge."""
        inside = box & self.pixels
        values = np.empty(box.shape, np.float32) if inside == box else np.full(box.shape, np.nan, np.float32)
        if not inside.empty:
            band = self.dataset.GetRasterBand(number)
            has_mask, scale, offset = self._encodings[number]
            part = values[inside.within(box)]
            window = (inside.left, inside.top, inside.width, inside.height)
            try:
                band.ReadAsArray(*window, buf_obj=part)
                if has_mask:
                    part[band.GetMaskBand().ReadAsArray(*window) == 0] = np.nan
            except RuntimeError as error:
                raise GridError(
                    tr("'{name}' is damaged ({error}). Copy or make it again.", name=self.name, error=error)
                ) from error
            if (scale, offset) != (1, 0):
                part[:] = part * scale + offset
        return values

    def is_blank(self, number: int, box: Box) -> bool:
        """Whether a sparse file has nothing stored for this box of a band. It takes no reading."""
        band = self.dataset.GetRasterBand(number)
        status, _ = band.GetDataCoverageStatus(box.left, box.top, box.width, box.height)
        return bool(status == gdal.GDAL_DATA_COVERAGE_STATUS_EMPTY)

    def close(self) -> None:
        """Release the file, which Windows cannot replace while it is open."""
        self._thread = _ThreadState()

    def forget_blocks(self) -> None:
        """Empty GDAL's cache of this file, so that memory stays flat over a long read."""
        if not self._thread.keeps_blocks:
            self.dataset.FlushCache()

    @contextmanager
    def blocks_kept(self) -> Iterator[None]:
        """Put off `forget_blocks` on this thread until the end, so that reads of one tile decode it once."""
        was_keeping = self._thread.keeps_blocks
        self._thread.keeps_blocks = True
        try:
            yield
        finally:
            self._thread.keeps_blocks = was_keeping
        self.forget_blocks()
