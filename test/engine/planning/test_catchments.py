import numpy as np
import pytest
from osgeo import ogr
from pytest import approx

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning import cells, walking
from hearth.plugin.engine.planning.catchments import find_catchments, find_unreached
from hearth.plugin.engine.planning.paths import Terrain
from hearth.plugin.engine.planning.reach import Reach
from hearth.plugin.engine.planning.sites import find_sites
from hearth.plugin.engine.planning.travel import Positions
from hearth.plugin.engine.report.reach import band_names, of_catchments
from hearth.plugin.engine.runtime.errors import GridError, HearthError
from hearth.test.builders import box, census_of, run_estimate, write_grid, write_raster, zones_of
from hearth.test.reach_cases import at, facilities_at, grid_of, lines


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(cells, "TILE_CELLS", 64)
    monkeypatch.setattr(walking, "LEAST_MARGIN_M", 1000)


def polygons_of(catchments):
    return Zones("catchments", WGS84, catchments.shapes, [""] * len(catchments.shapes))


def test_bands_on_paper(tmp_path):
    """A row of 400 cells with one person each, 30.92 m apart, and a facility at either end."""
    grid = grid_of(tmp_path, np.ones((1, 400)))
    found = find_catchments(grid, facilities_at(at((0, 15), (400 * 30.922, 15))), Reach(2000, (5000,)))
    assert found.facility.tolist() == [0, 0, 0, 1, 1, 1]
    assert found.tally.people.tolist() == [65, 97, 38] * 2
    assert found.reached_and_beyond().people.tolist() == [130, 270]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("west", [30, 179.99], ids=["30°E", "date line"])
def test_bands_sum_to_the_grid_and_their_polygons_hold_their_people(tmp_path, seed, west):
    random = np.random.RandomState(seed)
    people = random.lognormal(0, 1, (90, 110)) * (random.rand(90, 110) < random.uniform(0.02, 0.6))
    grid = grid_of(tmp_path, people, west)
    clinics = at(*random.uniform(-500, 3500, (random.randint(1, 7), 2)), west=west)
    clinics = Positions((clinics.longitude + 180) % 360 - 180, clinics.latitude)
    road, river = (lines(random.uniform(-2000, 5000, (6, 2)), west=west) for _ in range(2))
    reach = Reach(random.uniform(200, 900), (500, 1000), Terrain(road, river, 1.7) if seed % 2 else None)
    found = find_catchments(grid, facilities_at(clinics), reach)
    assert found.by_band().people.sum() == approx(people.sum(), rel=1e-6)
    assert grid.people_in(polygons_of(found)).people == approx(found.tally.people, rel=1e-6, abs=1e-4)
    assert all(ogr.CreateGeometryFromWkb(shape).IsValid() for shape in found.shapes)
    assert find_sites(grid, reach, percent=1e-6, existing=clinics).curve[0] == approx(
        found.reached_and_beyond().people[0]
    )


def test_intervals_are_those_of_the_polygons_and_people_spread_evenly_count(tmp_path):
    random = np.random.RandomState(0)
    seen = np.arange(60) < 45
    built = random.uniform(50, 400, (40, 60)) * (random.rand(40, 60) < 0.2) * seen
    zones = [box(0, 0, 20.3, 40), box(20.3, 0, 40.5, 40), box(40.5, 0, 60, 40)]
    run_estimate(write_grid(tmp_path / "b.tif", built, np.nan, seen), census_of(zones, [900, np.nan, 700]))
    grid = PopulationGrid(tmp_path / "people.tif")
    clinics = at((300, 300), (1500, 900))
    found = find_catchments(grid, facilities_at(clinics), Reach(400))
    totals = found.tally.totals()
    assert totals.people.sum() == approx(grid.zones.people.sum())
    assert totals.evenly.sum() > 100
    for name, values in grid.people_in(polygons_of(found)).fields().items():
        assert totals.fields()[name] == approx(values, rel=1e-5, abs=1e-4), name
    as_site = find_sites(grid, Reach(400), count=1, existing=clinics.where([0]), candidates=clinics.where([1]))
    for name, values in found.reached_and_beyond().fields().items():
        assert as_site.reached_and_beyond().fields()[name] == approx(values, rel=1e-5), name


def test_the_settlements_that_are_left_out(tmp_path):
    people = np.zeros((10, 200))
    people[5, 0:5] = 10  # beside the clinic
    people[5, 28:38] = 3  # of which the first four cells are within a kilometre
    people[5, 100:102] = 4
    people[5, 190:195] = 20  # across the river
    grid = grid_of(tmp_path, people)
    found = find_catchments(grid, facilities_at(at((0, 169))), Reach(1000))
    named = zones_of(box(0, 0, 9, 9), box(20, 0, 50, 9), box(90, 0, 110, 9), box(180, 0, 200, 9)), list("abcd")
    unreached = find_unreached(grid, found.homes, named)
    assert unreached.names == ["d", "c", "b"]
    assert unreached.wholly.tolist() == [True, True, False]
    assert unreached.people_beyond == approx([100, 8, 18])
    assert unreached.metres == approx(np.array([190.5, 100.5, 28.5]) * 30.922, abs=1)
    assert find_unreached(grid, found.homes, None).people_beyond == approx([100, 8, 18])

    terrain = Terrain(barriers=lines([(5000, -9000), (5000, 9000)]))
    found = find_catchments(grid, facilities_at(at((0, 169))), Reach(1000, terrain=terrain))
    unreached = find_unreached(grid, found.homes, named)
    assert unreached.facility.tolist() == [-1, 0, 0]
    assert "100 people have no way" in " ".join(of_catchments(found, unreached).lines())


def test_bands_as_people_type_them():
    assert band_names(Reach.of(2000, "", None, None)) == ["0 to 2 km", "2 to 5 km", "Over 5 km"]
    assert Reach.of(1500, " 8000;500 3000, ", None, None).edges_m == [500, 1500, 3000, 8000]
    assert band_names(Reach.of(30, "", None, 5000 / 60)) == ["0 to 30 min", "30 to 60 min", "Over 60 min"]
    for unclear in ("2, 5", "2,500", "2 km", "1.500", "-100", "nan", "900000"):
        with pytest.raises(HearthError, match="whole numbers of metres"):
            Reach.of(2000, unclear, None, None)


def test_grids_that_cannot_answer_are_refused(tmp_path):
    clinic = facilities_at(at((0, 0)))
    with pytest.raises(GridError, match="holds nobody"):
        find_catchments(grid_of(tmp_path, np.zeros((3, 3))), clinic, Reach(2000))
    coarse = write_raster(tmp_path / "km.tif", np.ones((1, 9, 9), np.float32), (30, 0.01, 0, 0, 0, -0.01), WGS84)
    with pytest.raises(GridError, match="too coarse"):
        find_catchments(PopulationGrid(coarse), clinic, Reach(1000))


def test_a_grid_too_coarse_for_settlements_still_has_catchments(tmp_path):
    path = write_raster(tmp_path / "km.tif", np.ones((1, 1, 9), np.float32), (30, 0.01, 0, 0, 0, -0.01), WGS84)
    grid = PopulationGrid(path)
    found = find_catchments(grid, facilities_at(at((0, 553))), Reach(5000))
    assert found.reached_and_beyond().people.tolist() == [4, 5]
    assert "shows no settlements" in " ".join(of_catchments(found, find_unreached(grid, found.homes, None)).lines())
