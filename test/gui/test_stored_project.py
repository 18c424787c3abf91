"""A project that 0.2.0 saved, with its settings and its marks."""

import json
import re

import pytest
from qgis.core import QgsRasterLayer
from qgis.PyQt.QtCore import QCoreApplication

from hearth.plugin.gui.questions.answers import Known, Source, Where
from hearth.test.gui.clicks import run_to_the_end


def test_the_form_is_as_it_was_saved_and_runs(plugin, project, stored):
    assert project.read(str(stored / "project.qgs"))
    form = plugin.dock.run_panel.form
    values = form.values()
    assert [project.mapLayer(layer).name() for layer in (*values["IMAGERY"], values["ZONES"])] == ["huts", "wards"]
    expected = {"POPULATION_FIELD": "pop", "METHOD": 2, "DEVICE": 1, "PEOPLE_PER_DWELLING": 4.5, "SMALLEST_DWELLING": 0}
    assert {name: values[name] for name in expected} == expected
    assert values["QUALITY"] == 0  # it had none
    assert values["MODEL"] == str(stored / "taught.onnx") and form.outlines.isChecked()
    plugin.dock.run_panel.refresh()
    assert "2 counted, 1 without a count" in run_to_the_end(plugin)


def test_the_marks_are_taken_up_for_its_imagery(plugin, project, stored):
    project.read(str(stored / "project.qgs"))
    controls = plugin.dock.teach_panel.controls
    assert [controls[role].currentLayer().featureCount() for role in ("MARKS", "FALSE_ALARMS")] == [12, 4]


def reopened_with(project, stored, **changes):
    """As 0.2.0 would have saved it with these inputs instead."""
    path = stored / "project.qgs"
    text = path.read_text(encoding="utf-8")
    old = re.search(r'<form type="QString">(.*)</form>', text)[1]
    entry = json.loads(old)
    entry["values"].update({name: entry["values"].get(str(value), value) for name, value in changes.items()})
    path.write_text(text.replace(old, json.dumps(entry)), encoding="utf-8")
    assert project.read(str(path))
    QCoreApplication.processEvents()


@pytest.mark.parametrize(
    ("changes", "known", "expected"),
    [
        ({}, Known.FIELD, {"POPULATION_FIELD": "pop"}),
        ({"POPULATION_FIELD": None}, Known.NOTHING, {"POPULATION_FIELD": None}),  # though a field is called pop
        ({"TABLE": "./zones.csv", "TABLE_KEY": "Zone"}, Known.TABLE, {"POPULATION_FIELD": None, "TABLE_KEY": "Zone"}),
        ({"SURVEY": "ZONES", "SURVEY_FIELD": "pop"}, Known.FIELD, {"POPULATION_FIELD": "pop", "SURVEY_FIELD": "pop"}),
        ({"POPULATION_FIELD": None, "SURVEY": "ZONES", "SURVEY_FIELD": "pop"}, Known.SURVEY, {"SURVEY_FIELD": "pop"}),
    ],
)
def test_its_inputs_become_answers_and_stay_so_when_saved_again(plugin, project, stored, changes, known, expected):
    form = plugin.dock.run_panel.form
    reopened_with(project, stored, **changes)
    migrated = form.values()
    assert form.interview.answers() == [Where.LAYER, Source.IMAGERY, known]
    assert {name: migrated[name] for name in expected} == expected
    project.write(str(stored / "again.qgs"))
    assert json.loads(project.readEntry("hearth", "form")[0])["format"] == 3
    project.read(str(stored / "again.qgs"))
    QCoreApplication.processEvents()
    assert (form.interview.answers(), form.values()) == ([Where.LAYER, Source.IMAGERY, known], migrated)


def test_its_building_grid_still_wins_over_its_imagery(plugin, project, stored):
    project.read(str(stored / "project.qgs"))
    grid = project.addMapLayer(QgsRasterLayer(str(stored / "buildings.tif"), "grid")).id()
    form = plugin.dock.run_panel.form
    entry = json.loads(project.readEntry("hearth", "form")[0])
    entry["values"]["BUILDINGS"] = grid
    project.writeEntry("hearth", "form", json.dumps(entry))
    plugin.dock.run_panel.remembered.restore()
    assert form.interview.source.answer is Source.RASTER
    assert (form.values()["BUILDINGS"], form.values()["IMAGERY"]) == (grid, None)


@pytest.mark.parametrize(
    ("saved", "kept"),
    [({"format": 1}, None), ({"format": 2}, None), ({"format": 3}, 5), ({"format": 1, "INHABITED": 80}, 5)],
)
def test_the_earlier_default_of_five_is_not_taken_for_the_users_own(plugin, project, stored, saved, kept):
    project.read(str(stored / "project.qgs"))
    entry = json.loads(project.readEntry("hearth", "form")[0])
    entry.update(format=saved["format"], answers={"known": "NOTHING"})
    entry["values"].update(POPULATION_FIELD=None, PEOPLE_PER_DWELLING=5.0, INHABITED=saved.get("INHABITED", 100.0))
    project.writeEntry("hearth", "form", json.dumps(entry))
    panel = plugin.dock.run_panel
    panel.remembered.restore()
    assert panel.form.values()["PEOPLE_PER_DWELLING"] == kept
    assert ("To keep 5, type it in" in panel.outcome.text()) == (kept is None)
