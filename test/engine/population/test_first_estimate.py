"""People where no count gives a rate. The grids lie on the equator, where a cell is 950 m², unless they are moved."""

import json

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.buildings.footprints.gridding import grid_from_footprints
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.population.first_estimate.model import FITTED
from hearth.plugin.engine.population.first_estimate.sources import Source, source_of
from hearth.plugin.engine.report.population import of_estimate
from hearth.plugin.engine.runtime.errors import GridError
from hearth.plugin.engine.runtime.staging import unused
from hearth.test.builders import (
    CELL,
    CELL_M2,
    box,
    census_of,
    columns,
    mapped,
    point,
    run_estimate,
    write_grid,
    zones_of,
)

COUNTRY, TOWN = FITTED.roofs
COUNTS = {"settings": {"units": "COUNT"}}
AREA = {"settings": {"units": "AREA", "layer": "built"}}
LAND = {"measure": "settled land"}


@pytest.fixture
def grid(tmp_path):
    def write(*bands, record=None, **more):
        path = write_grid(unused(tmp_path / "grid.tif"), *bands, **more)  # an earlier result may hold its grid open
        gdal.Open(str(path), gdal.GA_Update).SetMetadataItem("HEARTH_RECORD", json.dumps(record or {}))
        return path

    return write


def whole(path, **settings):
    """The result for one zone with no count, which is all of the grid."""
    cells = BuildingGrid(path).box
    zone = box(0, cells.top, cells.width, cells.bottom)
    return run_estimate(path, census_of([zone], [None]), **settings)[0]


def people(path, **settings):
    return whole(path, **settings).allocation.people.sum()


def lone(amount):
    """In the middle of an empty square kilometre."""
    cells = np.zeros((33, 33))
    cells[16, 16] = amount
    return cells


@pytest.mark.parametrize("roof_m2", [15, 150])
def test_in_the_countryside_people_follow_the_number_of_buildings(grid, roof_m2):
    assert people(grid(lone(3 * roof_m2), lone(3))) == approx(3 * COUNTRY, rel=0.01)


@pytest.mark.parametrize("buildings", [1, 4])
def test_in_town_people_follow_the_roof_area(grid, buildings):
    assert people(grid(np.full((5, 5), 300), buildings)) == approx(25 * 300 * TOWN)


def test_between_the_two_the_rates_are_mixed(grid):
    roof_m2 = CELL_M2 / 10  # half a town's cover
    assert people(grid(np.full((2, 2), roof_m2), 1)) == approx(4 * (COUNTRY + roof_m2 * TOWN) / 2, rel=1e-3)


def test_unseen_land_is_not_taken_for_countryside(grid):
    assert people(grid(lone(300), lone(1), seen=lone(1))) == approx(300 * TOWN)


def test_floors_add_people_and_warehouses_hold_next_to_none(grid):
    assert people(grid([300], 1, living_m2=900)) == approx(900 * TOWN)
    assert people(grid([300], 1, built_m2_from_3200m2=300)) == approx(75 * TOWN)
    barn = grid(lone(100), lone(1), living_m2=lone(5), roof_not_home=lone(100))
    assert people(barn) == approx(0.05 * COUNTRY, rel=0.01)


def test_a_source_with_only_area_takes_its_number_from_the_usual_roof(grid):
    assert people(grid(lone(120), np.nan)) == approx(2 * COUNTRY, rel=0.01)
    assert people(grid(lone(120), np.nan, record=LAND)) == approx(2 * FITTED.settled_land.country, rel=0.01)
    assert people(grid([900], np.nan, record=LAND)) == approx(900 * FITTED.settled_land.town)


@pytest.mark.parametrize(("latitude", "roof_m2"), [(0, 60), (50, 204), (-50, 204)])
def test_a_source_with_only_numbers_takes_their_size_from_the_latitude(grid, latitude, roof_m2):
    path = grid([240], 4, record=COUNTS)
    gdal.Open(str(path), gdal.GA_Update).SetGeoTransform((30, CELL, 0, latitude, 0, -CELL))
    assert people(path) == approx(4 * roof_m2 * TOWN, rel=1e-4)


def test_bare_points_are_known_to_lack_sizes(tmp_path):
    for shapes, source in (([point(0.5, 0.5)], Source.COUNTS), ([box(0.2, 0.2, 0.4, 0.4)], Source.ROOFS)):
        grid_from_footprints("layer", mapped(shapes), zones_of(box(0, 0, 1, 1)), tmp_path / f"{source.name}.tif")
        assert source_of(BuildingGrid(tmp_path / f"{source.name}.tif")) is source


@pytest.mark.parametrize(
    ("built_m2", "buildings", "record", "expected"),
    [
        (230, 10, None, 50),  # family tents
        (115, 10, None, 25),  # half as large
        (184, 2, None, 20),  # four times as large
        (600, 10, COUNTS, 50),
        (230, np.nan, None, 50),
        (900, np.nan, LAND, 20),
    ],
)
def test_a_camp_follows_the_planning_figures(grid, built_m2, buildings, record, expected):
    assert people(grid([built_m2], buildings, record=record), camp=True) == approx(expected, rel=1e-4)


@pytest.mark.parametrize("camp", [False, True])
def test_the_users_own_figure_rules(grid, camp):
    path = grid([300], 2)
    assert people(path, camp=camp, people_per_dwelling=7) == approx(14)
    assert people(path, camp=camp, people_per_dwelling=7, roof_m2_per_person=10) == approx(30)
    assert people(path, camp=camp, inhabited_share=0.5) == approx(people(path, camp=camp) / 2)


def test_an_area_per_dwelling_rules_only_where_buildings_are_not_counted(grid):
    assert people(grid([300], 2), m2_per_dwelling=100) == approx(300 * TOWN)
    result = whole(grid([300], np.nan), m2_per_dwelling=100)
    assert result.allocation.total() == approx((15, 7.5, 30))
    assert "assumes 5 people per dwelling" in of_estimate(result, None).html()


def test_a_dwelling_field_that_is_empty_changes_nothing(grid):
    result, _ = run_estimate(grid([300], 2), census_of(columns(1), [None], dwellings=np.array([np.nan])))
    assert result.allocation.people == approx([300 * TOWN])


@pytest.mark.parametrize("camp", [False, True])
def test_the_interval_is_the_same_however_the_land_is_cut_and_whoever_asks(grid, tmp_path, camp):
    built = np.random.RandomState(0).uniform(50, 400, (40, 600))  # wider than a tile
    path = grid(built * (np.arange(600) % 100 < 30))
    total, low, high = whole(path, camp=camp).allocation.total()
    shared = 2.5 if camp else FITTED.spreads[Source.ROOFS].place
    assert shared < high / total == approx(total / low) and high / low < 9
    half = zones_of(box(0, 0, 310, 40))
    of_half = PopulationGrid(tmp_path / "people.tif").people_in(half)

    result, _ = run_estimate(path, census_of(columns(300, 2, 40), [None] * 300), camp=camp)
    assert result.allocation.total() == approx((total, low, high), rel=1e-5)
    later = PopulationGrid(tmp_path / "people.tif")
    strips, together = later.people_in_all(zones_of(*(box(0, y, 600, y + 4) for y in range(0, 40, 4))))
    assert (together.people[0], together.low[0], together.high[0]) == approx((total, low, high), rel=1e-5)
    assert (strips.high / strips.people > high / total).all()
    assert later.people_in(half).high == approx(of_half.high, rel=1e-5)


def test_a_grid_of_the_first_format_keeps_its_assumed_factor_whole(grid, tmp_path):
    run_estimate(grid([100] * 30), census_of(columns(30), [None] * 30), people_per_dwelling=5)
    dataset = gdal.Open(str(tmp_path / "people.tif"), gdal.GA_Update)
    table = json.loads(dataset.GetMetadataItem("TABLE", "HEARTH"))
    first_keys = ("people", "counted", "group_shares", "errors", "given")
    dataset.SetMetadataItem("TABLE", json.dumps({key: table[key] for key in first_keys}), "HEARTH")
    dataset = None
    totals = PopulationGrid(tmp_path / "people.tif").people_in(zones_of(box(0, 0, 30, 1)))
    assert (totals.low[0], totals.high[0]) == approx((150, 600))


def test_the_summary_says_what_was_assumed_and_how_to_do_better(grid):
    path = grid(np.full((5, 5), 219), 2)
    headline, how_many, how_sure, _, remedies = of_estimate(whole(path), None).lines()[:5]
    assert headline.startswith("An assumption, not a count: 250 people")
    assert "5.0 people a building" in how_many and "a few counted places" in how_sure
    assert "known total" in remedies and "a survey" in remedies
    assert "published planning figures" in of_estimate(whole(path, camp=True), None).lines()[2]


def test_ground_that_looks_like_a_camp_is_named_and_the_interval_allows_for_it(grid):
    tents = grid(np.full((10, 10), 8 * 23), 8)
    result = whole(tents)
    total, _, high = result.allocation.total()
    assert "If this is a camp" in of_estimate(result, None).lines()[1]
    assert total < 1500 and high > people(tents, camp=True) == approx(4000, rel=1e-4)
    assert "If this is a camp" not in of_estimate(whole(tents, camp=True), None).html()
    assert "If this is a camp" not in of_estimate(whole(grid(np.full((10, 10), 480), 8)), None).html()


def test_a_camp_beside_houses_is_noticed_however_the_land_is_cut(grid, tmp_path):
    buildings = np.zeros((12, 60))
    buildings[:, :20] = 5
    buildings[:, 40:] = 2
    path = grid(buildings * np.where(np.arange(60) < 20, 20, 150), buildings)
    result = whole(path)
    assert "If this is a camp" in of_estimate(result, None).lines()[1]
    total = result.allocation.total()
    assert total[2] > total[0] + 1200 * 20 / 4.6
    assert PopulationGrid(tmp_path / "people.tif").people_in(zones_of(box(0, 0, 60, 12))).high == approx(total[2])
    cut, _ = run_estimate(path, census_of(columns(30, 2, 12), [None] * 30))
    assert cut.allocation.total() == approx(total)


def test_a_figure_of_the_users_does_not_rest_on_a_made_up_size_unsaid(grid):
    with pytest.raises(GridError, match="no roof sizes"):
        whole(grid([600], 10, record=COUNTS), roof_m2_per_person=5)
    assert "Each 60 m²" in of_estimate(whole(grid([600], np.nan, record=AREA), people_per_dwelling=5), None).lines()[1]
