"""The links between the Errors tab, the review panel and the map."""

import re

import numpy as np
import pytest
from qgis.core import QgsPointXY, QgsRasterLayer, QgsVectorLayer

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.gui.run_layers import layers_from
from hearth.plugin.processing.io.styles import ROLE_PROPERTY, style
from hearth.scripts.headless import run
from hearth.test.builders import CELLS, write_grid, write_raster
from hearth.test.gui.clicks import click, draw, run_to_the_end, wait_until


@pytest.fixture
def errors(plugin, panel):
    run_to_the_end(plugin)
    plugin.dock.tabs.setCurrentWidget(plugin.dock.errors_panel)
    wait_until(lambda: plugin.dock.errors_panel.ids)
    return plugin.dock.errors_panel


def selected(errors):
    (zone,) = errors.layer.selectedFeatures()
    return zone


def test_next_and_previous_go_from_the_worst_and_give_a_cause(errors, project):
    worst = sorted(errors.layer.getFeatures(), key=lambda zone: -abs(zone["pop_true"] - zone["pop_est"]))
    assert not errors.previous_button.isEnabled()
    for button, rank in ((errors.next_button, 0), (errors.next_button, 1), (errors.previous_button, 0)):
        click(button)
        assert selected(errors).id() == worst[rank].id()
        assert worst[rank]["name"] in errors.detail.text()
        assert errors.canvas.extent().contains(worst[rank].geometry().boundingBox())
        assert errors.canvas.extent().height() < 400
    assert re.search(r"\d too (many|few) .*Likeliest cause", errors.detail.text())


def shown(project):
    return {layer.customProperty(ROLE_PROPERTY) for layer in project.layerTreeRoot().checkedLayers()}


def test_a_zone_is_shown_with_outlines_that_nobody_asked_for_and_the_map_comes_back(plugin, errors, project, tmp_path):
    before = shown(project)
    assert {"DENSITY", "ERRORS"} <= before and "FOOTPRINTS" not in before
    click(errors.next_button)
    wait_until(lambda: layers_from("FOUND_IN_VIEW"))
    assert shown(project) - {None, "HEALTH", "PLACES", "ROADS", "RIVERS"} == {"ESTIMATES", "FOUND_IN_VIEW"}
    (outlines,) = layers_from("FOUND_IN_VIEW")
    in_view = errors.canvas.mapSettings().mapToLayerCoordinates(outlines, errors.canvas.extent())
    assert len(list(outlines.getFeatures(in_view))) > 10
    project.write(str(tmp_path / "saved_meanwhile.qgs"))
    plugin.dock.tabs.setCurrentWidget(plugin.dock.summary)
    assert shown(project) == before and not layers_from("FOUND_IN_VIEW")
    project.read(str(tmp_path / "saved_meanwhile.qgs"))
    assert shown(project) == before and not layers_from("FOUND_IN_VIEW")


def test_a_dot_a_row_and_the_map_select_one_another(errors):
    click(errors.plot, pos=errors.plot.spot(1).toPoint())
    assert (selected(errors)["name"], errors.table.currentIndex().row()) == (errors.model.index(1, 0).data(), 1)
    click(errors.table.viewport(), pos=errors.table.visualRect(errors.model.index(2, 0)).center())
    assert (selected(errors)["name"], errors.plot.lit) == (errors.model.index(2, 0).data(), [2])
    before, view = errors.plot.grab().toImage(), errors.canvas.extent()
    errors.layer.selectByExpression("name = 'Block 1'")
    assert [errors.model.index(row, 0).data() for row in errors.plot.lit] == ["Block 1"]
    assert errors.plot.grab().toImage() != before
    assert errors.canvas.extent() == view


def test_the_tab_empties_with_its_layer(errors, project):
    project.removeMapLayer(errors.layer)
    wait_until(lambda: not errors.model.rowCount())
    assert not errors.next_button.isEnabled()


def test_marking_the_market_empties_it_without_detecting_again(plugin, errors, project, tmp_path):
    def market():
        return next(errors.layer.getFeatures("name = 'Block 10'"))["pop_est"]

    before, first = market(), errors.layer.id()
    click(errors.mark_button)
    on_screen = errors.canvas.getCoordinateTransform().transform
    corners = [
        on_screen(QgsPointXY(400_000 + x, 100_000 - y)) for x, y in ((450, 320), (610, 320), (610, 400), (450, 400))
    ]
    draw(errors.canvas, [(corner.x(), corner.y()) for corner in corners])
    assert QgsVectorLayer(project.mapLayersByName("Non-residential land")[0].source()).featureCount() == 1
    click(errors.rerun_button)
    wait_until(lambda: plugin.dock.run_panel.runner is None)
    said = plugin.dock.summary.toPlainText()
    assert re.search(r"Better: the error fell.*Before\s+After.*Block 10\s+\d+ too many\s+\w", said, re.DOTALL)
    names = [layer.name() for layer in project.mapLayers().values()]
    assert len(set(names)) == len(names) and "Population density (run 2)" in names
    plugin.dock.tabs.setCurrentWidget(errors)
    wait_until(lambda: errors.layer.id() != first)
    assert market() < before / 2

    listed = errors.model.rows.estimate.tolist()
    plugin.dock.tabs.setCurrentWidget(plugin.dock.summary)
    project.write(str(tmp_path / "p.qgz"))
    project.read(str(tmp_path / "p.qgz"))
    assert plugin.dock.summary.toPlainText() == said
    plugin.dock.tabs.setCurrentWidget(errors)
    click(errors.next_button)
    assert errors.model.rows.estimate.tolist() == listed and "Likeliest cause" in errors.detail.text()

    layers_from("ESTIMATES")[0].setCustomProperty("hearth/summary", '<h3>1</h3><a href="file:///x">Open</a>')
    project.write()
    project.read()
    assert not plugin.dock.summary.toPlainText()


def test_reviewing_disagreements(plugin, project, tmp_path):
    other = write_raster(tmp_path / "other.tif", np.array([[[0, 0, 1, 1, 1, 1, 1, 0, 0, 0]]], np.uint8), CELLS, WGS84)
    values = {"BUILDINGS": str(write_grid(tmp_path / "g.tif", [50] * 4 + [0] * 6)), "OTHERS": [str(other)]}
    results = run("agreement", {**values, "DISAGREEMENTS": str(tmp_path / "d.gpkg")})
    combinations = project.addMapLayer(QgsRasterLayer(results["COMBINATIONS"]))
    style(combinations, "COMBINATIONS")
    assert [c.label for c in combinations.renderer().classes()] == ["None", "Hearth", "other", "Hearth + other"]
    style(project.addMapLayer(QgsVectorLayer(results["DISAGREEMENTS"])), "DISAGREEMENTS")

    review = plugin.dock.review_panel
    plugin.dock.tabs.setCurrentWidget(plugin.dock.tools)
    plugin.dock.tools.open("review")
    wait_until(lambda: review.ids)
    click(review.next_button)
    assert "settled in all but Hearth" in review.detail.text()
    click(review.verdict_buttons["false negative"])
    click(review.verdict_buttons["false positive"])
    wait_until(
        lambda: (
            "1: 20.00% of the land, 50.00% of the settled land"
            in review.totals.toPlainText().split("False negative")[0]
        )
    )
    assert [row["verdict"] for row in QgsVectorLayer(results["DISAGREEMENTS"]).getFeatures()] == [
        "false negative",
        "false positive",
    ]
