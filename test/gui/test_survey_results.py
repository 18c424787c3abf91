"""A survey's results in the dock."""

from qgis.core import QgsRasterLayer, QgsVectorLayer

from hearth.plugin.gui.questions.answers import Known, Source, Where
from hearth.test.builders import write_zones
from hearth.test.gui.clicks import User, click, run_to_the_end, wait_until
from hearth.test.surveys import Camp, home, kobo_rows, write_rows


def test_plots_and_an_export_give_a_total_and_plots_to_inspect(plugin, project, tmp_path):
    camp = Camp(tmp_path)
    shapes, columns, _ = camp.draw(12)
    columns["people"] = [None] * len(shapes)
    homes = [home(f"P{plot:02}", None, None, 5) for plot in range(1, 11) for _ in range(20 + plot)]
    export = write_rows(tmp_path / "kobo.csv", kobo_rows(homes), ";")
    layers = {
        "ZONES": QgsVectorLayer(camp.zones, "Camp"),
        "BUILDINGS": QgsRasterLayer(str(camp.grid), "Tents"),
        "SURVEY": QgsVectorLayer(write_zones(tmp_path / "plots.geojson", shapes, **columns), "Plots"),
    }
    project.addMapLayers(list(layers.values()))
    panel = plugin.dock.run_panel
    for answer in (Where.LAYER, Source.RASTER, Known.SURVEY):
        User().click(panel.form.interview.questions[type(answer)].buttons[answer])
    for name, layer in layers.items():
        panel.form.controls[name].set_value(layer.id())
    assert panel.form.controls["SURVEY_FIELD"].value() in ("people", None, "")
    panel.form.controls["HOUSEHOLDS"].set_value(str(export))
    wait_until(panel.run_button.isEnabled, most_s=10)
    summary = run_to_the_end(plugin)
    assert "1,275 people were counted, in 10 surveyed areas." in summary
    assert "people a building" in summary

    errors = plugin.dock.errors_panel
    plugin.dock.tabs.setCurrentWidget(errors)
    wait_until(lambda: errors.ids)
    assert len(errors.ids) == 10
    click(errors.next_button)
    (worst,) = errors.layer.selectedFeatures()
    assert worst["plot"] in errors.detail.text()
