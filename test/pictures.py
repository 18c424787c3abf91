"""Sharp imagery spoilt in known ways, ground that has no buildings, and the picture that a model is given."""

import numpy as np
from osgeo import gdal, gdal_array
from scipy import ndimage

from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.imagery.pictures import PictureReader
from hearth.plugin.engine.imagery.reader import MosaicReader
from hearth.test.builders import UTM, zones_of


def as_bytes(values):
    return np.rint(values).clip(1, 255).astype(np.uint8)


def by_channel(*values):
    return np.array(values, float)[:, None, None]


def billows(shape, falloff=1.0, seed=0):
    """Random swells of every size, with unit spread. Larger ones are higher by the power `falloff`."""
    random = np.random.RandomState(seed)
    summed = sum(
        ndimage.gaussian_filter(random.randn(*shape), size_px) * size_px ** (1 + falloff)
        for size_px in (1, 2, 4, 8, 16, 32)
    )
    return (summed - summed.mean()) / summed.std()


def smooth(colour, swell, noise, shape=(512, 512), falloff=1.5):
    """Cloud, water or sand: one colour, shaded by a share `swell`, with a sensor's noise."""
    grain = np.random.RandomState(1).normal(0, noise, shape)
    return by_channel(*colour) * (1 + swell * billows(shape, falloff)) + grain


SMOOTH = {
    "white cloud": lambda: smooth((235, 235, 238), 0.03, 0.5),
    "grey cloud": lambda: smooth((180, 178, 176), 0.1, 0),
    "noisy cloud": lambda: smooth((170, 170, 170), 0.08, 2),
    "calm water": lambda: smooth((62, 84, 96), 0.03, 0),
    "rippled water": lambda: smooth((62, 84, 96), 0.03, 3),
    "dunes": lambda: smooth((205, 170, 125), 0.1, 0),
    "rough sand": lambda: smooth((205, 170, 125), 0.05, 1.5, falloff=0.5),
}


def enlarged(pixels, times, resampling="bilinear"):
    """As coarse imagery looks when it is saved with small pixels."""
    height, width = pixels.shape[1:]
    coarse = gdal.Translate(
        "",
        gdal_array.OpenArray(np.ascontiguousarray(pixels)),
        format="MEM",
        width=round(width / times),
        height=round(height / times),
        resampleAlg="average",
    )
    return gdal.Translate("", coarse, format="MEM", width=width, height=height, resampleAlg=resampling).ReadAsArray()


def zone_over(width_px, height_px):
    """The top left of a raster in the builders' half-metre grid."""
    right, bottom = 500_000 + width_px / 2, 100_000 - height_px / 2
    return zones_of(
        f"POLYGON ((500000 100000, {right} 100000, {right} {bottom}, 500000 {bottom}, 500000 100000))", crs=UTM
    )


def picture_of(*paths, area=None):
    """The calibrated pixels of one mosaic, and which are seen, before any cloud is looked for."""
    (mosaic,) = Plan([ImageSource(str(path), path.name) for path in paths], area).mosaics
    pixels, seen = PictureReader.calibrated(MosaicReader(mosaic)).read_clear(
        mosaic.box, lambda pixels, _: (pixels, None)
    )
    return pixels.astype(float), seen
