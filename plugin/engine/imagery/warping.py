"""Other people's rasters of levels or classes on the 1 arc-second grid. Counts must never come this way."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84
from ..runtime.errors import GridError
from ..runtime.language import tr
from .image import Image


def warped(image: Image, box: Box, resampling: str, **options: Any) -> NDArray[np.float32]:
    """Band 1 over a box of cells, NaN where it has no data. `resampling` and `options` are gdal.Warp's."""
    try:
        band = gdal.Translate(
            "", image.open(), format="VRT", bandList=[1], outputSRS=image.frame.crs, noData=image.nodata
        )
        cells = gdal.Warp(
            "",
            band,
            format="MEM",
            dstSRS=WGS84,
            outputBounds=[edge / CELLS_PER_DEGREE for edge in (box.left, -box.bottom, box.right, -box.top)],
            width=box.width,
            height=box.height,
            outputType=gdal.GDT_Float32,
            dstNodata=np.nan,
            resampleAlg=resampling,
            **options,
        )
    except RuntimeError as error:
        raise GridError(
            tr("Cannot read '{image}' ({error}). Replace it or leave it out.", image=image.name, error=error)
        ) from error
    return cells.ReadAsArray()
