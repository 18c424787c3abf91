"""The people of changed buildings, and the second date's population grid."""

import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.runtime.errors import GridError
from hearth.test.builders import CELLS, WGS84, box, census_of, read, run_estimate, write_raster, zones_of
from hearth.test.two_dates import compared, grid_of, houses

WEST, EAST = box(0, 0, 10, 10), box(10, 0, 20, 10)
IN_WEST = np.indices((8, 8)).reshape(2, -1).T + 1.5  # a house to a cell
IN_EAST = IN_WEST + np.array([10, 0])


def populated(tmp_path, middles, zones, counts):
    before = grid_of(tmp_path / "a.tif", middles, record={"fingerprint": "first"})
    run_estimate(before, census_of(zones, counts), people_per_dwelling=5)
    return before, {"population": tmp_path / "people.tif", "later": tmp_path / "later.tif"}


def test_new_houses_are_as_full_as_the_old_of_their_zone(tmp_path):
    before, options = populated(tmp_path, np.vstack([IN_WEST[:40], IN_EAST[:40]]), [WEST, EAST], [120, 320])
    after = grid_of(tmp_path / "b.tif", np.vstack([IN_WEST[:60], IN_EAST[10:44]]))
    zones = zones_of(WEST, EAST)
    change = compared(before, after, zones=zones, **options)
    fields = change.by_zone.fields(zones.area_m2)
    assert fields["pop_gain"] == approx([20 * 3, 4 * 8], rel=1e-3)
    assert fields["pop_loss"] == approx([0, 10 * 8], abs=0.01)
    assert fields["pop_est"] == approx([180, 272], rel=1e-3)
    assert fields["dwellings"] == approx([60, 34], rel=1e-3)
    assert (fields["pop_low"] < fields["pop_est"] - 10).all() and (fields["pop_high"] > fields["pop_est"] + 10).all()
    assert read(options["later"]).sum() == approx(452, rel=1e-3)

    # A later query gives the same answer, with its interval.
    each, whole = PopulationGrid(options["later"]).people_in_all(zones)
    assert each.low == approx(fields["pop_low"]) and whole.high == approx(change.whole.after.high)
    assert compared(before, after, **options).whole.after.low == approx(whole.low)


def test_a_cell_that_zones_share_keeps_each_ones_people(tmp_path):
    strips = [box(0, 0, 5.3, 10), box(5.3, 0, 5.6, 10), box(5.6, 0, 20, 10)]
    before, options = populated(tmp_path, houses(150), strips, [300, 60, 200])
    after = grid_of(tmp_path / "b.tif", houses(220)[60:])
    zones = zones_of(*strips)
    fields = compared(before, after, zones=zones, **options).by_zone.fields(zones.area_m2)
    assert fields["pop_before"] + fields["pop_net"] == approx(fields["pop_est"], rel=1e-4)
    assert fields["pop_loss"][1] > 5
    # Polygons that are not the zones themselves are answered from the cells.
    taller = zones_of(box(0, -1, 5.3, 11), box(5.3, -1, 5.6, 11), box(5.6, -1, 20, 11))
    assert PopulationGrid(options["later"]).people_in(taller).people == approx(fields["pop_est"], rel=1e-4)


def test_a_zone_that_lost_every_house_has_nobody(tmp_path):
    before, options = populated(tmp_path, np.vstack([houses(40), IN_EAST]), [WEST, EAST], [200, 64])
    change = compared(before, grid_of(tmp_path / "b.tif", IN_EAST), zones=zones_of(WEST), **options)
    assert change.whole.after.people == approx(0, abs=1)
    assert change.whole.after.high > 10


def test_people_gained_unmapped_the_zones_are_told_apart(tmp_path):
    before, options = populated(tmp_path, IN_WEST[:40], [WEST], [120])
    change = compared(before, grid_of(tmp_path / "b.tif", np.vstack([IN_WEST[:40], IN_EAST[:10]])), **options)
    assert change.whole.people[0].value == approx(30) and change.whole.amounts.gained_unmapped == approx(30)
    assert change.whole.after.people == approx(120)


def test_an_assumed_rate_does_not_average_out(tmp_path):
    before = grid_of(tmp_path / "a.tif", IN_EAST[:5])
    after = grid_of(tmp_path / "b.tif", np.vstack([IN_EAST[:5], houses(200)]))
    whole, cut = (
        compared(before, after, zones=zones_of(*zones)).whole.people[0]
        for zones in ([WEST], [box(x, 0, x + 1, 10) for x in range(10)])
    )
    assert np.array(cut) == approx(np.array(whole))
    assert whole.high > 1.5 * whole.value


def test_the_wrong_population_grid_is_refused(tmp_path):
    before, options = populated(tmp_path, IN_WEST, [WEST], [120])
    earlier = grid_of(tmp_path / "b.tif", IN_WEST[:30], record={"fingerprint": "earlier"})
    with pytest.raises(GridError, match="in the second date's buildings"):
        compared(earlier, before, **options)
    foreign = write_raster(tmp_path / "foreign.tif", np.ones((1, 10, 10), np.float32), CELLS, WGS84)
    with pytest.raises(GridError, match="not a whole population grid"):
        compared(earlier, before, population=foreign)


def test_a_grid_of_the_second_date_is_known_by_where_its_people_are(tmp_path):
    _, options = populated(tmp_path, IN_WEST, [WEST], [120])
    with pytest.raises(GridError, match="in the second date's buildings"):
        compared(grid_of(tmp_path / "b.tif", IN_WEST[:30]), grid_of(tmp_path / "c.tif", IN_WEST), **options)


def test_no_more_are_lost_than_were_counted_and_the_untouched_keep_their_count(tmp_path):
    before, options = populated(tmp_path, np.vstack([houses(200), IN_EAST]), [WEST, EAST], [1000, 300])
    whole = compared(before, grid_of(tmp_path / "b.tif", IN_EAST), **options).whole
    lost = whole.people[1]
    assert 950 < lost.low < lost.value == approx(1000) and lost.high < 1060
    assert whole.after.low == approx(300, abs=1) and 300 < whole.after.high < 350


def test_one_rate_behind_gain_and_loss_keeps_the_sign_of_their_difference(tmp_path):
    whole = compared(
        grid_of(tmp_path / "a.tif", houses(300)[:200]), grid_of(tmp_path / "b.tif", houses(300)[40:])
    ).whole
    assert [figure.value[0] for figure in whole.people] == [500, 200]
    assert 0 < whole.net_people.low < 200 and whole.net_people.high > 450


def test_a_surveyed_grid_is_brought_forward(tmp_path):
    before = grid_of(tmp_path / "a.tif", IN_WEST)
    survey = census_of([box(1, 1, 3, 9)], [48])
    run_estimate(before, census_of([WEST], [np.nan]), survey=survey, people_per_dwelling=5)
    change = compared(before, grid_of(tmp_path / "b.tif", IN_WEST[8:]), population=tmp_path / "people.tif")
    assert change.whole.people[1].value == approx(24, rel=0.02)
    assert change.whole.before.people - change.whole.after.people == approx(24, rel=0.02)
