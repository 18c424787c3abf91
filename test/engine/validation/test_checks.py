import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.runtime.errors import GridError
from hearth.plugin.engine.validation.agreement import compare_settlement, verdict_totals
from hearth.plugin.engine.validation.households import household_distances, household_shares
from hearth.plugin.engine.validation.labelled import score_detection
from hearth.test.builders import CELL, CELL_M2, CELLS, box, mapped, read, write_grid, write_raster, zones_of


@pytest.fixture
def grid(tmp_path):
    return lambda *bands, **more: BuildingGrid(write_grid(tmp_path / "grid.tif", *bands, **more))


def test_detection_against_footprints_with_and_without_room_for_misalignment(grid):
    ours = grid([[50, 0, 0, 50, 50, 0, 0, 0, 0, 0], [0] * 10], seen=[1] * 8 + [0, 0])
    footprints = mapped([box(x, 0, x + 0.3, 0.3) for x in (0, 2, 6, 8)])
    area, town = zones_of(box(0, 0, 10, 2)), zones_of(box(0, 0, 4, 2))
    fine, coarse = (score_detection(ours, "labels", footprints, area, size, town) for size in (1, 2))
    assert (fine["All"].precision, fine["All"].recall, fine["All"].seen_share) == approx((1 / 3, 1 / 3, 0.8))
    assert coarse == {"All": (2, 1, 1, 4, 5), "Urban": (2, 0, 0, 2, 2), "Rural": (0, 1, 1, 2, 3)}


def test_households(grid):
    ours = grid([50] + [0] * 29, seen=[1] * 29 + [0])
    columns = np.array([0.5, 3, 11, 20, 29.5, 99, np.nan])
    metres = household_distances(ours, 30 + columns * CELL, np.full(7, -CELL / 2))
    assert metres == approx([0, 61.84, 309.2, np.inf, np.nan, np.nan, np.nan], nan_ok=True, rel=1e-3)
    assert household_shares(metres) == (4, 3, 50, 75)


def test_households_elsewhere_are_not_located_in_the_message(grid):
    with pytest.raises(GridError, match=r"^\D*$"):
        household_distances(grid([50]), np.array([12.345]), np.array([6.789]))


def layer(tmp_path, name, values, transform=CELLS, **more):
    path = write_raster(tmp_path / f"{name}.tif", np.array([np.atleast_2d(values)], np.uint8), transform, WGS84, **more)
    return Image(ImageSource(str(path), name))


def test_agreement_with_two_layers(grid, tmp_path):
    ours = grid(50 * np.array([1, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 1]), seen=[1] * 11 + [0, 1])
    first = layer(tmp_path, "GHSL", [0, 0, 9, 9, 9, 9, 0, 0, 9, 0, 0, 9], nodata=0)
    second = layer(tmp_path, "WSF", [0, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1])
    found = compare_settlement(ours, [first, second], tmp_path / "out.tif")
    assert read(tmp_path / "out.tif")[0] == approx([1, 1, 6, 6, 6, 7, 0, 1, 3, 4, 5, np.nan, np.nan], nan_ok=True)
    assert found.km2 * 1e6 / CELL_M2 == approx([1, 3, 0, 1, 1, 1, 3, 1], rel=1e-4)
    assert [(round(p.km2 * 1e6 / CELL_M2), p.kind) for p in found.patches] == [
        (3, "all but Hearth"),
        (2, "only Hearth"),
    ]


def test_one_fine_settled_pixel_settles_its_cell_and_areas_are_whole_across_tiles(grid, tmp_path):
    fine = np.zeros((3, 3300))
    fine[0, 1] = 1
    found = compare_settlement(
        grid([50] * 1100), [layer(tmp_path, "WSF", fine, (30, CELL / 3, 0, 0, 0, -CELL / 3))], tmp_path / "out.tif"
    )
    assert [round(patch.km2 * 1e6 / CELL_M2) for patch in found.patches] == [1099]


def test_verdicts_add_up():
    totals = verdict_totals(["valid", "False positive", None, "valid"], np.array([[1.0], [2], [4], [8]]))
    assert [list(sums) for sums in totals.values()] == [[1, 2], [0, 0], [2, 9], [0, 0], [1, 4]]
