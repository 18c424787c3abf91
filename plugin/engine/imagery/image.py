"""One image file: where it lies, which bands are its colours, and which of its pixels show ground."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import Frame, check_crs, reference_system
from ..runtime.errors import CrsError, ImageryError
from ..runtime.language import tr

COLOURS = {"red": gdal.GCI_RedBand, "green": gdal.GCI_GreenBand, "blue": gdal.GCI_BlueBand}


@dataclass(frozen=True)
class ImageSource:
    """A path that GDAL opens, with what the user has said about it beyond the file."""

    path: str
    name: str
    crs: str = ""
    rgb_bands: tuple[int, ...] = ()
    nodata: float | None = None


def _colour_bands(dataset: gdal.Dataset) -> tuple[int, ...]:
    bands = [dataset.GetRasterBand(number) for number in range(1, dataset.RasterCount + 1)]
    by_name = {band.GetDescription().strip().lower(): number for number, band in enumerate(bands, 1)}
    by_role = {band.GetColorInterpretation(): number for number, band in enumerate(bands, 1)}
    if all(name in by_name for name in COLOURS):
        return tuple(by_name[name] for name in COLOURS)
    if all(role in by_role for role in COLOURS.values()):
        return tuple(by_role[role] for role in COLOURS.values())
    return (1, 2, 3) if len(bands) >= 3 else (1,)


def not_a_file(layer: str) -> ImageryError:
    return ImageryError(
        tr(
            "'{layer}' is an online or virtual layer, and this input must be a file. Save the part that you need as a "
            "GeoTIFF with Export > Save As.",
            layer=layer,
        )
    )


class Image:
    channels, tile_rows = 3, 0
    baseline: int | None = None  # of Sentinel-2's processing, where that is known
    may_change = False  # without a trace in any file

    def __init__(self, source: ImageSource) -> None:
        self.source, self.name = source, source.name
        dataset = self.open()
        self.pixels = Box(0, 0, dataset.RasterXSize, dataset.RasterYSize)
        # QGIS adds an .aux.xml of statistics to a file that it has merely drawn.
        self.files = [name for name in dataset.GetFileList() or [] if not name.endswith(".aux.xml")]
        self.frame = self._locate(dataset)
        self.pixel_m = self.frame.pixel_size_m(self.pixels.width / 2, self.pixels.height / 2)
        self.band_names = [dataset.GetRasterBand(n).GetDescription() for n in range(1, dataset.RasterCount + 1)]
        self.bands = source.rgb_bands or _colour_bands(dataset)
        band = dataset.GetRasterBand(self.bands[0])
        table = band.GetColorTable()
        self._palette = table and np.array([table.GetColorEntry(i) for i in range(table.GetCount())], np.uint8)
        self.is_bytes = band.DataType == gdal.GDT_Byte or bool(table)
        self.in_strips = band.GetBlockSize()[0] >= self.pixels.width
        self.tile_rows = (
            band.GetBlockSize()[1] if dataset.GetDriver().ShortName == "GTiff" and not self.in_strips else 0
        )
        self.nodata = band.GetNoDataValue() if source.nodata is None else source.nodata
        self._has_mask = bool(band.GetMaskFlags() & gdal.GMF_PER_DATASET)

    def open(self) -> gdal.Dataset:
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
        crs, transform = self.source.crs or dataset.GetProjection(), dataset.GetGeoTransform(can_return_null=True)
        check_crs(self.name, crs)
        if not transform:
            raise ImageryError(
                tr(
                    "'{name}' is not placed on a map grid. Georeference it, or run Raster > Projections > Warp on it.",
                    name=self.name,
                )
            )
        frame = Frame(crs, tuple(transform))
        width, height = self.pixels.width, self.pixels.height
        try:
            longitude, _ = frame.degrees(np.array([width / 2, 0, width]), np.array([height / 2, 0, height]))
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

    def has_white_corner(self, dataset: gdal.Dataset) -> bool:
        corners = [(x, y) for x in (0, self.pixels.width - 1) for y in (0, self.pixels.height - 1)]
        return self.is_bytes and any(
            (self.read(dataset, Box(x, y, x + 1, y + 1), (1, 1))[0] == 255).all() for x, y in corners
        )

    def read_values(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
        """The stored values of `box` averaged down to `shape`, and which pixels the file declares valid."""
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
        if values.dtype.kind == "f":
            valid &= np.isfinite(values).all(0)
        return values, valid

    def read(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
        """The same as red, green and blue."""
        values, valid = self.read_values(dataset, box, shape)
        if self._palette is not None:
            values = np.moveaxis(self._palette.take(values[0], axis=0, mode="clip"), -1, 0)
            valid &= values[3] > 0
        return values[:3] if len(values) > 1 else values.repeat(3, 0), valid
