"""The dock, through real widgets and real tasks."""

import sys
import threading
from unittest.mock import Mock

import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsVectorLayer

from hearth.plugin.engine.buildings.choices import Quality
from hearth.plugin.engine.buildings.forecast import Forecast
from hearth.plugin.engine.buildings.roofs.cascade import Cascade
from hearth.plugin.gui.labels import duration
from hearth.plugin.gui.questions.answers import Known
from hearth.plugin.processing import preflight
from hearth.test.builders import read_layer
from hearth.test.gui.clicks import click, draw, run_to_the_end, top_group, wait_until

LAYERS = ["Estimates per zone", "Unseen land", "Population density", "People per cell", "Buildings"]


@pytest.fixture
def held(monkeypatch):
    """Holds a run inside its first window until released."""
    started, release, real = threading.Event(), threading.Event(), Cascade.roof_maps

    def roof_maps(*arguments):
        started.set()
        release.wait(60)
        return real(*arguments)

    monkeypatch.setattr(Cascade, "roof_maps", roof_maps)
    yield started, release
    release.set()


def test_the_button_and_menu_entry_open_a_dock_that_says_what_is_missing(plugin):
    plugin.iface.addToolBarIcon.assert_called_once_with(plugin.action)
    plugin.iface.addPluginToRasterMenu.assert_called_once_with("Hearth", plugin.action)
    panel = plugin.dock.run_panel
    assert not panel.run_button.isEnabled()
    assert "Choose a country and a district" in panel.status.text()


def test_the_sample_gives_every_layer_and_they_survive_reopening(plugin, panel, project, sample, tmp_path):
    assert "Model: roofs, because this is colour imagery with 0.50 m pixels" in panel.status.text()
    assert "It should take about 5 s, and up to 1 MB of disk" in panel.status.text()
    summary = run_to_the_end(plugin)
    assert f"{read_layer(sample.wards)[1]['population'].sum():,} people" in summary
    assert all(word in summary for word in ("Sum of differences", "RMSE", "Pearson", "AvgRelDelta", "Device"))

    project.write(str(tmp_path / "saved.qgz"))
    project.clear()
    project.read(str(tmp_path / "saved.qgz"))
    layers = top_group(project)
    assert list(layers) == ["Relative error against the reference", *LAYERS]
    assert all(layer.isValid() for layer in layers.values())
    assert len(layers["Relative error against the reference"].renderer().rootRule().children()) == 6
    shader = layers["Population density"].renderer().shader()
    assert [shader.shade(density)[4] for density in (0, 500, 1e6)] == [0, 255, 255]


def test_other_counts_need_no_second_detection(plugin, panel, project):
    assert "existing building grid" not in run_to_the_end(plugin)
    panel.form.interview.known.buttons[Known.NOTHING].click()
    panel.form.controls["REFERENCE"].setCurrentIndex(0)
    wait_until(lambda: "assumes that buildings hold as many people" in panel.status.text())
    summary = run_to_the_end(plugin)
    assert "existing building grid" in summary
    assert "There is no error map" in summary
    assert list(top_group(project)) == LAYERS


def test_cancel_stops_the_run_and_leaves_nothing(panel, project, held, tmp_path):
    started, release = held
    click(panel.run_button)
    wait_until(started.is_set)
    wait_until(lambda: panel.outcome.text() == "Device: CPU.")
    assert panel.progress.isVisible()
    assert not panel.run_button.isEnabled()
    click(panel.cancel_button)
    release.set()
    wait_until(lambda: panel.runner is None)
    assert panel.outcome.text() == "Cancelled."
    assert (len(project.mapLayers()), list((tmp_path / "out").iterdir())) == (7, [])
    assert panel.run_button.isEnabled()


@pytest.mark.parametrize(
    ("disturb", "outcome", "layers"), [("removeAllMapLayers", "Saved", 6), ("clear", "Cancelled", 0)]
)
def test_layers_or_the_project_may_go_mid_run(panel, project, held, disturb, outcome, layers):
    started, release = held
    click(panel.run_button)
    wait_until(started.is_set)
    getattr(project, disturb)()
    release.set()
    wait_until(lambda: panel.runner is None)
    assert panel.outcome.text().startswith(outcome)
    assert len(project.mapLayers()) == layers


def test_imagery_that_misses_the_zones(plugin, panel):
    panel.form.controls["ZONES"].currentLayer().setCrs(QgsCoordinateReferenceSystem("EPSG:32640"))
    run_to_the_end(plugin)
    assert "does not cover any part of" in panel.outcome.text()
    assert "Traceback" not in panel.outcome.text()


def test_a_layer_with_no_crs_blocks_the_run(panel, project):
    layer = QgsVectorLayer("Polygon", "<i>drawn", "memory")
    layer.setCrs(QgsCoordinateReferenceSystem())
    panel.form.controls["ZONES"].set_value(project.addMapLayer(layer).id())
    wait_until(lambda: not panel.run_button.isEnabled())
    assert "&lt;i&gt;drawn&#x27; has no coordinate reference system" in panel.status.text()


def test_missing_onnxruntime_blocks_the_run(panel, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    panel.refresh()
    assert not panel.run_button.isEnabled()
    assert "Hearth needs onnxruntime" in panel.status.text()
    assert panel.offer.install_button.isVisible()


def test_removing_the_reference_does_not_choose_another(panel, project):
    project.removeMapLayer(panel.form.values()["REFERENCE"])
    assert panel.form.values()["REFERENCE"] is None


def test_adding_a_layer_keeps_the_choices(panel, project):
    before = panel.form.values()
    project.addMapLayer(QgsVectorLayer("Polygon?crs=EPSG:4326", "A first in the list", "memory"))
    assert panel.form.values() == before


def test_a_drawn_shape_is_counted(plugin, panel):
    total = run_to_the_end(plugin).splitlines()[0]
    people, canvas = plugin.dock.people_panel, plugin.iface.mapCanvas()
    plugin.dock.tabs.setCurrentWidget(plugin.dock.tools)
    plugin.dock.tools.open("drawn")
    click(people.draw_button)
    canvas.zoomOut()
    width, height = canvas.viewport().width() - 5, canvas.viewport().height() - 5
    draw(canvas, [(5, 5), (width, 5), (width, height), (5, height)])
    wait_until(lambda: "Dwellings" in people.answer.page.toPlainText())
    assert people.answer.page.toPlainText().startswith(total)


def test_the_window_answers_while_slow_inputs_are_checked(panel, monkeypatch):
    release, real = threading.Event(), preflight.open_images
    monkeypatch.setattr(preflight, "open_images", lambda sources: release.wait(60) and real(sources))
    panel.form.controls["QUALITY"].set_value(1)
    wait_until(lambda: panel.status.text() == "Checking the inputs…")
    release.set()
    wait_until(lambda: "Model: roofs" in panel.status.text())


def test_durations_in_plain_words():
    assert [duration(s) for s in (1, 200, 7300)] == ["5 s", "3 min", "2 h 2 min"]


def test_the_forecast_gives_the_time_at_each_quality(panel, monkeypatch):
    seconds = {Quality.CAREFUL: 600, Quality.FAST: 120}
    chosen = "hearth.plugin.processing.preflight.choose_detector"
    monkeypatch.setattr(chosen, lambda images, choices: (images, Mock(reason="", seconds=seconds[choices.quality])))
    monkeypatch.setattr(
        "hearth.plugin.processing.preflight.forecast", lambda _, detector, corners: Forecast(detector.seconds, 1)
    )
    monkeypatch.setattr("hearth.plugin.gui.status.PACE", "hearth/no_pace_yet")
    for index, own_time in enumerate(["10 min", "2 min"]):
        panel.form.controls["QUALITY"].set_value(index)
        panel.refresh()
        assert f"about {own_time}," in panel.status.text()
        assert "Careful takes 10 min, and fast 2 min." in panel.status.text()
