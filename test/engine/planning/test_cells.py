import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.geometry.cell_shapes import rings_around
from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.tracing import multipolygons
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning import cells as planning_cells
from hearth.plugin.engine.planning.cells import inhabited_cells, settled_cells, tally_land
from hearth.plugin.engine.runtime.errors import GridError
from hearth.test.builders import box, census_of, polygon, run_estimate, write_grid, write_raster


@pytest.fixture
def grid(tmp_path, monkeypatch):
    """Slanting zones: counted, uncounted, and counted but unseen. The source cannot count, so it may miss homes."""
    monkeypatch.setattr(planning_cells, "TILE_CELLS", 16)
    random = np.random.RandomState(0)
    seen = np.arange(60) < 45
    built = random.uniform(50, 400, (40, 60)) * (random.rand(40, 60) < 0.2) * seen
    zones = [
        polygon([(0, 0), (20.3, 0), (14.6, 40), (0, 40)]),
        polygon([(20.3, 0), (40.5, 0), (40.5, 40), (14.6, 40)]),
        box(40.5, 0, 60, 40),
    ]
    buildings = write_grid(tmp_path / "buildings.tif", built, buildings=np.nan, seen=seen)
    run_estimate(buildings, census_of(zones, [900, np.nan, 700]))
    return PopulationGrid(tmp_path / "people.tif")


def assert_same(totals, expected):
    for name, values in expected.fields().items():
        assert totals.fields()[name] == approx(values, rel=1e-6, abs=1e-6, nan_ok=True), name


def asked_by_polygon(grid, x, y, label):
    shapes = multipolygons(rings_around(x, y, label), 3, grid.cell_frame)
    return grid.people_in(Zones("labels", WGS84, shapes, "abc"))


def test_labelled_land_gets_what_its_polygons_get(grid):
    def stripes(x, y):
        return (x + y) // 9 % 4 - 1

    y, x = np.indices(grid.box.shape).reshape(2, -1) + np.array([[grid.box.top], [grid.box.left]])
    totals = tally_land(grid, lambda cells: stripes(cells.x, cells.y), 3).totals()
    assert (totals.low < totals.people).all()
    assert_same(totals, asked_by_polygon(grid, x, y, stripes(x, y)))


def test_people_spread_evenly_are_kept_apart_from_the_settled(grid):
    totals = tally_land(grid, lambda cells: cells.settled.astype(int), 2).totals()
    assert totals.people[1] == approx(settled_cells(grid).people.sum())
    assert totals.people[0] == approx(totals.evenly[0]) == approx(grid.zones.evenly.sum())
    assert totals.people[0] > 100
    assert totals.people.sum() == approx(grid.zones.people.sum())


def test_another_makers_grid_gives_people_alone(tmp_path):
    grid = PopulationGrid(write_raster(tmp_path / "other.tif", [[[1.0, 0, 2], [4, -9, 8]]], nodata=-9))
    cells = settled_cells(grid)
    totals = tally_land(grid, lambda cells: cells.x, 3).totals()
    assert totals.people.tolist() == [5, 0, 10]
    assert np.isnan(totals.low).all()
    assert_same(totals, asked_by_polygon(grid, cells.x, cells.y, cells.x))


def test_a_grid_of_nobody_is_refused(tmp_path):
    with pytest.raises(GridError, match="holds nobody"):
        list(inhabited_cells(PopulationGrid(write_raster(tmp_path / "empty.tif", [[[0.0]]]))))
