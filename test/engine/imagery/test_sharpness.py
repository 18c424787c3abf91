"""Ground where a building could not have been found is unseen, and a run that sees nothing says why."""

import numpy as np
import pytest
from osgeo import gdal, gdal_array
from pytest import approx

from hearth.plugin.engine.runtime.errors import ImageryError
from hearth.test.builders import run_detect, write_raster
from hearth.test.pictures import SMOOTH, as_bytes, billows, by_channel, enlarged, picture_of, zone_over

JPEG = ["COMPRESS=JPEG", "PHOTOMETRIC=YCBCR", "TILED=YES"]
SAVED = {
    "plain": lambda p: {"bands": p},
    "JPEG": lambda p: {"bands": p, "options": JPEG},
    "16 bits": lambda p: {"bands": p.astype(np.uint16) * 7 + 100},
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("true_m", "resampling"), [(3, "cubic"), (4.8, "bilinear"), (4.8, "near"), (10, "bilinear")])
def test_enlarged_imagery_is_refused(tmp_path, pixels, true_m, resampling, saved):
    path = write_raster(tmp_path / "a.tif", **SAVED[saved](enlarged(pixels, true_m / 0.5, resampling)))
    with pytest.raises(ImageryError, match=r"'a.tif' is too coarse to show single buildings"):
        run_detect(tmp_path, path)


def test_land_enlarged_from_30_m_is_refused(tmp_path, pixels):
    with pytest.raises(ImageryError, match="too coarse"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", enlarged(pixels, 60, "cubic"), options=JPEG))


def test_imagery_enlarged_from_a_metre_is_sharp_enough(tmp_path, pixels):
    assert picture_of(write_raster(tmp_path / "a.tif", enlarged(pixels, 2, "cubic")))[1].all()


def test_a_blurred_part_is_unseen_until_another_image_fills_it(tmp_path, pixels, clean):
    partly = write_raster(tmp_path / "a.tif", np.concatenate([pixels, enlarged(pixels, 9.6)], axis=2))
    alone = run_detect(tmp_path, partly)
    assert alone["seen"].sum() == approx(clean["seen"].sum(), rel=0.05)
    assert alone["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.05)
    both = run_detect(tmp_path, partly, write_raster(tmp_path / "b.tif", pixels, (500_320, 0.5, 0, 100_000, 0, -0.5)))
    assert both["seen"].sum() == approx(2 * clean["seen"].sum(), rel=0.01)
    assert both["built_m2"].sum() == approx(2 * clean["built_m2"].sum(), rel=0.1)


def test_truly_sharp_imagery_takes_the_ground_from_enlarged_imagery_with_smaller_pixels(tmp_path, pixels, clean):
    finer = enlarged(pixels.repeat(2, 1).repeat(2, 2), 20)
    paths = write_raster(tmp_path / "a.tif", finer, (500_000, 0.25, 0, 100_000, 0, -0.25)), tmp_path / "b.tif"
    write_raster(paths[1], pixels)
    assert run_detect(tmp_path, *paths)["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.01)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("ground", SMOOTH)
def test_cloud_water_and_sand_are_not_called_coarse(tmp_path, ground, saved):
    assert picture_of(write_raster(tmp_path / "a.tif", **SAVED[saved](as_bytes(SMOOTH[ground]()))))[1].all()


@pytest.mark.parametrize(
    "light", [{}, {"azimuth": 90, "altitude": 30}, {"multiDirectional": True}], ids=["usual", "low", "several"]
)
@pytest.mark.parametrize("bands", [1, 3])
def test_a_hillshade_is_not_imagery(tmp_path, light, bands):
    heights = gdal_array.OpenArray(billows((512, 512)) * 3)
    heights.SetGeoTransform((0, 1, 0, 0, 0, -1))
    shade = gdal.DEMProcessing("", heights, "hillshade", format="MEM", computeEdges=True, **light).ReadAsArray()
    with pytest.raises(ImageryError, match=r"'a.tif' is a hillshade"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", [shade] * bands))


def street_map():
    """A park, streets and outlined buildings on paper, with smooth edges."""
    random = np.random.RandomState(0)
    drawn = np.ones((3, 1024, 1024)) * by_channel(242, 239, 233)
    drawn[:, 600:, :400] = by_channel(200, 250, 204)
    for at in range(75, 1024, 210):
        drawn[:, at : at + 21] = drawn[:, :, at : at + 21] = by_channel(252, 214, 164)
    for row, column in random.randint(0, 960, (90, 2)):
        drawn[:, row : row + 41, column : column + 57] = by_channel(185, 169, 156)
        drawn[:, row + 2 : row + 39, column + 2 : column + 55] = by_channel(217, 208, 201)
    return as_bytes(drawn.reshape(3, 512, 2, 512, 2).mean((2, 4)))


@pytest.mark.parametrize(("saved", "pixel_m"), [("plain", 0.5), ("JPEG", 0.5), ("plain", 10)])
def test_a_drawn_map_is_not_imagery(tmp_path, saved, pixel_m):
    place = (500_000, pixel_m, 0, 100_000, 0, -pixel_m)
    with pytest.raises(ImageryError, match=r"'a.tif' is a drawn map"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", transform=place, **SAVED[saved](street_map())))


@pytest.mark.parametrize("fill", [0, 255, -9999])
def test_zones_on_a_blank_border_are_not_blamed_on_the_crs(tmp_path, pixels, fill):
    bordered = np.pad(pixels.astype(np.int16 if fill < 0 else np.uint8), ((0, 0), (0, 0), (400, 0)))
    bordered[..., :400] = fill
    with pytest.raises(ImageryError, match=r"'a.tif' holds only no-data or a blank border"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", bordered), area=zone_over(200, 200))


def test_zones_under_cloud_are_not_blamed_on_the_crs(tmp_path, pixels, monkeypatch):
    monkeypatch.setattr("hearth.plugin.engine.buildings.roofs.detector.cloud_in", lambda p, *_: p.min(0) > 190)
    clouded = np.concatenate([as_bytes(SMOOTH["white cloud"]()), pixels], axis=2)
    with pytest.raises(ImageryError, match=r"Cloud.* hides all the ground asked for in 'a.tif'"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", clouded), area=zone_over(200, 200))
