"""The model is given the same picture of the same ground, however it was exposed and whatever lies around it."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.imagery.image import Image
from hearth.test.builders import run_detect, write_raster
from hearth.test.pictures import SMOOTH, as_bytes, by_channel, picture_of, smooth, zone_over

DEPTHS = {
    "8 bits": as_bytes,
    "11 bits": lambda values: np.rint(values * 8).astype(np.uint16),
    "16 bits": lambda values: np.rint(values * 257).astype(np.uint16),
    "signed": lambda values: np.rint(values * 40 - 900).astype(np.int16),
    "reflectance": lambda values: (values / 600).astype(np.float32),
}


def at(left_px):
    return (500_000 + left_px / 2, 0.5, 0, 100_000, 0, -0.5)


def difference(first, second):
    return np.abs(first - second).mean()


@pytest.fixture(scope="module")
def stretched(pixels, tmp_path_factory):
    """The picture of the village from 16 bits."""
    return picture_of(write_raster(tmp_path_factory.mktemp("deep") / "a.tif", pixels.astype(np.uint16) * 8))[0]


@settings(max_examples=20)
@given(contrast=st.floats(0.15, 0.55), haze=st.floats(0, 1), depth=st.sampled_from(list(DEPTHS)))
def test_exposure_haze_and_bit_depth_change_nothing(tmp_path, pixels, clean, stretched, contrast, haze, depth):
    veil = haze * 230 * (1 - contrast)
    path = write_raster(tmp_path / "a.tif", DEPTHS[depth](pixels * contrast + veil))
    picture, seen = picture_of(path)
    assert seen.all()
    is_left_alone = depth == "8 bits" and np.array_equal(picture, as_bytes(pixels * contrast + veil))
    rounding = 0.6 / contrast if depth == "8 bits" else 0
    assert difference(picture, stretched) < 3 + rounding or (is_left_alone and contrast > 0.45)
    assert run_detect(tmp_path, path)["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.1)


def test_blue_haze_is_taken_off(tmp_path, pixels, stretched):
    picture, _ = picture_of(write_raster(tmp_path / "a.tif", as_bytes(pixels * 0.3 + by_channel(110, 130, 150))))
    assert difference(picture, stretched) < 8


def test_well_exposed_imagery_is_left_as_it_is(tmp_path, pixels):
    assert np.array_equal(picture_of(write_raster(tmp_path / "a.tif", pixels))[0], pixels)


BESIDE = {
    "bright cloud": lambda shape: smooth((7000, 7000, 7000), 0.05, 20, shape),
    "sea": lambda shape: smooth((60, 150, 200), 0.05, 3, shape),
    "fill": lambda shape: np.full((3, *shape), -9999),
    "a brighter town": lambda shape: np.random.RandomState(0).uniform(0, 9000, (3, *shape)),
}


@pytest.mark.parametrize("beside", BESIDE)
def test_what_lies_beyond_the_zones_changes_nothing(tmp_path, pixels, stretched, beside):
    both = np.concatenate([pixels * 8.0, BESIDE[beside]((512, 1500))], axis=2).astype(np.int16)
    picture, _ = picture_of(write_raster(tmp_path / "a.tif", both), area=zone_over(640, 512))
    assert difference(picture[..., :630], stretched[..., :630]) < 1


def test_glaring_cloud_is_unseen_and_not_a_white_roof(tmp_path, pixels):
    both = np.concatenate([pixels * 8.0, BESIDE["bright cloud"]((512, 300))], axis=2).astype(np.uint16)
    picture, seen = picture_of(write_raster(tmp_path / "a.tif", both), area=zone_over(640, 512))
    assert seen[:, :640].all()
    assert not seen[:, 640:].any()
    assert not picture[..., 640:].any()


@pytest.mark.parametrize("beside", ["bright cloud", "sea", "fill"])
def test_cloud_sea_and_fill_inside_the_zones_change_little(tmp_path, pixels, stretched, beside):
    both = np.concatenate([pixels[..., :600] * 8.0, BESIDE[beside]((512, 1100))], axis=2).astype(np.int16)
    picture, _ = picture_of(write_raster(tmp_path / "a.tif", both))
    assert difference(picture[..., :590], stretched[..., :590]) < 15


@pytest.mark.parametrize("ground", SMOOTH)
def test_cloud_water_and_sand_are_not_stretched_into_ground(tmp_path, ground):
    values = SMOOTH[ground]()
    assert np.array_equal(picture_of(write_raster(tmp_path / "a.tif", as_bytes(values)))[0], as_bytes(values))
    deep, _ = picture_of(write_raster(tmp_path / "b.tif", (values * 30).astype(np.uint16)))
    assert deep.std() / deep.mean() == approx(values.std() / values.mean(), rel=0.1)


@pytest.mark.parametrize("depth", ["8 bits", "11 bits"])
@pytest.mark.parametrize(("overlap_px", "in_a_vrt"), [(0, False), (100, False), (100, True)])
def test_scenes_with_different_gains_each_get_their_own(tmp_path, pixels, stretched, depth, overlap_px, in_a_vrt):
    dark = write_raster(tmp_path / "a.tif", DEPTHS[depth](pixels * 0.2))
    hazy = write_raster(tmp_path / "b.tif", DEPTHS[depth](pixels * 0.4 + 140), at(640 - overlap_px))
    gdal.BuildVRT(str(tmp_path / "both.vrt"), [str(hazy), str(dark)]).FlushCache()
    picture, _ = picture_of(tmp_path / "both.vrt") if in_a_vrt else picture_of(dark, hazy)
    assert difference(picture[..., :640], stretched) < 5
    assert difference(picture[..., 640:], stretched[..., overlap_px:]) < 5


def test_the_tiles_of_one_scene_share_their_levels(tmp_path, pixels, stretched):
    deep = pixels.astype(np.uint16) * 8
    tiles = [write_raster(tmp_path / f"{x}.tif", deep[..., x : x + 80], at(x)) for x in range(0, 640, 80)]
    assert np.array_equal(picture_of(*tiles)[0], stretched)


def test_a_large_scene_is_calibrated_from_little_of_it(tmp_path, pixels, monkeypatch):
    path = write_raster(tmp_path / "a.tif", np.tile(pixels, (1, 10, 8)), options=["TILED=YES"])
    read, boxes = Image.read_values, []
    monkeypatch.setattr(Image, "read_values", lambda *call: boxes.append(call[2]) or read(*call))
    picture_of(path)
    assert sum(box.width * box.height for box in boxes) < 1.05 * 5120**2
