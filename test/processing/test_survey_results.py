"""What is made from the population grid of a survey, whose table has more rows than there are zones."""

import numpy as np
import pytest

from hearth.plugin.engine import people_in
from hearth.scripts.headless import run
from hearth.test.builders import box, read, read_layer, write_grid, write_zones
from hearth.test.surveys import Camp


@pytest.fixture
def surveyed(tmp_path, project):
    camp = Camp(tmp_path)
    shapes, columns, _ = camp.draw(20)
    columns["T_00_04"] = [people and round(people / 5) for people in columns["people"]]
    return camp, camp.run(shapes, columns), str(tmp_path / "out/population.tif")


def test_plans_hold_everybody_and_know_the_zones_by_name(surveyed, tmp_path):
    camp, result, grid = surveyed
    run("settlements", {"POPULATION": grid, "SETTLEMENTS": str(tmp_path / "s.gpkg")})
    run("workareas", {"POPULATION": grid, "TARGET": 1500, "ZONES": camp.zones, "AREAS": str(tmp_path / "w.gpkg")})
    settlements, areas = (read_layer(tmp_path / name)[1] for name in ("s.gpkg", "w.gpkg"))
    assert settlements["zone"][settlements["pop_est"].argmax()] == "West"
    for layer in (settlements, areas):
        assert layer["pop_est"].sum() == pytest.approx(result.total, rel=1e-4)
        assert layer["est_under_5"].sum() == pytest.approx(result.total / 5, rel=0.02)


def test_exports_target_groups_and_district_reports_agree_with_the_run(surveyed, tmp_path):
    camp, result, grid = surveyed
    run("export", {"POPULATION": grid, "CELL": 100, "OUTPUT": str(tmp_path / "e.tif")})
    assert np.nansum(read(tmp_path / "e.tif").clip(0)) == pytest.approx(result.total, rel=1e-4)
    errors = str(tmp_path / "out/errors.gpkg")
    run("districtreports", {"POPULATION": grid, "AREAS": camp.zones, "ERRORS": errors, "FOLDER": str(tmp_path / "d")})
    (west,) = (tmp_path / "d").glob("*West*.html")
    assert f"{result.zones['pop_low'][0]:,.0f} to {result.zones['pop_high'][0]:,.0f}" in west.read_text("utf-8")


def test_counted_zones_keep_their_counts_beside_a_design(tmp_path):
    camp = Camp(tmp_path)
    shapes, columns, _ = camp.draw(20)
    counts = camp.people.reshape(24, 2, 64).sum((1, 2)).tolist()
    given = [None if strip % 4 == 1 else count for strip, count in enumerate(counts)]
    zones = write_zones(tmp_path / "strips.geojson", [box(0, y, 64, y + 2) for y in range(0, 48, 2)], pop=given)
    result = camp.run(shapes, columns, zones=zones, population_field="pop")
    later = people_in(tmp_path / "out/population.tif", zones)
    counted = np.array([count is not None for count in given])
    for people in (result.zones["pop_low"], later.people, later.high):
        assert people[counted] == pytest.approx(np.array(counts)[counted], abs=0.01)
    assert result.low < camp.people.sum() < result.high


def test_people_on_plots_with_no_building_reach_the_other_blank_land(tmp_path):
    camp = Camp(tmp_path)
    write_grid(camp.grid, camp.buildings * 25, np.nan)
    shapes, columns, _ = camp.draw(20)
    without = camp.run(shapes, columns)
    plot = columns["kind"].index("none found")
    columns["people"][plot] = 10
    result = camp.run(shapes, columns)
    assert result.total - without.total == pytest.approx(10 * columns["weight"][plot], rel=0.01)
    assert result.zones["pop_evenly"].sum() == pytest.approx(result.total - without.total, rel=0.01)
    assert read(tmp_path / "out/population.tif").sum() == pytest.approx(result.total)
