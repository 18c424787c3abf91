"""Overviews hold the means of the cells, however the grid was written."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.grids.grid_file import new_grid


@pytest.mark.parametrize("width", [256, 1024, 999])
def test_every_level_holds_means(tmp_path, width):
    whole = Box(0, 0, 26_624, 64)
    values = np.random.RandomState(0).rand(2, *whole.shape).astype(np.float32)
    values[:, :, 4000:] = 0
    with new_grid(tmp_path / "grid.tif", whole.moved(5, 7), "test", ["a", "b"], {}) as grid:
        for left in range(0, 4000, width):
            part = Box(left, 0, left + width, whole.height)
            grid.write(part.moved(5, 7), values[(..., *part.slices)])
    written = gdal.Open(str(tmp_path / "grid.tif"))
    for level, step in enumerate((4, 16, 64)):
        means = values[1].reshape(whole.height // step, step, -1, step).mean((1, 3))
        assert np.abs(written.GetRasterBand(2).GetOverview(level).ReadAsArray() - means).max() == approx(0, abs=1e-5)
