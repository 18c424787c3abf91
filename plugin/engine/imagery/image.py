"""One image file: where it lies, which bands are its colours, and which of its pixels show ground."""

from __future__ import annotations

import copy
import re
from dataclasses import dataclass, replace
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import Frame, check_crs, reference_system
from ..geometry.zones import Zones
from ..runtime.errors import CrsError, ImageryError
from ..runtime.language import tr
from .decoded import DecodedBlocks, Masked
from .vrt import scenes_in_vrt

COLOURS = {"red": gdal.GCI_RedBand, "green": gdal.GCI_GreenBand, "blue": gdal.GCI_BlueBand}

LOWEST_VALUE = -9999  # this, and what lies beyond these, is fill that a file has failed to declare
HIGHEST_VALUE = 1e30

WIDEST_PLAIN_STRIP_PX = 2560  # one window spans such a file, so nothing is decoded twice
STRIPS_AT_ONCE = 128  # rows
COSTLY_TILE_PX = 1024


@dataclass(frozen=True)
class ImageSource:
    """A path that GDAL opens, with what the user has said about it beyond the file."""

    path: str
    name: str
    crs: str = ""
    rgb_bands: tuple[int, ...] = ()
    nodata: float | None = None


def _colour_bands(dataset: gdal.Dataset) -> tuple[int, ...]:
    """The numbers of red, green and blue: by name, else by colour role, else the first three. Or the only band."""
    bands = [dataset.GetRasterBand(number) for number in range(1, dataset.RasterCount + 1)]
    by_name = {band.GetDescription().strip().lower(): number for number, band in enumerate(bands, 1)}
    by_role = {band.GetColorInterpretation(): number for number, band in enumerate(bands, 1)}
    if all(name in by_name for name in COLOURS):
        return tuple(by_name[name] for name in COLOURS)
    if all(role in by_role for role in COLOURS.values()):
        return tuple(by_role[role] for role in COLOURS.values())
    return (1, 2, 3) if len(bands) >= 3 else (1,)


def _palette_of(band: gdal.Band) -> NDArray[np.uint8] | None:
    """Red, green, blue and alpha for each stored value, if the band has a colour table."""
    table = band.GetColorTable()
    if not table:
        return None
    return np.array([table.GetColorEntry(index) for index in range(table.GetCount())], np.uint8)


def _files_behind(dataset: gdal.Dataset) -> list[str]:
    """The files that hold a raster, through VRTs at any depth."""
    files = list(dataset.GetFileList() or [])
    if dataset.GetDriver().ShortName == "VRT":
        known = set(files)
        for file in files:  # which grows as VRTs are found in it
            if gdal.IdentifyDriverEx(file, allowed_drivers=["VRT"]):
                behind = [name for name in gdal.Open(file).GetFileList() if name not in known]
                known.update(behind)
                files += behind
    # QGIS adds an .aux.xml of statistics to a file that it has merely drawn.
    return [file for file in files if not file.endswith(".aux.xml")]


def not_a_file(layer: str) -> ImageryError:
    """The error for an online layer where only a file will do."""
    return ImageryError(
        tr(
            "'{layer}' is an online or virtual layer, and this input must be a file. Save the part that you need as a "
            "GeoTIFF with Export > Save As.",
            layer=layer,
        )
    )


class Image:
    """A raster's header. It keeps no file open, so any thread or machine may use it: each calls `open` for itself."""

    channels = 3  # that `read` gives
    tile_rows = 0  # the height of a tiled GeoTIFF's tiles
    costly_block: tuple[int, int] | None = None  # the width and height of what is best decoded only once
    area: Zones | None = None  # the ground that a run asks for
    baseline: int | None = None  # of Sentinel-2's processing, where that is known
    may_change = False  # without a trace in any file

    def __init__(self, source: ImageSource) -> None:
        self.source = source
        self.name = source.name
        dataset = self.open()
        self.pixels = Box(0, 0, dataset.RasterXSize, dataset.RasterYSize)
        self.files = _files_behind(dataset)
        self.frame = self._locate(dataset)
        self.pixel_m = self.frame.pixel_size_m(*self.frame.middle_on_earth(self.pixels.width, self.pixels.height))
        self.band_names = [dataset.GetRasterBand(n).GetDescription() for n in range(1, dataset.RasterCount + 1)]
        if stated := re.match(r"\d+", dataset.GetMetadataItem("PROCESSING_BASELINE") or ""):
            self.baseline = int(stated[0])
        self.bands = source.rgb_bands or _colour_bands(dataset)
        band = dataset.GetRasterBand(self.bands[0])
        self._palette = _palette_of(band)
        self.is_bytes = band.DataType == gdal.GDT_Byte or self._palette is not None
        block_width, block_height = band.GetBlockSize()
        self.in_strips = block_width >= self.pixels.width
        if dataset.GetDriver().ShortName == "GTiff" and not self.in_strips:
            self.tile_rows = block_height
        elif self.in_strips and self.pixels.width > WIDEST_PLAIN_STRIP_PX:
            self.costly_block = (self.pixels.width, STRIPS_AT_ONCE)
        elif not self.in_strips and min(block_width, block_height) >= COSTLY_TILE_PX:
            self.costly_block = (block_width, block_height)
        self._decoded = DecodedBlocks.shared()
        self._opening = uuid4()  # its blocks are not those of the same file opened later, which may have changed
        self.nodata = band.GetNoDataValue() if source.nodata is None else source.nodata
        self._has_mask = bool(band.GetMaskFlags() & gdal.GMF_PER_DATASET)

    def focused_on(self, area: Zones | None) -> list[Image]:
        """The images that a run over `area` should read in place of this one, the sharpest first."""
        images = self._scenes() or [copy.copy(self)]
        for image in images:
            image.area = area
        return images

    def _scenes(self) -> list[Image]:
        """The scenes that it lays side by side, if it is such a VRT."""
        scenes = [Image(replace(self.source, path=text)) for text in scenes_in_vrt(self.open())]
        for scene in scenes:
            scene.files = self.files
        return scenes

    def settings(self) -> dict[str, Any]:
        """What bears on the pixels that are read, beyond the source and its files, for JSON."""
        return {}

    def open(self) -> gdal.Dataset:
        """A dataset for one thread's use."""
        try:
            dataset = gdal.Open(self.source.path)
        except RuntimeError as error:
            raise ImageryError(
                tr(
                    "Cannot open '{name}' ({error}). Check that the file is there and whole.",
                    name=self.name,
                    error=error,
                )
            ) from error
        if not dataset.RasterCount:
            raise ImageryError(
                tr("'{name}' holds several rasters. Add the one that you want as a layer of its own.", name=self.name)
            )
        return dataset

    def _locate(self, dataset: gdal.Dataset) -> Frame:
        crs = self.source.crs or dataset.GetProjection()
        transform = dataset.GetGeoTransform(can_return_null=True)
        check_crs(self.name, crs)
        if not transform:
            raise ImageryError(
                tr(
                    "'{name}' is not placed on a map grid. Georeference it, or run Raster > Projections > Warp on it.",
                    name=self.name,
                )
            )
        frame = Frame(crs, tuple(transform))
        try:
            x, y = frame.middle_on_earth(self.pixels.width, self.pixels.height)
            longitude, _ = frame.degrees(np.array([x]), np.array([y]))
        except CrsError as error:
            raise ImageryError(
                tr(
                    "The coordinates of '{name}' do not fit its coordinate reference system, {getname}. Set the right "
                    "one in Layer Properties > Source.",
                    name=self.name,
                    getname=reference_system(crs).GetName(),
                )
            ) from error
        return replace(frame, longitude=float(longitude[0]))

    def border_values(self, dataset: gdal.Dataset) -> set[float]:
        """The values besides 0 that may fill an undeclared border: those that all bands of a corner share.

        Tin roofs burn out to white, so in 8 bits white is a border only in a file that starts with it.
        """
        corners = [Box(x, y, x + 1, y + 1) for x in (0, self.pixels.width - 1) for y in (0, self.pixels.height - 1)]
        colours = [self.read(dataset, corner, (1, 1))[0].ravel() for corner in corners]
        greys = {colour[0].item() for colour in colours if (colour == colour[0]).all()}
        return greys & {255} if self.is_bytes else greys - {0}

    def read_values(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> Masked:
        """The stored values of `box` averaged down to `shape`, and which pixels the file declares valid."""
        across, down = box.width // shape[1], box.height // shape[0]
        in_whole_steps = box.shape == (shape[0] * down, shape[1] * across)
        if not (self.costly_block and in_whole_steps and (self.in_strips or box.shape == shape)):
            return self._decode(dataset, box, shape)

        # From here on, boxes are in averaged pixels, which start this far into the file.
        left, top = box.left % across, box.top % down
        return self._decoded.read(
            raster=(self._opening, self.bands, across, down, left, top),
            box=Box(box.left // across, box.top // down, box.right // across, box.bottom // down),
            whole=Box(0, 0, (self.pixels.width - left) // across, (self.pixels.height - top) // down),
            size=(self.costly_block[0], max(self.costly_block[1] // down, 1)),
            decode=lambda block: self._decode(dataset, block.scaled(across, down).moved(left, top), block.shape),
        )

    def _decode(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> Masked:
        where = (box.left, box.top, box.width, box.height)
        size = {"buf_ysize": shape[0], "buf_xsize": shape[1]}
        resampling = gdal.GRIORA_Average if self._palette is None else gdal.GRIORA_NearestNeighbour
        try:
            valid = np.ones(shape, bool)
            if self._has_mask:
                valid = dataset.GetRasterBand(self.bands[0]).GetMaskBand().ReadAsArray(*where, **size) > 0
                if not valid.any():
                    return np.zeros((len(self.bands), *shape), np.uint8), valid
            values = dataset.ReadAsArray(*where, **size, band_list=list(self.bands), resample_alg=resampling)
        except RuntimeError as error:
            raise ImageryError(
                tr(
                    "'{name}' is damaged or cut short ({error}). Copy or download it again.",
                    name=self.name,
                    error=error,
                )
            ) from error
        values = values.reshape(-1, *shape)
        if self.nodata is not None:
            valid &= (values != self.nodata).any(0)  # one band at 0 is a shadow, not a hole
        if values.dtype.kind != "u" and values.itemsize > 1:
            valid &= (values.min(0) > LOWEST_VALUE) & (values.max(0) < HIGHEST_VALUE)  # which NaN is not
        return values, valid

    def read(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> Masked:
        """As `read_values`, but always red, green and blue, from a palette or a grey band too."""
        values, valid = self.read_values(dataset, box, shape)
        if self._palette is not None:
            values = np.moveaxis(self._palette.take(values[0], axis=0, mode="clip"), -1, 0)
            valid &= values[3] > 0
        colours = values[:3] if len(values) > 1 else values.repeat(3, 0)
        return colours, valid
