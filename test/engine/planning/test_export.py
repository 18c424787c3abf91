import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from hearth.plugin.engine.geometry.geodesy import WGS84, Frame
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.planning.export.export import export
from hearth.plugin.engine.planning.export.target import Target
from hearth.plugin.engine.runtime.errors import CrsError, GridError
from hearth.test.builders import CELL, CELL_M2, CELLS, box, census_of, read, run_estimate, write_grid, write_raster

MOLLWEIDE = "ESRI:54009"


def grid_at(folder, people, west=30, north=0):
    transform = (west, CELL, 0, north, 0, -CELL)
    return PopulationGrid(write_raster(folder / "in.tif", np.array([people], np.float32), transform, WGS84))


def like(folder, shape, transform, crs=WGS84):
    path = write_raster(folder / "like.tif", np.zeros((1, *shape), np.uint8), transform, crs)
    return Target.like(ImageSource(str(path), "like"))


@settings(max_examples=30)
@given(
    seed=st.integers(0, 999),
    west=st.sampled_from([-70.3, 30, 179.995, -180.005]),
    north=st.sampled_from([-45.2, 0.004, 68]),
    cell_m=st.sampled_from([20, 100, 1000, 50_000]),
    crs=st.sampled_from(["", WGS84, MOLLWEIDE, "EPSG:3857", "EPSG:6933", "+proj=sinu +lon_0=-149.9951 +units=us-ft"]),
)
def test_everybody_is_kept(tmp_path, seed, west, north, cell_m, crs):
    random = np.random.RandomState(seed)
    people = random.lognormal(size=(30, 40)) * (random.rand(30, 40) < 0.3)
    grid = grid_at(tmp_path, people, west, north)
    exported = export(grid, Target.of_size(grid, cell_m, crs), tmp_path / "out.tif")
    assert exported.people == pytest.approx(people.sum(), rel=1e-6)
    if crs in ("", WGS84, MOLLWEIDE):
        assert exported.is_torn == (crs == MOLLWEIDE and abs(west) > 179)
    if exported.pixels.width < 10_000:  # else it spans a world map, from one edge to the other
        assert np.nansum(read(tmp_path / "out.tif")) == pytest.approx(people.sum(), rel=1e-6)


@pytest.mark.parametrize("crs", ["", MOLLWEIDE, "EPSG:6933", "EPSG:3031"])
def test_even_people_show_no_stripes_across_tiles(tmp_path, crs):
    grid = grid_at(tmp_path, np.ones((60, 560)), west=104, north=-35)
    export(grid, Target.of_size(grid, 100, crs), tmp_path / "out.tif")
    whole = read(tmp_path / "out.tif")[read(tmp_path / "out.tif", 2) == 1]
    assert len(whole) > 1500
    assert whole == pytest.approx(whole.mean(), rel=1e-3)


@pytest.mark.parametrize("west, crs", [(30, ""), (104, MOLLWEIDE), (179.999, ""), (179.999, "EPSG:32701")])
def test_people_stay_where_they_are(tmp_path, west, crs):
    people = np.zeros((20, 20))
    people[7, 12] = 100
    grid = grid_at(tmp_path, people, west, north=-17)
    export(grid, Target.of_size(grid, 5, crs), tmp_path / "out.tif")
    moved = np.nan_to_num(read(tmp_path / "out.tif"))
    row, column = (np.array([np.average(at + 0.5, weights=moved)]) for at in np.indices(moved.shape))
    raster = gdal.Open(str(tmp_path / "out.tif"))
    middle = grid.frame.pixels(*Frame(raster.GetProjection(), raster.GetGeoTransform()).degrees(column, row))
    assert np.ravel(middle) == pytest.approx([12.5, 7.5], abs=0.02)


def test_a_hundred_metres_holds_ten_and_a_half_cells_on_the_equator(tmp_path):
    grid = grid_at(tmp_path, np.ones((20, 20)), west=33)
    export(grid, Target.of_size(grid), tmp_path / "out.tif")
    assert gdal.Open(str(tmp_path / "out.tif")).GetSpatialRef().GetAuthorityCode(None) == "32736"
    assert np.nanmax(read(tmp_path / "out.tif")) == pytest.approx(100**2 / 0.9996**2 / CELL_M2, rel=1e-4)


def test_groups_follow_each_zone_and_unseen_is_not_empty(tmp_path):
    """Two zones share the second cell. The third has no count, an empty part, and an unseen part."""
    zones = [box(0, 0, 1.5, 3), box(1.5, 0, 3, 3), box(3, 0, 9, 3)]
    census = census_of(zones, [300, 600, np.nan], groups={"women": np.array([30, 540, np.nan])})
    seen = [1] * 6 + [0] * 3
    result, _ = run_estimate(write_grid(tmp_path / "grid.tif", [[400] * 3 + [0] * 6] * 3, seen=seen), census)
    grid = PopulationGrid(result.population)
    target = like(tmp_path, (1, 3), (30, 3 * CELL, 0, 0, 0, -3 * CELL))

    export(grid, target, tmp_path / "out.tif")

    bands = PopulationGrid(tmp_path / "out.tif").band_numbers
    assert list(bands) == ["people", "dwellings", "people_spread_evenly", "share_estimated", "est_women"]
    assert read(tmp_path / "out.tif")[0] == pytest.approx([900, 0, np.nan], nan_ok=True)
    assert read(tmp_path / "out.tif", bands["est_women"])[0, 0] == pytest.approx(570)
    assert read(tmp_path / "out.tif", bands["dwellings"])[0, 0] == pytest.approx(72)

    export(PopulationGrid(tmp_path / "out.tif"), Target.of_size(grid, 1000, WGS84), tmp_path / "again.tif")
    assert read(tmp_path / "again.tif", bands["est_women"]) == pytest.approx(570)
    assert read(tmp_path / "again.tif", bands["share_estimated"]) == pytest.approx(0.02)


def test_empty_land_far_from_anybody_is_still_zero(tmp_path):
    built = np.zeros((3, 1200))
    built[0, 0] = 500
    result, _ = run_estimate(write_grid(tmp_path / "grid.tif", built), census_of([box(0, 0, 1200, 3)], [50]))
    grid = PopulationGrid(result.population)
    export(grid, Target.of_size(grid, 100, WGS84), tmp_path / "out.tif")
    assert read(tmp_path / "out.tif").tolist() == [[50] + [0] * 399]


@pytest.mark.parametrize(
    "left, width, people, beyond",
    [(-2, 4, [np.nan, 3, 7, 0], 0), (0, 2, [3, 7], 0), (2, 2, [3, 7, 0], 3), (100, 2, [3, 7, 0], 10)],
)
def test_another_rasters_extent_is_taken_unless_people_would_be_lost(tmp_path, left, width, people, beyond):
    target = like(tmp_path, (1, width), (30 + left * CELL, 2 * CELL, 0, 0, 0, -2 * CELL))
    exported = export(grid_at(tmp_path, [[1, 2, 3, 4, 0, 0]]), target, tmp_path / "out.tif")
    assert read(tmp_path / "out.tif")[0] == pytest.approx(people, nan_ok=True)
    assert exported.beyond == beyond


def test_a_world_grid_gets_the_date_lines_people_at_both_its_edges(tmp_path):
    target = like(tmp_path, (180, 360), (-180, 1, 0, 90, 0, -1))
    export(grid_at(tmp_path, [[1, 2, 30, 40]], west=180 - 2 * CELL, north=-16.5), target, tmp_path / "out.tif")
    people = read(tmp_path / "out.tif")
    assert people.shape == (180, 360)
    assert people[106, [0, -1]] == pytest.approx([70, 3])


def test_pixels_of_imagery_are_refused(tmp_path):
    with pytest.raises(GridError, match="5 m or more"):
        like(tmp_path, (4, 4), tuple(np.array(CELLS) * [1, 0.02, 1, 1, 1, 0.02]))


@pytest.mark.parametrize("crs", ["EPSG:32651", "EPSG:32653"])
def test_a_system_for_another_part_of_the_world_is_refused(tmp_path, crs):
    with pytest.raises(CrsError, match="not made for"):
        Target.of_size(grid_at(tmp_path, [[1]]), 100, crs)
