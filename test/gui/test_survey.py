"""The Survey tab, from a run with no counts to a surveyed figure."""

import csv

import numpy as np
import pytest
from pytest import approx
from qgis.core import QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QUrl

from hearth.plugin.gui.questions.answers import Known
from hearth.plugin.gui.run_layers import layers_from
from hearth.test.builders import box, write_grid, write_zones
from hearth.test.gui.clicks import click, run_to_the_end, wait_until

BUILDINGS = 16 * 16 * 3


@pytest.fixture
def survey(plugin, project, tmp_path):
    """The tab, as the summary of a first run leads to it."""
    built = np.zeros((16, 48))
    built[:, :16] = 150
    grid = project.addMapLayer(QgsRasterLayer(str(write_grid(tmp_path / "grid.tif", built)), "grid"))
    camp = write_zones(tmp_path / "camp.geojson", [box(0, 0, 48, 16)], name=["Camp"])
    zones = project.addMapLayer(QgsVectorLayer(camp, "camp"))
    plugin.dock.run_panel.form.fill({"BUILDINGS": grid.id(), "ZONES": zones.id()})
    wait_until(plugin.dock.run_panel.run_button.isEnabled)
    run_to_the_end(plugin)
    assert "hearth:survey" in plugin.dock.summary.toHtml()
    plugin.dock.summary.anchorClicked.emit(QUrl("hearth:survey"))
    return plugin.dock.tabs.currentWidget()


def press(page):
    click(page.run_button)
    wait_until(lambda: page.answer.runner is None)
    return page.answer.page.toPlainText()


def draw(survey, count=10):
    survey.plots.form.controls["COUNT"].set_value(count)
    assert f"Plots to count: {count}." in press(survey.plots)
    return survey.plots.answer.layers["PLOTS"]


def estimate(plugin, survey):
    survey.steps.setCurrentIndex(2)
    click(survey.results.run_button)
    assert plugin.dock.run_panel.runner, plugin.dock.run_panel.status.text() + survey.results.status.text()
    wait_until(lambda: plugin.dock.run_panel.runner is None)
    assert plugin.dock.tabs.currentWidget() is plugin.dock.summary, plugin.dock.run_panel.outcome.text()
    return next(layers_from("ESTIMATES")[0].getFeatures())["pop_est"]


def test_with_no_run_it_says_what_to_do_first(plugin):
    plugin.dock.open_survey()
    survey = plugin.dock.survey_panel
    assert "First press Run" in survey.notice.text()
    survey.steps.setCurrentIndex(2)
    click(survey.results.run_button)
    assert "Choose the plots" in survey.results.status.text()


def test_typing_a_precision_clears_the_count_and_the_reverse(plugin):
    form = plugin.dock.survey_panel.plots.form
    form.controls["PRECISION"].set_value(10)
    assert (form.values()["COUNT"], form.values()["PRECISION"]) == (None, 10)
    form.controls["COUNT"].set_value(30)
    assert (form.values()["COUNT"], form.values()["PRECISION"]) == (30, None)


def test_the_newest_plots_go_to_the_maps_which_give_no_estimate(survey, project, tmp_path):
    first = draw(survey, 6)
    plots = draw(survey, 5)
    assert not project.layerTreeRoot().findLayer(first).isVisible()
    survey.steps.setCurrentIndex(1)
    assert "form.xlsx" in survey.notice.text()
    assert f"An atlas of {plots.featureCount() + 1} pages" in press(survey.maps)
    gpx = next(tmp_path.glob("out/*/plan.gpx")).read_text(encoding="utf-8")
    assert "P05" in gpx and "People" not in gpx
    assert len(list(tmp_path.glob("out/*/form.xlsx"))) == 2


def test_typed_counts_are_saved_and_give_the_total(plugin, survey):
    plots = draw(survey)
    survey.steps.setCurrentIndex(2)
    click(survey.results.run_button)
    assert "No counts yet" in survey.results.status.text()
    click(survey.results.type_button)
    people, weight = map(plots.fields().indexOf, ("people", "weight"))
    assert plots.editFormConfig().readOnly(weight) and not plots.editFormConfig().readOnly(people)
    for plot in plots.getFeatures("role = 'main'"):
        plots.changeAttributeValue(plot.id(), people, 3 * plot["buildings"] + (plot["buildings"] > 0) * plot.id() % 3)
    assert estimate(plugin, survey) == approx(3 * BUILDINGS, rel=0.03)
    assert not plots.isModified()


def test_an_export_gives_the_total(plugin, survey, tmp_path):
    plots = draw(survey)
    with (tmp_path / "export.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["draw", "plot", "status", "location", "people"])
        for plot in plots.getFeatures("role = 'main'"):
            middle = plot.geometry().centroid().asPoint()
            home = [plot["draw"], plot["plot"], "interviewed", f"{middle.y()} {middle.x()} 0 5", 4]
            rows.writerows([home] * round(plot["buildings"]) or [[plot["draw"], plot["plot"], "plot_empty", "", ""]])
    plugin.dock.run_panel.form.interview.settle([Known.TOTAL])  # which the survey replaces
    survey.results.export.set_value(str(tmp_path / "export.csv"))
    assert estimate(plugin, survey) == approx(4 * BUILDINGS, rel=0.03)
