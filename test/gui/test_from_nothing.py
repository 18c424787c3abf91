"""From an empty project to a map, with open data from local servers."""

import pytest

from hearth.plugin.gui.questions.answers import Known, Source, Where
from hearth.test.gui.clicks import User, top_group, wait_until


def test_it_takes_eight_clicks_and_another_district_needs_its_own_buildings(services, closed_plugin, project, tmp_path):
    user = User()
    user.click(closed_plugin.button)
    panel = closed_plugin.dock.run_panel
    form = panel.form
    assert services.asked == []
    user.choose(form.place_chooser.country, "Sierra Leone")
    user.choose(form.place_chooser.district, "Kambui")
    wait_until(form.controls["ZONES"].value)
    user.click(form.get_data.list_button)
    wait_until(lambda: not form.get_data.activity.is_busy)
    user.click(form.get_data.fetch_button)
    user.click(panel.run_button)
    wait_until(lambda: panel.runner is None)
    assert user.clicks == 8
    assert form.interview.answers() == [Where.DISTRICT, Source.FOOTPRINTS, Known.FIELD]
    zones = list(top_group(project)["Estimates per zone"].getFeatures())
    assert zones and [zone["pop_est"] for zone in zones] == pytest.approx([zone["population"] for zone in zones])
    assert [layer.id() for layer in form.controls["ZONES"].offered()] == [form.values()["ZONES"]]
    assert [layer.id() for layer in form.controls["BUILDING_DATA"].offered()] == [form.values()["BUILDING_DATA"]]

    closed_plugin.dock.tabs.setCurrentWidget(panel)
    panel.scrolling.verticalScrollBar().setValue(0)
    first_zones = form.values()["ZONES"]
    user.choose(form.place_chooser.district, "The whole country")
    wait_until(lambda: form.values()["ZONES"] != first_zones)
    assert form.interview.source.answer is Source.OPEN_DATA
    assert form.controls["BUILDING_DATA"].value() is None

    project.write(str(tmp_path / "saved.qgz"))
    zones = form.values()["ZONES"]
    project.read(str(tmp_path / "saved.qgz"))
    assert form.controls["ZONES"].isVisible() and form.values()["ZONES"] == zones
