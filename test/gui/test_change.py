"""From two images that are ticked in one run to the map of change."""

import re

import numpy as np
from pytest import approx
from qgis.core import QgsRasterLayer

from hearth.plugin.engine.sample.picture import draw
from hearth.plugin.engine.sample.village import lay_out
from hearth.test.builders import write_raster
from hearth.test.gui.clicks import click, run_to_the_end, wait_until
from hearth.test.layers import layer_of


def test_two_images_of_one_place_lead_to_their_comparison(plugin, project, tmp_path):
    buildings = lay_out(np.random.RandomState(0))
    pictures = {"camp 2024-06": buildings, "camp 2023-11": buildings[:-40]}
    paths = [
        write_raster(tmp_path / f"{name}.tif", draw(some, np.random.RandomState(0))) for name, some in pictures.items()
    ]
    later, earlier = (project.addMapLayer(QgsRasterLayer(str(path), path.stem)) for path in paths)
    panel = plugin.dock.run_panel
    zones = project.addMapLayer(layer_of([earlier.extent().asWktPolygon()]))
    zones.setCrs(earlier.crs())
    panel.form.fill({"IMAGERY": [earlier.id()], "ZONES": zones.id()})
    panel.refresh()
    assert not panel.compare_button.isVisible()
    run_to_the_end(plugin)

    plugin.dock.tabs.setCurrentWidget(panel)
    panel.form.fill({"IMAGERY": [later.id(), earlier.id()], "ZONES": zones.id()})
    panel.refresh()
    assert "show the same ground" in panel.status.text()
    click(panel.compare_button)
    change = plugin.dock.tools.open("change")
    assert change.isVisible()
    values = change.form.values()
    assert (values["BEFORE"], values["AFTER"]) == (earlier.id(), later.id())
    assert project.mapLayer(values["POPULATION"]).name() == "People per cell (run 1)"

    click(change.run_button)
    wait_until(lambda: change.answer.runner is None)
    answer = change.answer.page.toPlainText()
    assert int(re.match(r"Buildings gained: (\d+)", answer)[1]) == approx(40, abs=8)
    assert "it has grown" in answer and "Who lives there at the second date?" in answer
    shown = {node.name(): node.isVisible() for node in project.layerTreeRoot().findGroups()[0].findLayers()}
    assert [name for name, is_shown in shown.items() if is_shown] == [
        "Changed buildings",
        "Change by zone",
        "Change map",
    ]
    assert plugin.dock.tools.open("people").form.controls["POPULATION"].currentText() == "People per cell, second date"

    click(plugin.dock.tools.open("change").swap_button)
    values = change.form.values()
    assert (values["BEFORE"], values["AFTER"]) == (later.id(), earlier.id())
    assert project.mapLayer(values["POPULATION"]).name() == "People per cell, second date"
