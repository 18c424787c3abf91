import numpy as np
from pytest import approx
from scipy import ndimage

from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.grids.roof_map import SIDE, RoofMap, by_cell
from hearth.test.builders import run_detect, write_raster
from hearth.test.two_dates import grid_of
from hearth.test.villages import place_houses, square_houses


def roof_map(path):
    grid = BuildingGrid(path)
    return RoofMap.read(grid, grid.box)


def test_a_footprint_fills_its_own_spots(tmp_path):
    path = grid_of(tmp_path / "a.tif", [(1.0, 1.5)], side_m=30.8 / 3, land=(0, 0, 3, 3))
    roofs = roof_map(path)
    expected = np.zeros((3 * SIDE, 3 * SIDE))
    expected[Box(10, 16, 14, 20).slices] = 1
    assert roofs.roof == approx(expected) and roofs.seen.all()
    assert roofs.buildings.sum() == (roofs.buildings * expected).sum() == 1


def test_detected_roofs_agree_with_the_cells_whatever_the_windows(tmp_path):
    image = write_raster(tmp_path / "image.tif", square_houses(place_houses(8), 512))
    maps = []
    for window_px in (2048, 128):
        cells = run_detect(tmp_path, image, window_px=window_px)
        roofs = roof_map(tmp_path / "grid.tif")
        maps.append(roofs)
        assert by_cell(roofs.buildings) == approx(cells["buildings"]) and cells["buildings"].sum() > 5
        assert roofs.roof.sum() * 6.6 == approx(cells["built_m2"].sum(), rel=0.15)
        assert by_cell(roofs.seen) / SIDE**2 == approx(cells["seen"], abs=0.1)
        assert (ndimage.maximum_filter(roofs.roof, 3)[roofs.buildings > 0] >= 0.5).mean() > 0.95
        # The houses are white on grey.
        assert np.nanmean(roofs.shade[roofs.roof == 1]) > 2.8 > 1.5 > np.nanmean(roofs.shade[roofs.roof == 0])
    assert np.abs(maps[0].roof - maps[1].roof).sum() < 0.05 * maps[0].roof.sum()
