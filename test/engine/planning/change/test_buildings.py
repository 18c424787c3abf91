"""Which buildings are called gained and lost."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.credits import Credit, Role, credits_record
from hearth.plugin.engine.planning.change.pair import Basis
from hearth.plugin.engine.runtime.errors import GridError, ZoneError
from hearth.plugin.engine.sample.picture import draw
from hearth.plugin.engine.sample.village import lay_out
from hearth.test.builders import box, read, run_detect, write_grid, write_raster, zones_of
from hearth.test.two_dates import METRE, compared, gained_and_lost, grid_of, houses


@pytest.mark.parametrize("with_roof_map", [True, False])
@pytest.mark.parametrize("shift_m", [0, 3, 20])
def test_single_houses_are_found_among_many_whatever_the_shift(tmp_path, shift_m, with_roof_map):
    all_houses = houses(230)
    step = np.array([0.8, 0.6]) * shift_m * METRE
    options = {"with_roof_map": with_roof_map, "land": (-2, -2, 12, 12)}
    before = grid_of(tmp_path / "a.tif", all_houses[:200], **options)
    after = grid_of(tmp_path / "b.tif", all_houses[20:] + step, **options)
    outlines = []
    change = compared(before, after, take_outlines=outlines.extend)
    assert gained_and_lost(change) == [30, 20]
    assert change.shift_m == approx(shift_m, abs=0.7)
    assert [figure.value[0] for figure in change.whole.people] == approx([150, 100], rel=0.1)
    assert sum(outline.buildings for outline in outlines if outline.change == "lost") == 20
    assert np.nansum(read(change.path)) == 10


def test_a_lone_house_that_is_drawn_a_little_apart_has_not_changed(tmp_path):
    before = grid_of(tmp_path / "a.tif", [(2, 2), (8, 8)], side_m=4)
    after = grid_of(tmp_path / "b.tif", [(2 + 4 * METRE, 2), (15, 3)], side_m=4)
    assert gained_and_lost(compared(before, after)) == [1, 1]


def test_tents_in_rows_are_not_matched_one_row_on(tmp_path):
    tents = np.indices((30, 30)).reshape(2, -1).T * 7 * METRE + 1
    before = grid_of(tmp_path / "a.tif", tents[:600], side_m=4)
    after = grid_of(tmp_path / "b.tif", np.delete(tents, [95, 250, 411], 0) + 2 * METRE, side_m=4)
    assert gained_and_lost(compared(before, after)) == [300, 3]


def test_an_extension_is_no_new_building(tmp_path):
    before = grid_of(tmp_path / "a.tif", houses(20), side_m=6)
    after = grid_of(tmp_path / "b.tif", houses(20), side_m=11)
    assert gained_and_lost(compared(before, after)) == [0, 0]


def test_only_ground_seen_both_times_is_compared(tmp_path):
    west = houses(50)
    before = grid_of(tmp_path / "a.tif", np.vstack([west, west + np.array([10, 0])]))
    after = grid_of(tmp_path / "b.tif", west[5:], land=(0, 0, 10, 10))
    change = compared(before, after, zones=zones_of(box(0, 0, 10, 10), box(10, 0, 20, 10)))
    assert gained_and_lost(change) == [0, 5]
    assert change.whole.amounts.lost.total == approx(100)
    fields = change.by_zone.fields(change.zones.area_m2)
    assert fields["coverage"] == approx([1, 0], abs=0.01)
    assert fields["bld_loss"] == approx([5, np.nan], nan_ok=True)


def test_a_house_on_the_edge_of_a_block_counts_once(tmp_path):
    land = (60, 0, 400, 70)  # 30°E is on the edge of a block, and 32 cells east of it is that of a tile
    kept = houses(20) + np.array([70, 0])
    gone = [(64, 32), (96, 5), (288, 64)]
    before = grid_of(tmp_path / "a.tif", np.vstack([kept, gone]), side_m=20, land=land)
    assert gained_and_lost(compared(before, grid_of(tmp_path / "b.tif", kept, side_m=20, land=land))) == [0, 3]


def test_imagery_that_is_shifted_and_darker_shows_the_houses_that_went(tmp_path):
    buildings = lay_out(np.random.RandomState(0))
    gone = len(buildings) // 10
    first, second = (draw(some, np.random.RandomState(0)) for some in (buildings, buildings[:-gone]))
    grids = []
    for name, picture in (("a", first), ("b", np.roll(second, 6, 2) * 0.75)):
        (tmp_path / name).mkdir()
        run_detect(tmp_path / name, write_raster(tmp_path / name / "image.tif", picture.astype(np.uint8)))
        grids.append(tmp_path / name / "grid.tif")
    change = compared(*grids)
    assert change.pair.basis is Basis.IMAGERY
    assert gained_and_lost(change) == approx([0, gone], abs=0.03 * len(buildings))
    assert change.shift_m == approx(3, abs=0.5)


def test_grids_with_no_roof_map_are_compared_by_cell(tmp_path):
    standing = houses(200)
    camp = houses(60, 5, seed=1) + np.array([13, 2])
    paths = [
        grid_of(tmp_path / "a.tif", standing),
        grid_of(tmp_path / "b.tif", np.vstack([standing, camp]) + 3 * METRE),
    ]
    cut = [gdal.Translate(f"{path}.cells.tif", str(path), bandList=[1, 2, 3]).GetDescription() for path in paths]
    change = compared(cut[0], type(paths[1])(cut[1]))
    assert change.pair.basis is Basis.CELLS
    assert gained_and_lost(change) == approx([60, 0], abs=3)


def test_a_grid_of_an_earlier_release_can_be_a_date(tmp_path, stored):
    change = compared(stored / "buildings.tif", stored / "buildings.tif", population=stored / "population.tif")
    assert gained_and_lost(change) == [0, 0]
    assert change.whole.after.people == approx(166.724, abs=0.01)


def test_dates_too_far_apart_to_line_up_are_refused(tmp_path):
    before = grid_of(tmp_path / "a.tif", houses(60))
    with pytest.raises(GridError, match=r"about 1[45]\d m away"):
        compared(before, grid_of(tmp_path / "b.tif", houses(60) + np.array([150 * METRE, 0])))


def test_so_are_rows_that_also_match_within_reach(tmp_path):
    rows = (np.indices((20, 15)).reshape(2, -1).T * 14 + np.random.RandomState(0).uniform(-3, 3, (300, 2))) * METRE + 1
    before = grid_of(tmp_path / "a.tif", rows, side_m=4.5)
    with pytest.raises(GridError, match=r"about 4\d m away"):
        compared(before, grid_of(tmp_path / "b.tif", rows + np.array([45, 15]) * METRE, side_m=4.5))
    for shift_m in (12, 25):
        after = grid_of(
            tmp_path / "b.tif", rows[30:] + np.array([1, 1 / 3]) * shift_m * METRE, side_m=4.5, land=(0, 0, 20, 12)
        )
        assert gained_and_lost(compared(before, after)) == [0, 30]


def test_roofs_under_haze_may_not_be_lost(tmp_path):
    built = np.full((10, 10), 300)
    before = write_grid(tmp_path / "a.tif", built, ground_roughness=0.1)
    for roughness, is_sure in ((0.08, True), (0.02, False)):
        after = write_grid(tmp_path / "b.tif", built * (np.arange(10) > 4), ground_roughness=roughness)
        lost = compared(before, after).whole.buildings[1]
        assert lost.value == approx(300) and (lost.low[0] > 0) == is_sure


def test_a_place_that_was_wholly_rebuilt_is_not_refused(tmp_path):
    random = np.random.RandomState(0)
    before, after = (grid_of(tmp_path / name, random.uniform(1, 9, (30, 2)), side_m=4) for name in ("a.tif", "b.tif"))
    assert min(gained_and_lost(compared(before, after))) >= 24


def test_what_cannot_be_compared_is_refused(tmp_path):
    def dated(date):
        return {"record": credits_record([Credit(date=date, role=Role.IMAGERY)])}

    before = grid_of(tmp_path / "a.tif", houses(20), **dated("2024-03"))
    with pytest.raises(GridError, match="No ground was seen in both"):
        compared(before, grid_of(tmp_path / "b.tif", houses(20) + 50, land=(50, 50, 60, 60)))
    with pytest.raises(GridError, match="in different ways"):
        compared(before, write_grid(tmp_path / "b.tif", np.full((9, 9), 50), buildings=np.nan))
    with pytest.raises(GridError, match="Swap them"):
        compared(before, grid_of(tmp_path / "b.tif", houses(20), **dated("2021")))
    with pytest.raises(ZoneError, match="No part of 'zones'"):
        compared(before, before, zones=zones_of(box(90, 0, 95, 5)))
    assert not (tmp_path / "change.tif").exists()
