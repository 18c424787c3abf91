from zipfile import ZipFile

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.buildings.choices import Choices
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.imagery.scenes import focused, open_images
from hearth.plugin.engine.imagery.sentinel import Offset, SentinelScene
from hearth.plugin.engine.runtime.errors import ImageryError
from hearth.test.builders import CELL_M2, UTM, read, run_detect, zones_of
from hearth.test.sentinel_scenes import NAMES, band_files, safe, scene, stack, task_layout, zipped

BANDS = scene()
DELIVERIES = {
    "offset, no metadata": lambda folder: [stack(folder / "a.tif", BANDS + 1000)],
    "reflectance": lambda folder: [stack(folder / "a.tif", BANDS / np.float32(1e4))],
    "another order": lambda folder: [
        stack(folder / "a.tif", BANDS[[2, 1, 0, 3]], names=["red", "green", "blue", "nir"])
    ],
    "a layer a band": lambda folder: band_files(folder, BANDS)[::-1],
    "SAFE": lambda folder: [safe(folder, BANDS + 1000)],
    "SAFE before 04.00": lambda folder: [safe(folder, BANDS, "02.14")],
    "SAFE with the offset removed": lambda folder: [safe(folder, BANDS)],
    "its metadata file": lambda folder: [safe(folder, BANDS + 1000) / "MTD_MSIL2A.xml"],
    "zip": lambda folder: [zipped(safe(folder, BANDS + 1000))],
    "the task's layout": lambda folder: [task_layout(folder, BANDS)],
    "Copernicus Browser's 16 bits": lambda folder: band_files(
        folder, (BANDS * 6.5535).round().astype(np.uint16), "2024-05-01_Sentinel-2_L2A_{}_(Raw).tiff"
    ),
    "cut in two": lambda folder: [
        stack(folder / "a.tif", BANDS[..., :61]),
        stack(folder / "b.tif", BANDS[..., 61:], (500_610, 10, 0, 100_000, 0, -10)),
    ],
}


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    return run_detect(folder, stack(folder / "a.tif", BANDS))


def test_the_town_is_built_and_the_fields_and_lake_are_not(plain):
    built = plain["built_m2"]
    assert built[6:34, 6:34].sum() > 0.9 * built.sum() > 0.03 * 64e4
    assert plain["seen"].sum() * CELL_M2 == approx(4e6, rel=0.005)
    assert np.isnan(plain["buildings"][plain["seen"] > 0]).all()


@pytest.mark.parametrize("delivery", DELIVERIES)
def test_every_delivery_gives_the_same_grid(tmp_path, plain, delivery):
    assert run_detect(tmp_path, *DELIVERIES[delivery](tmp_path))["built_m2"] == approx(plain["built_m2"], abs=0.5)


@pytest.mark.parametrize(("baseline", "offset"), [("02.14", 0), ("05.00", 1000)])
def test_over_bright_desert_the_baseline_decides(tmp_path, baseline, offset):
    (image,) = open_images([ImageSource(str(safe(tmp_path, BANDS + 1500, baseline)), "a")])
    assert SentinelScene(image).calibration.offset == offset


@pytest.mark.parametrize(
    ("stored", "chosen", "offset"), [(1500, Offset.AUTO, 1000), (1500, Offset.NONE, 0), (0, Offset.ADDED, 1000)]
)
def test_the_offset_can_be_overruled(tmp_path, stored, chosen, offset):
    sources = [ImageSource(str(stack(tmp_path / "a.tif", BANDS + stored)), "a")]
    plan = Plan(sources, choices=Choices(sentinel_offset=chosen))
    assert plan.images[0].calibration.offset == offset
    assert (plan.fingerprint() == Plan(sources).fingerprint()) == (chosen is Offset.AUTO)


LEVEL_1C = BANDS / np.array([1.55, 1.4, 1.25, 1.15])[:, None, None] + np.array([750, 450, 300, 150])[:, None, None]
DESERT = BANDS + np.array([1000, 1800, 3000, 2000])[:, None, None]
OTHER_SCALES = {
    "times 65535": lambda: {"bands": (BANDS * 6.5535).astype(np.uint16)},
    "level 1C times 65535": lambda: {"bands": (LEVEL_1C * 6.5535).astype(np.uint16)},
    "desert times 65535": lambda: {"bands": (DESERT * 6.5535).astype(np.uint16)},
    "times 255": lambda: {"bands": (BANDS * 0.0255).astype(np.uint8)},
    "times 255, with no names": lambda: {"bands": (BANDS[2::-1] * 0.0255).astype(np.uint8), "names": []},
    "times 1000": lambda: {"bands": BANDS // 10},
    "times 1000, with the offset": lambda: {"bands": BANDS // 10 + 100},
    "times 1000, half under cloud": lambda: {"bands": np.where(np.arange(200) < 100, BANDS, BANDS + 6000) // 10},
    "times 1000, with no infrared": lambda: {"bands": BANDS[:3] // 10 + 50, "names": NAMES[:3]},
    "level 1C times 1000": lambda: {"bands": (LEVEL_1C / 10).astype(np.uint16)},
    "desert times 1000": lambda: {"bands": (DESERT / 10).astype(np.uint16)},
    "times 2000": lambda: {"bands": BANDS // 5},
    "from 0 to 0.1": lambda: {"bands": BANDS / np.float32(1e5)},
    "percent": lambda: {"bands": BANDS / np.float32(100)},
    "a picture in floats": lambda: {"bands": (BANDS[:3] * np.float32(0.064)).clip(0, 255), "names": NAMES[:3]},
}


@pytest.mark.parametrize("scale", OTHER_SCALES)
def test_another_scale_is_refused(tmp_path, scale):
    with pytest.raises(ImageryError, match=r"'a.tif' are neither reflectance.*scale cannot be known"):
        run_detect(tmp_path, stack(tmp_path / "a.tif", **OTHER_SCALES[scale]()))


@pytest.mark.parametrize("offset", [0, 1000])
def test_bright_desert_is_not_another_scale(tmp_path, offset):
    assert run_detect(tmp_path, stack(tmp_path / "a.tif", (DESERT + offset).astype(np.uint16)))["seen"].any()


@pytest.mark.parametrize("count", [3, 4])
@pytest.mark.parametrize(
    "ground", [(220, 160, 60, 40), (170, 290, 170, 1700), (400, 480, 550, 800)], ids=["sea", "forest", "burnt"]
)
def test_dark_ground_is_not_another_scale(tmp_path, ground, count):
    bands = np.random.RandomState(0).normal(1, 0.1, BANDS.shape) * np.array(ground)[:, None, None]
    path = stack(tmp_path / "a.tif", bands[:count].astype(np.uint16), names=NAMES[:count])
    (image,) = open_images([ImageSource(str(path), "a")])
    assert SentinelScene(image).calibration.scale == 1e-4


def test_a_true_colour_picture_is_read(tmp_path, plain):
    picture = (BANDS[2::-1] * (255 / 2800)).clip(1, 255).round().astype(np.uint8)
    built = run_detect(tmp_path, stack(tmp_path / "a.tif", picture, names=[]))["built_m2"]
    assert built.sum() == approx(plain["built_m2"].sum(), rel=0.1)


def test_an_empty_infrared_band_is_as_good_as_none(tmp_path):
    without = run_detect(tmp_path, stack(tmp_path / "a.tif", BANDS[:3], names=NAMES[:3]))
    empty = run_detect(tmp_path, stack(tmp_path / "b.tif", BANDS * np.uint16([1, 1, 1, 0])[:, None, None]))
    assert without["built_m2"].sum() > 1e4
    assert empty["built_m2"] == approx(without["built_m2"])


@pytest.mark.parametrize("beyond", [(900, 600, 300, 100), (6000,) * 4, (-9999,) * 4], ids=["sea", "cloud", "fill"])
@pytest.mark.parametrize("offset", [0, 1000])
def test_what_lies_beyond_the_zones_leaves_the_calibration(tmp_path, beyond, offset):
    bands = np.tile(np.int16(beyond)[:, None, None], (1, 2000, 2000))
    bands[:, :200, :200] = BANDS
    bands[bands > 0] += offset
    zones = zones_of("POLYGON ((500000 98000, 502000 98000, 502000 100000, 500000 100000, 500000 98000))", crs=UTM)
    (image,) = focused(open_images([ImageSource(str(stack(tmp_path / "a.tif", bands)), "a")]), zones)
    assert SentinelScene(image).calibration == (offset, 1e-4, False)


def test_a_scene_that_is_all_cloud_says_so(tmp_path):
    with pytest.raises(ImageryError, match=r"Cloud.* hides all the ground asked for in 'a.tif'"):
        run_detect(tmp_path, stack(tmp_path / "a.tif", BANDS // 10 + 6000))


def test_an_unknown_band_order_is_asked_for(tmp_path, plain):
    image = stack(tmp_path / "a.tif", BANDS, names=[])
    with pytest.raises(ImageryError, match="their order cannot be known"):
        run_detect(tmp_path, image)
    with pytest.raises(ImageryError, match="must name all 4 bands"):
        run_detect(tmp_path, image, choices=Choices(band_order="B4 B3 B2"))
    assert run_detect(tmp_path, image, choices=Choices(band_order="b02, 3;B4 nir"))["built_m2"] == approx(
        plain["built_m2"]
    )


def test_cloud_is_unseen_until_a_scene_of_another_zone_fills_it(tmp_path, plain):
    bands, classes = BANDS.copy(), np.full((100, 100), 4, np.uint8)
    bands[:, 10:110, 10:110], classes[5:55, 5:55], classes[70:90, 70:90] = 6000, 9, 3
    cloudy = safe(tmp_path, bands + 1000, classes=classes)
    alone = run_detect(tmp_path, cloudy)
    assert alone["seen"].sum() / plain["seen"].sum() == approx(1 - 0.31 - 0.04, abs=0.03)
    gdal.Warp(
        str(tmp_path / "other.tif"), str(stack(tmp_path / "a.tif", BANDS)), dstSRS="EPSG:32635", xRes=10.2, yRes=10.2
    )
    both = run_detect(tmp_path, cloudy, tmp_path / "other.tif")
    assert both["seen"].sum() == approx(plain["seen"].sum(), rel=0.02)
    assert both["built_m2"].sum() == approx(plain["built_m2"].sum(), rel=0.25)


def test_the_infrared_rules_out_water(tmp_path):
    bands = BANDS.copy()
    bands[3] = 200
    assert run_detect(tmp_path, stack(tmp_path / "a.tif", bands))["built_m2"].sum() == 0


def test_a_folder_with_no_scene(tmp_path):
    with pytest.raises(ImageryError, match="Found no Sentinel-2 scene"):
        run_detect(tmp_path, tmp_path)


def test_real_products(data):
    scenes = [open_images([ImageSource(str(path), "a")]) for path in sorted((data / "sentinel2/products").iterdir())]
    assert [(image.baseline, SentinelScene(image).calibration.offset) for (image,) in scenes] == [
        (2, 0),
        (2, 0),
        (4, 1000),
    ]


def test_real_levels_agree_and_empty_land_stays_near_empty(tmp_path, data):
    built = {
        path.stem: run_detect(tmp_path, path)["built_m2"].sum() for path in (data / "sentinel2/levels").glob("*.tif")
    }
    assert built["chile_l1c"] == approx(built["chile_l2a"], rel=0.2)
    assert max(built["tanzania_l1c"], built["tanzania_l2a"]) < 0.003 * 2240**2


def test_real_cloud(tmp_path, data):
    seen = run_detect(tmp_path, data / "sentinel2/clouds/adwp_l2a.tif")["seen"]
    assert 1 - seen.sum() * CELL_M2 / 5120**2 == approx(read(data / "sentinel2/clouds/adwp_cloud.tif").mean(), abs=0.2)


def test_a_zip_of_one_raster_is_that_raster(tmp_path, plain):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(stack(tmp_path / "a.tif", BANDS), "a.tif")
    assert run_detect(tmp_path, tmp_path / "a.zip")["built_m2"].sum() == approx(plain["built_m2"].sum())
