"""Positions are metres east and south of the grid's corner."""

import math

import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.planning.distances import StraightLine
from hearth.plugin.engine.planning.paths import Terrain
from hearth.plugin.engine.planning.travel import Pairs
from hearth.plugin.engine.planning.walking import Walking
from hearth.plugin.engine.runtime.errors import GridError, ZoneError
from hearth.test.builders import polygon, write_raster, zones_of
from hearth.test.reach_cases import HEIGHT_M, WIDTH_M, PopulationGrid, at, grid_of, lines

RIVER = [(2000, -20_000), (2000, 20_000)]


@pytest.fixture
def walk(tmp_path):
    def walking(roads=None, barriers=None, off_road=1, west=30):
        return Walking(grid_of(tmp_path, np.ones((130, 130)), west), Terrain(roads, barriers, off_road), 50, 500)

    return walking


def metres(travel, start, *ends, west=30):
    return travel.from_facilities(at(start, west=west)).nearest(at(*ends, west=west))[1]


def assert_walks(found, on_paper, slack_m=50):
    assert (found >= np.multiply(on_paper, 0.999)).all() and (found <= np.multiply(on_paper, 1.028) + slack_m).all()


def test_straight_lines():
    assert metres(StraightLine(), (0, 0), (3000, 4000), (0, 0)) == approx([5000, 0], abs=0.1)


def test_open_ground_in_every_direction(walk):
    ends = [(2010 + 1900 * math.cos(angle), 1990 + 1900 * math.sin(angle)) for angle in np.linspace(0, 6.28, 90)]
    assert_walks(metres(walk(), (2010, 1990), *ends), 1900, slack_m=30)


@pytest.mark.parametrize("west", [30, 179.982], ids=["30°E", "date line"])
def test_a_river_is_crossed_at_its_bridge(walk, west):
    river, bridge = lines(RIVER, west=west), lines([(1990, 3000), (2010, 3000)], west=west)
    found = metres(walk(bridge, river, west=west), (500, 1000), (3500, 1000), (2005, 1000), (1995, 1000), west=west)
    assert_walks(found, [2 * 2500 - 10, 2500 + 2000 - 10, 1495], slack_m=80)


def test_roads_are_faster_and_are_followed_round_bends(walk):
    road = [(100, 100), (3100, 100), (3100, 2100)]
    found = metres(walk(lines(road, road), off_road=10), (100, 100), (3100, 2100), (1100, 300))
    assert found == approx([5000, 1000 + 200 * math.sqrt(10**2 - 1)], abs=130)


@pytest.mark.parametrize("angle", [45, 26.565, 0, 71])
def test_nothing_slips_through_a_slanting_river(walk, angle):
    along = np.array([math.cos(math.radians(angle)), math.sin(math.radians(angle))])
    across = np.array([-along[1], along[0]])
    river = lines(2000 + np.linspace(-9000, 9000, 400)[:, None] * along)
    bank = 2000 + np.linspace(-1500, 1500, 301)[:, None] * along
    travel = walk(barriers=river)
    assert np.isinf(metres(travel, 2000 + 700 * across, *(bank - across))).all()
    assert np.isfinite(metres(travel, 2000 + 700 * across, *(bank + across))).all()


def test_a_road_along_the_bank_or_down_to_the_water_is_no_bridge(walk):
    roads = lines([(1995, 0), (1995, 4000)], [(500, 500), (2000, 500)], [(2000, 900), (3000, 900)])
    assert np.isinf(metres(walk(roads, lines(RIVER), 2), (500, 500), (2020, 500), (3000, 900))).all()


def test_small_gaps_in_a_river_are_closed_and_in_a_bridge_are_crossed(walk):
    river = lines(*([(2000, y + 6), (2000, y + 194)] for y in range(-1000, 5000, 200)))
    assert np.isinf(metres(walk(barriers=river), (500, 500), (3000, 500)))
    halves = lines([(500, 500), (1999, 500)], [(2001, 500), (3000, 500)])
    assert metres(walk(halves, river), (500, 500), (3000, 500)) == approx(2500, abs=20)


def test_a_lake_is_walked_round_and_those_on_it_come_ashore(walk):
    corners = np.array([(1000, 1000), (3000, 1000), (3000, 3000), (1000, 3000)]) / (WIDTH_M, HEIGHT_M)
    island = np.array([(1900, 1900), (2100, 1900), (2100, 2100), (1900, 2100)]) / (WIDTH_M, HEIGHT_M)
    jetties = lines([(900, 2500), (1200, 2500)], [(2800, 2500), (3100, 2500)])
    travel = walk(jetties, zones_of(polygon(corners, island)))
    found = metres(travel, (0, 2000), (4000, 2000), (1100, 2000), (2000, 2000))
    assert_walks(found[:2], [2000 + 2 * math.hypot(1000, 1000), 1100], slack_m=80)
    assert np.isinf(found[2])


def test_a_facility_outside_the_lattice_is_reached_in_a_straight_line(walk):
    assert_walks(metres(walk(), (-30_000, 2000), (1000, 2000)), 31_000)


def test_sites_and_catchments_get_the_same_distances(walk):
    random = np.random.RandomState(0)
    travel = walk(lines([(0, 300), (4000, 3500)]), lines(RIVER), off_road=1.7)
    origins, places = at(*random.uniform(-600, 4000, (12, 2))), at(*random.uniform(0, 4000, (500, 2)))
    expected = np.array([travel.from_facilities(origins.where([one])).nearest(places)[1] for one in range(12)])
    found = np.full(expected.shape, np.inf)
    pairs = Pairs.joined(travel.to_places(places).within(origins, 1500))
    found[pairs.origin, pairs.destination] = pairs.metres
    assert len(pairs.metres) > 300
    assert found == approx(np.where(expected <= 1500, expected, np.inf))


def test_lines_of_another_place_and_a_grid_too_wide_are_refused(walk, tmp_path):
    with pytest.raises(ZoneError, match="No road lies near"):
        walk(roads=lines(RIVER, west=50))
    with pytest.raises(ZoneError, match="No barrier lies near"):
        walk(barriers=lines(RIVER, west=50))
    country = write_raster(tmp_path / "wide.tif", np.ones((1, 9, 9), np.float32), (30, 1, 0, 0, 0, -1), "EPSG:4326")
    with pytest.raises(GridError, match="Clip the grid"):
        Walking.over(PopulationGrid(country), Terrain(), 5000)
