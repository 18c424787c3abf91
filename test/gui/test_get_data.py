"""The two widgets of open data, on their own. test_dock.py takes them from an empty project to a map."""

import threading

import pytest
from qgis.core import QgsApplication, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QCoreApplication, QEvent, Qt

from hearth.plugin.engine.open_data.addresses import Service
from hearth.plugin.engine.open_data.client import Query
from hearth.plugin.gui import get_data_place
from hearth.plugin.gui.get_data import GetDataPanel
from hearth.plugin.gui.get_data_addresses import AddressesDialog
from hearth.plugin.gui.get_data_place import PlaceChooser
from hearth.plugin.processing.io import network
from hearth.plugin.processing.io.network import choose_addresses, chosen_addresses
from hearth.test.gui.clicks import click, wait_until
from hearth.test.open_data import country, files, replies
from hearth.test.open_data.services import Cut


@pytest.fixture
def shown(project, services):
    """Shows a widget, and gives the list of what it emits."""
    widgets = []

    def show(widget, signal):
        emitted = []
        signal.connect(emitted.append)
        widgets.append(widget)
        widget.show()
        return emitted

    yield show
    for widget in widgets:
        widget.shut_down()
        widget.deleteLater()
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def settle(widget):
    wait_until(lambda: not widget.activity.is_busy)


def choose(chooser, box, text):
    box.setCurrentIndex(box.findText(text))
    assert box.currentText() == text
    box.activated.emit(box.currentIndex())
    settle(chooser)


@pytest.fixture
def chooser(shown, tmp_path):
    chooser = PlaceChooser(lambda: tmp_path)
    chooser.emitted = shown(chooser, chooser.chosen)
    return chooser


@pytest.fixture
def panel(shown, project, tmp_path):
    area = QgsVectorLayer(files.collection([country.zone_named("Kambui")], lambda _: {}).decode(), "<b>Kambui")
    project.addMapLayer(area)
    panel = GetDataPanel(area.id, lambda: tmp_path)
    panel.emitted = shown(panel, panel.fetched)
    return panel


def items(panel):
    return {item.text().split("\n")[0]: item for item in map(panel.offers.item, range(panel.offers.count()))}


def ticked(panel):
    return [title for title, item in items(panel).items() if item.checkState() == Qt.CheckState.Checked]


def test_nothing_is_asked_until_a_click(chooser, panel, services):
    panel.area_changed()
    QCoreApplication.processEvents()
    assert chooser.country.count() > 200
    assert services.asked == []


def test_a_district_comes_with_its_counts_and_another_needs_no_network(chooser, services, project):
    choose(chooser, chooser.country, "Sierra Leone")
    asked = len(services.asked)
    choose(chooser, chooser.country, "Sierra Leone")
    choose(chooser, chooser.district, "Térénga (Upland)")
    (inputs,) = chooser.emitted
    zones = list(project.mapLayer(inputs["ZONES"]).getFeatures())
    assert len(zones) == 6
    assert sum(zone[inputs["POPULATION_FIELD"]] for zone in zones) == country.people_in(country.zone_named("Térénga"))
    assert "2021" in chooser.status.text()
    assert len(services.asked) == asked


def test_going_back_to_a_district_reuses_its_layer(chooser, project):
    choose(chooser, chooser.country, "Sierra Leone")
    for district in ("Kambui (Upland)", "Sowa (Lowland)", "Kambui (Upland)"):
        choose(chooser, chooser.district, district)
    assert chooser.emitted[0] == chooser.emitted[2] != chooser.emitted[1]
    assert sorted(layer.name() for layer in project.mapLayers().values()) == ["Kambui", "Sowa"]


def test_what_was_fetched_is_listed_and_taken_with_no_network(panel, services, project):
    for _ in range(2):
        click(panel.list_button)
        settle(panel)
        listed = items(panel)["Buildings as points (Google)"].text()
        click(panel.fetch_button)
        settle(panel)
        services.plan(".", always=replies.MISSING)
    assert listed.endswith("already fetched · 2023 · CC BY 4.0")
    assert panel.emitted[0] == panel.emitted[1] and len(project.mapLayers()) == 2


def test_a_new_project_gets_back_to_the_same_district_with_no_network(chooser, shown, services, project, tmp_path):
    panel = GetDataPanel(lambda: chooser.emitted[-1]["ZONES"], lambda: tmp_path)
    emitted = shown(panel, panel.fetched)
    sources = []
    for _ in range(2):
        project.clear()
        choose(chooser, chooser.country, "Sierra Leone")
        choose(chooser, chooser.district, "Kambui (Upland)")
        for button in (panel.list_button, panel.fetch_button):
            click(button)
            settle(panel)
        sources.append(project.mapLayer(emitted[-1]["BUILDING_DATA"]).source())
        services.plan(".", always=replies.MISSING)
    assert len(emitted) == 2 and sources[0] == sources[1]


def test_a_large_download_waits_for_another_click(chooser, services, monkeypatch):
    monkeypatch.setattr(get_data_place, "LARGEST_UNASKED_BYTES", 100)
    choose(chooser, chooser.country, "Sierra Leone")
    assert services.matching("download") == []
    assert "MB" in chooser.download_button.text() and "BY-IGO" in chooser.status.text()
    click(chooser.download_button)
    settle(chooser)
    assert chooser.district.isEnabled()


def test_a_country_that_hdx_lacks_comes_from_geoboundaries_with_no_counts(chooser, services):
    services.plan("cod-ab", replies.as_json({"success": False}, 404))
    choose(chooser, chooser.country, "Sierra Leone")
    choose(chooser, chooser.district, "Upland")
    assert chooser.emitted[0]["POPULATION_FIELD"] == ""
    assert chooser.status.text() == "Zones: 2, with no counts."


def test_a_country_that_nobody_has_says_so(chooser):
    choose(chooser, chooser.country, "Iceland")
    assert "no boundaries for Iceland. Draw a shape" in chooser.status.text()
    assert not chooser.district.isEnabled()


def test_the_list_downloads_nothing_and_the_fetch_fills_in_the_form(panel, services, project, tmp_path):
    click(panel.list_button)
    settle(panel)
    assert len(items(panel)) == 11
    assert ticked(panel) == ["Buildings as points (Google)"]
    assert items(panel)["Buildings as points (Google)"].text().endswith("MB · 2023 · CC BY 4.0")
    assert services.matching(r"GET .*\.(gz|zip|geojson)|overpass") == []
    assert list(tmp_path.iterdir()) == []

    for title in (
        "Sharp imagery (OpenAerialMap)",
        "10 m imagery (Sentinel-2)",
        "Boundaries and counts (HDX)",
        "Roads (OpenStreetMap)",
    ):
        items(panel)[title].setCheckState(Qt.CheckState.Checked)
    click(panel.fetch_button)
    settle(panel)
    (inputs,) = panel.emitted
    assert set(inputs) == {"ZONES", "POPULATION_FIELD", "BUILDING_DATA", "IMAGERY"}
    assert project.mapLayer(inputs["BUILDING_DATA"]).featureCount() > 500
    assert project.layerTreeRoot().findLayerIds()[-2:-1] == inputs["IMAGERY"]
    red = project.layerTreeRoot().findLayers()[-1].layer().renderer().redContrastEnhancement()
    assert (red.minimumValue(), red.maximumValue()) == pytest.approx((1000, 3800))
    assert panel.status.text() == "Layers ready: 5."
    assert len(list((tmp_path / "open_data").glob("b_Kambui_*"))) >= 4
    assert ticked(panel) == []


def test_of_two_sources_the_form_gets_the_one_that_covers_the_area(shown, project, tmp_path):
    area = QgsVectorLayer(files.collection([country.zone_named("Upland")], lambda _: {}).decode(), "Upland")
    panel = GetDataPanel(lambda: area, lambda: tmp_path)
    emitted = shown(panel, panel.fetched)
    click(panel.list_button)
    settle(panel)
    items(panel)["Building outlines (Microsoft)"].setCheckState(Qt.CheckState.Checked)
    click(panel.fetch_button)
    settle(panel)
    assert "Google" in project.mapLayer(emitted[0]["BUILDING_DATA"]).name()
    assert "64% of the area. The rest is unseen" in panel.status.text()


def test_microsoft_is_ticked_where_google_has_nothing(panel, services):
    services.plan(r"google/.*/(?!3991)\w+_buildings", always=replies.MISSING)
    click(panel.list_button)
    settle(panel)
    assert "does not cover" in items(panel)["Buildings as points (Google)"].text()
    assert ticked(panel) == ["Building outlines (Microsoft)"]


def test_a_cancelled_download_goes_on_at_the_next_click(panel, services, tmp_path):
    click(panel.list_button)
    settle(panel)
    services.plan("GET /google", Cut(hangs=True))
    click(panel.fetch_button)
    wait_until(lambda: any(path.stat().st_size for path in tmp_path.glob("open_data/unfinished_downloads/*/*.part")))
    click(panel.activity.cancel_button)
    settle(panel)
    assert "Fetch again" in panel.status.text() and panel.emitted == []
    click(panel.fetch_button)
    settle(panel)
    assert "Range" in services.matching("GET /google")[1].headers
    assert "BUILDING_DATA" in panel.emitted[0]


def test_a_list_for_another_area_is_dropped(panel):
    click(panel.list_button)
    wait_until(panel.offers.count)
    panel.area_changed()
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    assert panel.offers.count() == 0 and not panel.fetch_button.isVisible()


def test_with_no_area_it_asks_for_one(shown, tmp_path):
    panel = GetDataPanel(lambda: None, lambda: tmp_path)
    shown(panel, panel.fetched)
    click(panel.list_button)
    assert "Say where first" in panel.status.text()


def test_an_address_is_kept_in_the_settings(panel, services):
    before = chosen_addresses()
    dialog = AddressesDialog(panel)
    dialog.boxes[Service.MICROSOFT].setText(f" {services.url}/links.csv ")
    dialog.accept()
    after = chosen_addresses()
    choose_addresses(before)
    assert after == {**before, Service.MICROSOFT: f"{services.url}/links.csv"}


def test_a_reply_is_not_taken_for_an_earlier_one_that_lay_at_its_address_in_memory(panel, services):
    """PyQt tells the main thread of each deletion, and that may be slow to listen."""
    is_made = threading.Event()
    was_heard = threading.Event()
    found = []

    def work(client, progress):
        addresses = set()
        for _ in range(1000):
            exchange = network._Exchange(Query(f"{services.url}/file"), lambda: None)
            if (address := sip.unwrapinstance(exchange._reply)) in addresses:
                break
            addresses.add(address)
            list(exchange.reply().chunks)
            exchange.close()
        else:
            exchange = network._Exchange(Query(f"{services.url}/file"), lambda: None)
        is_made.set()
        was_heard.wait()
        yield exchange.reply().status
        exchange.close()

    services.files["/file"] = b"abc"
    panel.activity.start(work, found.append, found.append)
    assert is_made.wait(60)
    QCoreApplication.processEvents()
    was_heard.set()
    settle(panel)
    assert found == [200, ""]
