"""The Tools tab: every algorithm with its inputs and its answer."""

from pathlib import Path

import pytest
from qgis.core import QgsRasterLayer

from hearth.plugin.gui.layer_controls import Filter
from hearth.plugin.processing.jobs import ALGORITHMS_BY_JOB
from hearth.plugin.processing.provider import ALGORITHMS
from hearth.test.builders import columns, write_grid
from hearth.test.gui.clicks import click, run_to_the_end, top_group, wait_until
from hearth.test.layers import layer_of


@pytest.fixture
def tools(plugin, project, tmp_path):
    """After a run on four zones that hold 180 people."""
    grid = project.addMapLayer(QgsRasterLayer(str(write_grid(tmp_path / "grid.tif", [300, 400, 500, 600])), "grid"))
    zones = project.addMapLayer(
        layer_of(columns(4), ADM2_PCODE=list("1122"), ADM2_EN=list("NNSS"), pop=[30, 41, 52, 57])
    )
    plugin.dock.run_panel.form.fill({"BUILDINGS": grid.id(), "ZONES": zones.id(), "POPULATION_FIELD": "pop"})
    plugin.dock.run_panel.refresh()
    run_to_the_end(plugin)
    plugin.dock.tabs.setCurrentWidget(plugin.dock.tools)
    return plugin.dock.tools


def answer_of(panel):
    click(panel.run_button)
    wait_until(lambda: panel.answer.runner is None)
    return panel.answer.page.toPlainText()


def test_every_algorithm_has_a_job():
    listed = {name for names in ALGORITHMS_BY_JOB.values() for name in names}
    assert {algorithm.NAME for algorithm in ALGORITHMS} - listed == set()


def test_a_tool_takes_the_last_run_and_answers_in_the_dock(plugin, tools, project, tmp_path):
    item = tools.items["people"]
    assert item.parent().text(0) == "Count people"
    tools.tree.scrollToItem(item)
    click(tools.tree.viewport(), pos=tools.tree.visualItemRect(item).center())
    assert not tools.tree.isVisible()
    panel = tools.open("people")
    assert panel.form.controls["POPULATION"].currentLayer() is top_group(project)["People per cell"]
    panel.form.controls["AREAS"].set_value(plugin.dock.run_panel.form.values()["ZONES"])
    answer = answer_of(panel)
    assert "180 people" in answer and "Open the report" in answer
    layer = top_group(project)["People by area"]
    assert [round(area["pop_est"]) for area in layer.getFeatures()] == [30, 41, 52, 57]
    assert tmp_path / "out" in Path(layer.source()).parents
    click(tools.back_button)
    assert tools.tree.isVisible()


def test_a_tool_says_what_it_lacks_and_why_it_stopped(tools, tmp_path):
    assert "Fill in 'Points'" in answer_of(tools.open("distance"))
    assert "Stopped. Choose a population grid, and either" in answer_of(tools.open("people"))
    assert not list((tmp_path / "out").glob("people_*"))


def test_a_tool_with_no_summary_answers_with_its_log(tools, project):
    panel = tools.open("gridfootprints")
    squares = [f"POLYGON (({x} 1, {x + 1e-4} 1, {x + 1e-4} 1.0001, {x} 1.0001, {x} 1))" for x in (3, 3.001)]
    panel.form.controls["FOOTPRINTS"].set_value(project.addMapLayer(layer_of(squares)).id())
    assert "Buildings in the grid: 2." in answer_of(panel)


def test_reports_by_district_start_from_the_last_run_and_its_districts(tools, project):
    controls = tools.open("districtreports").form.controls
    assert controls["AREAS"].currentLayer() is top_group(project)["Estimates per zone"]
    assert controls["NAME_FIELD"].value() == "ADM2_EN"
    assert controls["AREAS"].currentLayer() not in controls["ERRORS"].offered()


@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_a_choice_of_layers_offers_its_types_by_no_deprecated_call(tools):
    filters = tools.open("distance").form.controls["POINTS"].filters()
    assert filters & Filter.PointLayer and not filters & Filter.RasterLayer
