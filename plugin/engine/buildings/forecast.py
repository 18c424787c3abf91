"""The time and disk that detection will take, from headers alone."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.geodesy import cell_area_m2
from ..imagery.image import Image
from ..runtime.errors import CrsError
from ..runtime.parallel import default_threads
from .detector import Detector

# On one core of an older laptop, half way between town and country.
WORKING_PX_A_SECOND = 8e6  # through the detector
CAREFUL_PX_A_SECOND = 3e6  # of the whole image, though the stronger networks see only its roofs
FILE_PX_A_SECOND = 100e6  # through GDAL's decoder
BYTES_A_BAND_AND_CELL = 2.5  # the grid, and the checkpoint that it is made from
POPULATION_BYTES_A_CELL = 12  # a rough allowance for the population and density grids


class Forecast(NamedTuple):
    """A rough guide, to warn of a long run or a full disk."""

    seconds: float
    megabytes: float


def forecast(
    images: Sequence[Image], detector: Detector, corners: tuple[NDArray[np.floating], NDArray[np.floating]] | None
) -> Forecast:
    """What detecting in these images will take. `corners` are the longitudes and latitudes that bound the zones."""
    is_careful = bool(detector.settings().get("refinements"))
    seconds = ground_m2 = 0.0
    for image in images:
        part = image.pixels
        with suppress(CrsError):  # the run itself will say what is wrong
            part &= Box.around(*image.frame.pixels(*corners)) if corners else part
        file_px = 0 if part.empty else part.width * part.height
        area_m2 = file_px * image.pixel_m[0] * image.pixel_m[1]
        working_px = min(area_m2 / detector.gsd_m**2, file_px)
        seconds += working_px / WORKING_PX_A_SECOND + file_px / FILE_PX_A_SECOND
        if is_careful:
            seconds += working_px / CAREFUL_PX_A_SECOND
        ground_m2 += area_m2
    cells = ground_m2 / float(cell_area_m2(0))
    bytes_a_cell = BYTES_A_BAND_AND_CELL * len(detector.bands) + POPULATION_BYTES_A_CELL
    return Forecast(seconds / default_threads(), cells * bytes_a_cell / 1e6)
