import numpy as np
import pytest
from pytest import approx
from scipy import ndimage

from hearth.plugin.engine.buildings.choices import Choices, Quality
from hearth.plugin.engine.buildings.roofs.cascade import Cascade
from hearth.test.builders import run_detect, write_raster


@pytest.fixture
def model_says(bright_is_roof, monkeypatch):
    """The model that can be worked out on paper now gives a density too: one building to 80 pixels of core."""
    without_density = Cascade.roof_maps
    says = {"core_px": 80, "taught_shift": 0}

    def roof_maps(*arguments):
        maps = without_density(*arguments)
        maps.density[:] = 1 / says["core_px"]
        maps.taught_shift[:] = says["taught_shift"]
        return maps

    monkeypatch.setattr(Cascade, "roof_maps", roof_maps)
    return says


@pytest.mark.parametrize(
    ("says", "buildings"),
    [
        ({"core_px": 64}, 5),
        ({"core_px": 100}, 3),  # of 35 m² each, like tents
        ({"core_px": 140}, 1),  # a house with an annexe
        ({"core_px": 2000}, 0),  # a scrap
        ({"core_px": 1}, 10),
        ({"core_px": 2000, "taught_shift": 3}, 1),
        ({"taught_shift": 3}, 1),
    ],
)
def test_a_count_is_bounded_by_area_and_not_taken_from_what_teaching_added(tmp_path, model_says, says, buildings):
    model_says.update(says)
    picture = np.full((1, 64, 64), 90, np.uint8)
    picture[0, 20:32, 10:44] = 220  # a core of 320 pixels, or 80 m²
    assert run_detect(tmp_path, write_raster(tmp_path / "a.tif", picture))["buildings"].sum() == buildings


@pytest.mark.parametrize(("pixel_m", "buildings"), [(0.5, 1), (1.5, 2)])
def test_two_houses_may_share_a_core_only_in_coarse_pixels(tmp_path, model_says, pixel_m, buildings):
    model_says["core_px"] = 160
    picture = np.full((1, 64, 64), 90, np.uint8)
    picture[0, 20:32, 10:44] = 220
    image = write_raster(tmp_path / "a.tif", picture, (500_000, pixel_m, 0, 100_000, 0, -pixel_m))
    assert run_detect(tmp_path, image)["buildings"].sum() == buildings


@pytest.mark.parametrize("left", [20, 1950])  # the second lies across two windows
def test_a_merged_row_counts_as_its_tents_and_not_as_one_large_roof(tmp_path, model_says, left):
    picture = np.full((1, 64, 2304), 90, np.uint8)
    picture[0, 20:32, left : left + 202] = 220  # a core of 10 by 200 pixels
    picture[0, 44:50, 30:36] = 220  # a hut is still one
    footprints = []
    grid = run_detect(tmp_path, write_raster(tmp_path / "a.tif", picture), footprints=footprints)
    assert grid["buildings"].sum() == 26
    assert sorted(footprint.buildings for footprint in footprints) == [1, 25]
    assert grid["built_m2_from_0m2"].sum() == approx(grid["built_m2"].sum(), rel=0.2)
    assert grid["built_m2_from_400m2"].sum() == 0


def test_the_tents_of_a_merged_row_lie_in_the_cells_that_it_crosses(tmp_path, model_says):
    picture = np.full((1, 320, 64), 90, np.uint8)
    picture[0, 20:302, 20:32] = 220
    grid = run_detect(tmp_path, write_raster(tmp_path / "a.tif", picture))
    assert grid["buildings"].sum(1) == approx(grid["built_m2"].sum(1) / 24, abs=1.1)


def camp():
    """Ridge tents of 3.5 by 6 m, side by side with no ground between them, drawn at 0.125 m."""
    random = np.random.RandomState(0)
    picture = np.array([175, 155, 130.0])[:, None, None] + ndimage.gaussian_filter(random.normal(0, 60, (768, 768)), 4)
    along, across = np.ogrid[-24:24, -14:14]
    outline = (abs(across) / 14) ** 3 + ((abs(along) - 10).clip(0) / 14) ** 3 < 1
    corners = [(70 + 110 * row + random.randint(8), 90 + 28 * column) for row, column in np.ndindex(6, 20)]
    for top, left in corners:
        picture[:, top + 5 : top + 53, left + 4 : left + 32][:, outline] *= 0.55
    for top, left in corners:
        canvas = np.array([205, 215, 225])[:, None, None] * random.uniform(0.9, 1.1) * np.where(across < 0, 1, 0.8)
        np.copyto(picture[:, top : top + 48, left : left + 28], canvas, where=outline)
    return picture.reshape(3, 192, 4, 192, 4).mean((2, 4)).clip(0, 255).astype(np.uint8), len(corners)


@pytest.mark.parametrize("quality", Quality)
def test_the_shipped_model_counts_touching_tents(tmp_path, quality):
    picture, tents = camp()
    grid = run_detect(tmp_path, write_raster(tmp_path / "a.tif", picture), choices=Choices(quality=quality))
    assert grid["buildings"].sum() == approx(tents, rel=0.15)
