"""A project that 0.2.0 saved, with its settings and its marks."""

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
