"""Marks belong to their project and to the imagery that they were made on."""

import pytest
from qgis.core import QgsGeometry, QgsPointXY, QgsRasterLayer, QgsRectangle

from hearth.test.builders import write_huts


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
