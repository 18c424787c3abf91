"""People in homes that the source of buildings did not find."""

import json

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.report.population import of_estimate
from hearth.plugin.engine.runtime.errors import CensusError
from hearth.test.builders import box, census_of, columns, read, run_estimate, write_grid, zones_of

SIDE = 10  # of a zone, in cells
SENTINEL2 = {"measure": "roof area", "model": "sentinel2", "settings": {"window_px": 1024, "sha256": "0"}}
ADAPTED = {**SENTINEL2, "model": "my valley"}
FOOTPRINTS = {"model": "footprints"}


def grid_of(folder, built_by_zone, record=None, counts_buildings=True):
    """Square zones in a row, each with all its roofs in one cell. The records are those that 0.2.0 wrote."""
    built = np.zeros((SIDE, SIDE * len(built_by_zone)))
    built[5, 5::SIDE] = built_by_zone
    more = {"living_m2": built} if record in (SENTINEL2, ADAPTED) else {}
    buildings = None if counts_buildings and not more else np.nan
    path = write_grid(folder / "grid.tif", built, buildings, **more)
    gdal.Open(str(path), gdal.GA_Update).SetMetadataItem("HEARTH_RECORD", json.dumps(record or {}))
    return path


def allocated(grid, counts, **known):
    return run_estimate(grid, census_of(columns(len(counts), SIDE, SIDE), counts, **known))[0].allocation


@pytest.mark.parametrize("record", [None, FOOTPRINTS, SENTINEL2])
@pytest.mark.parametrize(("counted", "blank_share"), [(24, 0.7), (10, 0.4), (80, 0.5)])
def test_counted_zones_with_no_building_found_count_in_the_intervals(tmp_path, record, counted, blank_share):
    zones_held = []
    totals_held = []
    for seed in range(10):
        random = np.random.RandomState(seed)
        true = np.rint(random.lognormal(4, 0.6, counted + 40))
        blank = np.arange(len(true)) % 10 < 10 * blank_share
        hidden = np.arange(len(true)) >= counted
        grid = grid_of(tmp_path, true * 10 * random.lognormal(0, 0.2, len(true)) * ~blank, record)
        allocation = allocated(grid, np.where(hidden, np.nan, true))
        low, high = allocation.bounds
        zones_held.append(((low <= true) & (true <= high))[hidden & blank].mean())
        _, total_low, total_high = allocation.total()
        totals_held.append(total_low <= true.sum() <= total_high)
        assert true[~hidden].sum() <= total_low
        assert total_high < 4 * true.sum()
    assert np.mean(zones_held) > 0.85
    assert sum(totals_held) >= 8


def test_a_zone_with_nothing_found_is_like_the_counted_ones_and_its_people_are_not_placed(tmp_path):
    allocation = allocated(grid_of(tmp_path, [100, 0, 0, 0, 200]), [10, 30, 50, None, None])
    assert allocation.people == approx([10, 30, 50, 40, 20])
    assert allocation.unplaced == approx([0, 30, 50, 40, 0])
    assert "estimated from those" in allocation.missed.notes[0]


def test_a_vast_empty_zone_gets_no_more_than_the_counted_ones_hold(tmp_path):
    census = census_of([box(0, 0, 1, 1), box(1, 0, 2, 1), box(2, 0, 902, 1)], [10, 9, None])
    result, _ = run_estimate(write_grid(tmp_path / "grid.tif", [100] + [0] * 901), census)
    assert result.allocation.people == approx([10, 9, 9])
    assert result.allocation.bounds[1][2] == approx(9 * 4 * 30, rel=0.01)


def test_sharp_imagery_that_has_missed_nobody_leaves_empty_land_empty(tmp_path):
    allocation = allocated(grid_of(tmp_path, [100, 0, 0]), [10, 0, None])
    assert (allocation.people[2], allocation.bounds[1][2]) == (0, 0)


def test_a_zone_with_as_few_footprints_as_the_unmapped_ones_may_be_unmapped(tmp_path):
    allocation = allocated(grid_of(tmp_path, [5000, 5000, 50, 50, 50, 5000], FOOTPRINTS), [500] * 4 + [None] * 2)
    assert allocation.people[4:] == approx([5, 500])
    assert allocation.bounds[1][4] > 500
    assert allocation.bounds[1][5] == approx(1000)


@pytest.mark.parametrize("record", [SENTINEL2, ADAPTED])
def test_the_people_that_sentinel2_misses_are_learned_from_the_counts(tmp_path, record):
    """Every zone has 40 people in homesteads, and a person to each 10 m² of the roofs found."""
    built = np.tile([100, 300, 900, 2700], 6)
    true = 40 + built / 10
    allocation = allocated(grid_of(tmp_path, built, record), [*true[:-4], *[None] * 4])
    assert allocation.people == approx(true, rel=0.1)
    assert allocation.unplaced == approx(np.full(24, 40), rel=0.1)
    people, evenly = (read(tmp_path / "people.tif", band) for band in (1, 3))
    assert people[5, 5::SIDE] == approx(built / 10, rel=0.1)
    assert evenly.sum() == approx(allocation.unplaced.sum())
    assert not evenly[5, 5::SIDE].any()
    assert "From your counts" in allocation.missed.notes[0]


def test_counts_that_follow_the_roofs_leave_the_blank_land_nearly_empty(tmp_path):
    built = np.tile([100, 300, 900, 2700], 6)
    allocation = allocated(grid_of(tmp_path, built, SENTINEL2), built / 10)
    assert allocation.unplaced.sum() < 0.02 * allocation.people.sum()


def test_one_count_far_beyond_the_roofs_found_does_not_move_to_the_town(tmp_path):
    built = np.zeros((200, 200))
    built[:3, :3] = 400  # about 300 people's roofs, in 38 km²
    path = write_grid(tmp_path / "grid.tif", built, np.nan, living_m2=built)
    gdal.Open(str(path), gdal.GA_Update).SetMetadataItem("HEARTH_RECORD", json.dumps(SENTINEL2))
    _, people = run_estimate(path, census_of([box(0, 0, 200, 200)], [6000]), people_per_dwelling=5)
    assert people.sum() == approx(6000)
    assert 200 < people[:3, :3].sum() < 1500


def test_a_count_is_not_doubted_for_the_roofs_that_sentinel2_missed(tmp_path):
    census = census_of([box(0, 0, 20 * SIDE, SIDE)], [12_000])
    built = [100] + [0] * 19
    with pytest.raises(CensusError, match="12,000 people in 2 dwellings"):
        run_estimate(grid_of(tmp_path, built), census)
    assert run_estimate(grid_of(tmp_path, built, SENTINEL2), census)[1].sum() == approx(12_000)


def test_with_no_counts_the_share_is_assumed_and_stated(tmp_path):
    census = census_of(columns(2, SIDE, SIDE), [None] * 2)
    result, _ = run_estimate(grid_of(tmp_path, [60, 0], SENTINEL2), census, people_per_dwelling=5)
    allocation = result.allocation
    assert allocation.people.sum() == approx(10)
    assert allocation.unplaced.sum() == approx(5)
    summary = of_estimate(result, None).html()
    assert "assumed 26.5 people a km²" in summary
    assert "5 (50%), spread evenly" in summary


def test_counted_dwellings_already_include_the_homes_that_were_missed(tmp_path):
    allocation = allocated(grid_of(tmp_path, [60, 0], SENTINEL2), [None] * 2, dwellings=np.array([7.0, 3.0]))
    assert allocation.people == approx([35, 15])


@pytest.mark.parametrize("record", [SENTINEL2, {"model": "settlement raster"}])
@pytest.mark.parametrize("counts", [[None] * 3, [10, None, None], [10, 0, None], [0, 0, None]])
@pytest.mark.parametrize("built", [100, 0])
def test_a_source_that_cannot_see_lone_homes_gives_no_interval_of_nothing(tmp_path, record, counts, built):
    allocation = allocated(grid_of(tmp_path, [built, 0, 0], record, counts_buildings=False), counts)
    low, high = allocation.bounds
    assert low[2] <= allocation.people[2] < high[2]
    blank_corners = zones_of(box(0, 0, 3, 3), box(2 * SIDE, 0, 2 * SIDE + 3, 3))
    corners = PopulationGrid(tmp_path / "people.tif").people_in(blank_corners)
    assert list(corners.high > 0) == [counts[0] != 0, True]


def test_an_assumption_does_not_average_out(tmp_path):
    census = census_of(columns(30, SIDE, SIDE), [None] * 30)
    result, _ = run_estimate(grid_of(tmp_path, [100] * 30), census, people_per_dwelling=5)
    assert result.allocation.total() == approx((300, 150, 600))
