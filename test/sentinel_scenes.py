"""A synthetic Sentinel-2 scene, and the ways in which it is delivered."""

import shutil

import numpy as np
from osgeo import gdal
from scipy import ndimage

from hearth.test.builders import write_raster

TEN_METRES = (500_000, 10, 0, 100_000, 0, -10)
NAMES = ["B2", "B3", "B4", "B8"]
TOWN, LAKE = np.s_[20:100, 20:100], np.s_[140:190, 20:80]


def scene():
    """Reflectance times 10,000: a town and a lake among fields."""
    random = np.random.RandomState(0)
    fields = np.kron(random.rand(8, 8), np.ones((25, 25)))
    bands = np.array([400, 700, 600, 2600])[:, None, None] + np.array([250, 250, 600, -600])[:, None, None] * fields
    roofs = np.zeros((200, 200))
    roofs[TOWN] = (random.rand(80, 80) < 0.3) * random.choice([0.4, 1.2, 2.2], (80, 80))
    bands = np.where(roofs > 0, roofs * np.array([1000, 1050, 1150, 1400])[:, None, None], bands)
    bands[(slice(None), *LAKE)] = np.array([500, 550, 350, 150])[:, None, None]
    return ndimage.gaussian_filter(bands + random.normal(0, 15, bands.shape), (0, 0.5, 0.5)).astype(np.uint16)


def stack(path, bands, transform=TEN_METRES, **more):
    return write_raster(path, bands, transform, **{"names": NAMES, **more})


def band_files(folder, bands, pattern="T36NWF_20230101T080000_{}.tif"):
    folder.mkdir(parents=True, exist_ok=True)
    return [
        write_raster(folder / pattern.format(name.replace("B", "B0")), [band], TEN_METRES)
        for name, band in zip(NAMES, bands)
    ]


def metadata(path, baseline):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"<Product_Info><PROCESSING_BASELINE>{baseline}</PROCESSING_BASELINE></Product_Info>")


def safe(folder, bands, baseline="05.00", classes=None):
    images = folder / "S2A.SAFE/GRANULE/L2A_T36NWF/IMG_DATA"
    for file in band_files(images / "R10m", bands, "T36NWF_20230101T080000_{}_10m.tif"):
        gdal.Translate(
            str(file.with_suffix(".jp2")), str(file), options="-of JP2OpenJPEG -co QUALITY=100 -co REVERSIBLE=YES"
        )
        file.unlink()
    (images / "R20m").mkdir()
    for name, values in (
        ("B02", bands[0, ::2, ::2]),
        ("SCL", np.full((100, 100), 4, np.uint8) if classes is None else classes),
    ):
        write_raster(
            images / f"R20m/T36NWF_20230101T080000_{name}_20m.tif", [values], (500_000, 20, 0, 100_000, 0, -20)
        )
    metadata(folder / "S2A.SAFE/MTD_MSIL2A.xml", baseline)
    return folder / "S2A.SAFE"


def zipped(folder):
    return shutil.make_archive(str(folder), "zip", folder.parent, folder.name)


def task_layout(folder, bands):
    band_files(folder / "Lusaka/sentinel2/S2A_OPER_1/bands", bands, "{}.tif")
    metadata(folder / "Lusaka/sentinel2/S2A_OPER_1/xml/product.xml", "02.04")
    return folder / "Lusaka"
