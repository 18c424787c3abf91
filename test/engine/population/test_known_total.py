"""One total for all the zones. Four zones in a row hold 1, 1, 2 and 4 parts of a town's roofs."""

import numpy as np
import pytest
from pytest import approx

from hearth.plugin import cli
from hearth.plugin.engine import Dates, HearthError, Request, estimate_population, people_in
from hearth.plugin.engine.report.districts import district_reports
from hearth.test.builders import box, columns, read, write_grid, write_zones


@pytest.fixture
def run(tmp_path):
    def run(total, counts=None, seen=1, built=(200, 200, 400, 800), **request):
        grid = write_grid(tmp_path / "grid.tif", built, np.divide(built, 100), seen=seen)
        zones = write_zones(tmp_path / "wards.geojson", columns(4), name=list("ABCD"), n=counts or [None] * 4)
        request = {"zones": zones, "population_field": "n" if counts else "", **request}
        return estimate_population(Request(buildings=grid, known_total=total, **request), tmp_path / "out")

    return run


def test_the_total_is_exact_and_only_its_division_is_in_doubt(run, tmp_path):
    result = run(160)
    assert (result.total, result.low, result.high) == approx((160, 160, 160))
    zones = result.zones
    assert zones["pop_est"] == approx([20, 20, 40, 80])
    assert (zones["pop_low"] < zones["pop_est"]).all() and (zones["pop_est"] < zones["pop_high"]).all()
    assert zones["pop_high"].max() < 160
    assert read(tmp_path / "out/population.tif").sum() == approx(160)
    headline, how_many = result.summary.lines()[:2]
    assert headline == "160 people" and "the total that was given" in how_many


def test_a_later_query_agrees(run, tmp_path):
    zones = run(160).zones
    areas = write_zones(tmp_path / "areas.geojson", [box(0, 0, 4, 1), box(0, 0, 3, 1), box(3, 0, 4, 1)], id=[1, 2, 3])
    totals = people_in(tmp_path / "out/population.tif", areas)
    assert (totals.low[0], totals.high[0]) == approx((160, 160))
    assert (totals.low[2], totals.high[2]) == approx((zones["pop_low"][3], zones["pop_high"][3]))
    assert totals.low[1] + totals.high[2] == approx(160)  # what one part lacks, the other has


def test_counted_zones_keep_their_counts_and_the_others_share_the_rest(run):
    result = run(100, counts=[30, None, None, 10])
    assert result.zones["pop_est"] == approx([30, 20, 40, 10])
    assert (result.low, result.high) == approx((100, 100))


def test_unseen_land_gets_its_part_as_in_a_counted_zone(run, tmp_path):
    zones = run(160, seen=[1, 1, 1, 0]).zones
    assert zones["pop_est"] == approx([30, 30, 60, 40])
    assert zones["pop_evenly"] == approx([0, 0, 0, 40])
    assert read(tmp_path / "out/population.tif")[0] == approx([30, 30, 60, 40])
    assert not np.isnan(read(tmp_path / "out/density.tif")).any()


def test_with_no_building_at_all_it_is_spread_evenly(run):
    assert run(160, built=[0] * 4).zones["pop_evenly"] == approx([40] * 4)


def test_it_needs_no_boundaries_and_grows_like_a_count(run):
    result = run(100, zones="", dates=Dates(census_year=2020, target_year=2021, growth_percent=10))
    assert (result.total, result.low, result.high) == approx((110, 110, 110))
    assert result.summary.headline == "110 people in 2021"


def test_a_reference_that_only_repeats_it_is_not_scored(run, tmp_path):
    reference = write_zones(tmp_path / "true.geojson", [box(0, 0, 4, 1)], n=[160])
    assert run(160, reference=reference, reference_field="n").metrics is None


def test_a_district_says_that_it_has_a_share(run, tmp_path):
    run(160)
    district_reports(
        tmp_path / "out/population.tif", tmp_path / "wards.geojson", tmp_path / "districts", name_field="name"
    )
    page = next((tmp_path / "districts").glob("*_A.html")).read_text(encoding="utf-8")
    assert "share of one known total" in page and "An assumption, not a count" not in page


@pytest.mark.parametrize(
    ("total", "counts", "message"),
    [
        (30, [30, None, None, 10], "add up to 40"),
        (100, [10, 10, 10, 10], "add up to 40"),
        (0, None, "must be 1 or more"),
        (float("nan"), None, "known_total is nan"),
        (160_000, None, "known total puts 160,000 people in 16 dwellings"),
    ],
)
def test_a_total_that_cannot_be_right_is_refused(run, total, counts, message):
    with pytest.raises(HearthError, match=message):
        run(total, counts)


def test_it_is_refused_beside_a_survey(run, tmp_path):
    plots = write_zones(tmp_path / "plots.geojson", columns(1), n=[20])
    with pytest.raises(HearthError, match="Clear one of them"):
        run(160, survey=plots, survey_field="n")


def test_the_command_takes_it_and_the_camp_setting(tmp_path, capsys):
    grid = write_grid(tmp_path / "grid.tif", [230], 10)
    for options, expected in ((["--camp"], "not a count: 50 people"), (["--known-total", "77"], "77 people")):
        cli.main(["--buildings", str(grid), "--out", str(tmp_path / "out"), *options])
        assert expected in capsys.readouterr().out


def test_a_share_typed_for_a_percentage_is_refused_as_one(tmp_path):
    with pytest.raises(SystemExit, match=r"comes to 0\.9%. It must be from 1% to 100%"):
        cli.main(["--buildings", "grid.tif", "--out", str(tmp_path), "--inhabited", "0.9"])
