"""Marks belong to their project and to the imagery that they were made on."""

import pytest
from qgis.core import QgsGeometry, QgsPointXY, QgsRasterLayer, QgsRectangle, QgsVectorLayer

from hearth.test.builders import write_huts
from hearth.test.gui.clicks import click


@pytest.fixture
def add_imagery(plugin, project, tmp_path):
    def add(name):
        layer = project.addMapLayer(QgsRasterLayer(str(write_huts(tmp_path / f"{name}.tif")), name))
        tick(plugin, layer.id())
        return layer.id()

    return add


def tick(plugin, *imagery):
    plugin.dock.run_panel.form.controls["IMAGERY"].set_value(imagery)


def mark(plugin, count):
    for number in range(count):
        plugin.dock.teach_panel.tools["MARKS"].drawn.emit(QgsGeometry.fromPointXY(QgsPointXY(500_000 + number, 9000)))


def marked(plugin):
    layer = plugin.dock.teach_panel.controls["MARKS"].currentLayer()
    return None if layer is None else layer.featureCount()


def test_the_next_project_in_the_same_folder_starts_without_them(plugin, project, add_imagery, tmp_path):
    add_imagery("first")
    mark(plugin, 3)
    project.write(str(tmp_path / "first.qgz"))
    project.clear()
    add_imagery("second")
    mark(plugin, 1)
    assert marked(plugin) == 1
    project.read(str(tmp_path / "first.qgz"))
    assert marked(plugin) == 3


def test_other_imagery_has_marks_of_its_own(plugin, add_imagery):
    dry = add_imagery("dry")
    mark(plugin, 3)
    wet = add_imagery("wet")
    assert marked(plugin) is None
    mark(plugin, 1)
    tick(plugin, dry)
    assert marked(plugin) == 3
    tick(plugin, wet)
    assert marked(plugin) == 1


def test_a_further_tile_keeps_them(plugin, add_imagery):
    south, north = add_imagery("south"), add_imagery("north")
    mark(plugin, 3)
    tick(plugin, north, south)
    assert marked(plugin) == 3


def test_non_residential_land_stays_in_its_project(plugin, project):
    for _ in range(2):
        project.clear()
        plugin.dock.errors_panel.tool.drawn.emit(QgsGeometry.fromRect(QgsRectangle(500_000, 0, 500_100, 100)))
        assert plugin.dock.run_panel.form.controls["NON_RESIDENTIAL"].currentLayer().featureCount() == 1


def test_undo_takes_marks_back_from_the_last_and_a_right_click_removes_any(plugin, add_imagery):
    panel = plugin.dock.teach_panel
    add_imagery("photo")
    mark(plugin, 3)
    panel.tools["FALSE_ALARMS"].drawn.emit(QgsGeometry.fromPointXY(QgsPointXY(500_000, 9000)))
    click(panel.undo_button)
    assert (marked(plugin), panel.controls["FALSE_ALARMS"].currentLayer().featureCount()) == (3, 0)
    panel.canvas.setExtent(QgsRectangle(499_990, 8990, 500_010, 9010))
    for x in (500_002.05, 500_008):  # the last mark, and bare ground
        panel.tools["MARKS"].erased.emit(QgsPointXY(x, 9000))
    assert marked(plugin) == 2
    click(panel.undo_button)  # which passes over the mark that has gone
    saved = QgsVectorLayer(panel.controls["MARKS"].currentLayer().source())
    assert [row.id() for row in saved.getFeatures()] == [1]


def test_undo_leaves_the_rest_of_a_users_layer_alone(plugin, project):
    own = project.addMapLayer(QgsVectorLayer("Polygon?crs=EPSG:32631", "markets", "memory"))
    own.startEditing()
    panel = plugin.dock.errors_panel
    plugin.dock.run_panel.form.controls["NON_RESIDENTIAL"].setLayer(own)
    for width in (100, 200):
        panel.tool.drawn.emit(QgsGeometry.fromRect(QgsRectangle(500_000, 0, 500_000 + width, 100)))
    own.commitChanges()  # which gives the marks other ids
    click(panel.undo_button)
    assert [row.geometry().area() for row in own.getFeatures()] == [10_000]
