import numpy as np
import pytest
from osgeo import ogr
from pytest import approx
from scipy.spatial.distance import pdist

from hearth.plugin.engine.geometry.containment import containing
from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.lines import Lines
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning.places import Places
from hearth.plugin.engine.planning.settlements import find_settlements
from hearth.plugin.engine.planning.work_areas.areas import divide_into_areas
from hearth.plugin.engine.planning.work_areas.homes import read_homes
from hearth.plugin.engine.planning.work_areas.limits import Limits
from hearth.plugin.engine.planning.work_areas.workload import Workload
from hearth.plugin.engine.runtime.errors import HearthError
from hearth.plugin.engine.runtime.progress import silent
from hearth.test.builders import CELL, box, write_raster, zones_of
from hearth.test.countries import CORNERS, asked_again, grid_of, random_country, ring_at, villages


def geometries(shapes):
    return list(map(ogr.CreateGeometryFromWkb, shapes))


def lines_at(corner, *lines):
    shapes = [ogr.CreateGeometryFromWkt(f"LINESTRING {ring_at(corner, points)}") for points in lines]
    return [Lines.of("lines", WGS84, [bytes(shape.ExportToWkb()) for shape in shapes])]


def shares_of_cells(grid, areas):
    """The share of each cell that each area covers."""
    pieces = Zones("areas", WGS84, areas.shapes, areas.fields["id"]).fractions(grid.cell_frame).pieces(grid.box)
    return np.array([pieces.by_cell(pieces.share * (pieces.owner == area)) for area in range(len(areas.shapes))])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("corner", CORNERS.values(), ids=CORNERS)
def test_everyone_is_in_one_area_of_one_piece(tmp_path, corner, seed):
    grid, zones = random_country(tmp_path, seed, corner)
    random = np.random.RandomState(seed)
    lines = lines_at(corner, *random.uniform(-20, 260, (6, 3, 2))) if seed > 1 else []
    areas = divide_into_areas(grid, Limits(400, 3000), zones=zones if seed % 2 else None, lines=lines)
    fields = areas.fields
    assert fields["pop_est"].sum() == approx(grid.zones.people.sum(), rel=1e-6)
    if seed % 2:
        assert np.bincount(areas.zone, fields["pop_est"]) == approx(grid.zones.people, rel=1e-5)
    again = asked_again(grid, areas.shapes)
    assert not again.overlapping
    for name, values in again.fields().items():
        assert fields[name] == approx(values, rel=1e-4, abs=0.01), name
    assert all(shape.IsValid() and shape.GetGeometryCount() == 1 for shape in geometries(areas.shapes))
    assert fields["walk_m"].max() <= 3000
    assert fields["pop_est"].max() < 1.5 * 400
    assert len(set(fields["id"])) == len(areas.shapes)


def test_an_even_town_is_cut_into_compact_equal_areas_alike_each_time(tmp_path):
    grid, zones = grid_of(tmp_path, np.full((64, 64), 4.0))
    areas = divide_into_areas(grid, Limits(1000), zones=zones)
    assert areas.fields["pop_est"] == approx(1000, rel=0.2)
    # A square has 0.79.
    assert (
        np.mean([4 * np.pi * shape.Area() / shape.Boundary().Length() ** 2 for shape in geometries(areas.shapes)]) > 0.6
    )
    assert divide_into_areas(grid, Limits(1000), zones=zones).shapes == areas.shapes


@pytest.mark.parametrize("seed", range(3))
def test_small_villages_are_whole_even_across_a_road(tmp_path, seed):
    grid, _ = random_country(tmp_path, seed, (30, 0))
    roads = lines_at((30, 0), *([(0, y), (240, y + 9)] for y in range(0, 200, 11)))
    areas = geometries(divide_into_areas(grid, Limits(500), lines=roads).shapes)
    found = find_settlements(grid)
    small = [shape for shape, people in zip(geometries(found.shapes), found.fields["pop_est"]) if 50 < people < 450]
    assert len(small) > 3
    for village in small:
        parts = [bytes(village.Intersection(area).ExportToWkb()) for area in areas if village.Intersects(area)]
        totals = asked_again(grid, parts)
        placed = totals.people - totals.evenly
        assert placed.max() == approx(placed.sum(), abs=0.1)


def test_a_loose_hamlet_stays_whole_when_the_walk_is_short(tmp_path):
    """Its gaps are then wider than a block."""
    grid, _ = random_country(tmp_path, 17, CORNERS["date line"])
    limits = Limits(200, 500)
    homes, _ = read_homes(grid, None, limits, silent)
    areas = divide_into_areas(grid, limits)
    rings = Zones("areas", WGS84, areas.shapes, areas.fields["id"]).rings(grid.cell_frame)
    village = homes.village[homes.village >= 0]
    area = containing(rings, *homes.points[homes.village >= 0].T)
    assert len(set(zip(village, area))) == len(set(village)) > 30


def test_a_river_is_not_crossed(tmp_path):
    grid, zones = grid_of(tmp_path, np.full((60, 60), 3.0))
    river = [(25 + 9 * np.sin(y / 7), y) for y in range(-2, 63)]
    bank = ogr.CreateGeometryFromWkt(f"POLYGON ({ring_at((30, 0), [*river, (-9, 62), (-9, -2), river[0]])})")
    for area in geometries(divide_into_areas(grid, Limits(1000), zones=zones, lines=lines_at((30, 0), river)).shapes):
        assert abs(area.Intersection(bank).Area() / area.Area() - 0.5) == approx(0.5, abs=1e-6)


def test_borders_run_along_streets(tmp_path):
    grid, zones = grid_of(tmp_path, np.full((70, 70), 3.0))
    steps = np.arange(-70, 140, 7.3)
    streets = lines_at(
        (30, 0), *([(at, -1), (at + 20, 71)] for at in steps), *([(-1, at), (71, at - 20)] for at in steps)
    )
    areas = divide_into_areas(grid, Limits(1000), zones=zones, lines=streets)
    assert areas.fields["pop_est"] == approx(1000, rel=0.2)
    for shape in geometries(areas.shapes):
        across, down = np.abs(np.diff(shape.GetGeometryRef(0).GetGeometryRef(0).GetPoints(), axis=0)).T
        slope = np.minimum(across, down) / np.maximum(across, down)
        assert (np.isclose(slope, 20 / 72, atol=1e-3) | (slope < 1e-6)).all()  # a street, or the zone's edge


@pytest.mark.parametrize("north", [0, 60])
def test_scattered_homes_are_limited_by_the_walk(tmp_path, north):
    people = (np.random.RandomState(0).rand(250, 250) < 0.004) * 5.0
    grid, _ = grid_of(tmp_path, people, corner=(30, north))
    areas = divide_into_areas(grid, Limits(5000, 2000))
    shares = shares_of_cells(grid, areas)
    cell_m = (30.72, 30.92) if north == 0 else (30.95, 15.5)
    walks = [pdist(np.argwhere((share > 0.5) & (people > 0)) * cell_m).max(initial=0) for share in shares]
    assert (walks <= areas.fields["walk_m"] + 1).all()
    assert max(walks) <= 2000
    assert np.median(walks) > 1300
    assert set(areas.fields["flag"]) == {"under the target"}


def test_people_beyond_the_zones_are_reported(tmp_path):
    grid, _ = grid_of(tmp_path, np.full((20, 100), 2.0))
    areas = divide_into_areas(grid, Limits(500), zones=zones_of(box(0, 0, 25.5, 20), "", box(20, 0, 50, 20)))
    assert np.bincount(areas.zone, areas.fields["pop_est"]) == approx([1020, 0, 980])  # the overlap goes to the first
    assert areas.outside == approx(2000)
    assert areas.fields["id"].tolist() == ["Z1-1", "Z1-2", "Z3-1", "Z3-2"]
    with pytest.raises(HearthError, match="has nobody in 'zones'"):
        divide_into_areas(grid, Limits(), zones=zones_of(box(900, 0, 950, 20)))


@pytest.mark.parametrize("within_zones", [True, False])
def test_people_of_a_coastal_buffer_stay_with_their_zone(tmp_path, within_zones):
    people = villages((40, 60), (10, 10, 20, 20, 300), (33, 10, 38, 20, 200))
    grid, zones = grid_of(tmp_path, people, [[(0, 0), (30, 0), (30, 40), (0, 40)]], buffer_m=300)
    areas = divide_into_areas(grid, Limits(500), zones=zones if within_zones else None)
    assert areas.fields["pop_est"] == approx([500])


def test_one_home_and_one_crowded_cell(tmp_path):
    grid, _ = grid_of(tmp_path, villages((3, 3), (1, 1, 2, 2, 900)))
    fields = divide_into_areas(grid, Limits(100)).fields
    assert fields["pop_est"] == approx([900])
    assert fields["flag"].tolist() == ["over the target"]


def test_names_supplies_and_team_days(tmp_path):
    grid, _ = grid_of(tmp_path, villages((60, 30), (5, 5, 15, 15, 1000), (5, 40, 15, 50, 901)))
    places = Places(["North"], np.array([30 + 9 * CELL]), np.array([-9 * CELL]))
    fields = divide_into_areas(grid, Limits(1000), places=places, workload=Workload(1.1, 200)).fields
    assert fields["name"].tolist() == ["A1 North", "A2"]
    assert fields["supplies"].tolist() == [1100, 992]
    assert fields["team_days"].tolist() == [5, 4.6]
    assert fields["lat"] / -CELL == approx([10, 45], abs=4)
    with pytest.raises(HearthError, match="no group called 'girls'"):
        divide_into_areas(grid, Limits(), workload=Workload(group="girls"))


def test_each_part_of_a_village_has_its_name_or_its_quarters(tmp_path):
    grid, _ = grid_of(tmp_path, villages((20, 90), (5, 5, 65, 11, 1500), (80, 5, 82, 7, 30)))
    x = np.array([35, 8, 81])
    places = Places(["Village", "Quarter", "Hamlet"], 30 + x * CELL, np.full(3, -6 * CELL))
    fields = divide_into_areas(grid, Limits(500), places=places).fields
    assert fields["name"].tolist() == ["A1 Quarter", "A2 Village", "A3 Village"]
    assert fields["places"][2] == "Village; Hamlet"


def test_another_makers_grid(tmp_path):
    grid = PopulationGrid(write_raster(tmp_path / "100.tif", np.full((1, 20, 20), 20.0), (5e5, 100, 0, 1e5, 0, -100)))
    areas = divide_into_areas(grid, Limits(1000))
    assert areas.fields["pop_est"].sum() == approx(8000)
    assert areas.on_target.all()


def test_too_many_areas_are_refused(tmp_path):
    grid = PopulationGrid(write_raster(tmp_path / "city.tif", np.full((1, 9, 9), 1e5), (5e5, 100, 0, 1e5, 0, -100)))
    with pytest.raises(HearthError, match="Raise the target"):
        divide_into_areas(grid, Limits(20))
