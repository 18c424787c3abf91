"""Joining a table, and confirming odd counts, in the dock."""

import pytest
from qgis.core import QgsRasterLayer

from hearth.plugin.gui.questions.answers import Known
from hearth.test.builders import columns, write_grid
from hearth.test.gui.clicks import run_to_the_end
from hearth.test.layers import layer_of

NAMES = ["Ada", "Bo", "Cy", "Dee"]


@pytest.fixture
def dock(plugin, project, tmp_path):
    grid = project.addMapLayer(QgsRasterLayer(str(write_grid(tmp_path / "grid.tif", [300, 400, 500, 600])), "grid"))
    zones = project.addMapLayer(layer_of(columns(4), name=NAMES, pop=[30, 99999, 54, 63], other=[33, 47, 50, 61]))
    plugin.dock.run_panel.form.fill({"BUILDINGS": grid.id(), "ZONES": zones.id()})
    return plugin.dock.run_panel


def choose(panel, **values):
    panel.form.interview.known.buttons[Known.TABLE if "TABLE" in values else Known.FIELD].click()
    for name, value in values.items():
        panel.form.controls[name].set_value(value)
    panel.refresh()


def items(box):
    return [box.itemText(index) for index in range(box.count())]


def preview(panel):
    table = panel.form.join.table
    return [[table.item(row, column).text() for column in (0, 2)] for row in range(table.rowCount())]


def test_an_unclear_column_is_chosen_from_a_list_with_a_preview(plugin, dock, tmp_path):
    (tmp_path / "counts.csv").write_text("ward,first,second\nDee,9,64\nCy,8,52\nBo,7,45\nAda,6,31\n")
    column = dock.form.controls["TABLE_FIELD"]
    dock.refresh()
    assert not column.isVisible()
    choose(dock, POPULATION_FIELD="pop", TABLE=str(tmp_path / "counts.csv"))
    assert column.isVisible() and not dock.run_button.isEnabled()
    assert dock.form.controls["TABLE_KEY"].currentText() == "Found: ward"
    assert items(column) == ["Find it", "first", "second"]
    column.setCurrentText("second")
    dock.refresh()
    assert preview(dock) == [["Ada", "31"], ["Bo", "45"], ["Cy", "52"], ["Dee", "64"]]
    assert "192 people" in run_to_the_end(plugin)
    (tmp_path / "counts.csv").write_text("ward,first,second\nDee,9,64\nCy,8,52\nBo,7,45\nAda,6,38\n")
    dock.refresh()
    assert preview(dock)[0] == ["Ada", "38"]


def test_choices_are_kept_with_the_project_and_dropped_with_their_table(dock, project, tmp_path):
    choose(dock, TABLE=str(tmp_path / "a.xlsx"), TABLE_SHEET="wards", TABLE_KEY="a + b", TABLE_FIELD="second")
    project.write(str(tmp_path / "saved.qgz"))
    project.read(str(tmp_path / "saved.qgz"))
    dock.refresh()
    names = ("TABLE_SHEET", "TABLE_KEY", "TABLE_FIELD")
    assert [dock.form.values()[name] for name in names] == ["wards", "a + b", "second"]
    choose(dock, TABLE=str(tmp_path / "b.xlsx"))
    assert [dock.form.values()[name] for name in names] == [None] * 3


def test_an_odd_count_can_be_confirmed_for_that_field_alone(plugin, dock):
    choose(dock, POPULATION_FIELD="pop")
    assert not dock.form.confirm.isVisible()
    assert run_to_the_end(plugin) == "" and "Bo" in dock.outcome.text()
    assert dock.form.confirm.isVisible()
    dock.form.confirm.click()
    assert "100,146 people" in run_to_the_end(plugin)
    choose(dock, POPULATION_FIELD="other")
    assert not dock.form.values()["CONFIRM_COUNTS"]
