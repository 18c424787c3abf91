"""From a Sentinel-2 scene's stored numbers to reflectance, or to a message if their scale cannot be known."""

from __future__ import annotations

import re
from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..runtime.errors import ImageryError
from ..runtime.language import stored, tr
from .bands import band_in
from .image import Image

# ESA's products hold reflectance times FULL_SCALE, plus OFFSET from processing baseline 04.00.
FULL_SCALE = 10_000
OFFSET = 1000
OFFSET_FROM_BASELINE = 4
# With the offset, hardly a pixel is this dark. It takes more of them to overrule metadata.
DARKEST_WITH_OFFSET = 0.92 * OFFSET
DARK_SHARE = 0.0002
DARK_SHARE_AGAINST_METADATA = 0.005
BRIGHTEST_REFLECTANCE = 2  # a median above this is not reflectance itself
TRUE_COLOUR_SCALE = 0.28 / 255  # about what ESA's 8-bit pictures span
DIMMEST_PICTURE = 100  # in those, some roof or bare ground reaches this
# Copernicus Browser names a band's file so, and stretches reflectance from 0 to 1 over the whole of its type.
BROWSER_BAND = re.compile(r"[_ ]\(Raw\)", re.IGNORECASE)
# Only cloud and snow, which are white, are this bright in blue or green. Sand is red, and less bright than full scale.
BRIGHTEST_BLUE_OR_GREEN = 0.25
COLOURED_RATIO = 1.2
MOST_IMPOSSIBLE_SHARE = 0.1
# Land is brighter than this, in the infrared or else in some colour. At a tenth of the scale even sand is darker in the
# infrared. Both are set from the usual reflectance of dark forest and burnt ground, not fitted.
DARKEST_LAND_NIR = 0.07
DARKEST_LAND_COLOUR = 0.025
BRIGHT_LAND_PERCENTILE = 90
LEAST_LAND_SHARE = 0.05
LAND_NIR_TO_COLOUR = 1.5  # cloud and water have less
NOISE_OVER_WATER = 0.01
WATER_BLUE_TO_RED = 1.5


class Offset(Enum):
    """Whether 1,000 has been added to a scene's numbers, as it is from processing baseline 04.00."""

    AUTO = stored("From the metadata and the darkest ground")
    ADDED = stored("1,000 has been added")
    NONE = stored("Nothing has been added")


class Scale(NamedTuple):
    """Reflectance is the stored number less `offset`, times `factor`."""

    offset: float
    factor: float


def _unknown_scale(image: Image) -> ImageryError:
    return ImageryError(
        tr(
            "The numbers in '{image}' are neither reflectance from 0 to 1 nor reflectance times 10,000, so their scale "
            "cannot be known. Use the original product, download the raw bands as 32-bit floats, or rescale them "
            "with the Raster Calculator.",
            image=image.name,
        )
    )


def _picture_scale(image: Image, colours: NDArray[np.float32]) -> Scale:
    """Eight bits are too few for reflectance, so only a true-colour picture is taken in them."""
    if "TCI" not in image.source.path:
        has_raw_bands = any(name[:1] in "Bb" and name[1:2].isdigit() and band_in(name) for name in image.band_names)
        if has_raw_bands or np.percentile(colours, 99.9) < DIMMEST_PICTURE:
            raise _unknown_scale(image)
    return Scale(0, TRUE_COLOUR_SCALE)


def _has_offset(numbers: NDArray[np.float32], baseline: int | None) -> bool:
    """Metadata is sometimes wrong about the offset, and dark ground never is."""
    dark_share = (numbers < DARKEST_WITH_OFFSET).any(0).mean()
    if baseline is None:
        return bool(dark_share <= DARK_SHARE)
    return baseline >= OFFSET_FROM_BASELINE and bool(dark_share <= DARK_SHARE_AGAINST_METADATA)


def _impossible_share(reflectance: NDArray[np.floating]) -> float:
    """The share of pixels that are brighter than anything of their colour can be."""
    red, green, blue = reflectance
    too_green = (green > BRIGHTEST_BLUE_OR_GREEN) & (green > COLOURED_RATIO * np.maximum(red, blue))
    too_blue = (blue > 2 * BRIGHTEST_BLUE_OR_GREEN) & (blue > COLOURED_RATIO * red)
    too_red = (red > 3 * BRIGHTEST_BLUE_OR_GREEN) & (red > COLOURED_RATIO * blue)
    return float((too_green | too_blue | too_red).mean())


def _is_too_dark(reflectance: NDArray[np.floating]) -> bool:
    """Whether what has the colour of land, at any scale, is darker than land can be. Water may be darker."""
    red, green, blue, nir = reflectance
    if np.isfinite(nir).any():
        land = nir[(nir > LAND_NIR_TO_COLOUR * np.maximum(green, blue)) & (nir > NOISE_OVER_WATER)]
        darkest = DARKEST_LAND_NIR
    else:
        land = reflectance[:3, blue < WATER_BLUE_TO_RED * red].max(0)
        darkest = DARKEST_LAND_COLOUR
    return land.size > LEAST_LAND_SHARE * red.size and bool(np.percentile(land, BRIGHT_LAND_PERCENTILE) < darkest)


def scale_of(image: Image, in_zones: NDArray[np.float32], anywhere: NDArray[np.float32], offset: Offset) -> Scale:
    """The scale of an image, from columns of stored red, green, blue and infrared, in the zones and in all the file."""
    colours, elsewhere = in_zones[:3], anywhere[:3]
    dataset = image.open()
    band = dataset.GetRasterBand(image.bands[0])
    if band.DataType == gdal.GDT_Byte:
        return _picture_scale(image, colours)
    if band.DataType == gdal.GDT_UInt16 and any(BROWSER_BAND.search(file) for file in image.files):
        return Scale(0, 1 / np.iinfo(np.uint16).max)

    to_numbers = FULL_SCALE if np.median(colours) < BRIGHTEST_REFLECTANCE else 1
    numbers = colours * to_numbers
    has_offset = offset is Offset.ADDED
    if offset is Offset.AUTO:
        has_offset = all(_has_offset(part * to_numbers, image.baseline) for part in (colours, elsewhere))
    is_picture = max(colours.max(), elsewhere.max()) * to_numbers <= 256
    # A product's metadata vouches for its scale, however odd its snow or its lagoons.
    is_too_bright = image.baseline is None and _impossible_share(numbers / FULL_SCALE) > MOST_IMPOSSIBLE_SHARE
    is_too_dark = image.baseline is None and _is_too_dark(np.hstack([in_zones, anywhere]) * to_numbers / FULL_SCALE)
    if is_picture or is_too_bright or is_too_dark:
        raise _unknown_scale(image)
    return Scale(has_offset * OFFSET / to_numbers, to_numbers / FULL_SCALE)
