"""Teaching, from clicks on the map to a better count."""

import numpy as np
import onnx
import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsPointXY, QgsProcessingException, QgsRasterLayer

from hearth.scripts.headless import run
from hearth.test.builders import UTM, read, write_huts
from hearth.test.gui.clicks import click, wait_until
from hearth.test.layers import layer_of

HUTS = [(500_016 + 32 * column, 99_984 - 32 * row) for row, column in np.ndindex(6, 6)]


@pytest.fixture
def image(tmp_path):
    return str(write_huts(tmp_path / "a.tif"))


def in_utm(wkts):
    layer = layer_of(wkts)
    layer.setCrs(QgsCoordinateReferenceSystem(UTM))
    return layer


def buildings(folder, image, model):
    return read(
        run("detect", {"IMAGERY": [image], "MODEL": model, "BUILDINGS": str(folder / "g.tif")})["BUILDINGS"], 2
    ).sum()


def test_marks_in_the_dock_give_a_model_that_finds_the_rest(plugin, project, image, tmp_path):
    layer, panel, form = (
        project.addMapLayer(QgsRasterLayer(image, "photo")),
        plugin.dock.teach_panel,
        plugin.dock.run_panel.form,
    )
    form.controls["IMAGERY"].set_value([layer.id()])
    panel.canvas.setDestinationCrs(layer.crs())
    plugin.dock.errors_panel.teach_button.click()
    click(panel.mark_buttons["MARKS"])
    panel.canvas.setExtent(layer.extent())
    for x, y in HUTS[::3]:
        click(panel.canvas.viewport(), pos=panel.canvas.getCoordinateTransform().transform(x, y).toQPointF().toPoint())
    for x, y in HUTS[:4]:
        panel.tools["FALSE_ALARMS"].drawn.emit(QgsGeometry.fromPointXY(QgsPointXY(x + 14, y - 14)))
    click(panel.teach_button)
    wait_until(lambda: panel.runner is None)
    assert "The taught model is better" in panel.answer.toPlainText()
    model = form.values()["MODEL"]
    onnx.checker.check_model(model)
    assert buildings(tmp_path, image, None) < 12 and 32 <= buildings(tmp_path, image, model) <= 42


def test_footprints_of_a_small_part_teach_and_give_a_precision(project, image, tmp_path):
    outlines = [QgsGeometry.fromPointXY(QgsPointXY(*hut)).buffer(2.5, 4).asWkt() for hut in HUTS[:12]]
    area = in_utm(["POLYGON ((500000 100000, 500192 100000, 500192 99936, 500000 99936, 500000 100000))"])
    taught = run(
        "teach", {"IMAGERY": [image], "MARKS": in_utm(outlines), "AREA": area, "MODEL": str(tmp_path / "m.onnx")}
    )
    assert taught["RECALL_BEFORE"] < 0.4 and min(taught["RECALL_AFTER"], taught["PRECISION_AFTER"]) > 0.8


def test_marks_that_teach_nothing_keep_the_shipped_model(project, image, tmp_path):
    values = {"IMAGERY": [image], "MODEL": str(tmp_path / "m.onnx")}
    ground = [f"POINT ({x + 14} {y - 14})" for x, y in HUTS[:30]]
    taught = run("teach", {**values, "MARKS": in_utm(ground[::2]), "FALSE_ALARMS": in_utm(ground[1::2])})
    assert not taught["IMPROVED"]
    assert "hearth_taught" not in str(onnx.load(taught["MODEL"]).metadata_props)
    with pytest.raises(QgsProcessingException, match="there are 2 on buildings"):
        run("teach", {**values, "MARKS": in_utm(ground[:2])})
