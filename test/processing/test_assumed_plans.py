"""Queries and plans on a grid for which nobody was counted."""

import numpy as np
import pytest

from hearth.plugin.engine.report.words import people_with_interval
from hearth.scripts.headless import run
from hearth.test.builders import box, columns, point, write_grid, write_zones


@pytest.mark.parametrize("total", [None, 4000])
@pytest.mark.parametrize("name", ["people", "settlements", "workareas", "catchments"])
def test_they_keep_the_runs_interval_whole_and_say_what_it_rests_on(project, tmp_path, name, total):
    grid = write_grid(tmp_path / "grid.tif", np.full((10, 30), 300))
    zones = write_zones(tmp_path / "zones.geojson", columns(30, height=10), id=range(30))
    people = str(tmp_path / "people.tif")
    whole = run("estimate", {"BUILDINGS": str(grid), "ZONES": zones, "POPULATION": people, "KNOWN_TOTAL": total})
    inputs = {
        "people": {"AREAS": write_zones(tmp_path / "strips.geojson", [box(0, 0, 30, 4), box(0, 4, 30, 10)], id=[1, 2])},
        "workareas": {"TARGET": 500},
        "catchments": {"POINTS": write_zones(tmp_path / "posts.geojson", [point(5, 5), point(25, 5)], id=[1, 2])},
    }
    summary = run(name, {"POPULATION": people, **inputs.get(name, {})})["SUMMARY"]
    assert people_with_interval(whole["TOTAL"], whole["TOTAL_LOW"], whole["TOTAL_HIGH"]) in summary
    assert ("these people are an assumption" in summary) == (total is None)
