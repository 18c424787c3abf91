"""The part of a GeoTIFF on a server that shows an area, with nothing else of it downloaded.

GDAL could read the address itself, but not through QGIS's network settings, nor politely, nor so that a stopped run
resumes. So the bytes are fetched here, and shown to GDAL as a file with holes.
"""

from __future__ import annotations

import math
import struct
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import Any, Callable, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..geometry.box import Box
from ..geometry.geodesy import Frame, apply
from ..runtime.gdal_scope import quietly
from ..runtime.language import tr
from ..runtime.progress import Progress, silent
from .addresses import host_of
from .area import Area, polygon
from .client import LARGEST_REPLY_BYTES, Client
from .downloads import Downloads, read_span
from .errors import ServiceError
from .tiff_directories import directories

PAGE_BYTES = 1 << 15  # of the header, read at once. It is also the widest gap that one request bridges.
RUN_PIXELS = 1 << 23  # decoded at once
TILE = 256  # the side of a block in the copy
OVERVIEW_STEPS = (4, 16, 64)

Span = tuple[int, int]  # a position in the file, and a number of bytes


def _unreadable(url: str) -> ServiceError:
    return ServiceError(
        tr("An image at {host} is damaged, or is not a GeoTIFF that can be read in parts.", host=host_of(url))
    )


@contextmanager
def _opened(regions: Mapping[int, bytes], overview: int | None) -> Iterator[Callable[[], gdal.Dataset]]:
    """A way to open the TIFF of which only these bytes, by their positions, are at hand."""
    name = f"/vsimem/hearth_{uuid.uuid4().hex}"
    parts = []
    held = 0
    for start, data in regions.items():
        parts.append(
            f'<SubfileRegion><Filename relative="0">{name}.bytes</Filename><DestinationOffset>{start}'
            f"</DestinationOffset><SourceOffset>{held}</SourceOffset><RegionLength>{len(data)}</RegionLength>"
            "</SubfileRegion>"
        )
        held += len(data)
    gdal.FileFromMemBuffer(f"{name}.bytes", b"".join(regions.values()))
    gdal.FileFromMemBuffer(f"{name}.xml", f"<VSISparseFile><Length>{1 << 40}</Length>{''.join(parts)}</VSISparseFile>")
    options = [] if overview is None else [f"OVERVIEW_LEVEL={overview}"]
    try:
        with quietly():
            yield lambda: gdal.OpenEx(f"/vsisparse/{name}.xml", gdal.OF_RASTER, ["GTiff"], options, sibling_files=[""])
    finally:
        gdal.Unlink(f"{name}.xml")
        gdal.Unlink(f"{name}.bytes")


def _merged(offsets: NDArray[np.int64], sizes: NDArray[np.int64]) -> list[Span]:
    """Blocks that lie close together in the file, as one span. A block of no bytes is empty, and is not stored."""
    spans: list[Span] = []
    for start, size in sorted(zip(offsets[sizes > 0].tolist(), sizes[sizes > 0].tolist())):
        if spans and start - sum(spans[-1]) < PAGE_BYTES:
            spans[-1] = spans[-1][0], start + size - spans[-1][0]
        else:
            spans.append((start, size))
    return spans


class Piece(NamedTuple):
    """Some pixels of an image, by band, row and column, and GDAL's mask of them, in which 0 is no data."""

    box: Box
    values: NDArray[Any]
    mask: NDArray[np.uint8]


class RemoteTiff:
    """An image at the coarsest of its overviews whose pixels are no larger than `coarsest_m`, or else at its finest."""

    def __init__(self, client: Client, url: str, coarsest_m: float) -> None:
        self._client = client
        self._url = url
        self._header: dict[int, bytes] = {}
        self._version = ""
        try:
            found = list(directories(self._read_header))
            if any(each.block_width * each.block_height > RUN_PIXELS for each in found):
                raise _unreadable(url)  # its blocks are too large to read in parts
            self._describe(coarsest_m)
        except (LookupError, ValueError, struct.error, RuntimeError) as error:
            raise _unreadable(url) from error
        self._directories = [each for each in found if (each.height, each.width) == self._box.shape]

    def _read_header(self, start: int, size: int) -> bytes:
        pages = range(start // PAGE_BYTES * PAGE_BYTES, start + size, PAGE_BYTES)
        if (len(self._header) + len(pages)) * PAGE_BYTES > LARGEST_REPLY_BYTES:
            raise _unreadable(self._url)
        if missing := [page for page in pages if page not in self._header]:
            data, self._version = read_span(self._client, self._url, missing[0], missing[-1] + PAGE_BYTES - missing[0])
            self._header.update({page: data[page - missing[0] :][:PAGE_BYTES] for page in missing})
        return b"".join(self._header[page] for page in pages)[start % PAGE_BYTES :][:size]

    def _describe(self, coarsest_m: float) -> None:
        with _opened(self._header, None) as open_file:
            whole = open_file()
            frame = Frame(whole.GetProjection(), whole.GetGeoTransform())
            if not frame.crs:
                raise _unreadable(self._url)
            finest_m = max(frame.pixel_size_m(whole.RasterXSize / 2, whole.RasterYSize / 2))
            band = whole.GetRasterBand(1)
            widths = {index: band.GetOverview(index).XSize for index in range(band.GetOverviewCount())}
            fine = [index for index, width in widths.items() if finest_m * whole.RasterXSize / width <= coarsest_m]
            self._overview = min(fine, key=widths.__getitem__, default=None)
            self.pixel_m = finest_m * (1 if self._overview is None else whole.RasterXSize / widths[self._overview])
            del band, whole
        with _opened(self._header, self._overview) as open_file:
            image = open_file()
            self.frame = Frame(frame.crs, image.GetGeoTransform())
            self._box = Box(0, 0, image.RasterXSize, image.RasterYSize)
            roles = [image.GetRasterBand(band + 1).GetColorInterpretation() for band in range(image.RasterCount)]
            self._roles = {band: role for band, role in enumerate(roles, 1) if role != gdal.GCI_AlphaBand}
            self._data_type = image.GetRasterBand(1).DataType
            self._is_lossy = "JPEG" in (image.GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE") or "")
            del image

    def window(self, area: Area) -> Box:
        """The pixels in an area's extent. It may be empty."""
        west, east, south, north = area.projected(self.frame.crs).GetEnvelope()
        corners = np.array([west, east, east, west]), np.array([south, south, north, north])
        return Box.around(*apply(gdal.InvGeoTransform(self.frame.transform), *corners)) & self._box

    def _runs(self, area: Area) -> Iterator[Box]:
        """The pixels of the blocks that an area touches, a few neighbours in a row at a time."""
        layout = self._directories[0]
        size = layout.block_width, layout.block_height
        shape = area.projected(self.frame.crs)
        prepared = shape.CreatePreparedGeometry()
        window = self.window(area)
        columns = range(window.left // size[0], -(-window.right // size[0]))
        longest = max(RUN_PIXELS // math.prod(size), 1)
        for row in range(window.top // size[1], -(-window.bottom // size[1])):
            blocks = (Box(column, row, column + 1, row + 1).scaled(*size) & self._box for column in columns)
            for is_touched, neighbours in groupby(blocks, lambda block: prepared.Intersects(self._outline(block))):
                while is_touched and (run := list(islice(neighbours, longest))):
                    yield Box.union(run)

    def _outline(self, box: Box) -> ogr.Geometry:
        x = np.array([box.left, box.right, box.right, box.left, box.left])
        y = np.array([box.top, box.top, box.bottom, box.bottom, box.top])
        return polygon(np.column_stack(apply(self.frame.transform, x, y)))

    def _spans(self, run: Box) -> list[Span]:
        offsets = []
        sizes = []
        for each in self._directories:
            rows = slice(run.top // each.block_height, -(-run.bottom // each.block_height))
            columns = slice(run.left // each.block_width, -(-run.right // each.block_width))
            offsets.append(each.offsets[:, rows, columns].ravel())
            sizes.append(each.sizes[:, rows, columns].ravel())
        return _merged(np.concatenate(offsets), np.concatenate(sizes))

    def size(self, area: Area) -> int:
        """How many bytes it takes to read an area."""
        return sum(size for run in self._runs(area) for _, size in self._spans(run))

    def _read(self, span: Span, downloads: Downloads | None) -> bytes:
        if downloads:
            return downloads.span(self._url, self._version, *span)
        return read_span(self._client, self._url, *span)[0]

    def pieces(
        self, area: Area, window: Box, downloads: Downloads | None = None, progress: Progress = silent
    ) -> Iterator[Piece]:
        """The pixels within `window` of the blocks that an area touches. With no `downloads`, nothing is kept."""
        runs = [run for run in self._runs(area) if not (run & window).empty]
        for done, run in enumerate(runs):
            progress(done / len(runs))
            box = run & window
            regions = {**self._header}
            for span in self._spans(run):
                regions[span[0]] = max(self._read(span, downloads), regions.get(span[0], b""), key=len)
            with _opened(regions, self._overview) as open_file:
                where = box.left, box.top, box.width, box.height
                try:
                    image = open_file()
                    values = image.ReadAsArray(*where, band_list=list(self._roles)).reshape(-1, *box.shape)
                    mask = image.GetRasterBand(1).GetMaskBand().ReadAsArray(*where)
                except RuntimeError as error:
                    raise _unreadable(self._url) from error
                finally:
                    image = None
            yield Piece(box, values, mask)

    def copy(self, area: Area, downloads: Downloads, path: Path, progress: Progress) -> gdal.Dataset:
        """Write the blocks that an area touches as a GeoTIFF, in which the rest is masked. It is whole once closed."""
        window = self.window(area).blocks(TILE).scaled(TILE, TILE) & self._box  # so that no block is compressed twice
        is_photograph = self._is_lossy and len(self._roles) == 3 and self._data_type == gdal.GDT_Byte
        options = (
            ["COMPRESS=JPEG", "JPEG_QUALITY=92", "PHOTOMETRIC=YCBCR"]
            if is_photograph
            else ["COMPRESS=DEFLATE", "ZLEVEL=1"]
        )
        options += ["TILED=YES", "SPARSE_OK=TRUE", "BIGTIFF=IF_SAFER"]
        driver = gdal.GetDriverByName("GTiff")
        copy = driver.Create(str(path), window.width, window.height, len(self._roles), self._data_type, options)
        copy.SetProjection(self.frame.crs)
        copy.SetGeoTransform(self.frame.transform_at(window.left, window.top))
        for band, role in enumerate(self._roles.values(), 1):
            copy.GetRasterBand(band).SetColorInterpretation(role)
        gdal.SetThreadLocalConfigOption("GDAL_TIFF_INTERNAL_MASK", "YES")
        try:
            copy.CreateMaskBand(gdal.GMF_PER_DATASET)
        finally:
            gdal.SetThreadLocalConfigOption("GDAL_TIFF_INTERNAL_MASK", None)
        for piece in self.pieces(area, window, downloads, progress):
            corner = piece.box.left - window.left, piece.box.top - window.top
            copy.WriteArray(piece.values, *corner)
            copy.GetRasterBand(1).GetMaskBand().WriteArray(piece.mask, *corner)
            copy.FlushCache()
        return copy


def add_overviews(image: gdal.Dataset, resampling: str) -> None:
    """So that QGIS draws a large copy at once."""
    side = max(image.RasterXSize, image.RasterYSize)
    if steps := [step for step in OVERVIEW_STEPS if side >= step * TILE]:
        image.BuildOverviews(resampling, steps)
