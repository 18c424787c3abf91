import numpy as np
import pytest
from osgeo import gdal

from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.runtime.errors import GridError, OutputError
from hearth.plugin.engine.runtime.staging import staged
from hearth.test.builders import box, census_of, run_estimate, write_grid, write_raster


def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(tmp_path):
    (tmp_path / "out.tif").write_text("earlier")
    with pytest.raises(ZeroDivisionError), staged(tmp_path / "out.tif") as partial:
        partial.write_text("half")
        raise ZeroDivisionError
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"out.tif": "earlier"}


def test_a_new_file_does_not_inherit_old_statistics(tmp_path):
    (tmp_path / "out.tif.aux.xml").write_text("stale")
    with staged(tmp_path / "out.tif") as partial:
        partial.write_text("whole")
        assert not (tmp_path / "out.tif").exists()
    assert [file.name for file in tmp_path.iterdir()] == ["out.tif"]


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OutputError, match="Choose another folder"), staged(tmp_path / "file" / "out.tif"):
        pass


def test_other_rasters_are_not_taken_for_building_grids(tmp_path):
    with pytest.raises(GridError, match="is not a building grid"):
        BuildingGrid(write_raster(tmp_path / "photo.tif", np.ones((3, 4, 4), np.uint8)))
    run_estimate(write_grid(tmp_path / "grid.tif", [100]), census_of([box(0, 0, 1, 1)], [5]))
    with pytest.raises(GridError, match="is a population grid"):
        BuildingGrid(tmp_path / "people.tif")


def test_a_grid_from_a_newer_release_says_so(tmp_path):
    path = write_grid(tmp_path / "grid.tif", [100])
    gdal.Open(str(path), gdal.GA_Update).SetMetadataItem("HEARTH_FORMAT", "2")
    with pytest.raises(GridError, match="newer Hearth"):
        BuildingGrid(path)
