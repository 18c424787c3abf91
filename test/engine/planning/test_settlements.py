import numpy as np
import pytest
from osgeo import ogr
from pytest import approx

from hearth.plugin.engine.geometry.plus_codes import plus_codes
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning.places import Places
from hearth.plugin.engine.planning.settlements import find_settlements
from hearth.plugin.engine.runtime.errors import GridError
from hearth.test.builders import CELL, write_raster
from hearth.test.countries import CORNERS, asked_again, grid_of, random_country, villages


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("corner", CORNERS.values(), ids=CORNERS)
def test_everyone_is_in_one_settlement_or_spread_evenly(tmp_path, corner, seed):
    grid, _ = random_country(tmp_path, seed, corner)
    found = find_settlements(grid)
    assert found.fields["pop_est"].sum() + found.elsewhere.people[0] == approx(grid.zones.people.sum(), rel=1e-6)
    assert found.elsewhere.people == approx(found.elsewhere.evenly)
    assert found.elsewhere.people[0] > 100
    assert found.unseen_km2 > 1
    again = asked_again(grid, found.shapes)
    assert not again.overlapping
    for name, values in again.fields().items():
        assert found.fields[name] == approx(values, rel=1e-5, abs=1e-4), name
    assert len(set(found.fields["id"])) == len(found.shapes) > 20
    for wkb, longitude, latitude in zip(found.shapes, found.fields["lon"], found.fields["lat"]):
        shape = ogr.CreateGeometryFromWkb(wkb)
        assert shape.IsValid()
        assert abs(longitude) <= 180
        assert any(
            shape.Contains(ogr.CreateGeometryFromWkt(f"POINT ({longitude + turn} {latitude})"))
            for turn in (-360, 0, 360)
        )


@pytest.mark.parametrize(
    ("north", "right", "down", "gap_m", "count"),
    [
        (0, 7, 0, 200, 1),  # six empty cells are 186 m
        (0, 8, 0, 200, 2),
        (0, 0, 7, 200, 1),
        (0, 0, 8, 200, 2),
        (0, 4, 0, 100, 1),
        (0, 5, 0, 100, 2),
        (0, 5, 5, 200, 1),  # 174 m from corner to corner
        (0, 7, 7, 200, 2),
        (60, 13, 0, 200, 1),  # cells are half as wide there
        (60, 14, 0, 200, 2),
        (0, 1, 1, 0, 1),
        (0, 2, 0, 0, 2),
    ],
)
def test_the_gap_is_in_metres_between_cells_edges(tmp_path, north, right, down, gap_m, count):
    people = np.zeros((20, 20))
    people[2, 2] = people[2 + down, 2 + right] = 5
    grid, _ = grid_of(tmp_path, people, corner=(30, north))
    assert len(find_settlements(grid, gap_m=gap_m).shapes) == count


def test_villages_along_one_road_are_parted_and_a_town_is_not(tmp_path):
    road = [(0, 39, 400, 40, 400)]
    beads = [(x, 25, x + 30, 55, 2000) for x in (10, 130, 250, 370)]
    grid, _ = grid_of(tmp_path, villages((200, 400), *road, *beads, (20, 120, 380, 190, 60_000)))
    fields = find_settlements(grid).fields
    assert fields["kind"].tolist() == ["town"] + ["village"] * 4
    assert fields["pop_est"][1:] == approx(2070, rel=0.05)


def test_ids_outlast_new_counts_and_changes_far_away(tmp_path):
    random = np.random.RandomState(0)
    people = np.zeros((100, 500))
    people[40:52, :300] = 5 * (random.rand(12, 300) < 0.5)  # a ribbon of 9 km
    people[80:82, 20:22] = 5  # all four cells are as near to its middle
    before = find_settlements(grid_of(tmp_path / "before", people)[0]).fields["id"]
    wider = np.pad(people * random.uniform(0.5, 3, people.shape), ((431, 0), (491, 0)))
    wider[5:30, 5:30] = 9
    after = find_settlements(grid_of(tmp_path / "after", wider, corner=(30 - 491 * CELL, 431 * CELL))[0]).fields["id"]
    assert len(before) > 3
    assert set(before) < set(after)
    assert len(after) == len(before) + 1


def test_ids_are_plus_codes():
    assert plus_codes(np.array([8.524997, 368.524997]), np.array([47.365590] * 2)) == ["8FVC9G8F+6X"] * 2


def test_names_and_what_lacks_them(tmp_path):
    people = villages((100, 300), (10, 10, 30, 30, 900), (60, 10, 64, 14, 40), (100, 60, 104, 64, 20))
    zones = [
        [(left, 0), (right, 0), (right, 100), (left, 100)]
        for left, right in ((0, 25), (25, 200), (200, 250), (250, 300))
    ]
    grid, layer = grid_of(tmp_path, people, zones, [675, 285, 50, np.nan], seen=np.arange(300) < 200)
    points = {
        "Edge": (11, 11),
        "الوسط": (20, 20),
        "Beside": (72, 12),
        "Lost": (160, 62.5),
        "Clouded": (220, 50),
        "Unknown": (280, 50),
        "Abroad": (-900, 50),
        "": (102, 62),
        "Nowhere": (np.nan, np.nan),
    }
    x, y = np.array(list(points.values())).T
    found = find_settlements(grid, places=Places(list(points), 30 + x * CELL, -y * CELL), zones=layer)
    assert found.fields["name"].tolist() == ["الوسط", "Beside", ""]
    assert found.fields["other_names"].tolist() == ["Edge", "", ""]
    assert found.fields["flag"].tolist() == ["", "", "no name"]
    assert found.fields["zone"].tolist() == ["zone 0", "zone 1", "zone 1"]
    assert found.unmatched.flag.tolist() == [
        "",
        "",
        "",
        "no settlement",
        "people only spread evenly",
        "unseen land",
        "",
        "",
        "",
    ]
    assert found.unmatched.distance_m[3] == approx(56.5 * 30.92, abs=2)
    assert found.unmatched.outside == 3


def test_a_grid_with_no_building_has_no_settlement(tmp_path):
    grid, _ = grid_of(tmp_path, np.zeros((9, 9)), counts=[70])
    found = find_settlements(grid, places=Places(["A"], np.array([30.001]), np.array([-0.001])))
    assert found.shapes == []
    assert found.elsewhere.people == approx([70])
    assert found.unmatched.flag.tolist() == ["people only spread evenly"]


def test_another_makers_grid(tmp_path):
    people = [[[3.0, 0, 0, 4, 0, 0, 0, 9]]]
    fine = PopulationGrid(write_raster(tmp_path / "100.tif", people, (500_000, 90, 0, 100_000, 0, -90)))
    assert find_settlements(fine).fields["pop_est"].tolist() == [9, 7]
    coarse = PopulationGrid(write_raster(tmp_path / "1000.tif", people, (500_000, 1000, 0, 100_000, 0, -1000)))
    with pytest.raises(GridError, match="too coarse"):
        find_settlements(coarse)
